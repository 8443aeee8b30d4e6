// The core's callers for one engine. They remember which models rest, and the options' vectors.
import type { Embed } from './model.js';
import { core, type Pointer } from './wasm.js';

const MAX_EMBED_FUNCTIONS = 4;

interface Embedder {
  /** Weak, since a function may refer to its engine, which could then never be collected. */
  embed: WeakRef<Embed>;
  caller: Pointer;
  turns: number;
}

export class Callers {
  /** For the models that the variables name. */
  readonly named: Pointer;
  /** The one that was used last comes last. */
  readonly #embedders = new Set<Embedder>();

  constructor(readonly engine: Pointer) {
    this.named = this.#newCaller();
  }

  /** One model's vectors mean nothing to another, so each of the last few has its own caller. */
  async lend(embed: Embed, use: (caller: Pointer) => Promise<void>): Promise<void> {
    const embedders = this.#embedders;
    const embedder = [...embedders].find((known) => known.embed.deref() === embed) ?? {
      embed: new WeakRef(embed),
      caller: this.#newCaller(),
      turns: 0,
    };
    embedders.delete(embedder);
    embedders.add(embedder);
    embedder.turns++;
    try {
      await use(embedder.caller);
    } finally {
      embedder.turns--;
      for (const old of embedders) {
        if (embedders.size > MAX_EMBED_FUNCTIONS && !old.turns) this.#drop(old);
      }
    }
  }

  deleteWithEngine(): void {
    const { c } = core();
    for (const embedder of this.#embedders) this.#drop(embedder);
    c.replyfit_caller_delete(this.named);
    c.replyfit_engine_delete(this.engine);
  }

  #newCaller(): Pointer {
    return core().allocated(core().c.replyfit_caller_new(this.engine));
  }

  #drop(embedder: Embedder): void {
    this.#embedders.delete(embedder);
    core().c.replyfit_caller_delete(embedder.caller);
  }
}
