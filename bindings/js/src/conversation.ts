import { defaultEngine, Engine, type EngineOptions } from './engine.js';
import { ReplyfitError, toJson } from './error.js';
import type { ModelOptions } from './model.js';
import type { Ask, Config, Decision, Option, Request, State } from './types.js';

const FORMAT_VERSION = 1;

export interface ConversationOptions {
  lang?: string | undefined;
  /** Sent as each request's `config`. */
  config?: Config | undefined;
  /** Compiled for this conversation. To compile them once for many, give an `engine` instead. */
  packs?: EngineOptions['packs'];
  engine?: Engine | undefined;
}

/** The request fields that a turn may add. */
export type TurnFields = Omit<Request, 'reply' | 'picked' | 'close' | 'ask' | 'state'>;

/** The Python package reads and writes the same format. */
export interface SavedConversation {
  version: number;
  lang?: string | undefined;
  config?: Config | undefined;
  /** A question that the engine has not seen yet. */
  ask?: Ask | undefined;
  state?: State | undefined;
}

function readSaved(saved: unknown): SavedConversation {
  let value;
  try {
    value = (typeof saved === 'string' ? JSON.parse(saved) : saved) as SavedConversation | null;
  } catch {
    throw new ReplyfitError('invalid_state', 'the saved conversation is not JSON');
  }
  if (value?.version === FORMAT_VERSION) return value;
  throw new ReplyfitError(
    'invalid_state',
    `the saved conversation must be an object with "version": ${FORMAT_VERSION}`,
  );
}

/** One person's turns, in order. It carries `state` from each to the next. */
export class Conversation {
  readonly #engine: Engine;
  readonly #lang: string | undefined;
  readonly #config: Config | undefined;
  /** Sent once: the same ask again would reopen the question after it had closed. */
  #ask: Ask | undefined;
  #state: State | undefined;
  #waiting = false;

  constructor({ lang, config, packs, engine }: ConversationOptions = {}) {
    if (engine && packs) {
      throw new ReplyfitError('invalid_config', 'give packs or an engine, not both');
    }
    this.#engine = engine ?? (packs ? new Engine({ packs }) : defaultEngine());
    this.#lang = lang;
    this.#config = config;
  }

  /** Restores what `toJSON` gave, or its JSON text. Packs and engines are not saved. */
  static fromJSON(
    saved: SavedConversation | string,
    options: ConversationOptions = {},
  ): Conversation {
    const { lang, config, ask, state } = readSaved(saved);
    const conversation = new Conversation({
      ...options,
      lang: options.lang ?? lang,
      config: options.config ?? config,
    });
    conversation.#ask = ask;
    conversation.#state = state;
    return conversation;
  }

  toJSON(): SavedConversation {
    const fields = { lang: this.#lang, config: this.#config, ask: this.#ask, state: this.#state };
    return JSON.parse(JSON.stringify({ version: FORMAT_VERSION, ...fields })) as SavedConversation;
  }

  /** The bot has shown these options. */
  choose(options: readonly Option[], fields: Omit<Ask, 'kind' | 'options'> = {}): this {
    return this.#put({ ...fields, kind: 'choice', options });
  }

  /** The bot has asked a yes-or-no question. */
  consent(prompt: string, fields: Omit<Ask, 'kind' | 'prompt' | 'options'> = {}): this {
    return this.#put({ ...fields, kind: 'consent', prompt });
  }

  /** The person said `text`. It calls no model. */
  reply(text: string, fields?: TurnFields): Decision {
    return this.#turn({ ...fields, reply: text });
  }

  /** Like `reply`, but also asks `model`, or the models that the variables name. */
  replyAsync(text: string, fields?: TurnFields & ModelOptions): Promise<Decision> {
    return this.#turnAsync({ ...fields, reply: text });
  }

  /** The person clicked the option with this id: `yes` or `no` for consent. */
  pick(id: string, fields?: TurnFields): Decision {
    return this.#turn({ ...fields, picked: id });
  }

  /** Like `pick`, for a click that wants an `answer`. */
  pickAsync(id: string, fields?: TurnFields): Promise<Decision> {
    return this.#turnAsync({ ...fields, picked: id });
  }

  /** The bot has moved on, so the open question closes. */
  close(): Decision {
    return this.#turn({ close: true });
  }

  #put(ask: Ask): this {
    // A copy, as positions must count in the list that was shown even if the caller sorts it later.
    this.#ask = JSON.parse(toJson(ask, 'ask', 'invalid_request')) as Ask;
    return this;
  }

  #request(fields: Request): Request {
    if (this.#waiting) {
      throw new ReplyfitError('invalid_request', "the conversation's last turn has not finished");
    }
    return {
      ...fields,
      lang: fields.lang ?? this.#lang,
      config: fields.config ? { ...this.#config, ...fields.config } : this.#config,
      ask: this.#ask,
      state: this.#state,
    };
  }

  #keep(request: Request, decision: Decision): Decision {
    this.#state = decision.state;
    // A duplicate leaves the state as it was, without the ask that came with it.
    if (this.#ask === request.ask && decision.reason !== 'duplicate') this.#ask = undefined;
    return decision;
  }

  #turn(fields: Request): Decision {
    const request = this.#request(fields);
    return this.#keep(request, this.#engine.decide(request));
  }

  async #turnAsync({ model, timeoutMs, ...fields }: Request & ModelOptions): Promise<Decision> {
    const request = this.#request(fields);
    this.#waiting = true;
    try {
      return this.#keep(request, await this.#engine.decideAsync(request, { model, timeoutMs }));
    } finally {
      this.#waiting = false;
    }
  }
}
