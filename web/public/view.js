// Puts a conversation on the page, and keeps the focus and the scroll where they belong.
import { directionOfLanguage } from './bidi.js';
import { drawChat } from './chat.js';
import { fill, find, tell } from './dom.js';
import { drawWhy, summaryOf } from './why.js';

/** @typedef {import('./conversation.js').Conversation} Conversation */

const transcript = find('#transcript', HTMLElement);
const why = find('#why', HTMLElement);

/** @type {{conversation: Conversation, turn?: Turn, last?: Turn} | undefined} */
let explained;

/**
 * An explanation that has not changed is left alone, with whatever was typed or opened in it.
 * @param {Conversation} conversation
 */
function explain(conversation) {
  const { selected: turn, turns } = conversation;
  const last = turns.at(-1);
  const isSame = explained?.conversation === conversation && explained.turn === turn;
  if (isSame && explained?.last === last) return;
  explained = { conversation, turn, last };
  fill(why, drawWhy(conversation));
}

/** @param {Conversation} conversation */
function announcementOf({ ask, selected, isWaiting, problem }) {
  if (isWaiting) return 'Waiting for the server.';
  if (!selected || problem) return '';
  const { title, subjects } = summaryOf(ask, selected);
  return `${[title, subjects.join(', ')].join(' ').trim()}. ${selected.decision.say ?? ''}`;
}

/**
 * @param {Element} lost the element that had the focus
 * @param {Conversation} conversation
 */
function refocus(lost, { isWaiting }) {
  const heir =
    (lost !== transcript && document.getElementById(lost.id)) ||
    (!isWaiting && transcript.querySelector('[aria-pressed=true]'));
  (heir instanceof HTMLElement ? heir : transcript).focus({ preventScroll: true });
}

/** @param {Conversation} conversation */
export function draw(conversation) {
  const { preset, turns, selected, isWaiting, problem } = conversation;
  const focused = document.activeElement;
  transcript.dir = directionOfLanguage(preset.lang);
  fill(transcript, drawChat(conversation));
  explain(conversation);
  tell(find('#problem', HTMLElement), problem);
  find('#announcer', HTMLElement).textContent = announcementOf(conversation);
  find('main', HTMLElement).ariaBusy = String(isWaiting);
  if (isWaiting || selected === turns.at(-1)) transcript.scrollTop = transcript.scrollHeight;
  if (focused && (!focused.isConnected || focused === transcript)) refocus(focused, conversation);
}
