// What the page needs to know of an ask.

/**
 * @param {Ask} ask
 * @returns {AskOption[]}
 */
export function optionsOf({ options = [] }) {
  return options.map((option) =>
    typeof option === 'string' ? { id: option, label: option } : option,
  );
}

/**
 * @param {Ask | undefined} ask
 * @param {string[]} ids
 */
export function labelsOf(ask, ids) {
  const labels = new Map(optionsOf(ask ?? {}).map(({ id, label }) => [id, label]));
  return ids.map((id) => labels.get(id) ?? id);
}

/**
 * The labels of all that the decision chose or asks about.
 * @param {Ask | undefined} ask
 * @param {Decision} decision
 */
export function subjectsOf(ask, { choices, choice, suggestions, suggested }) {
  if (!ask?.options) return [];
  const one = choice ?? suggested;
  return labelsOf(ask, choices ?? suggestions ?? (one ? [one] : []));
}

/**
 * The letter or number beside an option, if it has one. Past Z it has its number.
 * @param {Ask} ask
 * @param {number} place from 0
 */
export function markerOf({ kind, lettered, numbered }, place) {
  const letter = lettered ? 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[place] : undefined;
  return letter ?? (lettered || numbered || kind === 'approval' ? String(place + 1) : undefined);
}
