// Compiled against the installed package and the frameworks' own types.
import type { ModelMessage } from 'ai';
import type { ModelMessage as EarlierMessage } from 'ai6';
import { Bot, MemorySessionStorage, type Context } from 'grammy';
import { Redis } from 'ioredis';
import { Valkey } from 'iovalkey';
import { createClient } from 'redis';
import { RedisStore } from 'replyfit';
import { Approvals } from 'replyfit/ai';
import { Approvals as TelegramApprovals } from 'replyfit/grammy';

export const run = (messages: ModelMessage[] | EarlierMessage[]): boolean =>
  new Approvals({ risky: ({ name }) => name === 'pay' }).reply(messages, 'yes').run;

export const stores = [
  new RedisStore(createClient()),
  new RedisStore(new Redis()),
  new RedisStore(new Valkey()),
];

const approvals = new TelegramApprovals(
  (ctx: Context, calls) => ctx.reply(calls.map((call) => call.approved).join()),
  { storage: new MemorySessionStorage<string>() },
);
const bot = new Bot('9:stub');
bot.use(approvals);
bot.on('message:text', (ctx) => approvals.ask(ctx, [{ name: 'pay', args: {} }]));
