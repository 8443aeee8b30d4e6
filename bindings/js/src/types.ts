export type Intent =
  | 'select'
  | 'repair'
  | 'reject_list'
  | 'hesitate'
  | 'new_topic'
  | 'noise'
  | 'ask_clarify'
  | 'soft_reject'
  | 'exit'
  | 'question'
  | 'resume'
  | 'affirm'
  | 'decline'
  | 'command'
  | 'more'
  | 'handoff'
  | 'indifferent'
  | 'none'
  | (string & {}); // later releases may add intents

export type Ambiguity =
  | 'no_deterministic_match'
  | 'multi_match_no_exact_winner'
  | 'command_selection_collision'
  | 'typo_ambiguous';

/** Opaque JSON: keep it on your own side and send it back unchanged. */
export type State = Record<string, unknown>;

/** A null field counts as left out. */
type Fields<T> = { [K in keyof T]?: T[K] | null | undefined };

export interface OptionObject extends Fields<{
  aliases: readonly string[];
  description: string;
  /** Things that people say for it, for an embedding model to compare. */
  examples: readonly string[];
  /** Up to 32 facts that a reply may choose by, such as `{ price: '$120', stops: 1 }`. */
  attributes: Readonly<Record<string, string | number | boolean | null | undefined>>;
  /** Executes only on its exact label, an exact position or an explicit yes. */
  risky: boolean;
  /** The bot recommends it, so it is suggested to someone with no preference. */
  recommended: boolean;
  /** Your own data; ignored. */
  meta: unknown;
}> {
  id: string;
  label: string;
}

/** A string is both the id and the label. */
export type Option = string | OptionObject;

export type Ask = Fields<{
  kind: 'choice' | 'consent' | 'approval';
  id: string;
  prompt: string;
  /** In the order shown. */
  options: readonly Option[];
  /** In place of `kind`, `prompt` and `options`: the bot's whole message. */
  said: string;
  /** RFC 3339. A later reply is ignored. */
  expires: string;
  /** The host can keep an "always". */
  remember: boolean;
  multi: boolean;
  /** Whether the person saw numbers beside the options. */
  numbered: boolean;
  /** The person saw letters beside the options. */
  lettered: boolean;
  /** The reply is a transcript of speech. */
  spoken: boolean;
  /** The options are subjects, so a question or a request may be the answer. */
  topics: boolean;
  /** The list cannot be redrawn, as in SMS. `numbered`, `lettered` and `spoken` imply it. */
  fixed_order: boolean;
  /** A gate: nothing is passed on while it is open. */
  required: boolean;
  /** For consent: only an explicit, unqualified yes advances. */
  risky: boolean;
  explain: string | readonly string[];
  duration: string;
  examples: string;
  meta: unknown;
}>;

/** What a host draws: an ask in which every option has an id and a label. */
export interface Question {
  kind: 'choice' | 'consent' | 'approval';
  id?: string;
  prompt?: string;
  options?: OptionObject[];
  numbered?: boolean;
  lettered?: boolean;
  multi?: boolean;
}

export type Config = Fields<{
  execute_confidence: number;
  confirm_confidence: number;
  classifier: boolean;
  auto_execute: boolean;
  auto_execute_confidence: number;
  auto_execute_reasons: readonly Ambiguity[];
  suggest: boolean;
  suggest_similarity: number;
  suggest_margin: number;
  repair_turns: number;
  resume_turns: number;
  max_attempts: number;
  templates: Record<string, string>;
  meta: unknown;
}>;

/** A model's answer: its text, that text parsed, or why there is none. */
export type Verdict =
  string | { intent: Intent; choiceId: string | null; confidence: number } | { error: string };

/** Each id's best cosine with the reply, or why there are none. */
export type Similarities = Readonly<Record<string, number>> | { error: string };

/** Has exactly one of `reply`, `picked` and `close`, though an ask with `said` needs none. */
export type Request = Fields<{
  reply: string;
  picked: string;
  close: boolean;
  /** Other transcripts of the same speech, best first. */
  alternatives: readonly string[];
  /** May be left out while `state` holds it. */
  ask: Ask;
  state: State;
  /** RFC 3339 with the person's offset, which gives "tomorrow" a meaning. It is not remembered. */
  now: string;
  reply_to: string;
  message_id: string;
  lang: string;
  targets: readonly Option[];
  config: Config;
  verdict: Verdict;
  similarities: Similarities;
  answer: boolean;
  trace: boolean;
  id: unknown;
}>;

/** A prompt for a model, and the JSON Schema that its answer must fit. */
export interface Consult {
  system: string;
  user: string;
  schema: Record<string, unknown>;
}

/** The texts to embed: the reply, and each option's by its id. */
export interface Compare {
  reply: string;
  options: Record<string, string[]>;
}

export interface Telemetry {
  response_fit_intent: Intent;
  response_fit_confidence: number;
  prevented_low_confidence_execute: boolean;
  negative_overrode_label_match: boolean;
  asked_confirm_instead_of_execute: boolean;
  clarification_fit_fallback_used: boolean;
  clarification_fit_intent?: Intent;
  clarification_fit_confidence?: number;
  clarification_fit_choiceId?: string | null;
  model_error?: string;
}

/** A value that was read from the reply or from an option. */
export interface TraceValue {
  text: string;
  kind: string;
  value: string;
  attribute?: string;
}

/** Some of the reply that is not the person's own words. */
export interface TraceLeftOut {
  text: string;
  why:
    | 'quotation'
    | 'thread'
    | 'reaction'
    | 'struck'
    | 'signature'
    | 'greeting'
    | 'mention'
    | (string & {}); // later releases may add causes
  /** Offsets count the reply's UTF-8 bytes. */
  start: number;
  end: number;
}

export interface Trace {
  rule: string;
  execute_confidence: number;
  confirm_confidence: number;
  doubts?: string[];
  left_out?: TraceLeftOut[];
  said_rule?: string;
  suggest_similarity?: number;
  suggest_margin?: number;
  values?: TraceValue[];
  words: {
    text: string;
    role: string;
    start: number;
    end: number;
    /** Its phonetic key, if the ask is `spoken`. */
    sound?: string;
    read_as?: string;
    option?: string;
    roles?: string[];
    traits?: string[];
    setting?: string;
    negated?: boolean;
    doubts?: string[];
  }[];
  options: {
    id: string;
    label: string;
    evidence: string;
    score: number;
    negated: boolean;
    values?: TraceValue[];
    /** The reply's words for the first condition that it fails. */
    ruled_out_by?: string;
    similarity?: number;
    verdict?: string;
  }[];
}

export interface DecisionBase {
  intent: Intent;
  confidence: number;
  source: 'rule' | 'model';
  reason: string;
  /** Ready text for the person. */
  say?: string;
  /** The part of the reply that was no answer. */
  rest?: string;
  /** The ids to show when a choice is asked again, in order. */
  options?: string[];
  /** The ids that positions count in, where `options` is only part of a list of fixed order. */
  positions?: string[];
  /** The calls of an approval that are not to run. It is there once the approval is settled. */
  rejected?: string[];
  scope?: 'always';
  /** The question that was found in `said`. */
  ask?: Question;
  ask_id?: string;
  reasks?: number;
  ambiguity?: Ambiguity;
  compare?: Compare;
  consult?: Consult;
  warning?: string;
  trace?: Trace;
  id?: unknown;
  state: State;
  telemetry: Telemetry;
}

/** One option is in `choice`; with `multi` or an approval, they are in `choices`. */
export type ExecuteDecision = DecisionBase & {
  action: 'execute';
  answer?: string;
  answer_error?: string;
} & ({ choice: string; choices?: undefined } | { choice: null; choices: string[] });

export interface ConfirmDecision extends DecisionBase {
  action: 'confirm';
  say: string;
  /** The id being asked about. Never act on it. */
  suggested?: string;
  /** All the ids being asked about, with `multi` or for an approval. */
  suggestions?: string[];
}

export interface AskAgainDecision extends DecisionBase {
  action: 'clarify' | 'refine' | 'explain';
  say: string;
}

export interface OpenDecision extends DecisionBase {
  action: 'open';
  target: string;
}

export interface PlainDecision extends DecisionBase {
  action: 'advance' | 'decline' | 'exit' | 'ignore' | 'pass';
}

/** Check `action` first: only `execute` has a `choice` to read. */
export type Decision =
  ExecuteDecision | ConfirmDecision | AskAgainDecision | OpenDecision | PlainDecision;

export type Action = Decision['action'];
