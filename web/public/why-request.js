// Draws a turn's request as a command, and its decision as JSON.
import { asCurl } from './api.js';
import { button, make } from './dom.js';

/** @param {Turn} turn */
export function drawRequest({ request, decision }) {
  const command = asCurl(request);
  const shown = make('pre', { class: 'curl', tabindex: '0' }, command);
  const copy = button(
    { class: 'quiet' },
    async () => {
      try {
        await navigator.clipboard.writeText(command);
        copy.textContent = 'Copied';
      } catch {
        // A page without HTTPS has no clipboard, unless it is on localhost.
        getSelection()?.selectAllChildren(shown);
        copy.textContent = 'Selected: now copy it';
      }
    },
    'Copy',
  );
  const json = make('pre', { tabindex: '0' }, JSON.stringify(decision, null, 2));
  return make(
    'div',
    { class: 'request' },
    make('header', {}, make('h3', {}, 'The request'), copy),
    shown,
    make('details', {}, make('summary', {}, 'The decision as JSON'), json),
  );
}
