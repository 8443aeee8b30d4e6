// The npm package with `embed` functions of the host's own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Conversation, decide, decideAsync, Engine, Sessions } from 'replyfit';

const OPTIONS = ['Calendar', 'Bookmarks', 'Inbox'];
const REPLY = 'my saved web pages';
const UNSURE = { ask: { options: OPTIONS }, reply: REPLY };
const VERDICT = { intent: 'select', choiceId: 'Inbox', confidence: 0.9 };
const SUGGESTED = ['confirm', 'Bookmarks', 'similar'];

const embed = (texts) => texts.map((text) => (/saved|Bookmarks/.test(text) ? [1, 0] : [0, 1]));
const outcome = ({ action, suggested, reason }) => [action, suggested, reason];

function recorder() {
  const calls = [];
  return Object.assign((texts) => (calls.push(texts), embed(texts)), { calls });
}

test('any function suggests', async () => {
  for (const form of [
    embed,
    async (texts) => embed(texts).map((row) => Float32Array.from(row)),
    (texts) => embed(texts).map((row) => Int8Array.of(9, ...row).subarray(1)),
    (texts) => ({ tolist: () => embed(texts) }),
  ]) {
    assert.deepEqual(outcome(await decideAsync(UNSURE, { embed: form })), SUGGESTED);
  }
});

test('conversations and sessions take it', async () => {
  const conversation = new Conversation().choose(OPTIONS);
  assert.deepEqual(outcome(await conversation.replyAsync(REPLY, { embed })), SUGGESTED);
  for (const [options, fields] of [[{ engine: new Engine({ embed }) }], [{}, { embed }]]) {
    const sessions = new Sessions(undefined, options);
    await sessions.choose('key', OPTIONS);
    assert.deepEqual(outcome(await sessions.reply('key', REPLY, fields)), SUGGESTED);
    assert.equal((await sessions.reply('key', 'yes')).choice, 'Bookmarks');
  }
});

test('it is asked only where it may be', async () => {
  const model = recorder();
  const engine = new Engine({ embed: model });
  const similarities = { Calendar: 0.1, Bookmarks: 0.1, Inbox: 0.9 };
  engine.decide(UNSURE);
  await engine.decideAsync({ ...UNSURE, reply: 'inbox' });
  await engine.decideAsync({ ...UNSURE, config: { suggest: false } });
  assert.equal((await engine.decideAsync({ ...UNSURE, similarities })).suggested, 'Inbox');
  assert.deepEqual(outcome(await engine.decideAsync(UNSURE, { embed })), SUGGESTED);
  await new Engine({ env: { REPLYFIT_SUGGEST: 'false' }, embed: model }).decideAsync(UNSURE);
  assert.deepEqual(model.calls, []);
  assert.throws(() => new Engine({ embed: Promise.resolve(embed) }), /`await` missing/);
});

test('each of the last few functions has its options remembered', async () => {
  const engine = new Engine();
  const [first, ...others] = Array.from({ length: 9 }, recorder);
  for (const model of [first, others[0], first, ...others, first]) {
    assert.deepEqual(outcome(await engine.decideAsync(UNSURE, { embed: model })), SUGGESTED);
  }
  assert.deepEqual(first.calls, [[REPLY, ...OPTIONS], [REPLY], [REPLY, ...OPTIONS]]);
});

test('many functions embed a long menu at once', async () => {
  const options = [...Array.from({ length: 100 }, (_, n) => `Room ${n}`), 'Bookmarks'];
  const turns = Array.from({ length: 20 }, (_, n) =>
    decideAsync(
      { ask: { options }, reply: REPLY },
      { embed: (texts) => sleep(n % 5, embed(texts)), timeoutMs: 60_000 },
    ),
  );
  for (const decision of await Promise.all(turns)) assert.deepEqual(outcome(decision), SUGGESTED);
});

test("a failure leaves the rules' decision, and the classifier follows", async () => {
  const each = (row) => (texts) => texts.map(() => row);
  const rubbish = [
    () => undefined,
    (texts) => texts,
    (texts) => embed(texts).slice(1),
    (texts) => new Float32Array(texts.length).fill(1),
    (texts) => Object.assign(Array(texts.length), [[1]]),
    () => [1, 3, 2, 2].map((length) => Array(length).fill(1)),
    ...[[], [NaN, 1], [0, 0], ['1', 1], [null, 1], BigInt64Array.of(1n)].map(each),
  ];
  for (const [cause, failing] of [
    ['the embed function threw RangeError', () => Promise.reject(new RangeError('secret'))],
    ['the embed function threw SyntaxError', () => JSON.parse('secret')],
    ...rubbish.map((failing) => ['bad_answer', failing]),
  ]) {
    const decision = await decideAsync(UNSURE, { embed: failing });
    assert.deepEqual(outcome(decision), outcome(decide(UNSURE)));
    assert.equal(decision.telemetry.model_error.split(':')[0], cause, String(failing));
    const next = await decideAsync(UNSURE, { embed: failing, model: () => VERDICT });
    assert.equal(next.suggested, 'Inbox');
  }
});

test('a hanging function is told to stop, and leaves the classifier no time', async () => {
  const signals = [];
  const hang = (_, { signal }) => new Promise(() => signals.push(signal));
  const { telemetry } = await decideAsync(UNSURE, { embed: hang, model: hang, timeoutMs: 30 });
  assert.equal(telemetry.model_error, 'timeout; timeout');
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true],
  );
});

test('two that are each in time can be late together', async () => {
  const { telemetry } = await decideAsync(UNSURE, {
    embed: (texts) => sleep(200, Array(texts.length).fill([1])),
    model: () => sleep(200, VERDICT),
    timeoutMs: 300,
  });
  assert.equal(telemetry.model_error, 'timeout');
});
