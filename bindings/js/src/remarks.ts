// What a person says of a call comes in `rest` on that turn, but the agent needs it on the last.
import type { Decision } from './types.js';

const KEPT_CHARACTERS = 2000;

export interface Remarks {
  ask_id: string;
  text: string;
}

/** Adds the earlier remarks to a decision that ends their approval. Gives those still to keep. */
export function carryRemarks(kept: Remarks | undefined, decision: Decision): Remarks | undefined {
  const { action, ask_id, reason, rejected, rest } = decision;
  if (action === 'ignore' && !rejected) return kept;
  const earlier = kept?.ask_id === ask_id ? kept : undefined;
  const text = [earlier?.text, rest].filter(Boolean).join('\n');
  if (rejected?.length && text) decision.rest = text;
  if (rejected || !ask_id || action === 'execute') return undefined;
  const gaveVerdicts = reason === 'calls_left' || (action === 'confirm' && decision.options);
  return gaveVerdicts && rest ? { ask_id, text: text.slice(0, KEPT_CHARACTERS) } : earlier;
}
