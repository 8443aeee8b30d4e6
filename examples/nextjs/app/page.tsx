'use client';

import { useState } from 'react';
import type { Message, Turn } from './api/chat/route';

const GREETING = 'Try "open links panel", then "the second one", then "not that".';

export default function Chat() {
  const [session] = useState(() => crypto.randomUUID());
  const [lines, setLines] = useState([{ from: 'bot', text: GREETING }]);
  const [pills, setPills] = useState<Turn['pills']>([]);
  const [opened, setOpened] = useState('Nothing is open');
  const [draft, setDraft] = useState('');
  const [waiting, setWaiting] = useState(false);

  async function send(text: string, message: Message) {
    setLines((lines) => [...lines, { from: 'person', text }]);
    setWaiting(true);
    const body = JSON.stringify({ session, ...message });
    const turn: Turn = await fetch('/api/chat', { method: 'POST', body })
      .then((response) => response.json())
      .catch(() => ({ say: 'The server did not answer.', pills }));
    setLines((lines) => [...lines, { from: 'bot', text: turn.say }]);
    setPills(turn.pills);
    if (turn.opened) setOpened(turn.opened);
    setWaiting(false);
  }

  return (
    <main>
      <h1>{opened}</h1>
      <div role="log">
        {lines.map(({ from, text }, index) => (
          <p key={index} className={from} dir="auto">
            {text}
          </p>
        ))}
      </div>
      <div role="group" aria-label="Options">
        {pills?.map(({ id, label }) => (
          <button key={id} disabled={waiting} onClick={() => send(label, { picked: id })}>
            {label}
          </button>
        ))}
      </div>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setDraft('');
          send(draft, { text: draft });
        }}
      >
        <input aria-label="Message" value={draft} onChange={(e) => setDraft(e.target.value)} />
        <button disabled={waiting || !draft.trim()}>Send</button>
      </form>
    </main>
  );
}
