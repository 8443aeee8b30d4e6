import { defaultEngine, Engine, type EngineOptions } from './engine.js';
import { ReplyfitError, toJson } from './error.js';
import type { ModelOptions } from './model.js';
import { carryRemarks, type Remarks } from './remarks.js';
import { readSaved } from './saved.js';
import type { Ask, Config, Decision, Option, Question, Request, State } from './types.js';
import { newId } from './values.js';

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

/** The ask's fields beside those that a method sets itself. */
export type AskFields<Set extends keyof Ask = never> = Omit<
  Ask,
  'kind' | 'options' | 'said' | 'expires' | Set
> & { expires?: string | Date | null | undefined };

export type SaidFields = AskFields<'prompt'> & Pick<Request, 'lang'>;

type GivenAsk = AskFields & Pick<Ask, 'kind' | 'options' | 'said'>;

/** The Python package reads and writes the same format. */
export interface SavedConversation {
  version: number;
  lang?: string | undefined;
  config?: Config | undefined;
  /** A question that the engine has not seen yet. */
  ask?: Ask | undefined;
  state?: State | undefined;
  /** The question in `state` may expire, which the opaque state cannot be asked. */
  expiring?: true | undefined;
  remarks?: Remarks | undefined;
}

/** A copy, as positions must count in the list that was shown even if the caller sorts it later. */
function copyOf(ask: GivenAsk): Ask {
  const copy = JSON.parse(toJson(ask, 'ask', 'invalid_request')) as Ask;
  // JSON writes an invalid Date as null, which would never expire.
  if (ask.expires != null && copy.expires == null) {
    throw new ReplyfitError('invalid_request', 'ask.expires: it is not a valid time');
  }
  return copy;
}

/** It ends in Z, as this machine's offset says nothing of the person's day. */
const utcTime = () => new Date().toISOString();

/** One person's turns, in order. It carries `state` from each to the next. */
export class Conversation {
  readonly #engine: Engine;
  readonly #lang: string | undefined;
  readonly #config: Config | undefined;
  /** Sent once: the same ask again would reopen the question after it had closed. */
  #ask: Ask | undefined;
  #state: State | undefined;
  #expiring = false;
  #remarks: Remarks | undefined;
  #question: Ask | undefined;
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
    const { lang, config, ask, state, expiring, remarks } = readSaved(
      saved,
      'the saved conversation',
      FORMAT_VERSION,
    ) as SavedConversation;
    const conversation = new Conversation({
      ...options,
      lang: options.lang ?? lang,
      config: options.config ?? config,
    });
    conversation.#ask = ask;
    conversation.#state = state;
    conversation.#expiring = Boolean(expiring);
    conversation.#remarks = remarks;
    return conversation;
  }

  toJSON(): SavedConversation {
    const fields = { lang: this.#lang, config: this.#config, ask: this.#ask, state: this.#state };
    const notes = { expiring: this.#expiring || undefined, remarks: this.#remarks };
    const saved = { version: FORMAT_VERSION, ...fields, ...notes };
    return JSON.parse(JSON.stringify(saved)) as SavedConversation;
  }

  /** What was last asked, to draw buttons from. After `said`, what was found. It is not saved. */
  get question(): Question | undefined {
    const ask = this.#question && copyOf(this.#question);
    if (ask?.options) {
      ask.options = ask.options.map((id) => (typeof id === 'string' ? { id, label: id } : id));
    }
    return ask as Question | undefined;
  }

  /** The bot has shown these options. */
  choose(options: readonly Option[], fields: AskFields = {}): this {
    return this.put({ ...fields, kind: 'choice', options });
  }

  /** The bot has asked a yes-or-no question. */
  consent(prompt: string, fields: AskFields<'prompt'> = {}): this {
    return this.put({ ...fields, kind: 'consent', prompt });
  }

  /** The bot has shown these calls, numbered, for approval. It makes an `id` if need be. */
  approval(calls: readonly Option[], fields: AskFields = {}): this {
    return this.put({ ...fields, id: fields.id ?? newId(), kind: 'approval', options: calls });
  }

  /** The bot has sent this message. The question in it, if any, becomes `question`. */
  said(message: string, fields: SaidFields = {}): this {
    this.hear(message, fields);
    return this;
  }

  /** The person said `text`. It calls no model. */
  reply(text: string, fields?: TurnFields): Decision {
    return this.turn({ ...fields, reply: text });
  }

  /** Like `reply`, but also asks `embed` and `model`, or the models that the variables name. */
  replyAsync(text: string, fields?: TurnFields & ModelOptions): Promise<Decision> {
    return this.turnAsync({ ...fields, reply: text });
  }

  /** The person clicked the option with this id: `yes` or `no` for consent. */
  pick(id: string, fields?: TurnFields): Decision {
    return this.turn({ ...fields, picked: id });
  }

  /** Like `pick`, for a click that wants an `answer`. */
  pickAsync(id: string, fields?: TurnFields): Promise<Decision> {
    return this.turnAsync({ ...fields, picked: id });
  }

  /** The bot has moved on, so the open question closes. */
  close(): Decision {
    return this.turn({ close: true });
  }

  /** @internal */
  put(ask: GivenAsk): this {
    this.#ask = this.#question = copyOf(ask);
    return this;
  }

  /** @internal */
  hear(said: string, { lang, ...fields }: SaidFields): Decision {
    const ask = copyOf({ ...fields, said });
    const request = this.#request({ lang });
    const state = this.#ask ? this.#stateWithAsk(this.#ask, request) : this.#state;
    const decision = this.#engine.decide({ ...request, ask, state });
    this.#keep(request, decision);
    this.#expiring ||= ask.expires != null;
    this.#question = decision.ask && { ...decision.ask, id: decision.ask_id };
    return decision;
  }

  /** Hands the core an ask that has had no reply, for it to weigh a message against. */
  #stateWithAsk(ask: Ask, request: Request): State {
    const decide = (fields: Request) => this.#engine.decide({ ...request, reply: '', ...fields });
    // With a stale reply, the ask is taken in and no turn is counted.
    const after = (ask: Ask, state?: State) => decide({ ask, state, reply_to: newId() }).state;
    const state = after(ask, this.#state);
    // If the same gate had closed before, only a different ask is taken in.
    const closed =
      ask.required && ask.kind !== 'approval' && decide({ ask: null, state }).action === 'pass';
    return closed ? after(ask, after({ kind: 'consent' }, state)) : state;
  }

  #request(fields: Request): Request {
    if (this.#waiting) {
      throw new ReplyfitError('invalid_request', "the conversation's last turn has not finished");
    }
    return {
      ...fields,
      lang: fields.lang ?? this.#lang,
      config: fields.config ? { ...this.#config, ...fields.config } : this.#config,
      now: fields.now ?? (this.#expiring || this.#ask?.expires != null ? utcTime() : undefined),
      ask: this.#ask,
      state: this.#state,
    };
  }

  #keep(request: Request, decision: Decision): Decision {
    this.#state = decision.state;
    this.#remarks = carryRemarks(this.#remarks, decision);
    const { ask } = request;
    const stale = decision.reason === 'stale_reply';
    // A duplicate leaves the state as it was, without the ask that came with it. So may a stale
    // reply; but an approval that has closed would make every reply stale.
    if (ask && decision.reason !== 'duplicate' && (!stale || ask.kind === 'approval')) {
      this.#expiring = ask.expires != null || (stale && this.#expiring);
      if (this.#ask === ask) this.#ask = undefined;
    }
    return decision;
  }

  /** @internal */
  turn(fields: Request): Decision {
    const request = this.#request(fields);
    return this.#keep(request, this.#engine.decide(request));
  }

  /** @internal */
  async turnAsync(turn: Request & ModelOptions): Promise<Decision> {
    const { model, embed, timeoutMs, ...fields } = turn;
    const request = this.#request(fields);
    this.#waiting = true;
    try {
      const decision = await this.#engine.decideAsync(request, { model, embed, timeoutMs });
      return this.#keep(request, decision);
    } finally {
      this.#waiting = false;
    }
  }
}
