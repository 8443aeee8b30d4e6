// What both adapters do: show pending calls, and read a verdict for each from a decision.
import { callText, nameText } from './call-text.js';
import type { AskFields, ConversationOptions, Decision, OptionObject, Request } from './index.js';
import { ReplyfitError } from './index.js';
import { checkDuration, newId } from './values.js';

// At four bytes a character, a label stays within the core's 1 KiB.
const LABEL_CHARACTERS = 200;
const DESCRIPTION_CHARACTERS = 1000;
const BUTTON_DATA = /^replyfit:([0-9a-f]+):(yes|no|-?[1-9]\d*)$/;
const WORD_GAP = /[_.-]+|(?<=[a-z])(?=[A-Z])/g;
const UNANSWERED: Record<string, string> = {
  expired: 'The person did not answer in time.',
  max_attempts: 'The person gave no clear answer.',
};

export interface ToolCall {
  id?: string;
  name: string;
  args: unknown;
}

export interface CallVerdict {
  approved: boolean;
  /** For a rejected call, what to tell the model. */
  reason?: string;
}

export interface Button {
  label: string;
  /** For `pick`. It is at most 64 bytes. */
  data: string;
}

export interface ReviewOptions extends Omit<ConversationOptions, 'packs'> {
  /** The tools, or the calls, that need an explicit yes. */
  risky?: readonly string[] | ((call: ToolCall) => boolean) | undefined;
  expiresInMs?: number | undefined;
  /** The line above the calls. */
  heading?: string | undefined;
}

function cut(text: string, characters: number): string {
  const start = [...text.slice(0, 2 * characters + 1)];
  return start.length <= characters ? text : `${start.slice(0, characters - 1).join('')}…`;
}

function buttonsOf(askId: string, numbers: readonly string[]): Button[][] {
  const row = (suffix: string, yes: string, no: string) => [
    { label: `✅${suffix}`, data: `replyfit:${askId}:${yes}` },
    { label: `❌${suffix}`, data: `replyfit:${askId}:${no}` },
  ];
  const each = numbers.map((number) => row(` ${number}`, number, `-${number}`));
  return [...(each.length > 1 ? each : []), row('', 'yes', 'no')];
}

/** @internal The buttons to go with a decision's `say`. */
export function buttonsAfter({ action, ask_id, options, rejected }: Decision): Button[][] {
  if (!ask_id || rejected || action === 'ignore' || action === 'pass') return [];
  return buttonsOf(ask_id, (action === 'clarify' && options) || []);
}

/** @internal Nothing if `data` is not from one of these buttons. */
export function clickFields(data: string): Request | undefined {
  const [, reply_to, answer] = BUTTON_DATA.exec(data) ?? [];
  if (!answer) return undefined;
  // The core has a click to approve one call, and a command to reject one.
  const said = answer.startsWith('-') ? { reply: `/deny ${answer.slice(1)}` } : { picked: answer };
  return { ...said, reply_to };
}

/** @internal */
export function verdictOn(index: number, decision: Decision): CallVerdict {
  const approved = decision.action === 'execute' && !!decision.choices?.includes(`${index + 1}`);
  const reason = decision.rest ?? UNANSWERED[decision.reason];
  return approved || !reason ? { approved } : { approved, reason };
}

/** @internal Makes the function that turns calls into an approval and its message. */
export function presenter({ risky = [], expiresInMs, heading }: ReviewOptions) {
  if (typeof risky !== 'function' && !Array.isArray(risky)) {
    throw new ReplyfitError('invalid_config', 'risky must be a list of names, or a function');
  }
  const isRisky =
    typeof risky === 'function' ? risky : (call: ToolCall) => risky.includes(call.name);
  if (expiresInMs !== undefined) checkDuration(expiresInMs, 'expiresInMs');

  return (calls: readonly ToolCall[]) => {
    const id = newId();
    const prompt = heading || (calls.length > 1 ? 'Approve these calls?' : 'Approve this call?');
    let say = prompt;
    const options = calls.map((call, index): OptionObject => {
      const line = callText(call.name, call.args);
      say += `\n${index + 1}. ${line}`;
      const label = cut(line, LABEL_CHARACTERS);
      return {
        id: `${index + 1}`,
        label,
        aliases: [cut(nameText(call.name).replace(WORD_GAP, ' '), LABEL_CHARACTERS)],
        description: label === line ? null : cut(line, DESCRIPTION_CHARACTERS),
        risky: Boolean(isRisky(call)),
      };
    });
    const expires = expiresInMs ? new Date(Date.now() + expiresInMs) : undefined;
    const fields = { id, prompt, expires } satisfies AskFields;
    const buttons = buttonsOf(
      id,
      options.map((option) => option.id),
    );
    return { options, fields, say, buttons };
  };
}
