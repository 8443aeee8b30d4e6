// Opens what the package has stored.
import { ReplyfitError } from './error.js';

type Types = Record<string, 'string' | 'boolean' | 'object' | 'array'>;

export function checkFields(value: unknown, what: string, types: Types): void {
  for (const [name, expected] of Object.entries(types)) {
    const field = (value as Record<string, unknown> | null)?.[name];
    if (field === null || (Array.isArray(field) ? 'array' : typeof field) !== expected) {
      throw new ReplyfitError('invalid_state', `${what} has no valid "${name}"`);
    }
  }
}

/** `saved`, parsed if it is text, once it is seen to have this version and these fields. */
export function readSaved(saved: unknown, what: string, version: number, types: Types = {}) {
  let value: unknown;
  try {
    value = typeof saved === 'string' ? JSON.parse(saved) : saved;
  } catch {
    throw new ReplyfitError('invalid_state', `${what} is not JSON`);
  }
  if ((value as { version?: unknown } | null)?.version !== version) {
    const message = `${what} must be an object with "version": ${version}`;
    throw new ReplyfitError('invalid_state', message);
  }
  checkFields(value, what, types);
  return value;
}
