// One session as it is stored: its questions, latest last. The Python package shares the format.
import type { SavedConversation } from './conversation.js';
import { toJson } from './error.js';
import { checkFields, readSaved } from './saved.js';
import { newId } from './values.js';

const FORMAT_VERSION = 1;
const MAX_QUESTIONS = 32;
const MAX_MESSAGE_IDS = 64;

export interface Asked {
  id: string;
  conversation?: SavedConversation;
  /** The ids of the bot's messages that hold it. */
  sent: string[];
  /** It is an approval that has not been settled. */
  waiting: boolean;
  meta: unknown;
}

export function newAsked(id = newId()): Asked {
  return { id, sent: [], waiting: false, meta: null };
}

export function noteId(ids: string[], id: string): void {
  if (!ids.includes(id) && ids.push(id) > MAX_MESSAGE_IDS) ids.shift();
}

export class Entry {
  questions: Asked[] = [];
  /** The ids of the person's last messages. */
  seen: string[] = [];

  constructor(stored: string | null) {
    if (stored === null) return;
    const types = { questions: 'array', seen: 'array' } as const;
    const read = readSaved(stored, 'the stored session', FORMAT_VERSION, types) as Entry;
    for (const asked of read.questions) {
      checkFields(asked, 'a question of the stored session', {
        id: 'string',
        conversation: 'object',
        sent: 'array',
        waiting: 'boolean',
      });
    }
    this.questions = read.questions;
    this.seen = read.seen;
  }

  write(): string {
    // The stamp makes each write unlike any other, so a store can tell whose write it holds.
    const { questions, seen } = this;
    const fields = { version: FORMAT_VERSION, stamp: newId(8), questions, seen };
    return toJson(fields, 'meta', 'invalid_request');
  }

  withId(id: unknown): Asked | undefined {
    return this.questions.find((asked) => asked.id === id);
  }

  /** Nothing also where the name fits several, as choosing one would be a guess. */
  named(name: string): Asked | undefined {
    const fits = this.questions.filter(({ id, sent }) => id === name || sent.includes(name));
    return fits.length === 1 ? fits[0] : undefined;
  }

  makeLatest(asked: Asked): void {
    const earlier = this.questions.filter((other) => other !== asked);
    const spare = earlier.findIndex((other) => !other.waiting);
    if (earlier.length >= MAX_QUESTIONS) earlier.splice(Math.max(spare, 0), 1);
    this.questions = [...earlier, asked];
  }
}
