// Runs a host's functions within a time budget.
import type { Consult, Verdict } from './types.js';
import { MAX_MODEL_BODY_BYTES } from './wasm.js';

const MAX_ERROR_LENGTH = 200;

/** Turns a consult into a verdict. `signal` aborts when its time is up. */
export type Model = (
  consult: Consult,
  context: { signal: AbortSignal },
) => Verdict | null | undefined | PromiseLike<Verdict | null | undefined>;

/** One vector for each text, in order: arrays, typed arrays, or a tensor that lists them. */
export type Vectors = readonly ArrayLike<number>[] | { tolist(): unknown };

/** `signal` aborts when its time is up. */
export type Embed = (
  texts: string[],
  context: { signal: AbortSignal },
) => Vectors | PromiseLike<Vectors>;

export interface ModelOptions {
  /** Asked in place of the classifier that the variables name. */
  model?: Model | undefined;
  /** Asked first, in place of the engine's or the one that the variables name. */
  embed?: Embed | undefined;
  /** The budget that the embeddings and the classifier share; REPLYFIT_MODEL_TIMEOUT_MS by default. */
  timeoutMs?: number | undefined;
}

/** @internal What `work` gives in time, or else `undefined`. */
export async function within<T>(
  ms: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  if (ms <= 0) return undefined;
  const controller = new AbortController();
  const deadline = performance.now() + ms;
  let timer;
  const late = new Promise<undefined>((resolve) => {
    // A timer may fire a little early, which would leave the next model a sliver of time.
    timer = setTimeout(() => resolve(undefined), Math.min(ms + 2, 2 ** 31 - 1));
  });
  try {
    const result = await Promise.race([late, work(controller.signal)]);
    // Work that blocks the thread beats the timer however long it takes.
    if (result !== undefined && performance.now() <= deadline) return result;
    controller.abort();
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** @internal The message stays out of the telemetry, as it may quote a key or the reply. */
export function threw(name: string, error: unknown): string {
  return `the ${name} function threw ${error instanceof Error ? error.name : 'a value'}`;
}

/** @internal Never rejects: the core turns an `error` verdict into `telemetry.model_error`. */
export async function consultModel(model: Model, consult: Consult, ms: number): Promise<Verdict> {
  try {
    // Sent as text, a null or a number is a bad verdict rather than a bad request.
    const verdict = await within(ms, async (signal) => {
      const answer = await model(consult, { signal });
      const error = (answer as { error?: unknown } | null | undefined)?.error;
      if (typeof error === 'string') return { error: error.slice(0, MAX_ERROR_LENGTH) };
      const text = typeof answer === 'string' ? answer : (JSON.stringify(answer) ?? 'null');
      return text.length > MAX_MODEL_BODY_BYTES / 4 ? { error: 'the verdict is too long' } : text;
    });
    return verdict ?? { error: 'timeout' };
  } catch (error) {
    return { error: threw('model', error) };
  }
}
