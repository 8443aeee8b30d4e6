// The parts of the server's JSON that the playground uses, and the playground's own records.

interface AskOption {
  id: string;
  label: string;
  description?: string;
  risky?: boolean;
  recommended?: boolean;
}

interface Ask {
  kind?: 'choice' | 'consent' | 'approval';
  id?: string;
  prompt?: string;
  said?: string;
  options?: (string | AskOption)[];
  multi?: boolean;
  numbered?: boolean;
  lettered?: boolean;
  spoken?: boolean;
  remember?: boolean;
  risky?: boolean;
  explain?: string[];
  duration?: string;
  examples?: string;
}

interface Config {
  confirm_confidence: number;
  execute_confidence: number;
  auto_execute_confidence: number;
  classifier: boolean;
  auto_execute: boolean;
}

interface Verdict {
  intent: string;
  choiceId: string;
  confidence: number;
}

/** What the person did, and the model's answer if they stood in for it. */
interface Move {
  reply?: string;
  picked?: string;
  verdict?: Verdict;
}

interface DecideRequest extends Move {
  ask?: Ask;
  state?: unknown;
  lang?: string;
  now?: string;
  config?: Partial<Config>;
  trace: true;
}

type Action =
  | 'execute'
  | 'advance'
  | 'decline'
  | 'open'
  | 'confirm'
  | 'clarify'
  | 'refine'
  | 'explain'
  | 'exit'
  | 'ignore'
  | 'pass';

type Trace = import('../bindings/js/src/types.js').Trace;
type TraceValue = import('../bindings/js/src/types.js').TraceValue;
type TraceLeftOut = import('../bindings/js/src/types.js').TraceLeftOut;
type TraceWord = Trace['words'][number];
type TraceOption = Trace['options'][number];

interface Decision {
  intent: string;
  action: Action;
  choice: string | null;
  choices?: string[];
  rejected?: string[];
  scope?: string;
  suggested?: string;
  suggestions?: string[];
  options?: string[];
  positions?: string[];
  ask?: Ask;
  say?: string;
  rest?: string;
  warning?: string;
  confidence: number;
  source: 'rule' | 'model';
  reason: string;
  ambiguity?: string;
  consult?: object;
  state: unknown;
  telemetry: { clarification_fit_fallback_used: boolean; model_error?: string };
  trace?: Trace;
}

/** The editor's fields. Lists are text, with an item a line. */
interface Draft {
  kind: 'question' | 'said' | 'calls';
  lang: string;
  prompt: string;
  options: string;
  recommended: string;
  said: string;
  calls: string;
  multi: boolean;
  risky: boolean;
  lettered: boolean;
  spoken: boolean;
  remember: boolean;
}

/** What a link holds. */
interface Case {
  tab: string;
  draft?: Draft;
  replies?: string[];
}

interface Preset {
  id: string;
  name: string;
  lang: string;
  /** Left out while the editor holds nothing that can be asked. */
  ask?: Ask;
  /** What the ask was made from, if it is the visitor's own. */
  draft?: Draft;
  yesAndNo?: [string, string];
  /** The reply that is already decided when the preset opens. */
  opening?: string;
  suggestions: string[];
}

/** What the bot has on screen. */
interface BotScreen {
  phase: 'open' | 'answered' | 'dropped';
  /** The list that positions count in. */
  ids: string[];
  /** Those of them that are not in question now. */
  faded: string[];
  isConfirming: boolean;
  /** The calls that have their verdict. */
  settled: Map<string, 'approved' | 'rejected'>;
}

interface Turn {
  move: Move;
  request: DecideRequest;
  decision: Decision;
  screen: BotScreen;
  /** The server's settings, with the request's changes. */
  config: Partial<Config>;
  /** It has no move, and only finds the question in a bot's message. */
  readsMessage: boolean;
}

interface Language {
  tag: string;
  name: string;
  level: 'full' | 'basic';
}

interface ServerInfo {
  languages: Language[];
  forbidsAutoExecute: boolean;
  config: Config;
}
