// The server's languages, and their names.
import { make } from './dom.js';

const inEnglish = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** @type {Language[]} */
let languages = [];

/** @param {Language[]} served */
export function learnLanguages(served) {
  languages = served;
}

/** @param {string} tag */
export function languageOf(tag) {
  return languages.find((language) => language.tag === tag);
}

/**
 * English comes first, so that typing finds a language in the list.
 * @param {Language} language
 */
function titleOf({ tag, name }) {
  let english;
  try {
    english = inEnglish.of(tag);
  } catch {
    // A pack of the host's own may have a tag that the browser refuses.
  }
  return english === name ? name : `${english ?? tag} · \u2068${name}\u2069`;
}

/**
 * A list's options, by level. A link may name a language that this server lacks.
 * @param {string} chosen
 */
export function languageOptions(chosen) {
  const groups = Object.entries({ full: 'Full', basic: 'Basic' }).map(([level, label]) => {
    const options = languages
      .filter((language) => language.level === level)
      .map((language) => make('option', { value: language.tag }, titleOf(language)))
      .sort((a, b) => a.text.localeCompare(b.text, 'en'));
    return make('optgroup', { label: `${label} (${options.length})` }, ...options);
  });
  return [!languageOf(chosen) && make('option', { value: chosen }, chosen), ...groups];
}
