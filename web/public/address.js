// Keeps the visitor's place across a reload: in the address, and in the tab's storage.
import { draftFrom } from './draft.js';
import { fragmentOf } from './link.js';

const DRAFT_KEY = 'replyfit-draft';

/**
 * The address waits for a field to be left, since each one goes into the browser's history.
 * This has every keystroke, and the fields that a link leaves out.
 * @param {Draft} draft
 */
export function storeDraft(draft) {
  try {
    sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ draft, fragment: location.hash }));
  } catch {
    // It is megabytes long, which showInAddress warns of.
  }
}

/** @returns {{draft?: Draft, isNewerThanAddress?: boolean}} */
export function storedDraft() {
  try {
    const { draft, fragment } = JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? '{}');
    return { draft: draftFrom(draft), isNewerThanAddress: fragment === location.hash };
  } catch {
    return {};
  }
}

/**
 * Returns false if the case is too long for it.
 * @param {Case} shown
 * @param {'pushState' | 'replaceState'} how
 */
export function showInAddress(shown, how) {
  const whole = fragmentOf(shown);
  const fragment = whole ?? `#${shown.tab}`;
  if (fragment !== location.hash) history[how](null, '', fragment);
  return Boolean(whole);
}

/**
 * Copies a link to the case, and returns what to tell the visitor.
 * @param {Case} shared
 */
export async function copyLink(shared) {
  const fragment = fragmentOf(shared);
  if (!fragment) return 'This case is too long for a link.';
  try {
    await navigator.clipboard.writeText(location.origin + location.pathname + fragment);
    return 'Link copied, with the question and your replies.';
  } catch {
    // A page without HTTPS has no clipboard, unless it is on localhost.
    history.replaceState(null, '', fragment);
    return 'The link is in the address bar: copy it from there.';
  }
}
