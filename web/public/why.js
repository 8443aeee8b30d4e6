// Draws the explanation of one turn.
import { listed } from './bidi.js';
import { make, section } from './dom.js';
import { labelsOf, optionsOf, subjectsOf } from './question.js';
import { drawConfidence } from './why-confidence.js';
import { drawStandIn } from './why-model.js';
import { drawOptions } from './why-options.js';
import { drawReply } from './why-reply.js';
import { drawRequest } from './why-request.js';
import { actions, findingOf, meaningOf } from './wording.js';

/**
 * @typedef {object} Summary
 * @property {string} tone
 * @property {string} title
 * @property {string[]} subjects
 * @property {string} meaning
 * @property {Record<string, string | string[] | undefined>} facts
 */

/**
 * @param {Decision} decision
 * @returns {Summary}
 */
function summaryOfMessage({ ask, trace, warning }) {
  const marks = /** @type {const} */ (['numbered', 'lettered', 'multi', 'risky']);
  const facts = {
    rule: trace?.said_rule,
    prompt: ask?.prompt,
    marked: marks.filter((mark) => ask?.[mark]),
    warning,
  };
  return { ...findingOf(ask), subjects: [], facts };
}

/**
 * @param {Ask | undefined} ask
 * @param {Turn} turn
 * @returns {Summary}
 */
export function summaryOf(ask, turn) {
  const { decision } = turn;
  if (turn.readsMessage) return summaryOfMessage(decision);
  const isGated = decision.source === 'model' && decision.trace?.rule !== 'meaning';
  const facts = {
    intent: decision.intent,
    rule: decision.trace?.rule,
    [isGated ? 'model gate' : 'reason']: decision.reason,
    doubts: decision.trace?.doubts,
    rejected: labelsOf(ask, decision.rejected ?? []),
    scope: decision.scope,
    rest: decision.rest,
    ambiguity: decision.ambiguity,
    'model error': decision.telemetry.model_error,
    warning: decision.warning,
  };
  const subjects = subjectsOf(ask, decision);
  return { ...actions[decision.action], subjects, meaning: meaningOf(decision), facts };
}

/** @param {Summary} summary */
function outcome({ tone, title, subjects, meaning, facts }) {
  const rows = Object.entries(facts).map(
    ([name, value = []]) =>
      value.length > 0 &&
      make('div', {}, make('dt', {}, name), make('dd', {}, listed([value].flat()))),
  );
  return make(
    'div',
    { class: 'outcome', 'data-tone': tone },
    make('h2', {}, make('b', {}, title), ' ', listed(subjects)),
    make('p', {}, meaning),
    make('dl', { class: 'facts' }, ...rows),
  );
}

/** @param {Ask} found */
function foundOptions(found) {
  const items = optionsOf(found).map(({ label, description, recommended }) =>
    make(
      'li',
      {},
      make('bdi', {}, label),
      recommended && make('small', { 'data-tone': 'accent' }, ' recommended'),
      description && make('p', { class: 'note' }, make('bdi', {}, description)),
    ),
  );
  return section('The options that were found', make('ol', { class: 'found' }, ...items));
}

/** @param {import('./conversation.js').Conversation} conversation */
export function drawWhy(conversation) {
  const { preset, ask, turns, selected: turn } = conversation;
  if (!turn)
    return [make('p', { class: 'empty' }, 'Reply, or click an option, to see how it is read.')];
  const { move, decision } = turn;
  const { trace } = decision;
  const heading = outcome(summaryOf(ask, turn));
  if (turn.readsMessage || !trace)
    return [heading, decision.ask?.options && foundOptions(decision.ask), drawRequest(turn)];
  /** @param {Verdict | undefined} verdict */
  const onVerdict = (verdict) => conversation.replay({ verdict });
  return [
    heading,
    ask && turn === turns.at(-1) && drawStandIn(ask, turn, onVerdict),
    ...(move.reply ? drawReply(move.reply, trace, preset.lang) : []),
    ...drawOptions(ask, trace),
    ask?.kind !== 'approval' && drawConfidence(turn, trace),
    drawRequest(turn),
  ];
}
