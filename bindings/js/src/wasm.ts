// Loads the core and moves text across its boundary.
import { wasmModule } from './embedded.js';
import { ReplyfitError, toJson } from './error.js';
import { damaged, packOf } from './languages.js';
import { writePlain } from './request.js';
import { TapePlayer } from './tape.js';
import type { Decision, Request } from './types.js';

export type Pointer = number;
type Status = number;

/** What is used of the core and packs.c. CMakeLists.txt exports exactly these functions. */
interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): Pointer;
  free(memory: Pointer): void;
  rf_shipped_pack(index: number): Pointer;
  replyfit_status_name(status: Status): Pointer;
  replyfit_variable_name(index: number): Pointer;
  replyfit_setup_new(): Pointer;
  replyfit_setup_delete(setup: Pointer): void;
  replyfit_setup_read_config(setup: Pointer, name: Pointer, json: Pointer, size: number): Status;
  replyfit_setup_set_variable(setup: Pointer, name: Pointer, value: Pointer): Status;
  replyfit_setup_add_pack(setup: Pointer, name: Pointer, text: Pointer, size: number): Status;
  replyfit_setup_error(setup: Pointer): Pointer;
  replyfit_engine_new(setup: Pointer, engine: Pointer): Status;
  replyfit_engine_delete(engine: Pointer): void;
  replyfit_engine_describe(engine: Pointer): Pointer;
  rf_decide_on_tape(engine: Pointer, json: Pointer, size: number, decision: Pointer): Status;
  rf_decision_tape(decision: Pointer): Pointer;
  replyfit_decision_delete(decision: Pointer): void;
  replyfit_decision_revise(decision: Pointer, field: number, json: Pointer, size: number): Status;
  replyfit_caller_new(engine: Pointer): Pointer;
  replyfit_caller_delete(caller: Pointer): void;
  replyfit_caller_next(caller: Pointer, decision: Pointer, call: Pointer): Status;
  replyfit_caller_next_embedding(caller: Pointer, decision: Pointer, call: Pointer): Status;
  replyfit_caller_admit(caller: Pointer, call: Pointer, nowMs: bigint): number;
  replyfit_caller_record(caller: Pointer, call: Pointer, nowMs: bigint, unixSeconds: bigint): void;
  replyfit_call_new_for_consult(engine: Pointer, json: Pointer, size: number, to: Pointer): Status;
  replyfit_call_delete(call: Pointer): void;
  replyfit_call_job(call: Pointer): number;
  replyfit_call_url(call: Pointer): Pointer;
  replyfit_call_header(call: Pointer, index: number): Pointer;
  replyfit_call_body(call: Pointer, size: Pointer): Pointer;
  replyfit_call_timeout_ms(call: Pointer): number;
  replyfit_call_input(call: Pointer, index: number, size: Pointer): Pointer;
  replyfit_call_read_header(call: Pointer, name: Pointer, value: Pointer): Status;
  replyfit_call_read(call: Pointer, httpStatus: number, body: Pointer, size: number): Status;
  replyfit_call_read_vectors(call: Pointer, values: Pointer, count: number, width: number): Status;
  replyfit_call_fail(call: Pointer, cause: Pointer): Status;
  replyfit_call_text(call: Pointer, size: Pointer): Pointer;
  replyfit_call_error(call: Pointer): Pointer;
  replyfit_call_apply(call: Pointer, decision: Pointer): Status;
}

export const JOB_ANSWER = 1;
export const JOB_EMBED = 2;
const REQUEST_VERDICT = 15;
export const MAX_MODEL_BODY_BYTES = 1024 * 1024;
const MAX_REQUEST_BYTES = 4 * 1024 * 1024;
const ENGLISH = 0;
const SCRATCH_BYTES = 64 * 1024;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const requestJson = (request: Request) => toJson(request, 'the request', 'invalid_request');

class Core {
  readonly c: Exports;
  /** Where a C function may write one pointer or size, to be read as `result`. */
  readonly out: Pointer;
  readonly #scratch: Pointer;
  #heap = new Uint8Array();
  #scratchView = this.#heap;
  #outView = new Uint32Array();
  readonly #player = new TapePlayer((pointer, size) => this.read(pointer, size));
  /** How many requests have been written, by which one knows that a getter decided meanwhile. */
  #requests = 0;
  /** Why a pack was not had. An exception would skip the core's clean-up, so it waits here. */
  #packError: ReplyfitError | undefined;

  constructor() {
    const host = {
      fetch: (tag: Pointer, size: Pointer) => this.#fetchPack(this.read(tag), size),
      refuse: (tag: Pointer, fault: Pointer) => {
        this.#packError = damaged(this.read(tag), this.read(fault));
      },
    };
    this.c = new WebAssembly.Instance(wasmModule(), { host }).exports as unknown as Exports;
    this.out = this.allocated(this.c.malloc(4));
    this.#scratch = this.allocated(this.c.malloc(SCRATCH_BYTES));
    const english = this.c.rf_shipped_pack(ENGLISH);
    this.checkPacks();
    this.allocated(english);
  }

  #fetchPack(tag: string, size: Pointer): Pointer {
    try {
      const bytes = packOf(tag);
      if (!bytes) return 0;
      const pack = this.allocated(this.c.malloc(bytes.length));
      this.#refresh();
      this.#heap.set(bytes, pack);
      new DataView(this.#heap.buffer).setUint32(size, bytes.length, true);
      return pack;
    } catch (error) {
      this.#packError = error as ReplyfitError;
      return 0;
    }
  }

  /** Throws if the last call needed a pack that is damaged, once `undo` has freed its result. */
  checkPacks(undo?: (result: Pointer) => void): void {
    const error = this.#packError;
    if (!error) return;
    this.#packError = undefined;
    undo?.(this.result);
    throw error;
  }

  /** Growing the memory empties every view of it. */
  #refresh(): void {
    if (this.#heap.length) return;
    const { buffer } = this.c.memory;
    this.#heap = new Uint8Array(buffer);
    this.#scratchView = new Uint8Array(buffer, this.#scratch, SCRATCH_BYTES);
    this.#outView = new Uint32Array(buffer, this.out, 1);
    this.#player.view(buffer);
  }

  get result(): number {
    this.#refresh();
    return this.#outView[0] ?? 0;
  }

  allocated(pointer: Pointer): Pointer {
    if (!pointer) throw new ReplyfitError('out_of_memory', 'out of memory');
    return pointer;
  }

  check(status: Status, setup?: Pointer): void {
    this.checkPacks();
    if (!status) return;
    const code = this.read(this.c.replyfit_status_name(status));
    const message = setup && this.read(this.c.replyfit_setup_error(setup));
    throw new ReplyfitError(code, message || code.replaceAll('_', ' '));
  }

  /** Reads up to the NUL if no size is given. */
  read(pointer: Pointer, size?: number): string {
    this.#refresh();
    const end = size === undefined ? this.#heap.indexOf(0, pointer) : pointer + size;
    return decoder.decode(this.#heap.subarray(pointer, end));
  }

  /** Reads the texts that `item` gives for 0, 1, ... until it gives NULL. */
  readList(item: (index: number) => Pointer): string[] {
    const texts = [];
    for (let pointer; (pointer = item(texts.length));) texts.push(this.read(pointer));
    return texts;
  }

  /** Lends `use` a copy of the text that ends in NUL. */
  lend<T>(text: string | Uint8Array, use: (pointer: Pointer, size: number) => T): T {
    const bytes = typeof text === 'string' ? encoder.encode(text) : text;
    const pointer = this.allocated(this.c.malloc(bytes.length + 1));
    try {
      this.#refresh();
      this.#heap.set(bytes, pointer);
      this.#heap[pointer + bytes.length] = 0;
      return use(pointer, bytes.length);
    } finally {
      this.c.free(pointer);
    }
  }

  /** Gives a decision, or an error in the shape of one, for the caller to delete. */
  decide(engine: Pointer, request: Request): Pointer {
    this.#refresh();
    const number = ++this.#requests;
    const written = writePlain(this.#scratchView, request);
    if (written && number === this.#requests) {
      this.c.rf_decide_on_tape(engine, this.#scratch, written, this.out);
    } else {
      // Memory never shrinks, so copy no more than the core needs to see that it is too much.
      this.lend(requestJson(request).slice(0, MAX_REQUEST_BYTES + 1), (pointer, size) =>
        this.c.rf_decide_on_tape(engine, pointer, size, this.out),
      );
    }
    this.checkPacks(this.c.replyfit_decision_delete);
    return this.allocated(this.result);
  }

  readDecision(decision: Pointer): Decision {
    this.#refresh();
    const tape = this.c.rf_decision_tape(decision);
    const read = this.#player.play(tape) as Decision & {
      error?: { code: string; message: string };
    };
    if (read.error) throw new ReplyfitError(read.error.code, read.error.message);
    return read;
  }

  giveVerdict(decision: Pointer, json: string): void {
    this.check(
      this.lend(json, (text, size) =>
        this.c.replyfit_decision_revise(decision, REQUEST_VERDICT, text, size),
      ),
    );
  }

  fail(call: Pointer, cause: string): void {
    this.check(this.lend(cause, (text) => this.c.replyfit_call_fail(call, text)));
  }
}

let loaded: Core | undefined;

/** The one instance, made at first use so that importing the package costs little. */
export function core(): Core {
  return (loaded ??= new Core());
}
