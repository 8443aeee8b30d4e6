// The page is a small host: it keeps the conversation, and the server decides each turn.
import { decide, describeServer } from './api.js';
import { messageOf } from './dom.js';
import { firstScreen, screenAfter } from './screen.js';
import { changedConfig, keepsAsking } from './settings.js';

/**
 * @typedef {object} Listeners
 * @property {(server: ServerInfo) => void} onServer called once, before any turn
 * @property {() => void} onChange
 * @property {(moves: Move[]) => void} onUnsent
 */

/** @typedef {{move?: Move, run?: () => Promise<void>}} Step */

/** @type {ServerInfo | undefined} */
let server;

/** RFC 3339 with the visitor's offset, without which "tomorrow" is no certain day. */
function localNow() {
  const offset = -new Date().getTimezoneOffset();
  const local = new Date(Date.now() + offset * 60_000).toISOString().slice(0, 19);
  const zone = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return `${local}${offset < 0 ? '-' : '+'}${zone}`;
}

export class Conversation {
  /** @type {Turn[]} */
  turns = [];
  /** @type {Turn | undefined} */
  selected;
  /** @type {string | undefined} */
  problem;

  /**
   * They run in order, since each turn needs the state of the one before.
   * @type {Step[]}
   */
  #steps = [];
  #isAskedAgain = false;
  #ending = new AbortController();
  #listeners;

  /**
   * @param {Preset} preset
   * @param {Listeners} listeners
   */
  constructor(preset, listeners) {
    this.preset = preset;
    this.#listeners = listeners;
  }

  /** What is asked: the preset's question, or the one found in its message. */
  get ask() {
    return this.preset.ask?.said ? this.turns[0]?.decision.ask : this.preset.ask;
  }

  /** Whether the next move answers a new asking. */
  get asksAfresh() {
    const last = this.turns.at(-1);
    return !last || this.#isAskedAgain || (last.screen.phase === 'answered' && keepsAsking());
  }

  get isWaiting() {
    return this.#steps.length > 0;
  }

  get undecidedMoves() {
    return this.#steps.flatMap(({ move }) => move ?? []);
  }

  begin() {
    this.#enqueue({});
  }

  /** Gives up on any answer that is still to come. */
  end() {
    this.#ending.abort();
  }

  /** @param {Move} move */
  play(move) {
    this.#enqueue({ move, run: () => this.#decideAfter(this.turns, move, this.asksAfresh) });
  }

  /**
   * Decides the last turn again, under the settings as they are now.
   * @param {Move} [changes]
   */
  replay(changes) {
    const run = async () => {
      const last = this.turns.at(-1);
      if (!last) return;
      const move = { ...last.move, ...changes };
      await this.#decideAfter(this.turns.slice(0, -1), move, Boolean(last.request.ask));
    };
    this.#enqueue({ run });
  }

  askAgain() {
    this.#isAskedAgain = true;
    this.selected = this.turns.at(-1);
    this.#listeners.onChange();
  }

  /** @param {Turn} turn */
  select(turn) {
    this.selected = turn;
    this.#listeners.onChange();
  }

  /** @param {Step} step */
  #enqueue(step) {
    this.problem = undefined;
    if (this.#steps.push(step) === 1) void this.#runSteps();
    this.#listeners.onChange();
  }

  async #runSteps() {
    while (this.isWaiting) {
      try {
        await this.#prepare();
        await this.#steps[0]?.run?.();
        this.#steps.shift();
      } catch (error) {
        if (this.#ending.signal.aborted) return;
        // Later moves were meant to follow this one, so they go back with it.
        this.#listeners.onUnsent(this.undecidedMoves);
        this.#steps = [];
        this.problem = messageOf(error);
      }
      if (this.#ending.signal.aborted) return;
      this.#listeners.onChange();
    }
  }

  /** Any step may be the first to reach the server. */
  async #prepare() {
    if (!server) this.#listeners.onServer((server = await describeServer(this.#ending.signal)));
    if (this.preset.ask?.said && !this.turns.length) await this.#decideAfter([], {}, true);
  }

  /**
   * @param {Turn[]} earlier
   * @param {Move} move
   * @param {boolean} isFresh
   */
  async #decideAfter(earlier, move, isFresh) {
    const { preset } = this;
    const last = isFresh ? undefined : earlier.at(-1);
    /** @type {DecideRequest} */
    const request = {
      ...move,
      ...(last ? { state: last.decision.state } : { ask: preset.ask }),
      lang: preset.lang === 'en' ? undefined : preset.lang,
      now: localNow(),
      config: changedConfig(),
      trace: true,
    };
    const decision = await decide(request, this.#ending.signal);
    const ask = this.ask ?? decision.ask;
    const screen = screenAfter(last?.screen ?? firstScreen(ask), ask, move, decision);
    const config = { ...server?.config, ...request.config };
    const readsMessage = !move.reply && !move.picked;
    this.selected = { move, request, decision, screen, config, readsMessage };
    this.turns = [...earlier, this.selected];
    this.#isAskedAgain = false;
  }
}
