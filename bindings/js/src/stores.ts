// Where Sessions keeps its entries.
import { ReplyfitError } from './error.js';
import { checkDuration } from './values.js';

type Awaitable<T> = T | PromiseLike<T>;

/** Text by key. */
export interface Store {
  /** Null if there is no entry. */
  get(key: string): Awaitable<string | null>;
  /** In one atomic step, writes `value` if `get` would give `expected`. True if it did. */
  swap(key: string, expected: string | null, value: string, ttlMs: number): Awaitable<boolean>;
  delete(key: string): unknown;
}

/** Entries of this process. Past `capacity` characters, the least recently written go. */
export class MemoryStore implements Store {
  readonly #entries = new Map<string, { value: string; deadline: number }>();
  readonly #capacity: number;
  #room: number;

  constructor(capacity = 50_000_000) {
    if (!(capacity > 0)) {
      throw new ReplyfitError('invalid_config', 'capacity must be a number above 0');
    }
    this.#room = this.#capacity = capacity;
  }

  get(key: string): string | null {
    const entry = this.#entries.get(key);
    return entry && Date.now() < entry.deadline ? entry.value : null;
  }

  swap(key: string, expected: string | null, value: string, ttlMs: number): boolean {
    const size = key.length + value.length;
    if (size > this.#capacity) {
      throw new ReplyfitError('limit_exceeded', "the session is larger than the store's capacity");
    }
    if (this.get(key) !== expected) return false;
    this.delete(key);
    for (const oldest of this.#entries.keys()) {
      if (size <= this.#room && this.get(oldest) !== null) break;
      this.delete(oldest);
    }
    this.#entries.set(key, { value, deadline: Date.now() + ttlMs });
    this.#room -= size;
    return true;
  }

  delete(key: string): void {
    const entry = this.#entries.get(key);
    if (entry) this.#room += key.length + entry.value.length;
    this.#entries.delete(key);
  }
}

/** A client of ioredis or iovalkey, or one of node-redis. */
export type RedisClient =
  | { call(command: string, ...args: string[]): Promise<unknown> }
  | { sendCommand(args: string[]): Promise<unknown> };

// A client that lost its connection may send the script twice, and then finds its own value.
const SWAP_SCRIPT = `local now = redis.call('GET', KEYS[1]) or ''
if now ~= ARGV[1] and now ~= ARGV[2] then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])
return 1`;

/** Entries in Valkey or Redis. */
export class RedisStore implements Store {
  readonly #client: RedisClient;
  readonly #prefix: string;
  readonly #timeoutMs: number;

  constructor(client: RedisClient, { prefix = 'replyfit:', timeoutMs = 5000 } = {}) {
    if (!('call' in Object(client) || 'sendCommand' in Object(client))) {
      throw new ReplyfitError('invalid_config', 'client must be a Valkey or Redis client');
    }
    this.#client = client;
    this.#prefix = prefix;
    this.#timeoutMs = Math.min(checkDuration(timeoutMs, 'timeoutMs'), 2 ** 31 - 1);
  }

  get(key: string): Promise<string | null> {
    return this.#send('get', this.#prefix + key) as Promise<string | null>;
  }

  async swap(key: string, expected: string | null, value: string, ttlMs: number): Promise<boolean> {
    const args = [this.#prefix + key, expected ?? '', value, String(ttlMs)];
    return Number(await this.#send('eval', SWAP_SCRIPT, '1', ...args)) === 1;
  }

  delete(key: string): Promise<unknown> {
    return this.#send('del', this.#prefix + key);
  }

  /** While the server is down, clients queue a command rather than fail it. */
  #send(command: string, ...args: string[]): Promise<unknown> {
    const client = this.#client;
    const answer =
      'call' in client ? client.call(command, ...args) : client.sendCommand([command, ...args]);
    return new Promise((resolve, reject) => {
      const late = () => reject(new Error(`no answer in ${this.#timeoutMs} ms`));
      const timer = setTimeout(late, this.#timeoutMs);
      void answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
