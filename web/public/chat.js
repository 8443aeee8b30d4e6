// Draws the conversation.
import { directionOf, listed } from './bidi.js';
import { answerLabel, drawButtons } from './chat-buttons.js';
import { button, find, make } from './dom.js';
import { labelsOf, subjectsOf } from './question.js';
import { firstScreen } from './screen.js';
import { actions, eventOf, findingOf } from './wording.js';

/** @typedef {import('./conversation.js').Conversation} Conversation */
/** @typedef {import('./dom.js').Child} Child */

/**
 * @param {string | undefined} text
 * @param {string} lang
 */
function bubble(text, lang) {
  if (!text) return undefined;
  return make('p', { class: 'bubble' }, make('span', { lang, dir: directionOf(text, lang) }, text));
}

/**
 * @param {Conversation} conversation
 * @param {Child[]} message
 * @param {BotScreen} screen
 * @param {boolean} isLatest
 */
function fromBot(conversation, message, screen, isLatest) {
  const { preset, ask, isWaiting } = conversation;
  /** @param {Move} move */
  const play = (move) => conversation.play(move);
  const buttons = drawButtons(preset, ask, screen, isLatest && !isWaiting ? play : undefined);
  const parts = [...message, ...buttons];
  return parts.some(Boolean) && make('div', { class: 'from-bot', lang: preset.lang }, ...parts);
}

/**
 * The button that shows why a turn was decided as it was.
 * @param {Conversation} conversation
 * @param {Turn} turn
 * @param {string} tone
 * @param {string} text
 */
function chip(conversation, turn, tone, text) {
  const attributes = {
    class: 'verdict',
    lang: 'en',
    dir: 'ltr',
    title: 'Show why',
    'data-tone': tone,
    'aria-pressed': String(turn === conversation.selected),
  };
  const showWhy = () => {
    conversation.select(turn);
    find('#why', HTMLElement).firstElementChild?.scrollIntoView({ block: 'nearest' });
  };
  return button(attributes, showWhy, text);
}

/**
 * @param {Conversation} conversation
 * @param {boolean} isLatest
 * @param {Turn} [reading] the turn that found the question in a message
 */
function question(conversation, isLatest, reading) {
  const { preset, ask } = conversation;
  const { tone, title } = findingOf(ask);
  const message = [
    bubble(preset.ask?.said ?? preset.ask?.prompt, preset.lang),
    reading && chip(conversation, reading, tone, `said → ${title.toLowerCase()}`),
  ];
  return fromBot(conversation, message, firstScreen(ask), isLatest);
}

/**
 * @param {Conversation} conversation
 * @param {Move} move
 * @param {Child} [verdict]
 */
function fromPerson({ preset, ask }, { reply, picked = '' }, verdict) {
  const isAnswer = ask?.kind !== 'choice' && ['yes', 'no'].includes(picked);
  const text = reply ?? (isAnswer ? answerLabel(preset, picked) : labelsOf(ask, [picked])[0]);
  const state = verdict ? 'from-person' : 'from-person undecided';
  return make('div', { class: state }, bubble(text, preset.lang), verdict);
}

/**
 * @param {string} tone
 * @param {string} text
 * @param {string[]} labels
 */
function event(tone, text, labels) {
  const words = make('span', {}, `${text} `, listed(labels));
  return make('p', { class: 'event', dir: 'ltr', 'data-tone': tone }, words);
}

/**
 * A move, and what a host would do and show after it.
 * @param {Conversation} conversation
 * @param {Turn} turn
 * @param {boolean} isLatest
 */
function exchange(conversation, turn, isLatest) {
  const { preset, ask } = conversation;
  const { move, request, decision, screen } = turn;
  if (turn.readsMessage) return [question(conversation, isLatest, turn)];
  const { intent, action, rejected = [], say, warning } = decision;
  const { tone } = actions[action];
  const happening = eventOf(decision);
  return [
    request.ask && question(conversation, false),
    fromPerson(conversation, move, chip(conversation, turn, tone, `${intent} → ${action}`)),
    happening && event(tone, happening, subjectsOf(ask, decision)),
    rejected.length > 0 && event('red', 'The bot refuses', labelsOf(ask, rejected)),
    // With a warning, `say` is in English.
    fromBot(conversation, [bubble(say, warning ? 'en' : preset.lang)], screen, isLatest),
  ];
}

/** @param {Conversation} conversation */
export function drawChat(conversation) {
  const { ask, turns, asksAfresh, isWaiting, undecidedMoves } = conversation;
  const last = turns.at(-1);
  const isOver = ask && !asksAfresh && !isWaiting && last?.screen.phase !== 'open';
  return [
    ...turns.flatMap((turn) => exchange(conversation, turn, turn === last && !asksAfresh)),
    asksAfresh && question(conversation, true),
    ...undecidedMoves.map((move) => fromPerson(conversation, move)),
    isWaiting && make('p', { class: 'waiting', dir: 'ltr' }, 'Waiting for the server…'),
    isOver && button({ class: 'quiet ask-again' }, () => conversation.askAgain(), 'Ask again'),
  ];
}
