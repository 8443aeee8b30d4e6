import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, open, page } from './session.mjs';
import {
  askOwn,
  giveVerdict,
  options,
  outcome,
  paste,
  say,
  set,
  shownDecision,
  texts,
} from './visitor.mjs';

const SLOTS = ['Monday 9:00', 'Monday 14:00', 'Tuesday 10:00', 'Thursday 11:30', 'Friday 16:00'];
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

/** Replies, and what each must come to for the walk to cover that kind of turn. */
const WALK = [
  ['monday', 'soft_reject clarify'],
  ['is there parking?', 'question pass'],
  ['more', 'more pass'],
  ['talk to a human', 'handoff pass'],
  ['Liked "Do you mean"', 'none ignore'],
  ['hmm', 'hesitate clarify'],
  ['you pick', 'indifferent confirm'],
  ['no', 'repair'],
  ['what are my options?', 'question explain'],
  ['monday', 'soft_reject clarify'],
  ['maybe friday', 'ask_clarify confirm'],
  ['show my calendar', 'new_topic pass'],
  ['not that', 'repair clarify'],
  ['monday', 'soft_reject clarify'],
  ['none of those', 'reject_list refine'],
  ['back to the options', 'resume clarify'],
];

/** Asks the engine, behind the page's back, what each position would choose next. */
async function assertDrawnAsCounted(after) {
  const { state } = await shownDecision();
  const probe = (reply) => call('v1/decide', { state, reply, trace: true });
  const pills = await options();
  const isOpen = (await probe('hmm')).action === 'clarify';
  assert.equal(pills.length > 0, isOpen, `after "${after}", a list is drawn if one is open`);
  if (!isOpen) return;
  const counted = [];
  for (const place of [...PLACES.slice(0, pills.length + 1), 'last']) {
    const { choice, suggested, trace } = await probe(`the ${place} one`);
    counted.push(trace.options.find(({ id }) => id === (choice ?? suggested))?.label);
  }
  const drawn = pills.map((text) => text.replace(/^\w /, ''));
  assert.deepEqual([...drawn, undefined, drawn.at(-1)], counted, `after "${after}"`);
}

const asks = {
  'a plain list': () => askOwn(SLOTS),
  'a lettered list': () => askOwn(SLOTS, 'Lettered'),
  'a spoken list': () => askOwn(SLOTS, 'Spoken'),
  'labels with their own letters': () => askOwn(SLOTS.map((slot, i) => `${'abcde'[i]}) ${slot}`)),
  'a numbered list in a message': () =>
    paste(`${SLOTS.map((slot, i) => `${i + 1}. ${slot}`).join('\n')}\n\nWhich do you prefer?`),
};

for (const [name, ask] of Object.entries(asks))
  test(`the list that is drawn is the one that positions count in: ${name}`, async () => {
    await open('#own');
    await ask();
    // Laying out each turn would double the time.
    await page.evaluate(() => (document.body.hidden = true));
    for (const [reply, kind] of WALK) {
      await say(reply);
      const { intent, action } = await shownDecision();
      assert.match(`${intent} ${action}`, new RegExp(`^${kind}`), reply);
      await assertDrawnAsCounted(reply);
    }
  });

test('"the last one" is the last pill, and those that do not fit fade', async () => {
  await open('#own');
  await askOwn(SLOTS);
  for (const reply of ['monday', 'is there parking?']) await say(reply);
  assert.deepEqual(await options(), SLOTS.slice(0, 2));
  await say('the last one');
  assert.equal(await outcome(), 'Execute Monday 14:00');

  await askOwn(SLOTS.slice(0, 3), 'Lettered');
  for (const reply of ['monday', 'is there parking?']) {
    await say(reply);
    assert.deepEqual(await options(), ['A Monday 9:00', 'B Monday 14:00', 'C Tuesday 10:00']);
    assert.deepEqual(await texts('.faded:enabled'), ['C Tuesday 10:00']);
  }
  await say('the last one');
  assert.equal(await outcome(), 'Execute Tuesday 10:00');
});

test('a list is drawn as it counts after a model reorders it, or a cue reopens it', async () => {
  await open();
  await set('Model', true);
  await say('my saved web pages');
  await giveVerdict('Links Panel E');
  assert.equal((await options())[0], 'Links Panel E');
  for (const reply of ['is there parking?', 'no', 'cancel', 'is there parking? back to the list']) {
    await say(reply);
    await assertDrawnAsCounted(reply);
  }
});
