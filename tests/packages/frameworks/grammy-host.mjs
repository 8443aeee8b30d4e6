// A grammY bot behind the adapter, with Telegram stubbed. test_adapters.py describes the requests.
import { randomInt } from 'node:crypto';
import { Bot } from 'grammy';
import { Approvals } from 'replyfit/grammy';
import { fileStorage } from './file-storage.mjs';
import { serveIfMain } from './json-lines.mjs';

const newId = () => randomInt(2 ** 47);

/** `write` and `click` deliver an update, and give the messages that the bot sent for it. */
export function stubbedBot(chatId = 1) {
  const botInfo = { id: 9, is_bot: true, first_name: 'bot', username: 'test_bot' };
  const bot = new Bot('9:stub', { botInfo });
  const chat = { id: chatId, type: 'group' };
  const telegram = { bot, sent: [], failing: undefined };
  bot.api.config.use(async (_previous, method, payload) => {
    if (method === telegram.failing) return { ok: false, error_code: 400, description: 'refused' };
    if (method !== 'sendMessage') return { ok: true, result: true };
    telegram.sent.push({ ...payload, message_id: newId() });
    return { ok: true, result: telegram.sent.at(-1) };
  });
  telegram.deliver = async (update) => {
    const before = telegram.sent.length;
    await bot.handleUpdate({ update_id: newId(), ...update });
    return telegram.sent.slice(before);
  };
  telegram.write = (text, fields, update) => {
    const message = { message_id: newId(), date: 1, chat, from: { id: 1 }, text, ...fields };
    return telegram.deliver({ message, ...update });
  };
  telegram.click = (data, from = { id: 1 }) =>
    telegram.deliver({ callback_query: { id: '1', from, data, message: { chat } } });
  return telegram;
}

await serveIfMain(import.meta.url, async ({ folder, chat, options, clicked, text }) => {
  const { bot, write, click } = stubbedBot(chat);
  const ran = [];
  const approvals = new Approvals(
    (ctx, calls) => {
      for (const { name, args, approved } of calls) {
        if (approved) ran.push(`${name} ${Object.values(args)}`);
      }
      return ctx.reply(`heard: ${calls.map((call) => call.reason).join(' | ')}`);
    },
    {
      ...options,
      expiresInMs: options.expires_in * 1000 || undefined,
      storage: fileStorage(folder),
    },
  );
  bot.use(approvals);
  bot.hears(/^\[/, (ctx) => approvals.ask(ctx, JSON.parse(ctx.message.text)));
  bot.on('message:text', (ctx) => ctx.reply(`heard: ${ctx.message.text}`));
  const last = (await (clicked ? click(text) : write(text))).at(-1);
  const buttons = (last?.reply_markup?.inline_keyboard ?? []).map((row) =>
    row.map((button) => ({ label: button.text, data: button.callback_data })),
  );
  return { say: last?.text ?? null, buttons, ran: ran.sort() };
});
