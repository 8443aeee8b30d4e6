// A tool call as one line of plain text. The Python package writes the same line.
import { ReplyfitError } from './error.js';

const LONG_VALUE = 80;
const PLAIN_NAME = /^[A-Za-z_][\w.-]*$/;
// What could break the line, reorder it or pass unseen, and spaces enough to push text to a new one.
const DECEPTIVE =
  // eslint-disable-next-line no-misleading-character-class -- each is to match alone
  / {9,}|[\x7f-\xa0\xad\u034f\u061c\u115f\u1160\u1680\u17b4\u17b5\u180b-\u180f\u2000-\u200f\u2028-\u202f\u205f-\u206f\u2800\u3000\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}]/gu;
// Where a long line wraps, "2. " could come to stand at the start of a row.
const ITEM_NUMBER = /(?<=\d)\.(?= )/g;

function escape(match: string): string {
  if (match.startsWith(' ')) return `\\s{${match.length}}`;
  const code = (match.codePointAt(0) ?? 0).toString(16);
  return code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, '0')}`;
}

const quoted = (text: string) =>
  JSON.stringify(text).replace(DECEPTIVE, escape).replace(ITEM_NUMBER, '\\.');

export const nameText = (name: string) => (PLAIN_NAME.test(name) ? name : quoted(name));

/** Sorted, since a store may reorder keys; long values last, so that they bury nothing. */
function fieldsText(fields: object): string {
  const texts = Object.entries(fields).map(
    ([key, value]) => `${nameText(key)}: ${valueText(value)}`,
  );
  const isLong = (text: string) => Number([...text].length > LONG_VALUE);
  return texts
    .sort()
    .sort((a, b) => isLong(a) - isLong(b))
    .join(', ');
}

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function valueText(value: unknown): string {
  if (isRecord(value)) return `{${fieldsText(value)}}`;
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  return typeof value === 'string' ? quoted(value) : String(value);
}

/** A schema may turn arguments into what JSON would write as `{}` or null, or refuse. */
function shownWhole(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value];
  const lost = typeof value === 'bigint' || (typeof value === 'number' && !isFinite(value));
  return lost ? String(value) : value;
}

export function callText(name: string, args: unknown): string {
  try {
    const plain: unknown = JSON.parse(JSON.stringify(args ?? {}, shownWhole));
    return `${nameText(name)}(${isRecord(plain) ? fieldsText(plain) : valueText(plain)})`;
  } catch (cause) {
    const message = `the arguments of ${name} cannot be written as JSON: ${String(cause)}`;
    throw new ReplyfitError('invalid_request', message);
  }
}
