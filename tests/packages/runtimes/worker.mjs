// A worker whose paths are the functions below. None of replyfit runs before the first request.
import { Conversation, decide, decideAsync, Engine, openai, Sessions } from 'replyfit';
import { Approvals as AiApprovals } from 'replyfit/ai';
import { ReplyfitError } from 'replyfit/en';
import { Approvals } from 'replyfit/grammy';
import 'replyfit/lang/pl';

let engine, sessions, approvals;
const settled = [];

const pause = () => new Promise((resolve) => setTimeout(resolve, 20));

/** So slow that requests which come together wait for each other's writes. */
function slowStorage() {
  const values = new Map();
  return {
    read: (key) => pause().then(() => values.get(key)),
    write: (key, value) => pause().then(() => values.set(key, value)),
    delete: (key) => values.delete(key),
  };
}

const paths = {
  decide,
  named: (request, env) => (engine ??= new Engine({ env })).decideAsync(request),
  readyMade: (request, env) =>
    decideAsync(request, { model: openai('ready-made', env), timeoutMs: 30_000 }),
  embed: (request) =>
    decideAsync(request, { embed: (texts) => texts.map((text) => [+/web|Book/.test(text), 0.1]) }),

  converse({ saved, options, reply }) {
    const conversation = saved ? Conversation.fromJSON(saved) : new Conversation().choose(options);
    return { ...conversation.reply(reply), saved: conversation };
  },

  session({ calls, reply }) {
    sessions ??= new Sessions();
    return calls ? sessions.approval('ann', calls) : sessions.reply('ann', reply);
  },

  async telegram({ id, calls, text }) {
    approvals ??= new Approvals((_, verdicts) => settled.push(verdicts), {
      storage: slowStorage(),
    });
    const ctx = {
      update: { update_id: id },
      chat: { id: 1 },
      from: { id: 1 },
      message: { text },
      reply: async () => ({ message_id: id }),
    };
    await (calls ? approvals.ask(ctx, calls) : approvals.middleware()(ctx, async () => {}));
    return settled;
  },

  adapterError() {
    try {
      new Approvals();
    } catch (error) {
      return [error instanceof ReplyfitError, typeof AiApprovals];
    }
  },
};

export default {
  async fetch(request, env) {
    const path = paths[new URL(request.url).pathname.slice(1)];
    return Response.json(await path(await request.json(), env));
  },
};
