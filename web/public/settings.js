// The thresholds and switches.
import { find } from './dom.js';

/** @param {string} name */
const field = (name) => find(`#settings [name=${name}]`, HTMLInputElement);

const confirmFrom = field('confirm_confidence');
const executeFrom = field('execute_confidence');
const modelActsFrom = field('auto_execute_confidence');
const classifier = field('classifier');
const autoExecute = field('auto_execute');
const repeat = field('repeat');

/** @type {Partial<Config>} */
let shownAtStart = {};

/** @returns {Config} */
function readConfig() {
  return {
    confirm_confidence: confirmFrom.valueAsNumber,
    execute_confidence: executeFrom.valueAsNumber,
    auto_execute_confidence: modelActsFrom.valueAsNumber,
    classifier: classifier.checked,
    auto_execute: autoExecute.checked,
  };
}

function showValues() {
  for (const slider of [confirmFrom, executeFrom, modelActsFrom])
    find(`[name=${slider.name}_shown]`, HTMLOutputElement).value = slider.valueAsNumber.toFixed(2);
}

/** @param {ServerInfo} server */
export function showSettings({ config, forbidsAutoExecute }) {
  confirmFrom.valueAsNumber = config.confirm_confidence;
  executeFrom.valueAsNumber = config.execute_confidence;
  modelActsFrom.valueAsNumber = config.auto_execute_confidence;
  classifier.checked = config.classifier;
  autoExecute.checked = config.auto_execute;
  autoExecute.disabled = modelActsFrom.disabled = forbidsAutoExecute;
  if (forbidsAutoExecute)
    find('#auto-execute-note', HTMLElement).textContent = 'This server forbids it';
  shownAtStart = readConfig();
  showValues();
}

/**
 * What the visitor has changed, or undefined.
 * @returns {Partial<Config> | undefined}
 */
export function changedConfig() {
  const changes = Object.entries(readConfig()).filter(
    ([key, value]) => value !== shownAtStart[/** @type {keyof Config} */ (key)],
  );
  return changes.length ? Object.fromEntries(changes) : undefined;
}

export const keepsAsking = () => repeat.checked;

/**
 * @param {() => void} onConfigChange
 * @param {() => void} onRepeatChange
 */
export function watchSettings(onConfigChange, onRepeatChange) {
  const form = find('#settings', HTMLFormElement);
  form.addEventListener('input', ({ target }) => {
    if (confirmFrom.valueAsNumber > executeFrom.valueAsNumber) {
      if (target === confirmFrom) executeFrom.value = confirmFrom.value;
      else confirmFrom.value = executeFrom.value;
    }
    if (target === autoExecute && autoExecute.checked) classifier.checked = true;
    showValues();
  });
  form.addEventListener('change', ({ target }) =>
    target === repeat ? onRepeatChange() : onConfigChange(),
  );
}
