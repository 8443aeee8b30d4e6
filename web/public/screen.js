// What a host has on screen after each decision. It is worked out without looking into `state`.
import { optionsOf } from './question.js';

/**
 * @param {BotScreen['phase']} phase
 * @returns {BotScreen}
 */
function blank(phase) {
  return { phase, ids: [], faded: [], isConfirming: false, settled: new Map() };
}

/**
 * The question as it is first asked.
 * @param {Ask | undefined} ask
 */
export function firstScreen(ask) {
  return ask ? { ...blank('open'), ids: optionsOf(ask).map(({ id }) => id) } : blank('dropped');
}

/**
 * Until an approval ends, a decision only says which calls wait. The trace says how the rest fared.
 * @param {BotScreen} before
 * @param {Move} move
 * @param {Decision} decision
 */
function settledAfter(before, { picked }, { options = before.ids, trace }) {
  const settled = new Map(before.settled);
  if (picked === 'yes' || picked === 'no') {
    const asked = before.ids.filter((id) => !before.faded.includes(id));
    for (const id of asked) settled.set(id, picked === 'yes' ? 'approved' : 'rejected');
  } else if (picked) settled.set(picked, 'approved');
  for (const { id, verdict } of trace?.options ?? []) {
    if (verdict === 'approved' || verdict === 'explicit') settled.set(id, 'approved');
    else if (verdict === 'rejected' || verdict === 'changed') settled.set(id, 'rejected');
    else if (verdict) settled.delete(id);
  }
  for (const id of options) settled.delete(id);
  return settled;
}

/**
 * @param {Ask} ask
 * @param {Decision} decision
 */
function phaseAfter({ kind }, { action, intent }) {
  if (['confirm', 'clarify', 'explain'].includes(action)) return 'open';
  // A new topic pauses a list, but consent and approvals wait for their answer.
  if (action === 'pass') return intent === 'new_topic' && kind === 'choice' ? 'dropped' : 'open';
  return action === 'refine' || intent === 'exit' ? 'dropped' : 'answered';
}

/**
 * @param {BotScreen} before
 * @param {Ask | undefined} ask
 * @param {Move} move
 * @param {Decision} decision
 * @returns {BotScreen}
 */
export function screenAfter(before, ask, move, decision) {
  const { action, reason, options, positions, suggested, suggestions = [] } = decision;
  if (!ask || action === 'ignore' || reason === 'nothing_open' || reason === 'taken_back')
    return before;
  const phase = phaseAfter(ask, decision);
  if (phase !== 'open') return blank(phase);
  const ids = positions ?? options ?? firstScreen(ask).ids;
  const inQuestion = new Set([...(options ?? ids), suggested, ...suggestions]);
  return {
    phase,
    ids,
    faded: ids.filter((id) => !inQuestion.has(id)),
    isConfirming: action === 'confirm',
    settled: ask.kind === 'approval' ? settledAfter(before, move, decision) : new Map(),
  };
}
