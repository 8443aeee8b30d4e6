import {
  Conversation,
  type AskFields,
  type ConversationOptions,
  type SaidFields,
  type TurnFields,
} from './conversation.js';
import { Entry, newAsked, noteId, type Asked } from './entry.js';
import { ReplyfitError } from './error.js';
import type { ModelOptions } from './model.js';
import { MemoryStore, type Store } from './stores.js';
import type { Ask, Decision, Option, Question, Request } from './types.js';
import { checkDuration, checkName, newId } from './values.js';

const MAX_ATTEMPTS = 100;
const ASKS_AGAIN = ['confirm', 'clarify', 'refine', 'explain'];
const TYPED_COMMAND = /^\s*\/\S+\s+(\S+)/;

export interface SessionsOptions extends Omit<ConversationOptions, 'packs'> {
  /** How long after its last use a session is forgotten. A day by default. */
  ttlMs?: number | undefined;
}

export type SessionQuestion = Question & { id: string };

/** `meta` is that of the question that was answered. */
export type SessionDecision = Decision & { meta?: unknown };

async function callStore<T>(call: () => T): Promise<Awaited<T>> {
  try {
    return await call();
  } catch (cause) {
    if (cause instanceof ReplyfitError) throw cause;
    throw new ReplyfitError('store_failed', `the store failed: ${String(cause)}`, { cause });
  }
}

/** Conversations by key, in each of which several questions may be open. */
export class Sessions {
  readonly #store: Store;
  readonly #ttlMs: number;
  readonly #options: ConversationOptions;

  constructor(
    store: Store = new MemoryStore(),
    { ttlMs = 86_400_000, ...options }: SessionsOptions = {},
  ) {
    if (typeof store?.swap !== 'function') {
      throw new ReplyfitError('invalid_config', 'store must be a Store, such as a RedisStore');
    }
    this.#store = store;
    this.#ttlMs = checkDuration(ttlMs, 'ttlMs');
    this.#options = options;
  }

  /** The bot has shown these options. */
  choose(key: string, options: readonly Option[], fields?: AskFields): Promise<SessionQuestion> {
    return this.#ask(key, { ...fields, kind: 'choice', options });
  }

  /** The bot has asked a yes-or-no question. */
  consent(key: string, prompt: string, fields?: AskFields<'prompt'>): Promise<SessionQuestion> {
    return this.#ask(key, { ...fields, kind: 'consent', prompt });
  }

  /** The bot has shown these calls, numbered, for approval. */
  approval(key: string, calls: readonly Option[], fields?: AskFields): Promise<SessionQuestion> {
    return this.#ask(key, { ...fields, kind: 'approval', options: calls });
  }

  /** The bot has sent this message. Gives the question found in it, if any. */
  async said(
    key: string,
    message: string,
    { id, meta, ...fields }: SaidFields = {},
  ): Promise<SessionQuestion | undefined> {
    if (id != null) checkName(id, 'ask.id');
    const found = await this.#change(key, (entry) => {
      const latest = entry.questions.at(-1);
      if (latest) {
        const conversation = this.#open(latest);
        const { ask, ask_id } = conversation.hear(message, { ...fields, id });
        if (!ask || ask_id === latest.id) {
          latest.conversation = conversation.toJSON();
          if (ask && id && id !== latest.id) noteId(latest.sent, id);
          return conversation.question;
        }
      }
      const asked = entry.withId(id) ?? newAsked(id ?? undefined);
      const conversation = this.#open(asked).said(message, { ...fields, id: asked.id });
      asked.conversation = conversation.toJSON();
      asked.meta = meta ?? asked.meta;
      entry.makeLatest(asked);
      return conversation.question;
    });
    return found as SessionQuestion | undefined;
  }

  /** The bot's message `messageId` holds this question, so `reply_to` may name either. */
  async sent(key: string, askId: string, messageId: string): Promise<void> {
    checkName(messageId, 'messageId');
    await this.#change(key, (entry) => {
      const asked = entry.withId(askId);
      if (!asked) throw new ReplyfitError('invalid_request', 'askId: no question has this id');
      noteId(asked.sent, messageId);
    });
  }

  /** The person said `text`, to the question that `reply_to` names, or else the latest. */
  reply(key: string, text: string, fields?: TurnFields & ModelOptions): Promise<SessionDecision> {
    return this.turn(key, { ...fields, reply: text });
  }

  /** The person clicked. `reply_to` names the button's question. */
  async pick(
    key: string,
    id: string,
    fields: TurnFields & { reply_to: string },
  ): Promise<SessionDecision> {
    checkName(fields?.reply_to, 'reply_to');
    return this.turn(key, { ...fields, picked: id });
  }

  /** Closes this question, or else the latest. */
  close(key: string, askId?: string): Promise<SessionDecision> {
    return this.turn(key, { close: true, reply_to: askId });
  }

  /** Deletes the session, even one that is damaged. */
  async forget(key: string): Promise<void> {
    checkName(key, 'key');
    await callStore(() => this.#store.delete(key));
  }

  /** @internal */
  turn(key: string, fields: Request & ModelOptions): Promise<SessionDecision> {
    const { message_id, reply_to } = fields;
    const answer = async (asked: Asked, named: boolean) => {
      const conversation = this.#open(asked);
      const request = { ...fields, reply_to: named ? asked.id : null };
      const decision = await conversation.turnAsync(request);
      asked.conversation = conversation.toJSON();
      return decision;
    };
    return this.#change(key, async (entry) => {
      const isDuplicate = message_id != null && entry.seen.includes(message_id);
      const named = reply_to != null;
      let asked = named ? entry.named(reply_to) : (entry.questions.at(-1) ?? newAsked());
      if (isDuplicate || !asked) return this.#setAside(fields, isDuplicate);
      let decision = await answer(asked, named);
      if (decision.reason === 'stale_reply' && !named) {
        // "/approve 7c1e" may be for an earlier question.
        const other = entry.withId(TYPED_COMMAND.exec(fields.reply ?? '')?.[1]);
        if (other) [asked, decision] = [other, await answer(other, true)];
      }
      asked.waiting &&= !decision.rejected;
      // What was just asked again is what a bare yes will answer.
      if (ASKS_AGAIN.includes(decision.action) || !entry.questions.length) entry.makeLatest(asked);
      if (message_id != null) noteId(entry.seen, message_id);
      return asked.meta == null ? decision : { ...decision, meta: asked.meta };
    });
  }

  #open(asked?: Asked): Conversation {
    const saved = asked?.conversation;
    return saved ? Conversation.fromJSON(saved, this.#options) : new Conversation(this.#options);
  }

  async #ask(
    key: string,
    { meta, ...ask }: AskFields & Pick<Ask, 'kind' | 'options'>,
  ): Promise<SessionQuestion> {
    const id = ask.id ?? newId();
    checkName(id, 'ask.id');
    return this.#change(key, (entry) => {
      const asked = entry.withId(id) ?? newAsked(id);
      const conversation = this.#open(asked).put({ ...ask, id });
      asked.conversation = conversation.toJSON();
      asked.meta = meta ?? null;
      entry.makeLatest(asked);
      // A trial turn: once stored, a bad ask would fail every reply.
      asked.waiting = 'rejected' in conversation.close();
      return conversation.question as SessionQuestion;
    });
  }

  /** The core's own decision for a message that is stale or repeated, from a blank state. */
  #setAside(fields: Request, duplicate: boolean): Promise<Decision> {
    const blank = this.#open();
    if (duplicate) blank.turn({ close: true, message_id: fields.message_id });
    return blank.turnAsync(fields);
  }

  /** A step's result counts only once its entry is stored. If another came first, it is retaken. */
  async #change<T>(key: string, step: (entry: Entry) => T | Promise<T>): Promise<T> {
    checkName(key, 'key');
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const stored = await callStore(() => this.#store.get(key));
      const entry = new Entry(stored);
      const result = await step(entry);
      const value = entry.write();
      if (await callStore(() => this.#store.swap(key, stored, value, this.#ttlMs))) return result;
    }
    throw new ReplyfitError('store_failed', 'other turns kept changing the session');
  }
}
