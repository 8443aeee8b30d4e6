// A question of the visitor's own, as the editor and a link hold it.

/** Each is drawn again on every turn. */
const MOST_OPTIONS = 500;
const LANGUAGE_TAG = /^[\w-]{1,35}$/;

/** @type {Draft} */
const BLANK = {
  kind: 'question',
  lang: 'en',
  prompt: '',
  options: '',
  recommended: '',
  said: '',
  calls: '',
  multi: false,
  risky: false,
  lettered: false,
  spoken: false,
  remember: false,
};

/** @type {Record<Draft['kind'], (keyof Draft)[]>} */
const FIELDS_BY_KIND = {
  question: ['prompt', 'options', 'recommended', 'multi', 'risky', 'lettered', 'spoken'],
  said: ['said', 'risky'],
  calls: ['calls', 'remember'],
};

export const allFields = /** @type {(keyof Draft)[]} */ (Object.keys(BLANK));

/**
 * @param {Draft['kind']} kind
 * @returns {(keyof Draft)[]}
 */
export const fieldsOf = (kind) => ['kind', 'lang', ...FIELDS_BY_KIND[kind]];

/**
 * A link leaves out what is blank, and what another kind of question hides from view.
 * @param {Draft} draft
 * @returns {Partial<Draft>}
 */
export function sharedPartOf(draft) {
  const names = fieldsOf(draft.kind).filter((name) => draft[name]);
  return Object.fromEntries(names.map((name) => [name, draft[name]]));
}

/**
 * The draft that a link's or the tab's JSON holds, or undefined if it is not one.
 * @param {unknown} json
 */
export function draftFrom(json) {
  if (typeof json !== 'object' || !json || Array.isArray(json)) return undefined;
  const draft = { ...BLANK, ...json };
  const isSound =
    Object.keys(draft).length === allFields.length &&
    allFields.every((name) => typeof draft[name] === typeof BLANK[name]) &&
    Object.hasOwn(FIELDS_BY_KIND, draft.kind) &&
    LANGUAGE_TAG.test(draft.lang);
  return isSound ? draft : undefined;
}

/** @param {string} text */
function linesOf(text) {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

/**
 * The options, each once. Too many are refused when they are asked.
 * @param {Draft} draft
 */
export function labelsIn({ options }) {
  return [...new Set(linesOf(options))].slice(0, MOST_OPTIONS + 1);
}

/**
 * @param {Draft} draft
 * @param {('multi' | 'risky' | 'lettered' | 'spoken' | 'remember')[]} names
 */
function flags(draft, ...names) {
  return Object.fromEntries(names.filter((name) => draft[name]).map((name) => [name, true]));
}

/** @type {Record<Draft['kind'], (draft: Draft) => Pick<Preset, 'ask' | 'suggestions'>>} */
const readers = {
  question(draft) {
    const { prompt } = draft;
    const options = labelsIn(draft).map((label) => {
      const isRecommended = label === draft.recommended;
      const marks = { ...flags(draft, 'risky'), ...(isRecommended && { recommended: true }) };
      return Object.keys(marks).length ? { id: label, label, ...marks } : label;
    });
    if (!options.length)
      return {
        ask: { kind: 'consent', prompt, ...flags(draft, 'risky', 'spoken') },
        suggestions: ['sure', 'ok but later', 'maybe', 'what is this?', 'nope'],
      };
    const places = draft.lettered ? 'a and b' : '1 and 2';
    return {
      ask: { kind: 'choice', prompt, options, ...flags(draft, 'multi', 'lettered', 'spoken') },
      suggestions: ['the last one', 'not the first one', places, 'you pick', 'neither'],
    };
  },

  said(draft) {
    if (!draft.said.trim()) throw new Error('Paste the bot’s message first.');
    return {
      ask: { said: draft.said, ...flags(draft, 'risky') },
      suggestions: ['the last one', 'not the first one', 'sure', 'maybe', 'never mind'],
    };
  },

  calls(draft) {
    const options = linesOf(draft.calls).map((line, i) => {
      const risky = /^!\s*(.+)/.exec(line)?.[1];
      return { id: `call-${i + 1}`, label: risky ?? line, ...(risky && { risky: true }) };
    });
    if (!options.length) throw new Error('Enter at least one call.');
    const prompt = 'Approve these calls?';
    return {
      ask: { kind: 'approval', id: 'calls', prompt, options, ...flags(draft, 'remember') },
      suggestions: ['approve 1', '1 yes, 2 no', 'ok', 'always', 'yes, tomorrow', 'reject all'],
    };
  },
};

export const own = { id: 'own', name: 'Your own' };

/**
 * Throws, with a message for the visitor, if the draft cannot be asked.
 * @param {Draft} draft
 * @returns {Preset}
 */
export function presetFrom(draft) {
  const { ask, suggestions } = readers[draft.kind](draft);
  if ((ask?.options?.length ?? 0) > MOST_OPTIONS)
    throw new Error(`The playground draws at most ${MOST_OPTIONS} options.`);
  return { ...own, lang: draft.lang, ask, suggestions, draft };
}

/**
 * The kind of draft that is most like an example.
 * @param {Ask} [ask]
 * @returns {Draft['kind']}
 */
export function kindLike({ said, kind } = {}) {
  return said ? 'said' : kind === 'approval' ? 'calls' : 'question';
}
