// Takes a decision through the models that it wants: embeddings, classifier, answer.
import { carry, record } from './carrier.js';
import { embedInputs } from './embed.js';
import { consultModel, type Embed, type Model } from './model.js';
import { core, JOB_ANSWER, type Pointer } from './wasm.js';

type NextCall = (caller: Pointer, decision: Pointer, call: Pointer) => number;

/** Its embeddings and its classifier share `ms`, from now. */
export class Turn {
  readonly #decision: Pointer;
  readonly #deadline: number;

  constructor(decision: Pointer, ms: number) {
    this.#decision = decision;
    this.#deadline = performance.now() + ms;
  }

  embed(caller: Pointer, embed: Embed): Promise<void> {
    const { c } = core();
    return this.#makeCalls(c.replyfit_caller_next_embedding, caller, async (call) => {
      if (!c.replyfit_call_error(call)) await embedInputs(call, embed, this.#msLeft());
      record(caller, call);
    });
  }

  async consult(model: Model): Promise<void> {
    const wasm = core();
    const { consult } = wasm.readDecision(this.#decision);
    if (!consult) return;
    const verdict = await consultModel(model, consult, this.#msLeft());
    wasm.giveVerdict(this.#decision, JSON.stringify(verdict));
  }

  /** Calls the models that the variables name. */
  callNamed(caller: Pointer, onlyJob?: number): Promise<void> {
    const { c } = core();
    const make = (call: Pointer) =>
      carry(caller, call, c.replyfit_call_job(call) === JOB_ANSWER ? undefined : this.#msLeft());
    return this.#makeCalls(c.replyfit_caller_next, caller, make, onlyJob);
  }

  async #makeCalls(
    next: NextCall,
    caller: Pointer,
    make: (call: Pointer) => Promise<void>,
    onlyJob?: number,
  ): Promise<void> {
    const wasm = core();
    const { c } = wasm;
    for (;;) {
      wasm.check(next(caller, this.#decision, wasm.out));
      const call = wasm.result;
      if (!call) return;
      try {
        if (onlyJob !== undefined && c.replyfit_call_job(call) !== onlyJob) return;
        await make(call);
        wasm.check(c.replyfit_call_apply(call, this.#decision));
      } finally {
        c.replyfit_call_delete(call);
      }
    }
  }

  #msLeft(): number {
    return this.#deadline - performance.now();
  }
}
