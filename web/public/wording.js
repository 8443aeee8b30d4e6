// How the page names and colours what a decision holds.

/** @type {Record<Action, {tone: string, title: string, meaning: string, event?: string}>} */
export const actions = {
  execute: {
    tone: 'green',
    title: 'Execute',
    meaning: 'The bot can act on this.',
    event: 'The bot acts on',
  },
  advance: {
    tone: 'green',
    title: 'Advance',
    meaning: 'Consent was given.',
    event: 'The bot goes ahead',
  },
  open: { tone: 'green', title: 'Open', meaning: 'This is a command.', event: 'The bot opens it' },
  decline: {
    tone: 'red',
    title: 'Decline',
    meaning: 'Consent was refused.',
    event: 'The bot does not go ahead',
  },
  confirm: { tone: 'amber', title: 'Confirm', meaning: 'Likely, but not sure enough to act on.' },
  clarify: {
    tone: 'blue',
    title: 'Clarify',
    meaning: 'Acting would be a guess, so the bot asks again.',
  },
  explain: {
    tone: 'blue',
    title: 'Explain',
    meaning: 'A question is no answer. The bot explains, and asks again.',
  },
  refine: {
    tone: 'blue',
    title: 'Refine',
    meaning: 'No option fits, so the bot asks for a detail.',
    event: 'The list is dropped',
  },
  exit: {
    tone: 'plain',
    title: 'Exit',
    meaning: 'The question is over.',
    event: 'The question is dropped',
  },
  ignore: {
    tone: 'plain',
    title: 'Ignore',
    meaning: 'There is nothing to do.',
    event: 'Nothing happens',
  },
  pass: {
    tone: 'plain',
    title: 'Pass',
    meaning: 'This is no answer. The bot treats it as any other message.',
    event: 'Passed on to the rest of the bot',
  },
};

/**
 * Reasons that say more than their action does.
 * @type {Record<string, string>}
 */
const reasons = {
  'execute value': 'Only this fits the values in the reply, so the bot can act on it.',
  'clarify none_fits':
    'No option fits the values in the reply. The bot says so, or searches again.',
  'execute recommended': 'They take the bot’s recommendation, so it can act on that.',
  'confirm indifferent': 'They have no preference, so the bot suggests one.',
  'confirm sounds_alike': 'It only sounds like this, so the bot checks.',
  'clarify sounds_alike': 'Several options sound like this, so the bot asks which.',
  'confirm wrong_layout': 'It seems typed on another keyboard layout, so the bot checks.',
  'confirm similar': 'This is the closest in meaning. That is never enough to act on.',
  'confirm list_cut': 'The model saw only part of a long list, so the bot checks.',
  'confirm topic': 'The model takes this to be the subject of what they ask, so the bot checks.',
  'execute approved': 'Every call has its verdict. The bot runs these, and no others.',
  'decline rejected': 'No call is approved as it stands, so none runs.',
  'clarify calls_left': 'Nothing runs until every call has a verdict.',
  'pass nothing_open': 'No question is open. The bot treats this as any other message.',
  'pass taken_back': 'They take back their yes. The bot should stop, if it still can.',
  'pass more': 'They want more of the list, which stays open.',
  'pass handoff': 'They want to talk to a person.',
  'exit opt_out': 'They want no more messages.',
  'decline opt_out': 'They want no more messages.',
};

/**
 * And those for which a host does more than the action says.
 * @type {Record<string, string>}
 */
const events = {
  'execute approved': 'The bot runs',
  'pass more': 'The bot would show more options',
  'pass handoff': 'The bot hands over to a person',
  'exit opt_out': 'The bot sends no more messages',
  'decline opt_out': 'The bot sends no more messages',
};

/** @param {Decision} decision */
export function eventOf({ action, reason }) {
  return events[`${action} ${reason}`] ?? actions[action].event;
}

/** @param {Decision} decision */
export function meaningOf({ action, reason }) {
  return reasons[`${action} ${reason}`] ?? actions[action].meaning;
}

/** Roles that are not listed only frame an answer, and stay plain. */
const rolesByTone = {
  accent:
    'label call hint description value recommendation number cardinal ordinal nth position numbered from_end middle homophone other all',
  green: 'yes agree okay approve',
  red: 'no refuse dislike negation negation_after except exit reject repair retract',
  amber: 'hesitate hum stall defer condition contrast change vague understood remark',
  blue: 'question question_anywhere confused duration example resume next_page handoff scope open command want want_after request',
};

/** @param {string} role */
export function toneOfRole(role) {
  const entry = Object.entries(rolesByTone).find(([, roles]) => roles.split(' ').includes(role));
  return entry?.[0] ?? 'plain';
}

/**
 * What the engine found in a bot's message.
 * @param {Ask | undefined} found
 */
export function findingOf(found) {
  if (!found)
    return {
      tone: 'plain',
      title: 'No question',
      meaning: 'No choice or yes/no question is left open, so a reply is passed on.',
    };
  const title = found.kind === 'choice' ? 'A choice' : 'A yes or no question';
  return { tone: 'accent', title, meaning: 'Replies are read against this question.' };
}

/** @type {Record<string, string>} */
export const tonesOfCallVerdicts = {
  approved: 'green',
  explicit: 'green',
  doubtful: 'amber',
  held: 'amber',
  rejected: 'red',
  changed: 'red',
};
