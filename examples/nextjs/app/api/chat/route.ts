import { Conversation, ReplyfitError, type Decision } from 'replyfit';

const PANELS = [
  { id: 'links', label: 'Links Panels' },
  { id: 'links-d', label: 'Links Panel D' },
  { id: 'links-e', label: 'Links Panel E' },
  { id: 'recent', label: 'Recent' },
];
const MAX_SESSIONS = 10_000;

export type Message = { text: string } | { picked: string };

export interface Turn {
  say: string;
  pills?: typeof PANELS;
  opened?: string;
}

// With several servers, keep JSON.stringify(conversation) in a database instead.
const sessions = new Map<string, Conversation>();

function conversationOf(session: string): Conversation {
  const conversation = sessions.get(session) ?? new Conversation();
  sessions.set(session, conversation);
  if (sessions.size > MAX_SESSIONS) sessions.delete([...sessions.keys()][0]);
  return conversation;
}

const panelsOf = (ids: string[]) => ids.flatMap((id) => PANELS.filter((panel) => panel.id === id));

function open(id: string): Turn {
  const [{ label }] = panelsOf([id]);
  return { say: `Opened ${label}.`, opened: label };
}

function act(decision: Decision): Turn {
  if (decision.action === 'execute' && decision.choice) return open(decision.choice);
  if (decision.action === 'open') return open(decision.target);
  // Your own assistant would get the message here.
  if (decision.action === 'pass') return { say: 'I only open panels. Try "open links panel".' };
  return { say: decision.say ?? 'Okay.', pills: panelsOf(decision.options ?? []) };
}

export async function POST(request: Request) {
  try {
    const { session, text, picked } = await request.json();
    const conversation = conversationOf(String(session));
    const decision = picked
      ? conversation.pick(picked)
      : await conversation.replyAsync(text, { targets: PANELS });
    return Response.json(act(decision));
  } catch (error) {
    if (!(error instanceof ReplyfitError || error instanceof SyntaxError)) throw error;
    return Response.json({ say: error.message }, { status: 400 });
  }
}
