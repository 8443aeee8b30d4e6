// Approvals for the Vercel AI SDK. It needs nothing of the SDK but the shape of its messages.
import { callText } from './call-text.js';
import { Conversation, ReplyfitError } from './index.js';
import type { Decision, Request, SavedConversation, TurnFields } from './index.js';
import { buttonsAfter, clickFields, presenter, verdictOn } from './review.js';
import type { Button, ReviewOptions, ToolCall } from './review.js';
import { readSaved } from './saved.js';

export type { Button, ReviewOptions, ToolCall };

const FORMAT_VERSION = 1;
const MAX_REPLY_BYTES = 16 * 1024;

/** The SDK's `ModelMessage`. */
export interface Message {
  role: string;
  content: unknown;
}

export interface Turn {
  /** Send it to the person as plain text. */
  say?: string | undefined;
  /** Rows, for a channel that has buttons. */
  buttons: Button[][];
  askId?: string | undefined;
  /** The messages now end in the verdicts, or in the person's text: call the model with them. */
  run: boolean;
  decision?: Decision;
}

/** The conversation, and the calls that wait, as they were shown. Python's adapters share it. */
interface Stored {
  version: number;
  id: string;
  calls: string[][];
  conversation: SavedConversation;
}

interface Part {
  type: string;
  toolCallId: string;
  toolName: string;
  input: unknown;
  approvalId: string;
  providerExecuted?: boolean;
  isAutomatic?: boolean;
  /** On the last approval request, a part that the SDK never sends to a provider. */
  replyfit?: unknown;
}

type Waiting = ToolCall & { id: string; providerExecuted?: boolean };

/** Every approval request, and the calls whose request has had no answer. */
function scan(messages: readonly Message[]): { requests: Part[]; calls: Waiting[] } {
  if (typeof messages?.flatMap !== 'function') {
    throw new ReplyfitError('invalid_request', 'messages: must be an array of ModelMessage');
  }
  const made = new Map<string, Part>();
  const requests: Part[] = [];
  let open: Part[] = [];
  for (const part of messages.flatMap(({ content }) =>
    Array.isArray(content) ? (content as Part[]) : [],
  )) {
    if (part.type === 'tool-call') {
      made.set(part.toolCallId, part);
    } else if (part.type === 'tool-approval-request') {
      requests.push(part);
      if (!part.isAutomatic) open.push(part);
    } else if (part.type === 'tool-approval-response') {
      open = open.filter(({ approvalId }) => approvalId !== part.approvalId);
    } else if (part.type === 'tool-result') {
      open = open.filter(({ toolCallId }) => toolCallId !== part.toolCallId);
    }
  }
  const calls = open.map(({ approvalId, toolCallId }) => {
    const call = made.get(toolCallId);
    if (!call) {
      throw new ReplyfitError('invalid_state', `messages: no call has the id ${toolCallId}`);
    }
    const { toolName, input, providerExecuted } = call;
    return { id: approvalId, name: toolName, args: input, providerExecuted };
  });
  return { requests, calls };
}

/** What an approval is bound to. */
const asShown = (calls: Waiting[]) => calls.map(({ id, name, args }) => [id, callText(name, args)]);

/** Such as a pasted log, which the core would refuse. It is no answer, and is for the agent. */
const isTooLong = (text?: string | null) =>
  new TextEncoder().encode(text ?? '').length > MAX_REPLY_BYTES;

function readRecord(requests: Part[]): Stored | undefined {
  const saved = requests.filter((part) => part.replyfit !== undefined).at(-1)?.replyfit;
  if (saved === undefined) return undefined;
  const types = { id: 'string', calls: 'array', conversation: 'object' } as const;
  return readSaved(saved, 'the stored approval', FORMAT_VERSION, types) as Stored;
}

function writeRecord(
  requests: Part[],
  id: string,
  calls: string[][],
  conversation: SavedConversation,
) {
  for (const part of requests) delete part.replyfit;
  const last = requests.at(-1);
  if (last) last.replyfit = { version: FORMAT_VERSION, id, calls, conversation } satisfies Stored;
}

/** Asks about the calls that wait in `messages`. Each method changes them: store them after it. */
export class Approvals {
  readonly #options: ReviewOptions;
  readonly #present: ReturnType<typeof presenter>;

  constructor(options: ReviewOptions = {}) {
    this.#options = options;
    this.#present = presenter(options);
  }

  /** After a run: the message to send. It has no `say` if no call waits. */
  ask(messages: Message[]): Turn {
    const { requests, calls } = scan(messages);
    if (!calls.length) return { buttons: [], run: false };
    return this.#ask(requests, calls, this.#open(readRecord(requests)));
  }

  /** The person wrote `text`, whether or not a call waits. */
  reply(messages: Message[], text: string, fields?: TurnFields): Turn {
    return this.#answer(messages, { ...fields, reply: text });
  }

  /** The person clicked the button with this `data`. */
  pick(messages: Message[], data: string, fields?: TurnFields): Turn {
    const click = clickFields(data);
    if (click) return this.#answer(messages, { ...fields, ...click });
    throw new ReplyfitError('invalid_request', "data: it is not from one of replyfit's buttons");
  }

  #open(record: Stored | undefined): Conversation {
    if (!record) return new Conversation(this.#options);
    return Conversation.fromJSON(record.conversation, this.#options);
  }

  #ask(requests: Part[], calls: Waiting[], conversation: Conversation): Turn {
    const { options, fields, say, buttons } = this.#present(calls);
    const saved = conversation.approval(options, fields).toJSON();
    conversation.close(); // a trial turn: once stored, a bad ask would fail every reply
    writeRecord(requests, fields.id, asShown(calls), saved);
    return { say, buttons, askId: fields.id, run: false };
  }

  #answer(messages: Message[], fields: Request): Turn {
    const { requests, calls } = scan(messages);
    const record = readRecord(requests);
    const conversation = this.#open(record);
    const waiting = record?.calls ?? [];
    const seen = JSON.stringify(waiting) === JSON.stringify(asShown(calls));
    if (waiting.length && !seen) conversation.close();
    const unread = isTooLong(fields.reply) && { reply: null, close: true };
    const decision = conversation.turn({ ...fields, ...unread });
    const passed = decision.action === 'pass' || decision.reason === 'closed';
    const turn: Turn = { say: decision.say, buttons: [], run: false, decision };
    let left: string[][] = [];

    if (!calls.length) {
      if (passed) messages.push({ role: 'user', content: fields.reply });
      turn.run = passed;
    } else if (!seen) {
      // The person has not seen these calls, so what they said was not about them.
      const asksAnew = waiting.length || passed || decision.action !== 'ignore';
      if (asksAnew) return this.#ask(requests, calls, conversation);
    } else if (passed || decision.rejected) {
      // The agent cannot go on while calls wait. It hears the text as the reason for a no.
      if (passed) conversation.close();
      const content = calls.map(({ id, providerExecuted }, index) => ({
        type: 'tool-approval-response',
        approvalId: id,
        ...(passed ? { approved: false, reason: fields.reply } : verdictOn(index, decision)),
        ...(providerExecuted && { providerExecuted }),
      }));
      messages.push({ role: 'tool', content });
      turn.run = true;
    } else {
      left = waiting;
      turn.buttons = buttonsAfter(decision);
      if (turn.buttons.length) turn.askId = decision.ask_id;
    }
    writeRecord(requests, record?.id ?? '', left, conversation.toJSON());
    return turn;
  }
}
