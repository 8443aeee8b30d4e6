import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MemorySessionStorage } from 'grammy';
import { Approvals } from 'replyfit/grammy';
import { stubbedBot } from './grammy-host.mjs';
import { CALLS, runExample } from './shared.mjs';

const [EMAIL, DELETION] = CALLS;

/** `verdicts` gains a line for each call that is settled, and `passed` each update that goes on. */
function setUp() {
  const telegram = stubbedBot();
  const [verdicts, passed] = [[], []];
  const approvals = new Approvals(
    (_, calls) => verdicts.push(...calls.map(({ name, approved }) => `${name} ${approved}`)),
    { storage: new MemorySessionStorage() },
  );
  // Before the middleware, as an agent that comes to its calls in its own time.
  telegram.bot.hears(/^\[/, (ctx) => approvals.ask(ctx, JSON.parse(ctx.message.text)));
  telegram.bot.use(approvals, (ctx) => passed.push(ctx.update));
  const ask = (...calls) => telegram.write(JSON.stringify(calls));
  return Object.assign(telegram, { ask, verdicts, passed });
}

const yesButton = (message) => message.reply_markup.inline_keyboard.at(-1)[0].callback_data;

test("the docs' host works", async () => {
  const { bot, write } = stubbedBot();
  const ran = [];
  const given = { bot, storage: new MemorySessionStorage(), plan: async () => CALLS };
  await runExample('replyfit/grammy', { ...given, runTool: (call) => ran.push(call.name) });
  assert.match((await write('tidy up'))[0].text, /^Approve these calls\?/);
  await write('1 yes, 2 no');
  assert.deepEqual(ran, ['send_email']);
});

test('a quote or a button reaches an earlier approval', async () => {
  const { ask, write, click, verdicts } = setUp();
  const [first] = await ask(EMAIL);
  const [second] = await ask(DELETION);
  await ask({ name: 'pay', args: {} });
  await write('no', { reply_to_message: first });
  await click(yesButton(second));
  assert.deepEqual(verdicts, ['send_email false', 'delete_file true']);
});

test('only the person who was asked may answer', async () => {
  const { ask, write, click, verdicts } = setUp();
  const [asked] = await ask(EMAIL);
  await write('yes', { from: { id: 2 }, reply_to_message: asked });
  await click(yesButton(asked), { id: 2 });
  assert.deepEqual(verdicts, []);
  await write('/approve@test_bot');
  assert.deepEqual(verdicts, ['send_email true']);
});

test('what is no answer rejects the calls, and goes on', async () => {
  for (const deliver of [
    ({ write }) => write('yes', { forward_origin: { type: 'user' } }),
    ({ write }) => write('yes', { reply_to_message: { message_id: 5 } }),
    ({ write }) => write(undefined, { photo: [] }),
    ({ click }) => click('another button'),
  ]) {
    const telegram = setUp();
    await telegram.ask(EMAIL);
    await deliver(telegram);
    await telegram.write('yes');
    assert.deepEqual(telegram.verdicts, ['send_email false']);
    assert.equal(telegram.passed.length, 2);
  }
});

test("a message in a forum's topic quotes nothing", async () => {
  const { ask, write, verdicts } = setUp();
  await ask(EMAIL);
  await write('yes', { reply_to_message: { message_id: 5, forum_topic_created: {} } });
  assert.deepEqual(verdicts, ['send_email true']);
});

test('two clicks at once act once', async () => {
  const { ask, click, verdicts } = setUp();
  const [asked] = await ask(EMAIL);
  await Promise.all([click(yesButton(asked)), click(yesButton(asked))]);
  assert.deepEqual(verdicts, ['send_email true']);
});

test('an update that comes again does not answer the next approval', async () => {
  const { ask, write, verdicts } = setUp();
  for (const call of CALLS) {
    await ask(call);
    await write('yes', {}, { update_id: 7 });
  }
  assert.deepEqual(verdicts, ['send_email true']);
});

test('calls that could not be sent cannot be approved', async () => {
  const telegram = setUp();
  telegram.failing = 'sendMessage';
  await assert.rejects(telegram.ask(EMAIL), /refused/);
  telegram.failing = undefined;
  await telegram.write('yes');
  assert.deepEqual(telegram.verdicts, []);
});

test('a click that Telegram finds too old still counts', async () => {
  const telegram = setUp();
  const [asked] = await telegram.ask(EMAIL);
  telegram.failing = 'answerCallbackQuery';
  await telegram.click(yesButton(asked));
  assert.deepEqual(telegram.verdicts, ['send_email true']);
});

test('a long call is sent whole, in parts that cannot pass for other calls', async () => {
  const body = '😀'.repeat(5000);
  const parts = await setUp().ask({ name: 'post', args: { body } }, EMAIL);
  assert.ok(parts.every(({ text, parse_mode }) => text.length <= 4096 && !parse_mode));
  const lines = parts.flatMap(({ text }) => text.split('\n')).slice(1);
  assert.deepEqual(
    lines.map((line) => line[0]),
    ['1', '…', '…', '2'],
  );
  assert.equal(lines.slice(0, 3).join('').replaceAll('…', ''), `1. post(body: "${body}")`);
  assert.deepEqual(
    parts.filter((part) => part.reply_markup),
    parts.slice(-1),
  );
});

test('the calls that come back are those that were shown', async () => {
  const { bot, write } = stubbedBot();
  const settled = [];
  const approvals = new Approvals((_, calls) => settled.push(...calls));
  const call = { name: 'pay', args: { limit: Infinity }, order: 7 };
  bot.use(approvals, (ctx) => approvals.ask(ctx, [call]));
  assert.match((await write('go'))[0].text, /pay\(limit: null\)/);
  await write('yes');
  assert.deepEqual(settled, [{ ...call, args: { limit: null }, approved: true }]);
});

test('bad input is named', async () => {
  assert.throws(() => new Approvals(), /onVerdicts/);
  assert.throws(() => new Approvals(() => {}, { storage: {} }), /store must be/);
  await assert.rejects(setUp().ask(), /options/);
  await assert.rejects(setUp().ask({ tool: 'pay' }), /calls: must be/);
});
