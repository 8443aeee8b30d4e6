// The form for a question of the visitor's own.
import { directionOf } from './bidi.js';
import { fill, find, make, onSubmit } from './dom.js';
import { allFields, fieldsOf, labelsIn } from './draft.js';
import { languageOf, languageOptions } from './languages.js';

const LEVELS = {
  full: 'Full: reads values, calls and messages, and answers in this language.',
  basic:
    'Basic: knows yes, no, numbers and dates. It answers in English, and finds no question in a message.',
  none: 'No pack here has this tag. Labels, digits and emoji are still read.',
};

export const editor = find('#editor', HTMLFormElement);
const languageList = find('#editor [name=lang]', HTMLSelectElement);
const recommendedList = find('#editor [name=recommended]', HTMLSelectElement);

/**
 * Lists, text areas and groups of radio buttons have a `value` too.
 * @param {keyof Draft} name
 */
const field = (name) => /** @type {HTMLInputElement} */ (editor.elements.namedItem(name));

/** @param {keyof Draft} name */
const propertyOf = (name) => (field(name).type === 'checkbox' ? 'checked' : 'value');

export function readDraft() {
  const entries = allFields.map((name) => [name, field(name)[propertyOf(name)]]);
  return /** @type {Draft} */ (Object.fromEntries(entries));
}

/** @param {Draft} draft */
function listRecommendable(draft) {
  const labels = labelsIn(draft);
  fill(recommendedList, [
    make('option', { value: '' }, 'None'),
    ...labels.map((label) => make('option', { value: label }, label)),
  ]);
  recommendedList.value = labels.includes(draft.recommended) ? draft.recommended : '';
}

/** @param {Draft} draft */
function showWhatApplies({ kind, lang, prompt }) {
  for (const name of allFields) {
    const label = name !== 'kind' && field(name).closest('label');
    if (label) label.hidden = !fieldsOf(kind).includes(name);
  }
  field('prompt').dir = directionOf(prompt, lang);
  find('#language-note', HTMLElement).textContent = LEVELS[languageOf(lang)?.level ?? 'none'];
}

/**
 * @param {Draft} draft
 * @param {(keyof Draft)[]} names the fields to take from it
 */
export function showDraft(draft, names = allFields) {
  const shown = { ...readDraft(), ...Object.fromEntries(names.map((name) => [name, draft[name]])) };
  fill(languageList, languageOptions(shown.lang));
  for (const name of allFields) Object.assign(field(name), { [propertyOf(name)]: shown[name] });
  listRecommendable(shown);
  showWhatApplies(shown);
}

export function listLanguages() {
  const draft = readDraft();
  fill(languageList, languageOptions(draft.lang));
  languageList.value = draft.lang;
  showWhatApplies(draft);
}

/** @param {Record<'onInput' | 'onChange' | 'onAsk', () => void>} listeners */
export function watchEditor({ onInput, onChange, onAsk }) {
  editor.addEventListener('input', ({ target }) => {
    if (target === field('options')) listRecommendable(readDraft());
    showWhatApplies(readDraft());
    onInput();
  });
  editor.addEventListener('change', onChange);
  onSubmit(editor, onAsk);
}
