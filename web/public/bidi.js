// Which way a language or a text runs.
import { make } from './dom.js';
import { languageOf } from './languages.js';

const RTL_LETTER =
  /(?=\p{L})[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** @param {string} text */
function startsRightToLeft(text) {
  return RTL_LETTER.test(/\p{L}/u.exec(text)?.[0] ?? '');
}

/**
 * A language's name is in its own script, so it shows the direction.
 * @param {string} tag
 */
export function directionOfLanguage(tag) {
  return startsRightToLeft(languageOf(tag)?.name ?? '') ? 'rtl' : 'ltr';
}

/**
 * Unlike `dir="auto"`, this keeps a Hebrew sentence right to left when it opens with "iPhone".
 * @param {string} text
 * @param {string} [tag]
 */
export function directionOf(text, tag = 'en') {
  const isRightToLeft =
    directionOfLanguage(tag) === 'rtl' ? RTL_LETTER.test(text) : startsRightToLeft(text);
  return isRightToLeft ? 'rtl' : 'ltr';
}

/**
 * Texts with commas between them. Each has its own direction, and the list that of the first.
 * @param {string[]} texts
 */
export function listed(texts) {
  const items = texts.flatMap((text, i) => [i > 0 && ', ', make('bdi', {}, text)]);
  return make('bdi', { dir: directionOf(texts[0] ?? '') }, ...items);
}
