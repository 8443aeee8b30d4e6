import { Carrier } from './carrier.js';
import { ReplyfitError, toJson } from './error.js';
import { consultModel, type Model, type ModelOptions } from './model.js';
import type { Config, Consult, Decision, Request, Verdict } from './types.js';
import { core, MAX_MODEL_BODY_BYTES, type Pointer } from './wasm.js';

export type Variables = Readonly<Record<string, string | undefined>>;

export interface EngineOptions {
  /** Defaults, as a config file gives them: a variable beats them. */
  config?: Config | undefined;
  /** The contents of language pack files. */
  packs?: readonly (string | Uint8Array)[] | undefined;
  /** Read in place of `process.env`. */
  env?: Variables | undefined;
}

/** The part of replyfit_engine_describe that is used. */
interface Description {
  settings: Record<string, { origin: string }>;
  timeout_ms: number;
}

const CLASSIFIER_VARIABLE = 'CLARIFICATION_CLASSIFIER_MODEL';

const engines = new FinalizationRegistry<Pointer>((engine) =>
  core().c.replyfit_engine_delete(engine),
);

function processVariables(): Variables {
  return (globalThis as { process?: { env?: Variables } }).process?.env ?? {};
}

function newEngine({ config, packs = [], env = processVariables() }: EngineOptions): Pointer {
  const wasm = core();
  const { c } = wasm;
  const setup = wasm.allocated(c.replyfit_setup_new());
  const give = (
    to: (setup: Pointer, name: Pointer, text: Pointer, size: number) => number,
    name: string,
    text: string | Uint8Array,
  ) =>
    wasm.check(
      wasm.lend(name, (n) => wasm.lend(text, (t, size) => to(setup, n, t, size))),
      setup,
    );
  try {
    if (config) {
      give(c.replyfit_setup_read_config, 'config', toJson(config, 'config', 'invalid_config'));
    }
    for (const name of wasm.readList(c.replyfit_variable_name)) {
      const value = env[name];
      if (value != null) give(c.replyfit_setup_set_variable, name, String(value));
    }
    checkPacks(packs).forEach((pack, i) => give(c.replyfit_setup_add_pack, `packs[${i}]`, pack));
    wasm.check(c.replyfit_engine_new(setup, wasm.out), setup);
    return wasm.result;
  } finally {
    c.replyfit_setup_delete(setup);
  }
}

function checkPacks(packs: unknown): (string | Uint8Array)[] {
  const isText = (pack: unknown): pack is string | Uint8Array =>
    typeof pack === 'string' || ArrayBuffer.isView(pack);
  if (Array.isArray(packs) && packs.every(isText)) return packs;
  throw new ReplyfitError('invalid_pack', "packs must be an array of pack files' contents");
}

function readDecision(decision: Pointer): Decision {
  const wasm = core();
  const json = wasm.read(wasm.c.replyfit_decision_json(decision, wasm.out), wasm.result);
  const read = JSON.parse(json) as Decision & { error?: { code: string; message: string } };
  if (read.error) throw new ReplyfitError(read.error.code, read.error.message);
  return read;
}

/** Settings and packs, read once. It keeps no conversation, so one can serve them all. */
export class Engine {
  readonly #engine: Pointer;
  readonly #carrier = new Carrier();
  #description: Description | undefined;

  constructor(options: EngineOptions = {}) {
    this.#engine = newEngine(options);
    engines.register(this, this.#engine);
  }

  /** Decides by the rules, at once. It calls no model. */
  decide(request: Request): Decision {
    const wasm = core();
    const decision = wasm.decide(this.#engine, toJson(request, 'the request', 'invalid_request'));
    try {
      return readDecision(decision);
    } finally {
      wasm.c.replyfit_decision_delete(decision);
    }
  }

  /** Decides, asking a model where the rules are unsure or the request wants an `answer`. */
  async decideAsync(request: Request, { model, timeoutMs }: ModelOptions = {}): Promise<Decision> {
    if (timeoutMs !== undefined && !(timeoutMs > 0)) {
      throw new ReplyfitError('invalid_config', 'timeoutMs must be a number above 0');
    }
    let json = toJson(request, 'the request', 'invalid_request');
    if (model) {
      const copy = this.#withClassifier(JSON.parse(json) as Request);
      const { consult } = this.decide(copy);
      if (consult && copy.verdict == null) {
        const verdict = await consultModel(
          model,
          consult,
          timeoutMs ?? this.#describe().timeout_ms,
        );
        const tooLong = typeof verdict === 'string' && verdict.length > MAX_MODEL_BODY_BYTES / 4;
        copy.verdict = tooLong ? { error: 'the verdict is too long' } : verdict;
      }
      json = JSON.stringify(copy);
    }
    const wasm = core();
    const decision = wasm.decide(this.#engine, json);
    try {
      while (await this.#makeWantedCall(decision));
      return readDecision(decision);
    } finally {
      wasm.c.replyfit_decision_delete(decision);
    }
  }

  /** @internal Asks the classifier that the variables name. */
  async classify(consult: Consult): Promise<Verdict> {
    const wasm = core();
    const { c } = wasm;
    wasm.check(
      wasm.lend(JSON.stringify(consult), (json, size) =>
        c.replyfit_call_new_for_consult(this.#engine, json, size, wasm.out),
      ),
    );
    const call = wasm.result;
    try {
      await this.#carrier.carry(call);
      const error = c.replyfit_call_error(call);
      if (error) return { error: wasm.read(error) };
      return wasm.read(c.replyfit_call_text(call, wasm.out), wasm.result);
    } finally {
      c.replyfit_call_delete(call);
    }
  }

  async #makeWantedCall(decision: Pointer): Promise<boolean> {
    const wasm = core();
    wasm.check(wasm.c.replyfit_call_new(this.#engine, decision, wasm.out));
    const call = wasm.result;
    if (!call) return false;
    try {
      await this.#carrier.carry(call);
      wasm.check(wasm.c.replyfit_call_apply(call, decision));
      return true;
    } finally {
      wasm.c.replyfit_call_delete(call);
    }
  }

  #describe(): Description {
    const wasm = core();
    return (this.#description ??= JSON.parse(
      wasm.read(wasm.c.replyfit_engine_describe(this.#engine)),
    ) as Description);
  }

  /** Like naming a model, passing one turns `classifier` on unless someone has set it. */
  #withClassifier(request: Request): Request {
    const config = request?.config ?? {};
    const wellFormed = [request, config].every((value) => value?.constructor === Object);
    if (!wellFormed || this.#describe().settings.classifier?.origin !== 'default') return request;
    return { ...request, config: { ...config, classifier: config.classifier ?? true } };
  }
}

let shared: Engine | undefined;

/** @internal Reads the variables at first use. */
export function defaultEngine(): Engine {
  return (shared ??= new Engine());
}

/** Decides one turn by the rules, at once. Throws ReplyfitError for a bad request. */
export function decide(request: Request): Decision {
  return defaultEngine().decide(request);
}

/** Like `decide`, but also asks `model`, or the models that the variables name. */
export async function decideAsync(request: Request, options?: ModelOptions): Promise<Decision> {
  return defaultEngine().decideAsync(request, options);
}

function providerModel(provider: string, name: string, env: Variables): Model {
  const engine = new Engine({ env: { ...env, [CLASSIFIER_VARIABLE]: `${provider}:${name}` } });
  return (consult) => engine.classify(consult);
}

/** A Gemini model as a classifier. Reads GEMINI_API_KEY and GEMINI_BASE_URL. */
export function gemini(name = 'gemini-flash-latest', env = processVariables()): Model {
  return providerModel('gemini', name, env);
}

/** An OpenAI or compatible model as a classifier. Reads OPENAI_API_KEY and OPENAI_BASE_URL. */
export function openai(name = 'gpt-4o-mini', env = processVariables()): Model {
  return providerModel('openai', name, env);
}
