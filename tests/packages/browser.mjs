// Drives Chromium. Usage: browser.mjs CHROMIUM (title | chat) URL
import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';

const [executablePath, task, url] = process.argv.slice(2);

const tasks = {
  async title(page) {
    console.log(await page.title());
  },

  async chat(page) {
    const pills = page.getByRole('group').getByRole('button');
    const answers = page.locator('.bot');
    async function turn(act) {
      const count = await answers.count();
      await act();
      await answers.nth(count).waitFor();
      return [await page.getByRole('heading').innerText(), await pills.allInnerTexts()];
    }
    const say = (text) =>
      turn(async () => {
        await page.getByLabel('Message').fill(text);
        await page.getByRole('button', { name: 'Send' }).click();
      });

    const panels = ['Links Panels', 'Links Panel D', 'Links Panel E'];
    assert.deepEqual(await say('open links panel'), ['Nothing is open', panels]);
    assert.deepEqual(await say('the second one'), ['Links Panel D', []]);
    assert.ok((await say('not that'))[1].includes('Links Panel E'));
    assert.deepEqual(await turn(() => pills.getByText('Panel E').click()), ['Links Panel E', []]);
    await say('<b>hello</b>');
    assert.equal(await page.locator('.person').last().innerText(), '<b>hello</b>');
  },
};

const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url, { waitUntil: 'networkidle' });
  await tasks[task](page);
  assert.deepEqual(errors, []);
} finally {
  await browser.close();
}
