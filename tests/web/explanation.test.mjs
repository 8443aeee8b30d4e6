import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TIME_ZONE, lastRequest, open, page, settled } from './session.mjs';
import { askOwn, outcome, press, runShownCurl, say, set, texts } from './visitor.mjs';

test('opens with an example decided and explained', async () => {
  await open();
  assert.equal(await outcome(), 'Execute Links Panel D');
  assert.equal(
    (await page.locator('.word > bdi').allInnerTexts()).join(' '),
    'can you ope panel d pls',
  );
  const widths = await page
    .locator('.bar span')
    .evaluateAll((bars) => bars.map((bar) => bar.offsetWidth));
  assert.equal(widths.indexOf(Math.max(...widths)), 1);
  assert.equal(await page.locator('.rung.reached').innerText(), 'act');
});

test('pills and suggestions answer, and an earlier turn can be explained again', async () => {
  await open();
  await press("don't open panel d");
  assert.equal(await outcome(), 'Clarify');
  assert.match(await page.locator('.evidence').innerText(), /negated/);
  await press('Links Panel E');
  assert.equal(await outcome(), 'Execute Links Panel E');
  await press('repair → clarify');
  assert.equal(await outcome(), 'Clarify');
});

test('roles, traits, settings and doubts are shown by name', async () => {
  await open();
  const tags = (kind) => page.locator(`.word code[data-kind=${kind}]`).allInnerTexts();
  await say('not panel d');
  assert.deepEqual([await tags('setting'), await tags('negated')], [['alone'], ['negated']]);
  assert.doesNotMatch(await page.locator('.facts').innerText(), /doubts/);
  await press('Start over');
  await say('to');
  assert.deepEqual(await tags('doubt'), ['?homophone']);
  await press('Start over');
  await say('maybe panel d is it if you like');
  assert.match(await page.locator('.facts').innerText(), /doubts\s+hedged/);
  const { trace } = await runShownCurl();
  const traits = trace.words.flatMap((word) => word.traits ?? []);
  const others = trace.words.flatMap(({ role, roles = [] }) => roles.filter((r) => r !== role));
  assert.ok(traits.length > 0 && others.length > 0);
  assert.deepEqual([await tags('trait'), await tags('role')], [traits, others]);
});

test('values are shown, with what ruled an option out', async () => {
  await open('#own');
  await set('Options', 'Basic $40\nPlus $60');
  await press('Ask this');
  await say('under $10');
  assert.match(await page.locator('.outcome').innerText(), /No option fits the values/);
  await say('under $50');
  assert.equal(await outcome(), 'Execute Basic $40');
  assert.equal(
    await page.locator('.word[data-role=value]').first().getAttribute('data-tone'),
    'accent',
  );
  const [basic, plus] = await page.locator('.evidence .values').allInnerTexts();
  assert.match(basic, /^price 40\D*$/);
  assert.match(plus, /^price 60\D*ruled out by “under \$50”$/);
});

test('a spoken name is shown with its sound', async () => {
  await open('#own');
  await askOwn(['Sean', 'Priya'], 'Spoken');
  await say('shawn');
  assert.equal(await outcome(), 'Confirm Sean');
  const [{ sound }] = (await runShownCurl()).trace.words;
  assert.equal(await page.locator('.word code[data-kind=sound]').innerText(), `/${sound}/`);
  assert.equal(await page.locator('.word small').innerText(), 'read as “sean”');
});

test('a reply of several lines shows what was left out, and why', async () => {
  await open();
  const field = page.getByLabel('Your reply');
  await field.fill('> <img src=x> פאנל Links Panel D');
  await field.press('Shift+Enter');
  await page.keyboard.insertText('\npanel e\n\nSent from my iPhone');
  assert.equal(await page.locator('.verdict').count(), 1);
  assert.equal(await field.getAttribute('rows'), '5');
  await field.press('Enter');
  await settled();
  assert.equal(await outcome(), 'Execute Links Panel E');
  assert.deepEqual(await page.locator('.left-out > *').allInnerTexts(), [
    ...['quotation', '> <img src=x> פאנל Links Panel D'],
    ...['signature', 'Sent from my iPhone'],
  ]);
  const words = await page.locator('.words').locator('bdi, .gap').allInnerTexts();
  assert.equal(words.join(' '), 'panel e');
  assert.deepEqual([await field.inputValue(), await field.getAttribute('rows')], ['', '1']);
  assert.equal((await runShownCurl()).choice, 'Links Panel E');
  await say('~~panel d~~');
  assert.match(await page.locator('#why').innerText(), /no words of their own/);
  await say('panel d');
  assert.equal(await page.locator('.left-out').count(), 0);
});

test('text stays text, in the page and in the curl command', async () => {
  await open();
  const label = `<img src=x onerror="alert(1)"> it's $(echo run)`;
  await press('Your own');
  await set('Question', label);
  await set('Options', `${label}\nTea`);
  await press('Ask this');
  await say(label);
  assert.equal(await outcome(), `Execute ${label}`);
  assert.equal(await page.locator('main img').count(), 0);
  assert.equal((await runShownCurl()).choice, label);
});

test('moving a threshold decides the last turn again', async () => {
  await open();
  await page.getByRole('slider', { name: 'Execute from' }).fill('1');
  await settled();
  assert.equal(await outcome(), 'Confirm Links Panel D');
  assert.equal(await page.locator('.verdict').count(), 1);
});

test('the values of a reply are listed, and "tomorrow" is the visitor’s', async () => {
  await open('#slots');
  assert.equal(await outcome(), 'Execute Thursday 16:00, $45');
  await say('tomorrow under $100');
  const day = new Intl.DateTimeFormat('en-CA', { timeZone: TIME_ZONE });
  const { now } = lastRequest();
  assert.match(now, /-09:30$/);
  assert.ok(Math.abs(Date.parse(now) - Date.now()) < 15 * 60_000, `${now} is not now`);
  const [date, price] = await texts('.read-values li');
  assert.match(date, new RegExp(`^tomorrow date ${day.format(Date.parse(now) + 86_400_000)}`));
  assert.equal(price, 'under $100 price < 100 $');
});
