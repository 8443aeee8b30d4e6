// An agent of the Vercel AI SDK behind the adapter. test_adapters.py describes the requests.
import { Approvals } from 'replyfit/ai';
import { z } from 'zod';
import { fileStorage } from './file-storage.mjs';
import { serveIfMain } from './json-lines.mjs';

function respond({ prompt }) {
  const { role, content } = prompt.at(-1);
  const asksForCalls = role === 'user' && content[0].text.startsWith('[');
  const calls = (asksForCalls ? JSON.parse(content[0].text) : []).map(({ name, args }) => ({
    type: 'tool-call',
    toolCallId: crypto.randomUUID(),
    toolName: name,
    input: JSON.stringify(args),
  }));
  const heard = content.map((part) => part.text ?? part.output.value ?? part.output.reason);
  return {
    content: asksForCalls ? calls : [{ type: 'text', text: `heard: ${heard.join(' | ')}` }],
    finishReason: { unified: asksForCalls ? 'tool-calls' : 'stop' },
    usage: { inputTokens: {}, outputTokens: {} },
    warnings: [],
  };
}

/** `sdk` is the name under which a version is installed. */
export async function makeAgent(sdk) {
  const { ToolLoopAgent, tool } = await import(sdk);
  const { MockLanguageModelV3 } = await import(`${sdk}/test`);
  const ran = [];
  const gated = (name, field, result) =>
    tool({
      inputSchema: z.object({ [field]: z.string() }),
      execute: (args) => ran.push(`${name} ${args[field]}`) && result,
      ...(sdk === 'ai6' && { needsApproval: true }),
    });
  const agent = new ToolLoopAgent({
    model: new MockLanguageModelV3({ doGenerate: async (options) => respond(options) }),
    tools: {
      send_email: gated('send_email', 'to', 'sent'),
      delete_file: gated('delete_file', 'path', 'deleted'),
    },
    toolApproval: { send_email: 'user-approval', delete_file: 'user-approval' },
  });
  return { agent, ran };
}

await serveIfMain(import.meta.url, async ({ variant, folder, chat, options, clicked, text }) => {
  const { agent, ran } = await makeAgent(variant);
  const approvals = new Approvals({
    ...options,
    expiresInMs: options.expires_in * 1000 || undefined,
  });
  const storage = fileStorage(folder);
  const messages = (await storage.read(chat)) ?? [];
  let turn = approvals[clicked ? 'pick' : 'reply'](messages, text);
  let result;
  if (turn.run) {
    result = await agent.generate({ messages });
    messages.push(...(result.responseMessages ?? result.response.messages));
    turn = approvals.ask(messages);
  }
  await storage.write(chat, messages);
  return { say: turn.say ?? result?.text ?? null, buttons: turn.buttons, ran: ran.sort() };
});
