// A case as a URL's fragment: `#TAB` or `#TAB=DATA`, where DATA is JSON in base64url.
// Unlike a query string, JSON shows when a link was cut short.
import { draftFrom, own, sharedPartOf } from './draft.js';
import { presets } from './presets.js';

const LONGEST_FRAGMENT = 100_000;
const MOST_REPLIES = 20;

/** @param {unknown} json */
function encode(json) {
  const bytes = new TextEncoder().encode(JSON.stringify(json));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} data */
function decode(data) {
  try {
    const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return undefined;
  }
}

/**
 * Undefined if the case is too long for a link.
 * @param {Case} shared
 */
export function fragmentOf({ tab, draft, replies = [] }) {
  if (!draft && !replies.length) return `#${tab}`;
  const data = encode({
    draft: draft && sharedPartOf(draft),
    replies: replies.length ? replies.slice(0, MOST_REPLIES) : undefined,
  });
  const fragment = `#${tab}=${data}`;
  return fragment.length <= LONGEST_FRAGMENT ? fragment : undefined;
}

/** @param {unknown} json */
function areReplies(json) {
  return (
    Array.isArray(json) &&
    json.length <= MOST_REPLIES &&
    json.every((reply) => typeof reply === 'string' && reply.trim())
  );
}

/**
 * Throws, with a message that quotes none of the fragment, if it is no case.
 * @param {string} fragment
 * @returns {Case}
 */
export function caseFrom(fragment) {
  if (fragment.length > LONGEST_FRAGMENT) throw new Error('This link is too long to open.');
  const [, tab = '', data] = /^#?([^=]*)(?:=(.*))?$/s.exec(fragment) ?? [];
  if (!tab && data === undefined) return { tab: presets[0].id };
  if (![...presets, own].some(({ id }) => id === tab))
    throw new Error('This link names nothing that the playground has.');
  if (data === undefined) return { tab };
  const { draft: drafted, replies = [] } = decode(data) ?? { replies: null };
  const draft = tab === own.id ? draftFrom(drafted) : undefined;
  if (!areReplies(replies) || (tab === own.id && !draft))
    throw new Error('This link is damaged, or was cut short.');
  return { tab, draft, replies };
}
