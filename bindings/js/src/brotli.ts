// Decodes Brotli (RFC 7932) for hosts without zlib, in a fraction of a library's size: it has no
// dictionary or metadata, and checks nothing. compress.mjs tries it on all that it will read.

/** By the next bits of input: sixteen times a symbol, plus the length of its code. */
type PrefixCode = Uint16Array;

/** For each symbol, how many extra bits follow it, and the number that they are added to. */
type Ranges = { bits: number; base: number }[];

function rangesFrom(first: number, extraBits: number[]): Ranges {
  let end = first;
  return extraBits.map((bits) => ({ bits, base: (end += 1 << bits) - (1 << bits) }));
}

const BLOCK_LENGTHS = rangesFrom(
  1,
  [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 24],
);
const INSERT_LENGTHS = rangesFrom(
  0,
  [0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12, 14, 24],
);
const COPY_LENGTHS = rangesFrom(
  2,
  [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 24],
);
// The first of the eight ranges that each 64 commands choose from.
const FIRST_INSERT = [0, 0, 0, 0, 8, 8, 0, 16, 8, 16, 16];
const FIRST_COPY = [0, 8, 0, 8, 0, 8, 16, 0, 16, 8, 16];
const CODE_LENGTH_ORDER = [1, 2, 3, 4, 0, 5, 17, 6, 16, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const REPEAT_LENGTH = 16;
const SHORT_DISTANCES = 16;

// The last that fits is a byte's class, as the one before a literal and as the one before that.
// prettier-ignore
const LAST_CLASSES = [
  /^/, /[\t\n\r]/, / /, /[!-~]/, /["']/, /%/, /[(<[{]/, /[)>\]}]/, /[,:;]/, /\./, /=/, /\d/,
  /[AEIOU]/, /(?![AEIOU])[A-Z]/, /[aeiou]/, /(?![aeiou])[a-z]/,
];
const EARLIER_CLASSES = [/^/, /[!-~]/, /[\dA-Z\xe0-\xff]/, /[a-z]/];
const SIGNED_CLASS_ENDS = [1, 16, 64, 128, 192, 240, 255, 256];

function classOf(byte: number, classes: RegExp[]): number {
  return classes.map((members) => members.test(String.fromCharCode(byte))).lastIndexOf(true);
}

/** For each mode: what the last byte adds to a literal's context, and then the byte before it. */
function contextTables(): Uint8Array[] {
  const table = (last: (byte: number) => number, earlier: (byte: number) => number) =>
    new Uint8Array(512).map((_, i) => (i < 256 ? last(i) : earlier(i - 256)));
  const signed = (byte: number) => SIGNED_CLASS_ENDS.findIndex((end) => byte < end);
  const utf8 = (byte: number) =>
    byte < 0x80 ? 4 * classOf(byte, LAST_CLASSES) : (byte < 0xc0 ? 0 : 2) + (byte & 1);
  const none = () => 0;
  return [
    table((byte) => byte & 63, none),
    table((byte) => byte >> 2, none),
    table(utf8, (byte) => classOf(byte, EARLIER_CLASSES)),
    table((byte) => 8 * signed(byte), signed),
  ];
}

function prefixCodeOf(lengths: Uint8Array): PrefixCode {
  const used = [...lengths.keys()].filter((symbol) => lengths[symbol]);
  if (used.length === 1) return Uint16Array.of(16 * (used[0] as number));
  const table = new Uint16Array(1 << Math.max(...lengths));
  let code = 0;
  for (const symbol of used.sort((a, b) => (lengths[a] as number) - (lengths[b] as number))) {
    const length = lengths[symbol] as number;
    for (let i = code; i < table.length; i += 1 << length) table[i] = 16 * symbol + length;
    // Codes are read from their highest bit, so counting up carries downwards.
    let bit = 1 << (length - 1);
    for (; code & bit; bit >>= 1) code ^= bit;
    code |= bit;
  }
  return table;
}

class Input {
  readonly #bytes: DataView;
  #bit = 0;

  constructor(bytes: Uint8Array) {
    const padded = new Uint8Array(bytes.length + 4);
    padded.set(bytes);
    this.#bytes = new DataView(padded.buffer);
  }

  #peek(): number {
    return this.#bytes.getInt32(this.#bit >> 3, true) >> (this.#bit & 7);
  }

  bits(count: number): number {
    const value = this.#peek() & ((1 << count) - 1);
    this.#bit += count;
    return value;
  }

  skipToByte(): void {
    this.#bit += -this.#bit & 7;
  }

  symbol(code: PrefixCode | undefined): number {
    const entry = code?.[this.#peek() & (code.length - 1)] as number;
    this.#bit += entry & 15;
    return entry >> 4;
  }

  inRange(ranges: Ranges, symbol: number): number {
    const { bits, base } = ranges[symbol] as Ranges[number];
    return base + this.bits(bits);
  }

  /** From 1 to 256. */
  count(): number {
    if (!this.bits(1)) return 1;
    const bits = this.bits(3);
    return (1 << bits) + this.bits(bits) + 1;
  }
}

function readFewLengths(input: Input, lengths: Uint8Array): void {
  const bits = 32 - Math.clz32(lengths.length - 1);
  const symbols = Array.from({ length: input.bits(2) + 1 }, () => input.bits(bits));
  const even = symbols.length === 4 && !input.bits(1);
  symbols.forEach((symbol, i) => {
    lengths[symbol] = even ? 2 : Math.min(i + 1, symbols.length - 1) || 1;
  });
}

function readCodeOfLengths(input: Input, skipped: number): PrefixCode {
  const fixed = prefixCodeOf(Uint8Array.of(2, 4, 3, 2, 2, 4));
  const lengths = new Uint8Array(CODE_LENGTH_ORDER.length);
  let room = 1;
  for (const symbol of CODE_LENGTH_ORDER.slice(skipped)) {
    const length = (lengths[symbol] = room ? input.symbol(fixed) : 0);
    if (length) room -= 2 ** -length;
  }
  return prefixCodeOf(lengths);
}

function readLengths(input: Input, code: PrefixCode, lengths: Uint8Array): void {
  let [at, room, lastLength, lastSymbol, run] = [0, 1, 8, 0, 0];
  while (at < lengths.length && room > 0) {
    const symbol = input.symbol(code);
    let [length, count] = [symbol, 1];
    if (symbol >= REPEAT_LENGTH) {
      // A repeat that follows its like is one more digit of the same run.
      const bits = symbol === REPEAT_LENGTH ? 2 : 3;
      const done = symbol === lastSymbol ? run : 0;
      run = (done && (done - 2) << bits) + input.bits(bits) + 3;
      [length, count] = [symbol === REPEAT_LENGTH ? lastLength : 0, run - done];
    }
    lengths.fill(length, at, (at += count));
    if (length) room -= count * 2 ** -(lastLength = length);
    lastSymbol = symbol;
  }
}

function readPrefixCode(input: Input, symbolCount: number): PrefixCode {
  const lengths = new Uint8Array(symbolCount);
  const form = input.bits(2);
  if (form === 1) readFewLengths(input, lengths);
  else readLengths(input, readCodeOfLengths(input, form), lengths);
  return prefixCodeOf(lengths);
}

/** Follows the type of block that literals, commands or distances are in. */
class Blocks {
  readonly typeCount: number;
  readonly #input: Input;
  readonly #typeCode?: PrefixCode;
  readonly #lengthCode?: PrefixCode;
  #type = 0;
  #typeBefore = 1;
  #left = -1;

  constructor(input: Input) {
    this.#input = input;
    this.typeCount = input.count();
    if (this.typeCount === 1) return;
    this.#typeCode = readPrefixCode(input, this.typeCount + 2);
    this.#lengthCode = readPrefixCode(input, BLOCK_LENGTHS.length);
    this.#readLength();
  }

  #readLength(): void {
    this.#left = this.#input.inRange(BLOCK_LENGTHS, this.#input.symbol(this.#lengthCode));
  }

  typeOfNext(): number {
    if (!this.#left) {
      const symbol = this.#input.symbol(this.#typeCode);
      const type = [this.#typeBefore, (this.#type + 1) % this.typeCount][symbol] ?? symbol - 2;
      [this.#typeBefore, this.#type] = [this.#type, type];
      this.#readLength();
    }
    this.#left--;
    return this.#type;
  }
}

/** Which of `codeCount` prefix codes each context uses. */
function readContextMap(input: Input, contextCount: number) {
  const map = new Uint8Array(contextCount);
  const codeCount = input.count();
  if (codeCount === 1) return { map, codeCount };
  const runSymbols = input.bits(1) && input.bits(4) + 1;
  const code = readPrefixCode(input, codeCount + runSymbols);
  for (let at = 0; at < contextCount;) {
    const symbol = input.symbol(code);
    if (symbol > runSymbols) map[at++] = symbol - runSymbols;
    else at += (1 << symbol) + input.bits(symbol);
  }
  if (!input.bits(1)) return { map, codeCount };
  const recent = [...Array(codeCount).keys()];
  const moveToFront = (place: number) => {
    recent.unshift(...recent.splice(place, 1));
    return recent[0] as number;
  };
  return { map: map.map(moveToFront), codeCount };
}

function readCodes(input: Input, tables: Uint8Array[]) {
  const several = (count: number, symbolCount: number) =>
    Array.from({ length: count }, () => readPrefixCode(input, symbolCount));
  const literalBlocks = new Blocks(input);
  const commandBlocks = new Blocks(input);
  const distanceBlocks = new Blocks(input);
  const postfixBits = input.bits(2);
  const directCount = input.bits(4) << postfixBits;
  const contexts = Array.from({ length: literalBlocks.typeCount }, () => tables[input.bits(2)]);
  const ofLiterals = readContextMap(input, 64 * literalBlocks.typeCount);
  const ofDistances = readContextMap(input, 4 * distanceBlocks.typeCount);
  const literals = several(ofLiterals.codeCount, 256);
  const commands = several(commandBlocks.typeCount, 64 * FIRST_INSERT.length);
  const distanceSymbols = SHORT_DISTANCES + directCount + (48 << postfixBits);
  const distances = several(ofDistances.codeCount, distanceSymbols);
  return {
    command: () => input.symbol(commands[commandBlocks.typeOfNext()]),

    literal(last: number, earlier: number): number {
      const type = literalBlocks.typeOfNext();
      const table = contexts[type] as Uint8Array;
      const context = (table[last] as number) | (table[256 + earlier] as number);
      return input.symbol(literals[ofLiterals.map[64 * type + context] as number]);
    },

    /** Adds it to the `recent` ones, unless it is given as the latest of them. */
    distance(copyLength: number, recent: number[]): number {
      const context = 4 * distanceBlocks.typeOfNext() + Math.min(copyLength - 2, 3);
      const symbol = input.symbol(distances[ofDistances.map[context] as number]);
      const far = symbol - SHORT_DISTANCES - directCount;
      let distance = symbol - SHORT_DISTANCES + 1;
      if (far >= 0) {
        const bits = 1 + (far >> (postfixBits + 1));
        const high = ((2 + ((far >> postfixBits) & 1)) << bits) - 4 + input.bits(bits);
        distance = (high << postfixBits) + (far % (1 << postfixBits)) + directCount + 1;
      } else if (symbol < 4) {
        distance = recent.at(-1 - symbol) as number;
      } else if (symbol < SHORT_DISTANCES) {
        const step = 1 + (((symbol - 4) % 6) >> 1);
        distance = (recent.at(symbol < 10 ? -1 : -2) as number) + (symbol & 1 ? step : -step);
      }
      if (symbol) recent.push(distance);
      return distance;
    },
  };
}

/** Gives no bytes if the stream refers to the dictionary. */
export function decodeBrotli(bytes: Uint8Array, size: number): Uint8Array {
  const input = new Input(bytes);
  const output = new Uint8Array(size);
  const tables = contextTables();
  const recent = [16, 15, 11, 4];
  if (input.bits(1) && !input.bits(3)) input.bits(3); // the window's size
  for (let at = 0; at < size;) {
    const isLast = input.bits(1);
    if (isLast) input.bits(1); // it is not empty, since bytes remain
    const nibbles = input.bits(2) + 4;
    const end = at + input.bits(4 * nibbles) + 1;
    if (!isLast && input.bits(1)) {
      input.skipToByte();
      while (at < end) output[at++] = input.bits(8);
      continue;
    }
    const read = readCodes(input, tables);
    while (at < end) {
      const command = read.command();
      const insert = (FIRST_INSERT[command >> 6] as number) + ((command >> 3) & 7);
      const copy = (FIRST_COPY[command >> 6] as number) + (command & 7);
      const insertEnd = at + input.inRange(INSERT_LENGTHS, insert);
      const copyLength = input.inRange(COPY_LENGTHS, copy);
      for (; at < insertEnd; at++)
        output[at] = read.literal(output[at - 1] ?? 0, output[at - 2] ?? 0);
      if (at === end) break;
      const distance =
        command < 128 ? (recent.at(-1) as number) : read.distance(copyLength, recent);
      if (distance > at) return new Uint8Array();
      for (; at < insertEnd + copyLength; at++) output[at] = output[at - distance] as number;
    }
  }
  return output;
}
