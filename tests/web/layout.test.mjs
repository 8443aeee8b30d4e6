import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, page, settled } from './session.mjs';
import { askOwn, focused, outcome, press, say, set, texts } from './visitor.mjs';

const PHONE = { width: 390, height: 844 };

async function assertReplyBoxInView(where) {
  const bottom = await page.evaluate(() => {
    scrollTo(0, 0);
    return document.querySelector('#reply').getBoundingClientRect().bottom - innerHeight;
  });
  assert.ok(bottom <= 0, `${where}: ${bottom} px below the fold`);
}

const tabNames = () => texts('#presets button');

test('the reply box is in view on a laptop, on every tab', async () => {
  await open();
  for (const name of await tabNames()) {
    await press(name);
    await assertReplyBoxInView(name);
  }
  for (const [width, height] of [
    [1366, 650],
    [1100, 700],
  ]) {
    await page.setViewportSize({ width, height });
    await assertReplyBoxInView(`${width} × ${height}`);
  }
});

test('on a phone, no label is cut off in the evidence or the verdict’s picker', async () => {
  await open('', PHONE);
  await assertReplyBoxInView('a phone');
  const labels = ['A', 'B'].map((end) => `Quarterly report for the northern region, draft ${end}`);
  await set('Model', true);
  await askOwn(labels);
  await say('my saved web pages');
  const whollyShown = await page.locator('#why bdi').evaluateAll((all) =>
    all
      .filter((element) => {
        for (let box = element; box; box = box.parentElement)
          if (box.clientWidth && box.scrollWidth > box.clientWidth + 4) return false;
        return true;
      })
      .map((element) => element.textContent),
  );
  assert.deepEqual(
    whollyShown.filter((text) => labels.includes(text)),
    [...labels, ...labels],
  );
});

test('on a phone, a tap on a decision scrolls to its explanation', async () => {
  await open('', PHONE);
  await page.getByRole('button', { name: 'select → execute' }).click();
  const { y, height } = await page.locator('.outcome').boundingBox();
  assert.ok(y >= 0 && y + height <= PHONE.height + 1);
});

test('nothing is wider than a small phone, which may be dark', async () => {
  await open('', { width: 340, height: 700 });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await say('a'.repeat(300));
  for (const name of await tabNames()) {
    assert.equal(await width(), 340, `before ${name}`);
    await press(name);
  }
  assert.equal(await width(), 340);
  const red = () =>
    page.evaluate(() => +getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]);
  assert.ok((await red()) > 200);
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.ok((await red()) < 50);
});

test('works by keyboard alone', async () => {
  await open();
  for (let tabs = 0; tabs < 30 && (await focused()) !== 'Links Panel E'; tabs++)
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await settled();
  assert.equal(await outcome(), 'Execute Links Panel E');
  assert.equal(await focused(), 'select → execute');
});

test('every control has a name', async () => {
  await open('#own');
  await set('Model', true);
  await say('my saved web pages');
  for (const kind of ['Question', 'Message', 'Calls']) {
    await set(kind, true);
    const controls = (await page.locator('body').ariaSnapshot()).match(
      /- '?(button|textbox|checkbox|radio|switch|slider|spinbutton|combobox)\b.*/g,
    );
    assert.deepEqual(
      controls.filter((control) => !/^- '?\w+ "/.test(control)),
      [],
    );
  }
});
