// Where the server has no model, the visitor can give its verdict and watch the gates.
import { button, make, note, onSubmit, section } from './dom.js';
import { optionsOf } from './question.js';

const YES_AND_NO = [
  { id: 'yes', label: 'Yes' },
  { id: 'no', label: 'No' },
];

/** @param {Turn} turn */
function isVisitorsToJudge({ move, decision: { consult, telemetry } }) {
  const wasWeighed = telemetry.clarification_fit_fallback_used;
  return move.verdict ? wasWeighed : consult && !wasWeighed;
}

/**
 * @param {Ask} ask
 * @param {Verdict | undefined} given
 */
function choices(ask, given) {
  const labels = (ask.options ? optionsOf(ask) : YES_AND_NO).map(({ id, label }, i) => {
    const radio = make('input', { type: 'radio', name: 'choice', value: id });
    radio.checked = given ? id === given.choiceId : i === 0;
    return make('label', {}, radio, make('bdi', {}, label));
  });
  return make('div', { role: 'radiogroup', 'aria-label': 'The model’s choice' }, ...labels);
}

/**
 * @param {Ask} ask
 * @param {Turn} turn
 * @param {(verdict: Verdict | undefined) => void} onVerdict
 */
export function drawStandIn(ask, turn, onVerdict) {
  if (!isVisitorsToJudge(turn)) return undefined;
  const given = turn.move.verdict;
  const confidence = make('input', {
    id: 'verdict-confidence',
    type: 'number',
    min: '0',
    max: '1',
    step: '0.01',
    value: String(given?.confidence ?? 0.9),
    required: '',
  });
  const form = make(
    'form',
    { class: 'stand-in' },
    choices(ask, given),
    make('label', {}, 'Confidence', confidence),
    make(
      'button',
      { id: 'give-verdict', class: 'primary' },
      `${given ? 'Change' : 'Give'} verdict`,
    ),
    given && button({ class: 'quiet' }, () => onVerdict(undefined), 'Take it back'),
  );
  onSubmit(form, () => {
    const choiceId = String(new FormData(form).get('choice'));
    onVerdict({ intent: 'select', choiceId, confidence: confidence.valueAsNumber });
  });
  const about = 'A model would be asked here. This server has none, so you can play it.';
  return section('The model', note(about), form);
}
