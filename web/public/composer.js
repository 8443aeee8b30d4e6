// The reply box, and the replies to try above it.
import { directionOf } from './bidi.js';
import { button, fill, find, make, onSubmit } from './dom.js';

const MOST_ROWS = 6;

const composer = find('#composer', HTMLFormElement);
export const replyField = find('#reply', HTMLTextAreaElement);
const suggestionList = find('#suggestions', HTMLElement);

/** @param {string} text */
function setReply(text) {
  if (replyField.value !== text) replyField.value = text;
  replyField.rows = Math.min(text.split('\n').length, MOST_ROWS);
}

/**
 * Returns replies that were not decided to the box, above whatever has been typed since.
 * @param {Move[]} moves
 */
export function giveBack(moves) {
  setReply([...moves.map(({ reply }) => reply), replyField.value].filter(Boolean).join('\n'));
}

/**
 * @param {string} title
 * @param {string[]} replies
 * @param {(reply: string) => void} onReply
 */
export function suggest(title, replies, onReply) {
  suggestionList.dir = directionOf(replies[0] ?? '');
  fill(suggestionList, [
    replies.length > 0 && make('span', { dir: 'ltr' }, title),
    ...replies.map((reply) => button({ dir: 'auto' }, () => onReply(reply), reply)),
  ]);
}

/** @param {(reply: string) => void} onReply */
export function watchComposer(onReply) {
  replyField.addEventListener('input', () => setReply(replyField.value));
  replyField.addEventListener('keydown', (event) => {
    // An input method takes Enter to end a word.
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    composer.requestSubmit();
  });
  onSubmit(composer, () => {
    const reply = replyField.value;
    if (!reply.trim()) return;
    setReply('');
    onReply(reply);
  });
}
