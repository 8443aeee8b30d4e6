// Draws a decision's confidence against the thresholds that apply to it.
import { make, note, percent, section } from './dom.js';

/** The gates of a model's choice in their order, by the reason that failing one gives. */
const GATES = {
  low_confidence: 'sure enough to confirm',
  auto_execute_off: 'auto-execute is on',
  below_auto_execute_confidence: 'sure enough to act',
  reason_not_allowed: 'this ambiguity may act',
  risky_option: 'not risky',
  list_cut: 'saw every option',
};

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
 * @param {number} confirmFrom
 * @param {number} actFrom
 */
function ladder({ action, confidence, intent, reason }, confirmFrom, actFrom) {
  const rungs = [
    { name: 'ask again', tone: 'blue', width: confirmFrom, leadsTo: ['clarify'] },
    { name: 'confirm', tone: 'amber', width: actFrom - confirmFrom, leadsTo: ['confirm'] },
    { name: 'act', tone: 'green', width: 1 - actFrom, leadsTo: ['execute', 'advance', 'decline'] },
  ];
  const landed = rungs[Number(confidence >= confirmFrom) + Number(confidence >= actFrom)];
  const decided = landed?.leadsTo.includes(action);
  const drawn = rungs.map((rung) => {
    const state = decided && rung === landed ? 'rung reached' : 'rung';
    const element = make('span', { class: state, 'data-tone': rung.tone }, rung.name);
    element.style.width = percent(rung.width);
    return element;
  });
  const ticks = [confirmFrom, actFrom].map((value) =>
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
      note(`This is how sure “${intent}” is. The action comes from “${reason}”, not the ladder.`),
  ];
}

/** @param {Decision} decision */
function gates({ reason }) {
  const failed = Object.keys(GATES).indexOf(reason);
  const items = Object.values(GATES).map((name, i) => {
    if (i === failed) return make('li', { 'data-tone': 'red' }, `✗ ${name}`);
    const isPassed = failed < 0 || i < failed;
    return make('li', { 'data-tone': isPassed ? 'green' : 'plain' }, isPassed && '✓ ', name);
  });
  return make('ol', { class: 'gates', 'aria-label': 'The model’s gates' }, ...items);
}

/**
 * @param {Turn} turn
 * @param {Trace} trace
 */
export function drawConfidence({ decision, config }, trace) {
  const { rule, confirm_confidence: confirmFrom, execute_confidence: executeFrom } = trace;
  // A similarity has thresholds of its own.
  if (rule === 'meaning') return undefined;
  if (rule !== 'model' || decision.reason === 'model_intent')
    return section('Confidence', ...ladder(decision, confirmFrom, executeFrom));
  const actFrom = Math.max(confirmFrom, config.auto_execute_confidence ?? 1);
  const rungs = ladder(decision, confirmFrom, actFrom);
  return section('The model’s confidence and gates', ...rungs, gates(decision));
}
