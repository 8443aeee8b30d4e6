// Small values that the package makes or checks.
import { ReplyfitError } from './error.js';

const MAX_DURATION_MS = 100 * 365 * 86_400_000;

/** By default, short enough to type after /approve. */
export function newId(bytes = 4): string {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function checkDuration(ms: number, name: string): number {
  if (typeof ms === 'number' && ms > 0 && ms <= MAX_DURATION_MS) return Math.ceil(ms);
  throw new ReplyfitError('invalid_config', `${name} must be a number above 0, within 100 years`);
}

export function checkName(value: unknown, name: string): void {
  if (typeof value !== 'string' || !value) {
    throw new ReplyfitError('invalid_request', `${name}: must be a string that is not empty`);
  }
}
