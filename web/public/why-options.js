// Draws how each option fared.
import { make, note, percent, section } from './dom.js';
import { tonesOfCallVerdicts } from './wording.js';

/**
 * @param {{label: string, tone: string, remark?: string, score: number}} cells
 * @param {import('./dom.js').Child} [details]
 */
function row({ label, tone, remark, score }, details) {
  const level = make('span');
  level.style.width = percent(Math.max(score, 0));
  return make(
    'div',
    { 'data-tone': tone },
    make('span', { class: 'label' }, make('bdi', {}, label)),
    make('div', { class: 'bar' }, level),
    make('small', {}, remark),
    make('code', {}, score.toFixed(2)),
    details,
  );
}

/** @param {TraceOption} option */
function valuesOf({ values = [], ruled_out_by: condition }) {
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
        make('code', { dir: 'ltr' }, value),
      ),
    ),
    condition &&
      make('span', { class: 'ruled-out' }, 'ruled out by “', make('bdi', {}, condition), '”'),
  );
}

/** @param {Trace} trace */
function evidence({ options }) {
  const rows = options.map((option) => {
    const { label, score, negated } = option;
    const tone = negated ? 'red' : score > 0 ? 'accent' : 'plain';
    const remark = negated ? 'negated' : option.evidence;
    return row({ label, tone, remark, score }, valuesOf(option));
  });
  return section('Evidence for each option', make('div', { class: 'evidence' }, ...rows));
}

/** @param {Trace} trace */
function similarities({ options, suggest_similarity: least, suggest_margin: margin }) {
  if (least === undefined || margin === undefined) return undefined;
  const rows = options.map(
    ({ label, similarity: score }) =>
      score !== undefined && row({ label, tone: score >= least ? 'accent' : 'plain', score }),
  );
  return section(
    'Similarity in meaning',
    make('div', { class: 'evidence similarities' }, ...rows),
    note(`The closest is suggested from ${least.toFixed(2)}, if it leads by ${margin.toFixed(2)}.`),
  );
}

/** @param {Trace} trace */
function callVerdicts({ options }) {
  const rows = options.map(({ label, verdict }) =>
    make(
      'li',
      { 'data-tone': tonesOfCallVerdicts[verdict ?? ''] ?? 'plain' },
      make('bdi', {}, label),
      ' ',
      make('small', {}, verdict === 'explicit' ? 'approved explicitly' : (verdict ?? 'nothing')),
    ),
  );
  return section('What this reply says of each call', make('ol', { class: 'verdicts' }, ...rows));
}

/**
 * @param {Ask | undefined} ask
 * @param {Trace} trace
 */
export function drawOptions(ask, trace) {
  if (!trace.options.length) return [];
  return ask?.kind === 'approval' ? [callVerdicts(trace)] : [evidence(trace), similarities(trace)];
}
