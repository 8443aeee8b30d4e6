// The parts of the server's JSON that the playground uses, and the playground's own records.

interface AskOption {
  id: string;
  label: string;
  risky?: boolean;
  recommended?: boolean;
  examples?: string[];
  attributes?: Record<string, string | number | boolean>;
}

interface Ask {
  kind: 'choice' | 'consent';
  prompt: string;
  options?: (string | AskOption)[];
  multi?: boolean;
  lettered?: boolean;
  spoken?: boolean;
  topics?: boolean;
  risky?: boolean;
  explain?: string[];
  duration?: string;
  examples?: string;
}

interface Config {
  confirm_confidence: number;
  execute_confidence: number;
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
  suggested?: string;
  options?: string[];
  say?: string;
  rest?: string;
  warning?: string;
  confidence: number;
  source: 'rule' | 'model';
  reason: string;
  ambiguity?: string;
  compare?: object;
  consult?: object;
  state: unknown;
  telemetry: { model_error?: string };
  trace?: Trace;
}

interface Preset {
  name: string;
  lang: string;
  ask: Ask;
  /** The reply that is already decided when the preset opens. */
  opening?: string;
  suggestions: string[];
}

interface Turn {
  move: Move;
  request: DecideRequest;
  decision: Decision;
  /** Whether a question still waits for an answer afterwards. */
  leavesOpen: boolean;
}

interface ServerInfo {
  languages: { tag: string; name: string; level: 'full' | 'basic' }[];
  config: Config;
}
