import assert from 'node:assert/strict';
import { test } from 'node:test';
import { call, open, page } from './session.mjs';
import { askOwn, outcome, press, say, set, texts } from './visitor.mjs';

const directions = (selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => getComputedStyle(each).direction));

test('every language of the server is offered by name, under its level', async () => {
  await open('#own');
  const { languages } = await call('v1/config');
  const offered = await page
    .locator('[name=lang] option')
    .evaluateAll((all) =>
      all.map(({ value, text, parentNode }) => [value, text, parentNode.label]),
    );
  assert.ok(languages.length >= 156);
  assert.equal(offered.length, languages.length);
  for (const { tag, name, level } of languages) {
    const [, text, group] = offered.find(([value]) => value === tag);
    assert.ok(text.includes(name) && group.toLowerCase().startsWith(level), tag);
  }
  await page.getByLabel('Language').pressSequentially('Finn');
  assert.equal(await page.getByLabel('Language').inputValue(), 'fi');
  assert.match((await texts('#language-note'))[0], /^Basic/);

  const rightToLeft = await page.evaluate(
    async (tags) => {
      const { directionOfLanguage } = await import('./bidi.js');
      return tags.filter((tag) => directionOfLanguage(tag) === 'rtl');
    },
    languages.map(({ tag }) => tag),
  );
  const byCldr = ({ tag }) =>
    ['Arab', 'Hebr', 'Syrc', 'Thaa', 'Nkoo', 'Adlm'].includes(
      new Intl.Locale(tag).maximize().script,
    );
  assert.deepEqual(
    rightToLeft,
    languages.filter(byCldr).map(({ tag }) => tag),
  );
});

test('the Hebrew coach runs right to left', async () => {
  await open();
  await press('Hebrew coach');
  assert.equal(await outcome(), 'Explain');
  const bot = await page.locator('.from-bot .bubble').first().boundingBox();
  const person = await page.locator('.from-person .bubble').boundingBox();
  assert.ok(bot.x + bot.width > person.x + person.width);
  assert.equal(
    (await page.locator('.words').locator('bdi, .gap').allInnerTexts())
      .join('')
      .replaceAll(' ', ''),
    'רגע,מהזה?',
  );
  await press('כן, מה הנושא?');
  assert.equal(await outcome(), 'Advance');
});

test('each text runs its own way, whatever word it opens with', async () => {
  await open('#own');
  await askOwn(['תה', '', 'קפה']);
  await set('Question', 'iPhone או תה?');
  await set('Language', 'he');
  await press('Ask this');
  await say('the second one!');
  assert.equal(await outcome(), 'Execute קפה');
  assert.deepEqual(await directions('.bubble > span'), ['rtl', 'ltr', 'rtl']);

  // A basic language's `say` is English, though it names a label.
  await set('Language', 'ps');
  await askOwn(['چای', 'اوبه']);
  await say('maybe چای');
  assert.match((await texts('.bubble')).at(-1), /^Do you mean چای/);
  assert.deepEqual(await directions('#transcript, .bubble > span'), ['rtl', 'rtl', 'rtl', 'ltr']);
});
