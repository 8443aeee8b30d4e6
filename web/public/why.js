// Draws the explanation of one turn.
import { asCurl } from './api.js';
import { button, make, onSubmit } from './dom.js';
import { actions, idsOf, meaningOf, subjectOf, toneOfRole } from './wording.js';

/** @param {number} fraction */
const percent = (fraction) => `${fraction * 100}%`;

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} children
 */
function section(title, ...children) {
  return make('div', {}, make('h3', {}, title), ...children);
}

/** @param {Decision} decision */
function outcome(decision) {
  const { tone, title } = actions[decision.action];
  const isGated = decision.source === 'model' && decision.trace?.rule !== 'meaning';
  const facts = {
    intent: decision.intent,
    rule: decision.trace?.rule,
    [isGated ? 'model gate' : 'reason']: decision.reason,
    doubts: decision.trace?.doubts?.join(', '),
    rest: decision.rest,
    ambiguity: decision.ambiguity,
    'model error': decision.telemetry.model_error,
    warning: decision.warning,
  };
  const rows = Object.entries(facts).map(
    ([name, value]) =>
      value && make('div', {}, make('dt', {}, name), make('dd', { dir: 'auto' }, value)),
  );
  return make(
    'div',
    { class: 'outcome', 'data-tone': tone },
    make('h2', {}, make('b', {}, title), ' ', make('bdi', {}, subjectOf(decision))),
    make('p', {}, meaningOf(decision)),
    make('dl', { class: 'facts' }, ...rows),
  );
}

/** @param {TraceWord} word */
function markedWord(word) {
  const { text, role, sound, read_as: readAs, roles = [], traits = [], doubts = [] } = word;
  const caption = readAs ? `read as “${readAs}”` : role.replaceAll('_', ' ');
  // Such a caption has taken the place of its chief role.
  const others = roles.filter((name) => readAs || name !== role);
  /** @type {(kind: string, name: string | undefined) => import("./dom.js").Child} */
  const tag = (kind, name) =>
    name && make('code', { dir: 'ltr', 'data-kind': kind, title: kind }, name);
  return make(
    'span',
    { class: 'word', 'data-role': role, 'data-tone': toneOfRole(role) },
    make('bdi', {}, text),
    make('small', { dir: 'ltr' }, caption),
    tag('sound', sound && `/${sound}/`),
    ...others.map((name) => tag('role', name)),
    ...traits.map((name) => tag('trait', name)),
    tag('setting', word.setting),
    word.negated && tag('negated', 'negated'),
    ...doubts.map((name) => tag('doubt', `?${name}`)),
  );
}

/**
 * @param {string} reply
 * @param {Trace} trace whose offsets count UTF-8 bytes
 */
function markedReply(reply, { words, left_out: leftOut = [] }) {
  const bytes = new TextEncoder().encode(reply);
  for (const { start, end } of leftOut) bytes.fill(' '.charCodeAt(0), start, end);
  const own = new TextDecoder().decode(bytes);
  if (!own.trim()) return make('p', { class: 'note' }, 'The reply has no words of their own.');
  /** @type {(start: number, end: number) => import("./dom.js").Child} */
  const gap = (start, end) => {
    const text = new TextDecoder().decode(bytes.subarray(start, end)).trim();
    return text && make('span', { class: 'gap' }, text);
  };
  const parts = words.flatMap((word, i) => [
    gap(words[i - 1]?.end ?? 0, word.start),
    markedWord(word),
  ]);
  const dir = /^\P{L}*[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(own) ? 'rtl' : 'ltr';
  return make('div', { class: 'words', dir }, ...parts, gap(words.at(-1)?.end ?? 0, bytes.length));
}

/** @param {TraceLeftOut[]} parts */
function leftOutList(parts) {
  const rows = parts.flatMap(({ text, why }) => [
    make('dt', {}, why),
    make('dd', { dir: 'auto' }, text.trim()),
  ]);
  return make('dl', { class: 'left-out', tabindex: '0' }, ...rows);
}

/**
 * @param {TraceValue[] | undefined} values
 * @param {string} [condition] the words that ruled their option out
 */
function valueNote(values = [], condition) {
  if (values.length === 0 && !condition) return undefined;
  return make(
    'p',
    { class: 'values' },
    ...values.map(({ kind, attribute, value }) =>
      make(
        'span',
        {},
        make('bdi', {}, attribute ?? kind),
        ' ',
        make('code', { dir: 'auto' }, value),
      ),
    ),
    condition &&
      make('span', { class: 'ruled-out' }, 'ruled out by “', make('bdi', {}, condition), '”'),
  );
}

/** @param {TraceOption} option */
function evidenceRow({ label, evidence, score, negated, values, ruled_out_by: condition }) {
  const level = make('span');
  level.style.width = percent(score);
  return make(
    'div',
    { 'data-tone': negated ? 'red' : score > 0 ? 'accent' : 'plain' },
    make('bdi', { title: label }, label),
    make('div', { class: 'bar' }, level),
    make('small', {}, negated ? 'negated' : evidence),
    make('code', {}, score.toFixed(2)),
    valueNote(values, condition),
  );
}

/** @param {Trace} trace */
function similarities({ options, suggest_similarity: least, suggest_margin: margin }) {
  if (least === undefined || margin === undefined) return undefined;
  const rows = options.map(({ label, similarity }) => {
    if (similarity === undefined) return undefined;
    const level = make('span');
    level.style.width = percent(Math.max(similarity, 0));
    return make(
      'div',
      { 'data-tone': similarity >= least ? 'accent' : 'plain' },
      make('bdi', { title: label }, label),
      make('div', { class: 'bar' }, level),
      make('small'),
      make('code', {}, similarity.toFixed(2)),
    );
  });
  const note = `The closest is suggested from ${least.toFixed(2)}, if it leads by ${margin.toFixed(2)}.`;
  return section(
    'Similarity in meaning',
    make('div', { class: 'evidence similarities' }, ...rows),
    make('p', { class: 'note' }, note),
  );
}

/**
 * @param {HTMLElement} element
 * @param {number} fraction
 */
function placeAt(element, fraction) {
  element.style.left = `clamp(14px, ${percent(fraction)}, 100% - 14px)`;
  return element;
}

/**
 * @param {Decision} decision
 * @param {Trace} trace
 */
function ladder({ action, confidence, intent, reason }, trace) {
  const { confirm_confidence: confirm, execute_confidence: execute } = trace;
  const rungs = [
    { name: 'ask again', tone: 'blue', width: confirm, leadsTo: ['clarify'] },
    { name: 'confirm', tone: 'amber', width: execute - confirm, leadsTo: ['confirm'] },
    { name: 'act', tone: 'green', width: 1 - execute, leadsTo: ['execute', 'advance', 'decline'] },
  ];
  const landed = rungs[Number(confidence >= confirm) + Number(confidence >= execute)];
  const decided = landed?.leadsTo.includes(action);
  const drawn = rungs.map((rung) => {
    const state = decided && rung === landed ? 'rung reached' : 'rung';
    const element = make('span', { class: state, 'data-tone': rung.tone }, rung.name);
    element.style.width = percent(rung.width);
    return element;
  });
  const ticks = [confirm, execute].map((value) =>
    placeAt(make('code', {}, value.toFixed(2)), value),
  );
  return [
    make(
      'div',
      { class: 'ladder' },
      placeAt(make('span', { class: 'marker' }, confidence.toFixed(2)), confidence),
      make('div', { class: 'rungs' }, ...drawn),
      make('div', { class: 'ticks' }, ...ticks),
    ),
    !decided &&
      make(
        'p',
        { class: 'note' },
        `This is how sure “${intent}” is. The action comes from “${reason}”, not from the ladder.`,
      ),
  ];
}

/**
 * Where the server has no model, the visitor can give its verdict and watch the gates.
 * @param {Ask} ask
 * @param {(verdict: Verdict) => void} onVerdict
 */
function standIn(ask, onVerdict) {
  const options = idsOf(ask).map((id) => make('option', { value: id }, id));
  const choice = make('select', { 'aria-label': 'The model’s choice' }, ...options);
  const confidence = make('input', {
    'aria-label': 'The model’s confidence',
    type: 'number',
    min: '0',
    max: '1',
    step: '0.01',
    value: '0.9',
    required: '',
  });
  const submit = make('button', { class: 'primary' }, 'Give verdict');
  const form = make('form', { class: 'stand-in' }, choice, confidence, submit);
  onSubmit(form, () =>
    onVerdict({ intent: 'select', choiceId: choice.value, confidence: confidence.valueAsNumber }),
  );
  const note = 'A model would be asked here. This server has none, so you can play it.';
  return section('The model', make('p', { class: 'note' }, note), form);
}

/** @param {Turn} turn */
function requestToCopy({ request, decision }) {
  const command = asCurl(request);
  const shown = make('pre', { class: 'curl', tabindex: '0' }, command);
  const copy = button(
    { class: 'quiet' },
    async () => {
      try {
        await navigator.clipboard.writeText(command);
        copy.textContent = 'Copied';
      } catch {
        // A page without HTTPS has no clipboard, unless it is on localhost.
        getSelection()?.selectAllChildren(shown);
        copy.textContent = 'Selected: now copy it';
      }
    },
    'Copy',
  );
  const json = make('pre', { tabindex: '0' }, JSON.stringify(decision, null, 2));
  return make(
    'div',
    { class: 'request' },
    make('header', {}, make('h3', {}, 'The request'), copy),
    shown,
    make('details', {}, make('summary', {}, 'The decision as JSON'), json),
  );
}

/**
 * @param {Ask} ask
 * @param {Turn | undefined} turn
 * @param {((verdict: Verdict) => void) | undefined} onVerdict given only for the last turn
 */
export function drawWhy(ask, turn, onVerdict) {
  if (!turn)
    return [make('p', { class: 'empty' }, 'Reply, or click an option, to see how it is read.')];
  const { move, decision } = turn;
  const { trace } = decision;
  const awaitsModel =
    decision.consult &&
    !move.verdict &&
    decision.source === 'rule' &&
    !decision.telemetry.model_error;
  const evidence = trace?.options.map(evidenceRow) ?? [];
  return [
    outcome(decision),
    awaitsModel && onVerdict && standIn(ask, onVerdict),
    trace &&
      move.reply &&
      section('How the words were read', markedReply(move.reply, trace), valueNote(trace.values)),
    trace?.left_out && section('Left out, as not their own words', leftOutList(trace.left_out)),
    evidence.length > 0 &&
      section('Evidence for each option', make('div', { class: 'evidence' }, ...evidence)),
    trace && similarities(trace),
    trace && trace.rule !== 'meaning' && section('Confidence', ...ladder(decision, trace)),
    requestToCopy(turn),
  ];
}
