// Approvals for grammY. It needs nothing of grammY but the shape of its context and storage.
import { ReplyfitError, Sessions } from './index.js';
import type { Request, SessionDecision, SessionsOptions, Store } from './index.js';
import { buttonsAfter, clickFields, presenter, verdictOn } from './review.js';
import type { Button, CallVerdict, ReviewOptions, ToolCall } from './review.js';

export type { CallVerdict, ToolCall };

// Telegram takes 4,096 UTF-16 units in a message, and 100 buttons.
const MESSAGE_PART = /[^]{1,2000}(?=\n|$)|[^]{1,2000}/gu;
const MAX_BUTTON_ROWS = 50;
const BOT_NAME = /^(\/\w+)@\w+/;

/** The part of grammY's `Context` that is used. */
export interface Context {
  update: { update_id: number };
  chat?: { id: number } | undefined;
  from?: { id: number } | undefined;
  message?:
    | {
        text?: string;
        forward_origin?: unknown;
        reply_to_message?: { message_id: number; forum_topic_created?: unknown };
      }
    | undefined;
  callbackQuery?: { data?: string } | undefined;
  reply(text: string, other: object): Promise<{ message_id: number }>;
  answerCallbackQuery(): Promise<unknown>;
}

/** grammY's `StorageAdapter`, as `session()` takes it. */
export interface Storage {
  read(key: string): unknown;
  write(key: string, value: never): unknown;
  delete(key: string): unknown;
}

export interface ApprovalsOptions<C> extends ReviewOptions, SessionsOptions {
  /** grammY's storage or, where several processes share it, a `RedisStore`. Memory by default. */
  storage?: Storage | Store | undefined;
  /** Who may answer. By default, the person in the chat whose update led to `ask`. */
  key?: ((ctx: C) => string | undefined) | undefined;
}

/** grammY's storage has no atomic write, so one process's writes to a key take turns. */
function storeOn(storage: Storage): Store {
  const writing = new Map<string, Promise<unknown>>();
  const place = (key: string) => `replyfit:${key}`;
  const get = async (key: string) => ((await storage.read(place(key))) ?? null) as string | null;
  return {
    get,
    delete: (key) => storage.delete(place(key)),
    async swap(key, expected, value) {
      while (writing.has(key)) await writing.get(key)?.catch(() => undefined);
      const write = async () => {
        const unchanged = (await get(key)) === expected;
        if (unchanged) await storage.write(place(key), value as never);
        return unchanged;
      };
      const done = write().finally(() => writing.delete(key));
      writing.set(key, done);
      return done;
    },
  };
}

const personInChat = ({ chat, from }: Context) => chat && from && `${chat.id}:${from.id}`;

function answerIn({ callbackQuery, message }: Context): Request | undefined {
  if (callbackQuery?.data) return clickFields(callbackQuery.data);
  if (!message?.text || message.forward_origin) return undefined;
  // In a forum, a message that quotes nothing still replies to the topic's first.
  const quoted = message.reply_to_message?.forum_topic_created
    ? undefined
    : message.reply_to_message;
  return {
    reply: message.text.replace(BOT_NAME, '$1'),
    reply_to: quoted && `message ${quoted.message_id}`,
  };
}

/** The person is shown what `onVerdicts` will get back, not what JSON would lose on the way. */
function asStored(calls: readonly ToolCall[]): ToolCall[] {
  if (!Array.isArray(calls) || calls.some((call?: ToolCall) => typeof call?.name !== 'string')) {
    throw new ReplyfitError('invalid_request', 'calls: must be an array of { name, args }');
  }
  try {
    return JSON.parse(JSON.stringify(calls)) as ToolCall[];
  } catch (cause) {
    throw new ReplyfitError('invalid_request', `calls cannot be written as JSON: ${String(cause)}`);
  }
}

/** Asks about calls in a chat, and as middleware takes the answers. */
export class Approvals<C extends Context = Context, Call extends ToolCall = ToolCall> {
  readonly #sessions: Sessions;
  readonly #present: ReturnType<typeof presenter>;
  readonly #key: (ctx: C) => string | undefined;
  readonly #onVerdicts: (ctx: C, calls: (Call & CallVerdict)[]) => unknown;

  /** `onVerdicts` is called once for an `ask`, when every call's verdict has been stored. */
  constructor(
    onVerdicts: (ctx: C, calls: (Call & CallVerdict)[]) => unknown,
    { storage, key = personInChat, ...options }: ApprovalsOptions<C> = {},
  ) {
    if (typeof onVerdicts !== 'function') {
      throw new ReplyfitError('invalid_config', 'onVerdicts must be a function');
    }
    this.#sessions = new Sessions(
      storage && 'read' in storage ? storeOn(storage) : storage,
      options,
    );
    this.#present = presenter(options);
    this.#key = key;
    this.#onVerdicts = onVerdicts;
  }

  /** Sends the calls to the chat. They are stored as JSON, with any fields of your own. */
  async ask(ctx: C, calls: readonly Call[]): Promise<void> {
    const key = this.#key(ctx);
    if (!key) throw new ReplyfitError('invalid_request', 'the update has no chat or no sender');
    const meta = asStored(calls);
    const { options, fields, say, buttons } = this.#present(meta);
    await this.#sessions.approval(key, options, { ...fields, meta });
    try {
      await this.#send(ctx, key, say, buttons, fields.id);
    } catch (error) {
      // A yes must not reach calls that the person may not have seen.
      await this.#sessions.close(key, fields.id);
      throw error;
    }
  }

  /** A message or click that is no answer rejects the latest calls, and goes on to `next`. */
  middleware(): (ctx: C, next: () => Promise<void>) => Promise<void> {
    return async (ctx, next) => {
      const key = this.#key(ctx);
      if (!key || !(ctx.message ?? ctx.callbackQuery)) return next();
      const message_id = String(ctx.update.update_id);
      const answer = answerIn(ctx);
      const decision = answer && (await this.#sessions.turn(key, { ...answer, message_id }));
      const quotesOther =
        ctx.message && answer?.reply_to && decision?.reason === 'stale_reply' && !decision.meta;
      if (decision && decision.action !== 'pass' && !quotesOther) {
        // Telegram refuses this for an old click, which must not cost the verdicts.
        if (ctx.callbackQuery) await ctx.answerCallbackQuery().catch(() => undefined);
        return this.#carryOut(ctx, key, decision);
      }
      // Other handlers may ask questions of their own, and a yes to those must approve nothing.
      const which = decision?.action === 'pass' ? { reply_to: decision.ask_id } : { message_id };
      const closed = await this.#sessions.turn(key, { ...which, close: true });
      if (closed.rejected) await this.#carryOut(ctx, key, closed);
      return next();
    };
  }

  async #carryOut(ctx: C, key: string, decision: SessionDecision): Promise<void> {
    const buttons = buttonsAfter(decision);
    try {
      const askId = buttons.length ? decision.ask_id : undefined;
      if (decision.say) await this.#send(ctx, key, decision.say, buttons, askId);
    } finally {
      if (decision.rejected) {
        const calls = (decision.meta as Call[]).map((call, i) => ({
          ...call,
          ...verdictOn(i, decision),
        }));
        await this.#onVerdicts(ctx, calls);
      }
    }
  }

  async #send(ctx: C, key: string, text: string, buttons: Button[][], askId?: string) {
    const rows = buttons.length > MAX_BUTTON_ROWS ? buttons.slice(-1) : buttons;
    const inline_keyboard = rows.map((row) =>
      row.map(({ label, data }) => ({ text: label, callback_data: data })),
    );
    const parts =
      text.length > 4096 ? (text.match(MESSAGE_PART) ?? []).filter((part) => part.trim()) : [text];
    for (const [index, part] of parts.entries()) {
      // A part that goes on with a line is marked, so that it cannot pass for another call.
      const shown = index === 0 || part.startsWith('\n') ? part.trimStart() : `…${part}`;
      const sent = await ctx.reply(shown, {
        parse_mode: undefined,
        // A preview would have Telegram fetch an address that nobody has approved.
        link_preview_options: { is_disabled: true },
        reply_markup: rows.length && index === parts.length - 1 ? { inline_keyboard } : undefined,
      });
      if (askId) await this.#sessions.sent(key, askId, `message ${sent.message_id}`);
    }
  }
}
