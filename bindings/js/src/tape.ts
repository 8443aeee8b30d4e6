// Builds the objects of a decision from its tape. src/json/emitter.h lays the tape out.

const END = 0;
const OBJECT = 1;
const ARRAY = 2;
const FALSE = 4;
const TRUE = 5;
const NUMBER = 6;
const NAME = 7;
const TEXT = 8;
const JSON_TEXT = 9;

// In 32-bit words: a step's size, and where its key and its value are. Its kind comes first.
const STEP = 4;
const KEY = 1;
const VALUE = 2;

export class TapePlayer {
  readonly #read: (pointer: number, size?: number) => string;
  /** Keys and names, by their addresses. */
  readonly #names = new Map<number, string>();
  #words = new Int32Array();
  #numbers = new Float64Array();
  #next = 0;
  #textsAt = 0;
  #textStart = 0;
  /** All the texts, if they are ASCII. Then a place in them is the same in bytes and in a string. */
  #ascii: string | undefined;

  constructor(read: (pointer: number, size?: number) => string) {
    this.#read = read;
  }

  /** Call it whenever the core's memory has grown. */
  view(memory: ArrayBuffer): void {
    this.#words = new Int32Array(memory);
    this.#numbers = new Float64Array(memory);
  }

  /** What JSON.parse would make of the same value as text. */
  play(tape: number): unknown {
    const words = this.#words;
    const size = words[(tape >> 2) + 2] as number;
    this.#next = (words[tape >> 2] as number) >> 2;
    this.#textsAt = words[(tape >> 2) + 1] as number;
    this.#textStart = 0;
    const texts = this.#read(this.#textsAt, size);
    this.#ascii = texts.length === size ? texts : undefined;
    return this.#value();
  }

  #name(pointer: number): string {
    let name = this.#names.get(pointer);
    // Only a string that has been a key is looked up quickly as one.
    if (name === undefined) {
      [name] = Object.keys({ [this.#read(pointer)]: 0 }) as [string];
      this.#names.set(pointer, name);
    }
    return name;
  }

  #text(end: number): string {
    const start = this.#textStart;
    this.#textStart = end;
    return this.#ascii?.slice(start, end) ?? this.#read(this.#textsAt + start, end - start);
  }

  /** Moves past the end of an object or an array, if that is next. */
  #ends(): boolean {
    if (this.#words[this.#next] !== END) return false;
    this.#next += STEP;
    return true;
  }

  #object(): Record<string, unknown> {
    const object: Record<string, unknown> = {};
    while (!this.#ends()) {
      object[this.#name(this.#words[this.#next + KEY] as number)] = this.#value();
    }
    return object;
  }

  #array(): unknown[] {
    if (this.#ends()) return [];
    // Most are short, and the first push would make room for seventeen.
    const first = this.#value();
    if (this.#ends()) return [first];
    const items = [first, this.#value()];
    while (!this.#ends()) items.push(this.#value());
    return items;
  }

  #value(): unknown {
    const step = this.#next;
    const value = this.#words[step + VALUE] as number;
    this.#next += STEP;
    switch (this.#words[step]) {
      case TEXT:
        return this.#text(value);
      case NAME:
        return this.#name(value);
      case NUMBER:
        return this.#numbers[(step + VALUE) >> 1];
      case FALSE:
        return false;
      case TRUE:
        return true;
      case ARRAY:
        return this.#array();
      case OBJECT:
        return this.#object();
      case JSON_TEXT:
        return JSON.parse(this.#text(value));
      default:
        return null;
    }
  }
}
