import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import * as replyfit from 'replyfit';

const { Conversation, decide, decideAsync, Engine, ReplyfitError } = replyfit;
const { MemoryStore, RedisStore, Sessions } = replyfit;

const DRINKS = ['Tea', 'Coffee'];
const UNSURE = {
  ask: { options: ['Calendar', 'Bookmarks', 'Inbox'] },
  reply: 'my saved web pages',
};
const VERDICT = { intent: 'select', choiceId: 'Bookmarks', confidence: 0.9 };

const read = (name) => readFileSync(new URL(name, import.meta.url));
const coded = (code) => (error) => error instanceof ReplyfitError && error.code === code;
const circular = {};
circular.self = circular;

test('require and import give the same objects, and leave no global', () => {
  assert.deepEqual(createRequire(import.meta.url)('replyfit'), { ...replyfit });
  assert.equal(globalThis.replyfit, undefined);
});

test('a bad request throws, and the next one is served', async () => {
  for (const [bad, code] of [
    [undefined, 'invalid_request'],
    ['tea', 'invalid_request'],
    [{}, 'invalid_request'],
    [{ reply: 'a', id: 1n }, 'invalid_request'],
    [{ reply: 'a', id: circular }, 'invalid_request'],
    [{ reply: 'a', config: [] }, 'invalid_request'],
    [{ reply: 'a', targets: [{ label: 'a', attributes: { b: [] } }] }, 'invalid_request'],
    [{ reply: 'a', state: { junk: 1 } }, 'invalid_state'],
    [{ reply: 'a', padding: 'ק'.repeat(5e6) }, 'limit_exceeded'],
  ]) {
    assert.throws(() => decide(bad), coded(code));
    await assert.rejects(decideAsync(bad, { model: () => VERDICT }), coded(code));
    assert.equal(decide({ ask: { options: DRINKS }, reply: '2' }).choice, 'Coffee');
  }
});

test('any value is read as its JSON would be', () => {
  class Drink {
    name = 'Tea';
  }
  const values = [
    ...[0, -0, -1.5, 1e21, 1e-7, NaN, Infinity, true, null, undefined, () => 1, Symbol('a')],
    ...['', 'a"\\\n\0\x7f\u2028', 'שלום 👍', 'x'.repeat(70000), 'ק'.repeat(30000), Array(2)],
    ...[{ a: undefined, b: 1, 2: [] }, Object.create({ inherited: 1 }), Object.create(null)],
    ...[new Date(0), new Drink(), new Map([[1, 2]]), Object(3), { toJSON: (key) => key }],
    JSON.parse('{"__proto__": 1, "constructor": 2}'),
  ];
  for (const value of values) {
    const id = [value, { value }];
    assert.deepEqual(decide({ id, reply: 'hi' }).id, JSON.parse(JSON.stringify(id)));
  }
});

test('a request of any length near the end of the room for it is read whole', () => {
  for (let length = 65_480; length < 65_540; length++) {
    assert.equal(decide({ padding: 'x'.repeat(length), reply: 'hi', id: [17] }).id[0], 17);
  }
});

test('a getter may decide while its request is being read', () => {
  const request = {
    ask: { options: DRINKS },
    get reply() {
      return decide({ ask: { options: ['Milk', 'Coffee'] }, reply: '2' }).choice;
    },
  };
  assert.deepEqual(decide(request), decide({ ask: request.ask, reply: 'Coffee' }));
});

test('a bad setting or pack throws', () => {
  assert.throws(() => new Engine({ config: { max_atempts: 1 } }), coded('invalid_config'));
  assert.throws(() => new Engine({ env: { REPLYFIT_AUTO_EXECUTE: 'perhaps' } }), /AUTO_EXECUTE/);
  for (const packs of [['nonsense'], [3], 'text']) {
    assert.throws(() => new Engine({ packs }), coded('invalid_pack'));
  }
});

test('decisions do not grow the memory', () => {
  const request = { ask: { options: DRINKS }, reply: 'coffee' };
  const before = process.memoryUsage().external;
  for (let i = 0; i < 20000; i++) decide(request);
  assert.ok(process.memoryUsage().external - before < 4e6);
});

test('a pack adds phrases', () => {
  const action = (options) =>
    new Conversation(options).consent('Ship it?').reply('splendiferous').action;
  assert.notEqual(action({}), 'advance');
  assert.equal(action({ packs: [read('team.pack')] }), 'advance');
  assert.equal(action({ engine: new Engine({ packs: [String(read('team.pack'))] }) }), 'advance');
});

test('a conversation carries state', () => {
  const conversation = new Conversation().choose(DRINKS);
  assert.equal(conversation.reply('hmm').action, 'clarify');
  assert.equal(conversation.pick('Tea').choice, 'Tea');
  assert.equal(conversation.reply('the other one').choice, 'Coffee');
  assert.equal(conversation.consent('Sugar?').close().action, 'ignore');
  assert.equal(conversation.reply('yes').action, 'pass');
});

test('a question is not asked again', () => {
  const conversation = new Conversation().consent('Send it?');
  const replies = ["what's the weather in Paris tomorrow?", 'yes', 'yes', 'yes'];
  const actions = replies.map((text) => conversation.reply(text).action);
  assert.deepEqual(actions, ['pass', 'confirm', 'advance', 'pass']);
});

test('a question outlives an error, a duplicate and a sort', () => {
  const conversation = new Conversation();
  const options = [...DRINKS];
  conversation.reply('hello', { message_id: 'm1' });
  conversation.choose(options);
  options.sort();
  assert.throws(() => conversation.pick('Juice'), coded('invalid_request'));
  assert.equal(conversation.reply('hello', { message_id: 'm1' }).reason, 'duplicate');
  assert.equal(conversation.reply('the first one').choice, 'Tea');
});

test("a turn's config joins the conversation's", () => {
  const conversation = new Conversation({ config: { classifier: true } }).choose(
    UNSURE.ask.options,
  );
  assert.ok(conversation.reply(UNSURE.reply, { config: { max_attempts: 9 } }).consult);
});

test('a saved conversation goes on', () => {
  const saved = String(read('conversation-v1.json'));
  const conversation = Conversation.fromJSON(saved);
  assert.deepEqual(conversation.toJSON(), JSON.parse(saved));
  assert.equal(conversation.reply('2', { message_id: 'm1' }).reason, 'duplicate');
  assert.equal(conversation.reply('2').choice, 'Large');
  const again = Conversation.fromJSON(JSON.stringify(conversation));
  assert.equal(again.reply('the other one').choice, 'Small');
  for (const damaged of ['{', '[]', {}, { version: 2 }, null]) {
    assert.throws(() => Conversation.fromJSON(damaged), coded('invalid_state'));
  }
});

test('attributes are saved, and a turn may give the time', () => {
  const flights = [
    {
      id: 'ua',
      label: 'United',
      attributes: { departs: '2027-01-05T07:30', price: 1e21, 7: true },
    },
    { id: 'dl', label: 'Delta', attributes: { departs: '2027-01-06T18:15', price: 0.1 + 0.2 } },
  ];
  const restore = (conversation) => Conversation.fromJSON(JSON.stringify(conversation));
  const asked = restore(new Conversation().choose(flights));
  assert.equal(asked.reply('hmm').action, 'clarify');
  assert.equal(restore(asked).reply('the cheapest').choice, 'dl');
  assert.equal(restore(asked).reply('tomorrow', { now: '2027-01-04T09:00:00-05:00' }).choice, 'ua');
  assert.equal(restore(asked).reply('tomorrow', { now: '2027-01-05T09:00:00-05:00' }).choice, 'dl');
  assert.notEqual(restore(asked).reply('tomorrow').action, 'execute');
});

test('letters, speech and a recommendation are saved', () => {
  const people = ['Sean', { id: 'p', label: 'Priya', recommended: true }];
  const asked = new Conversation().choose(people, { lettered: true, spoken: true });
  assert.match(asked.reply('hmm').say, /Sean.*Priya/);
  const reply = (text) => Conversation.fromJSON(JSON.stringify(asked)).reply(text, { trace: true });
  assert.equal(reply('b').choice, 'p');
  assert.equal(reply('shawn').suggested, 'Sean');
  const { intent, suggested } = reply('you pick');
  assert.deepEqual([intent, suggested], ['indifferent', 'p']);
  assert.deepEqual(reply('~~Seán~~ Priya').trace.left_out, [
    { text: '~~Seán~~', why: 'struck', start: 0, end: 9 },
  ]);
});

test('a model function may be sync or async', async () => {
  for (const model of [() => VERDICT, async () => JSON.stringify(VERDICT)]) {
    const { action, suggested } = await decideAsync(UNSURE, { model });
    assert.deepEqual([action, suggested], ['confirm', 'Bookmarks']);
  }
  assert.deepEqual(Object.keys(UNSURE), ['ask', 'reply']);
});

test('a model is asked only where it may be', async () => {
  const asked = [];
  const model = (consult) => void asked.push(consult);
  await decideAsync({ ...UNSURE, reply: 'inbox' }, { model });
  await decideAsync({ ...UNSURE, config: { classifier: false } }, { model });
  await decideAsync({ ...UNSURE, verdict: VERDICT }, { model });
  await new Engine({ env: { REPLYFIT_CLASSIFIER: 'false' } }).decideAsync(UNSURE, { model });
  assert.deepEqual(asked, []);
  await decideAsync(UNSURE, { model });
  assert.ok(asked[0].user.includes(UNSURE.reply));
});

test("a failing model leaves the rules' decision", async () => {
  const rubbish = [undefined, null, 7, 'Sure!', [], circular, '\ud83d', 'x'.repeat(5e6)];
  for (const model of [
    () => assert.fail('secret'),
    () => Promise.reject('secret'),
    ...rubbish.map((answer) => () => answer),
  ]) {
    const { action, source, telemetry } = await decideAsync(UNSURE, { model });
    assert.deepEqual([action, source], ['clarify', 'rule']);
    assert.doesNotMatch(telemetry.model_error, /secret/);
  }
});

test('a hanging model times out and is told to stop', async () => {
  const signals = [];
  const model = (_, { signal }) => new Promise(() => signals.push(signal));
  const engine = new Engine({ env: { REPLYFIT_MODEL_TIMEOUT_MS: '30' } });
  const decisions = [
    await decideAsync(UNSURE, { model, timeoutMs: 30 }),
    await engine.decideAsync(UNSURE, { model }),
  ];
  assert.deepEqual(
    decisions.map(({ telemetry }) => telemetry.model_error),
    ['timeout', 'timeout'],
  );
  assert.deepEqual(
    signals.map(({ aborted }) => aborted),
    [true, true],
  );
});

test('turns do not overlap', async () => {
  const conversation = new Conversation().choose(UNSURE.ask.options);
  const turn = conversation.replyAsync(UNSURE.reply, { model: async () => VERDICT });
  assert.throws(() => conversation.pick('Inbox'), coded('invalid_request'));
  await turn;
  assert.equal(conversation.reply('yes').choice, 'Bookmarks');
});

test('said finds the question', () => {
  const conversation = new Conversation().said('Staging or production?', { id: 'q1' });
  assert.equal(conversation.question.options.length, 2);
  const restored = Conversation.fromJSON(JSON.stringify(conversation));
  assert.equal(restored.reply('production', { reply_to: 'q1' }).choice, '2');
  assert.equal(restored.said('How many replicas?').question, undefined);
  assert.equal(restored.reply('1').action, 'pass');
});

test('said leaves an approval or a gate open', () => {
  const conversation = new Conversation().approval(['Send the email']).said('Shall I tidy up?');
  assert.equal(conversation.reply('yes').action, 'confirm');
  assert.equal(conversation.reply('yes').action, 'execute');
  for (let round = 0; round < 2; round++) {
    conversation.choose(DRINKS, { required: true }).said('Take your time.');
    assert.equal(conversation.reply("what's the weather in Paris?").action, 'clarify');
    assert.equal(conversation.reply('2').choice, 'Coffee');
  }
});

test('the time is sent while an ask may expire', () => {
  const expires = new Date(Date.now() + 86_400_000);
  for (const ask of ['consent', 'said']) {
    const conversation = new Conversation()[ask]('Shall I send it?', { expires });
    assert.equal(conversation.reply('hmm').action, 'clarify');
    const reply = (fields) => Conversation.fromJSON(conversation.toJSON()).reply('yes', fields);
    assert.equal(reply().action, 'advance');
    assert.equal(reply({ now: '2999-01-01T00:00:00Z' }).reason, 'expired');
  }
  const expired = new Conversation().approval(['Pay'], { expires: '2001-01-01T00:00:00Z' });
  assert.deepEqual(expired.reply('yes').rejected, ['Pay']);
  const invalid = { expires: new Date(NaN) };
  assert.throws(() => new Conversation().consent('Send it?', invalid), coded('invalid_request'));
});

test('turns of a session that overlap act once', async () => {
  const sessions = new Sessions();
  await sessions.consent('a', 'Send it?');
  const turns = await Promise.all([sessions.reply('a', 'yes'), sessions.reply('a', 'yes')]);
  assert.deepEqual(turns.map(({ action }) => action).sort(), ['advance', 'pass']);
});

test('a memory store forgets what is old or does not fit', (t) => {
  const store = new MemoryStore(10);
  for (const key of 'abc') assert.ok(store.swap(key, null, '1234', 60_000));
  assert.deepEqual([store.get('a'), store.get('b')], [null, '1234']);
  assert.ok(!store.swap('b', 'other', '5678', 60_000));
  assert.throws(() => store.swap('d', null, '1'.repeat(10), 60_000), coded('limit_exceeded'));
  const later = Date.now() + 61_000;
  t.mock.method(Date, 'now', () => later);
  assert.equal(store.get('b'), null);
});

test('a bad store throws', () => {
  assert.throws(() => new Sessions({}), coded('invalid_config'));
  assert.throws(() => new Sessions(undefined, { ttlMs: 0 }), coded('invalid_config'));
  assert.throws(() => new RedisStore('redis://127.0.0.1'), coded('invalid_config'));
});
