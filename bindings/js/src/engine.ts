import { Callers } from './callers.js';
import { carry } from './carrier.js';
import { ReplyfitError, toJson } from './error.js';
import type { Embed, Model, ModelOptions } from './model.js';
import { Turn } from './turn.js';
import type { Config, Consult, Decision, Request, Verdict } from './types.js';
import { processVariables, type Variables } from './variables.js';
import { core, JOB_EMBED, type Pointer, requestJson } from './wasm.js';

export interface EngineOptions {
  /** Defaults, as a config file gives them: a variable beats them. */
  config?: Config | undefined;
  /** The contents of language pack files. */
  packs?: readonly (string | Uint8Array)[] | undefined;
  /** Read in place of `process.env`. */
  env?: Variables | undefined;
  /** Serves every asynchronous turn that is given no other. */
  embed?: Embed | undefined;
}

/** The part of replyfit_engine_describe that is used. */
interface Description {
  settings: Record<string, { origin: string }>;
  timeout_ms: number;
}

const CLASSIFIER_VARIABLE = 'CLARIFICATION_CLASSIFIER_MODEL';

const engines = new FinalizationRegistry<Callers>((callers) => callers.deleteWithEngine());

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
    const status = c.replyfit_engine_new(setup, wasm.out);
    if (!status) wasm.checkPacks(c.replyfit_engine_delete);
    wasm.check(status, setup);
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

const isPlain = (request: Request) =>
  request?.constructor === Object && (request.config ?? {}).constructor === Object;

function checkEmbed(embed: Embed | undefined): Embed | undefined {
  if (embed == null || typeof embed === 'function') return embed;
  throw new ReplyfitError('invalid_config', 'embed must be a function; is an `await` missing?');
}

/** Settings and packs, read once. It keeps no conversation, so one can serve them all. */
export class Engine {
  readonly #engine: Pointer;
  readonly #callers: Callers;
  readonly #embed: Embed | undefined;
  #description: Description | undefined;

  constructor(options: EngineOptions = {}) {
    this.#embed = checkEmbed(options.embed);
    this.#engine = newEngine(options);
    this.#callers = new Callers(this.#engine);
    engines.register(this, this.#callers);
  }

  /** Decides by the rules, at once. It calls no model. */
  decide(request: Request): Decision {
    const wasm = core();
    const decision = wasm.decide(this.#engine, request);
    try {
      return wasm.readDecision(decision);
    } finally {
      wasm.c.replyfit_decision_delete(decision);
    }
  }

  /** Decides, asking a model where the rules are unsure or the request wants an `answer`. */
  async decideAsync(request: Request, options: ModelOptions = {}): Promise<Decision> {
    const { model, timeoutMs = this.#describe().timeout_ms } = options;
    const embed = checkEmbed(options.embed) ?? this.#embed;
    if (!(timeoutMs > 0)) {
      throw new ReplyfitError('invalid_config', 'timeoutMs must be a number above 0');
    }
    if (model) request = this.#turningOn('classifier', request);
    if (embed) request = this.#turningOn('suggest', request);
    const wasm = core();
    const decision = wasm.decide(this.#engine, request);
    try {
      const turn = new Turn(decision, timeoutMs);
      if (embed) await this.#callers.lend(embed, (caller) => turn.embed(caller, embed));
      if (model) {
        await turn.callNamed(this.#callers.named, JOB_EMBED);
        await turn.consult(model);
      }
      await turn.callNamed(this.#callers.named);
      return wasm.readDecision(decision);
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
      await carry(this.#callers.named, call);
      const error = c.replyfit_call_error(call);
      if (error) return { error: wasm.read(error) };
      return wasm.read(c.replyfit_call_text(call, wasm.out), wasm.result);
    } finally {
      c.replyfit_call_delete(call);
    }
  }

  #describe(): Description {
    const wasm = core();
    return (this.#description ??= JSON.parse(
      wasm.read(wasm.c.replyfit_engine_describe(this.#engine)),
    ) as Description);
  }

  /** Like naming a model, passing a function turns its setting on unless someone has set it. */
  #turningOn(setting: 'classifier' | 'suggest', given: Request): Request {
    const request = isPlain(given) ? given : (JSON.parse(requestJson(given)) as Request);
    if (!isPlain(request) || this.#describe().settings[setting]?.origin !== 'default') return given;
    const { config } = request;
    return { ...request, config: { ...config, [setting]: config?.[setting] ?? true } };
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

/** Like `decide`, but also asks `embed` and `model`, or the models that the variables name. */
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
export function openai(name = 'gpt-6-luna', env = processVariables()): Model {
  return providerModel('openai', name, env);
}
