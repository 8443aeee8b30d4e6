// Draws the buttons under a bot's message.
import { button, make } from './dom.js';
import { markerOf, optionsOf } from './question.js';

/**
 * Only consent and approvals take a click on yes or no, so a choice's confirm gets words.
 * In Czech, Polish and Slovak, "no" is no refusal.
 */
const WORDS = { yes: 'yes', no: 'nope' };

/** @typedef {((move: Move) => void) | undefined} OnMove without it, the buttons are disabled */

/**
 * @param {Record<string, string>} attributes
 * @param {Move} move
 * @param {OnMove} onMove
 * @param {import('./dom.js').Child[]} children
 */
function pill(attributes, move, onMove, ...children) {
  const element = button(attributes, () => onMove?.(move), ...children);
  element.disabled = !onMove;
  return element;
}

/**
 * @param {Preset} preset
 * @param {string} id `yes` or `no`
 */
export function answerLabel({ yesAndNo: [yes, no] = ['Yes', 'No'] }, id) {
  return id === 'yes' ? yes : no;
}

/**
 * @param {Preset} preset
 * @param {Ask} ask
 * @param {OnMove} onMove
 */
function answers(preset, { kind }, onMove) {
  const pills = Object.entries(WORDS).map(([id, reply]) =>
    pill({}, kind === 'choice' ? { reply } : { picked: id }, onMove, answerLabel(preset, id)),
  );
  return make('div', { class: 'pills answers' }, ...pills);
}

/**
 * @param {AskOption} option
 * @param {string | undefined} marker
 */
function caption({ label, recommended, risky }, marker) {
  const tags = [recommended && 'recommended', risky && 'risky'];
  return [
    marker && make('span', { class: 'place' }, marker),
    marker && ' ',
    make('bdi', {}, label),
    ...tags.map((tag) => tag && make('small', { lang: 'en' }, ` · ${tag}`)),
  ];
}

/**
 * @param {AskOption} call
 * @param {'approved' | 'rejected' | undefined} verdict
 * @param {OnMove} onMove
 */
function verdictControls({ id, label }, verdict, onMove) {
  const tone = verdict === 'approved' ? 'green' : 'red';
  const name = { 'aria-label': `Approve ${label}`, lang: 'en' };
  return [
    verdict && make('small', { class: 'standing', lang: 'en', 'data-tone': tone }, verdict),
    verdict !== 'approved' && pill(name, { picked: id }, onMove, 'Approve'),
  ];
}

/**
 * @param {Ask} ask
 * @param {BotScreen} screen
 * @param {OnMove} onMove
 */
function optionList(ask, { ids, faded, settled }, onMove) {
  const isApproval = ask.kind === 'approval';
  const options = new Map(optionsOf(ask).map((option) => [option.id, option]));
  const items = ids.map((id, place) => {
    const option = options.get(id) ?? { id, label: id };
    const shown = caption(option, markerOf(ask, place));
    /** @type {Record<string, string>} */
    const look = faded.includes(id) ? { class: 'faded', title: 'Not in question now' } : {};
    if (!isApproval) return pill(look, { picked: id }, onMove, ...shown);
    const controls = verdictControls(option, settled.get(id), onMove);
    return make('div', look, make('span', { class: 'call' }, ...shown), ...controls);
  });
  return make('div', { class: `pills ${isApproval ? 'calls' : 'options'}` }, ...items);
}

/**
 * @param {Preset} preset
 * @param {Ask | undefined} ask
 * @param {BotScreen} screen
 * @param {OnMove} onMove
 */
export function drawButtons(preset, ask, screen, onMove) {
  if (!ask || screen.phase !== 'open') return [];
  const yesOrNo = answers(preset, ask, onMove);
  if (ask.kind === 'consent') return [yesOrNo];
  const list = optionList(ask, screen, onMove);
  if (ask.kind === 'approval') return [list, yesOrNo];
  const counting =
    onMove &&
    screen.faded.length > 0 &&
    make(
      'p',
      { class: 'note', lang: 'en', dir: 'ltr' },
      'The order is fixed, so faded options still count.',
    );
  return [screen.isConfirming && yesOrNo, list, counting];
}
