// Writes a request's JSON straight into the core's memory, which is quicker than making a string.

const MAX_DEPTH = 64;
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_ARRAY = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_ARRAY = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;
/** In place of where a value ends, which is never at the start. */
const GAVE_UP = 0;

const encoder = new TextEncoder();

function writeStringified(bytes: Uint8Array, at: number, value: unknown): number {
  const json = JSON.stringify(value);
  if (at + 3 * json.length > bytes.length) return GAVE_UP;
  return at + encoder.encodeInto(json, bytes.subarray(at)).written;
}

function writeAscii(bytes: Uint8Array, at: number, text: string): number {
  for (let i = 0; i < text.length; i++) bytes[at++] = text.charCodeAt(i);
  return at;
}

function writeString(bytes: Uint8Array, start: number, text: string): number {
  if (start + text.length > bytes.length) return GAVE_UP;
  let at = start;
  bytes[at++] = QUOTE;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < 0x20 || code > 0x7f || code === QUOTE || code === BACKSLASH) {
      return writeStringified(bytes, start, text);
    }
    bytes[at++] = code;
  }
  bytes[at++] = QUOTE;
  return at;
}

function writeArray(bytes: Uint8Array, at: number, items: unknown[], depth: number): number {
  bytes[at++] = OPEN_ARRAY;
  for (let i = 0; i < items.length; i++) {
    if (i) bytes[at++] = COMMA;
    if (!(at = writeValue(bytes, at, items[i], depth))) return GAVE_UP;
  }
  bytes[at++] = CLOSE_ARRAY;
  return at;
}

function writeObject(bytes: Uint8Array, start: number, object: object, depth: number): number {
  let at = start;
  bytes[at++] = OPEN_OBJECT;
  for (const key in object) {
    if (!Object.prototype.hasOwnProperty.call(object, key)) continue;
    const value = (object as Record<string, unknown>)[key];
    if (value === undefined) continue;
    if (at > start + 1) bytes[at++] = COMMA;
    if (!(at = writeString(bytes, at, key))) return GAVE_UP;
    bytes[at++] = COLON;
    if (!(at = writeValue(bytes, at, value, depth))) return GAVE_UP;
  }
  bytes[at++] = CLOSE_OBJECT;
  return at;
}

function writeValue(bytes: Uint8Array, at: number, value: unknown, depth: number): number {
  if (typeof value === 'string') return writeString(bytes, at, value);
  if (at > bytes.length || depth > MAX_DEPTH) return GAVE_UP;
  if (typeof value === 'object' && value !== null) {
    if ((value as { toJSON?: unknown }).toJSON) return GAVE_UP;
    if (Array.isArray(value)) return writeArray(bytes, at, value, depth + 1);
    return value.constructor === Object ? writeObject(bytes, at, value, depth + 1) : GAVE_UP;
  }
  const isScalar = value === null || typeof value === 'boolean' || Number.isFinite(value);
  return isScalar ? writeAscii(bytes, at, String(value)) : GAVE_UP;
}

/**
 * Gives how many bytes it wrote: those of JSON.stringify. It gives 0 for what does not fit, or is
 * anything but plain objects, arrays and JSON's scalars, and leaves those and their errors to that.
 */
export function writePlain(bytes: Uint8Array, request: unknown): number {
  try {
    const end = writeValue(bytes, 0, request, 0);
    return end <= bytes.length ? end : GAVE_UP;
  } catch {
    return GAVE_UP;
  }
}
