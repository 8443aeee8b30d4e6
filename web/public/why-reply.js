// Draws how a reply was read: its words, its values and what was left out.
import { directionOf } from './bidi.js';
import { make, note, section } from './dom.js';
import { toneOfRole } from './wording.js';

/** @typedef {import('./dom.js').Child} Child */

/** @param {TraceWord} word */
function markedWord(word) {
  const { text, role, sound, read_as: readAs, roles = [], traits = [], doubts = [] } = word;
  const caption = readAs ? `read as “${readAs}”` : role.replaceAll('_', ' ');
  // Such a caption has taken the place of its chief role.
  const others = roles.filter((name) => readAs || name !== role);
  /** @type {(kind: string, name: string | undefined) => Child} */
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
 * @param {string} lang
 */
function markedReply(reply, { words, left_out: leftOut = [] }, lang) {
  const bytes = new TextEncoder().encode(reply);
  for (const { start, end } of leftOut) bytes.fill(' '.charCodeAt(0), start, end);
  const own = new TextDecoder().decode(bytes);
  if (!own.trim()) return note('The reply has no words of their own.');
  /** @type {(start: number, end: number) => Child} */
  const gap = (start, end) => {
    const text = new TextDecoder().decode(bytes.subarray(start, end)).trim();
    return text && make('span', { class: 'gap' }, text);
  };
  const parts = words.flatMap((word, i) => [
    gap(words[i - 1]?.end ?? 0, word.start),
    markedWord(word),
  ]);
  const dir = directionOf(own, lang);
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

/** @param {TraceValue[]} values */
function valueList(values) {
  const items = values.map(({ text, kind, value }) =>
    make(
      'li',
      {},
      make('bdi', {}, text),
      make('small', {}, ` ${kind} `),
      make('code', { dir: 'ltr' }, value),
    ),
  );
  return make('ul', { class: 'read-values' }, ...items);
}

/**
 * @param {string} reply
 * @param {Trace} trace
 * @param {string} lang
 */
export function drawReply(reply, trace, lang) {
  return [
    section('How the words were read', markedReply(reply, trace, lang)),
    trace.values && section('Values in the reply', valueList(trace.values)),
    trace.left_out && section('Left out, as not their own words', leftOutList(trace.left_out)),
  ];
}
