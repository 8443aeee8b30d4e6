import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, before, test } from 'node:test';
import { launchBrowser, settled, startServer } from './harness.mjs';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launchBrowser(), startServer()])));
after(() => Promise.all([browser?.close(), server?.stop()]));

/** Opens the page. The test fails on a script error, a CSP violation or a request elsewhere. */
async function open(t, options = {}) {
  const page = await browser.newPage(options);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'console',
    (message) => /Content Security|Trusted/.test(message.text()) && problems.push(message.text()),
  );
  page.on(
    'request',
    (request) => request.url().startsWith(server.url) || problems.push(request.url()),
  );
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(server.url);
  await settled(page);
  return page;
}

async function press(page, name) {
  await page.getByRole('button', { name, exact: true, disabled: false }).click();
  await settled(page);
}

async function say(page, reply) {
  await page.getByLabel('Your reply').fill(reply);
  await page.keyboard.press('Enter');
  await settled(page);
}

const outcome = async (page) => (await page.locator('.outcome h2').innerText()).trim();

async function runShownCurl(page, env = {}) {
  const command = await page.locator('.curl').textContent();
  const options = { env: { PATH: process.env.PATH, ...env }, stdio: 'pipe' };
  return JSON.parse(execFileSync('sh', ['-c', command], options));
}

test('opens with an example decided and explained', async (t) => {
  const page = await open(t);
  assert.equal(await outcome(page), 'Execute Links Panel D');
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

test('pills and suggestions answer, and an earlier turn can be explained again', async (t) => {
  const page = await open(t);
  await press(page, "don't open panel d");
  assert.equal(await outcome(page), 'Clarify');
  assert.match(await page.locator('.evidence').innerText(), /negated/);
  await press(page, 'Links Panel E');
  assert.equal(await outcome(page), 'Execute Links Panel E');
  await press(page, 'repair → clarify');
  assert.equal(await outcome(page), 'Clarify');
});

test('roles, traits, settings and doubts are shown by name', async (t) => {
  const page = await open(t);
  const tags = (kind) => page.locator(`.word code[data-kind=${kind}]`).allInnerTexts();
  await say(page, 'not panel d');
  assert.deepEqual([await tags('setting'), await tags('negated')], [['alone'], ['negated']]);
  assert.doesNotMatch(await page.locator('.facts').innerText(), /doubts/);
  await press(page, 'Start over');
  await say(page, 'to');
  assert.deepEqual(await tags('doubt'), ['?homophone']);
  await press(page, 'Start over');
  await say(page, 'maybe panel d is it if you like');
  assert.match(await page.locator('.facts').innerText(), /doubts\s+hedged/);
  const { trace } = await runShownCurl(page);
  const traits = trace.words.flatMap((word) => word.traits ?? []);
  const others = trace.words.flatMap(({ role, roles = [] }) => roles.filter((r) => r !== role));
  assert.ok(traits.length > 0 && others.length > 0);
  assert.deepEqual([await tags('trait'), await tags('role')], [traits, others]);
});

test('a closed list is remembered when the bot does not ask again', async (t) => {
  const page = await open(t);
  await page.getByRole('switch', { name: 'Keep asking' }).uncheck();
  assert.equal(await page.locator('.pills button:enabled').count(), 0);
  await say(page, 'not that');
  await say(page, 'the last one');
  assert.equal(await outcome(page), 'Execute Links Panel E');
});

test('the Hebrew coach runs right to left', async (t) => {
  const page = await open(t);
  await press(page, 'Hebrew coach');
  assert.equal(await outcome(page), 'Explain');
  const bot = await page.locator('.from-bot .bubble').first().boundingBox();
  const person = await page.locator('.from-person .bubble').boundingBox();
  assert.ok(bot.x + bot.width > person.x + person.width);
  assert.equal(
    (await page.locator('.words').locator('bdi, .gap').allInnerTexts())
      .join('')
      .replaceAll(' ', ''),
    'רגע,מהזה?',
  );
  await press(page, 'כן, מה הנושא?');
  assert.equal(await outcome(page), 'Advance');
});

test('a risky approval needs more than ok', async (t) => {
  const page = await open(t);
  await press(page, 'Risky approval');
  assert.match(await outcome(page), /^Confirm/);
  await press(page, 'yes, delete it');
  assert.equal(await outcome(page), 'Advance');
});

test('moving a threshold decides the last turn again', async (t) => {
  const page = await open(t);
  await page.getByRole('slider', { name: 'Execute from' }).fill('1');
  await settled(page);
  assert.equal(await outcome(page), 'Confirm Links Panel D');
  assert.equal(await page.locator('.verdict').count(), 1);
});

test("a model's verdict executes only with the switch on", async (t) => {
  const page = await open(t);
  await page.getByRole('switch', { name: /^Model/ }).check();
  await say(page, 'my saved web pages');
  await page.getByLabel('The model’s choice').selectOption('Links Panel E');
  await press(page, 'Give verdict');
  assert.equal(await outcome(page), 'Confirm Links Panel E');
  assert.match(await page.locator('.facts').innerText(), /auto_execute_off/);
  await page.getByRole('switch', { name: 'Auto-execute' }).check();
  await settled(page);
  assert.equal(await outcome(page), 'Execute Links Panel E');
});

test('a suggestion by meaning shows the similarities in place of the ladder', async (t) => {
  const page = await open(t);
  const similarities = { 'Links Panels': -0.1, 'Links Panel D': 0.2, 'Links Panel E': 0.62 };
  await page.route('**/v1/decide', (route) => {
    const request = { ...route.request().postDataJSON(), config: { suggest: true }, similarities };
    return route.continue({ postData: JSON.stringify(request) });
  });
  await say(page, 'my saved web pages');
  assert.equal(await outcome(page), 'Confirm Links Panel E');
  assert.match(await page.locator('.outcome').innerText(), /closest in meaning/);
  const shown = await page.locator('.similarities code').allInnerTexts();
  assert.deepEqual(shown, ['-0.10', '0.20', '0.62']);
  assert.match(await page.locator('#why').innerText(), /from 0\.\d\d, if it leads by 0\.\d\d/);
  assert.equal(await page.locator('.ladder').count(), 0);
});

test('own options and language', async (t) => {
  const page = await open(t);
  await press(page, 'Your own');
  await page.getByRole('textbox', { name: /^Options/ }).fill('תה\n\nקפה\n');
  await page.getByLabel('Language').selectOption('he');
  await press(page, 'Ask this');
  await say(page, 'השני');
  assert.equal(await outcome(page), 'Execute קפה');
});

test('values are shown, with what ruled an option out', async (t) => {
  const page = await open(t);
  await press(page, 'Your own');
  await page.getByRole('textbox', { name: /^Options/ }).fill('Basic $40\nPlus $60');
  await press(page, 'Ask this');
  await say(page, 'under $10');
  assert.match(await page.locator('.outcome').innerText(), /No option fits the values/);
  await say(page, 'under $50');
  assert.equal(await outcome(page), 'Execute Basic $40');
  assert.equal(
    await page.locator('.word[data-role=value]').first().getAttribute('data-tone'),
    'accent',
  );
  const [basic, plus] = await page.locator('.evidence .values').allInnerTexts();
  assert.match(basic, /^price 40\D*$/);
  assert.match(plus, /^price 60\D*ruled out by “under \$50”$/);
});

async function askOwn(page, options, ...switches) {
  await press(page, 'Your own');
  await page.getByRole('textbox', { name: /^Options/ }).fill(options.join('\n'));
  for (const name of switches) await page.getByRole('checkbox', { name }).check();
  await press(page, 'Ask this');
}

const livePills = (page) => page.locator('.pills button:enabled').allInnerTexts();

test('a lettered list keeps its letters when it narrows', async (t) => {
  const page = await open(t);
  await askOwn(page, ['Coffee', 'Green tea', 'Black tea'], 'Lettered');
  assert.deepEqual(await livePills(page), ['A Coffee', 'B Green tea', 'C Black tea']);
  await say(page, 'tea');
  assert.deepEqual(await livePills(page), ['B Green tea', 'C Black tea']);
  await say(page, 'c');
  assert.equal(await outcome(page), 'Execute Black tea');
});

test('the recommended option is marked and suggested', async (t) => {
  const page = await open(t);
  await askOwn(page, ['Monthly', 'Yearly']);
  await page.getByLabel('Recommended').selectOption('Yearly');
  await askOwn(page, ['Weekly', 'Monthly', 'Yearly']);
  assert.deepEqual(await livePills(page), ['Weekly', 'Monthly', 'Yearly · recommended']);
  await press(page, 'you pick');
  assert.equal(await outcome(page), 'Confirm Yearly');
});

test('a spoken name is shown with its sound', async (t) => {
  const page = await open(t);
  await askOwn(page, ['Sean', 'Priya'], 'Spoken');
  await say(page, 'shawn');
  assert.equal(await outcome(page), 'Confirm Sean');
  const [{ sound }] = (await runShownCurl(page)).trace.words;
  assert.equal(await page.locator('.word code[data-kind=sound]').innerText(), `/${sound}/`);
  assert.equal(await page.locator('.word small').innerText(), 'read as “sean”');
});

test('asking for more or for a person leaves the question open', async (t) => {
  const page = await open(t);
  await askOwn(page, ['Tea', 'Coffee']);
  for (const reply of ['more', 'talk to a human', 'STOP']) await say(page, reply);
  assert.deepEqual(
    (await page.locator('.event').allInnerTexts()).map((text) => text.trim()),
    [
      'The bot would show more options',
      'The bot hands over to a person',
      'The bot sends no more messages',
    ],
  );
  assert.match(await page.locator('.curl').textContent(), /"state"/);
});

test('a reply of several lines shows what was left out, and why', async (t) => {
  const page = await open(t);
  const field = page.getByLabel('Your reply');
  await field.fill('> <img src=x> פאנל Links Panel D');
  await field.press('Shift+Enter');
  await page.keyboard.insertText('\npanel e\n\nSent from my iPhone');
  assert.equal(await page.locator('.verdict').count(), 1);
  assert.equal(await field.getAttribute('rows'), '5');
  await field.press('Enter');
  await settled(page);
  assert.equal(await outcome(page), 'Execute Links Panel E');
  assert.deepEqual(await page.locator('.left-out > *').allInnerTexts(), [
    ...['quotation', '> <img src=x> פאנל Links Panel D'],
    ...['signature', 'Sent from my iPhone'],
  ]);
  const words = await page.locator('.words').locator('bdi, .gap').allInnerTexts();
  assert.equal(words.join(' '), 'panel e');
  assert.deepEqual([await field.inputValue(), await field.getAttribute('rows')], ['', '1']);
  assert.equal((await runShownCurl(page)).choice, 'Links Panel E');
  await say(page, '~~panel d~~');
  assert.match(await page.locator('#why').innerText(), /no words of their own/);
  await say(page, 'panel d');
  assert.equal(await page.locator('.left-out').count(), 0);
});

test('text stays text, in the page and in the curl command', async (t) => {
  const page = await open(t);
  const label = `<img src=x onerror="alert(1)"> it's $(echo run)`;
  await press(page, 'Your own');
  await page.getByRole('textbox', { name: /^Question/ }).fill(label);
  await page.getByRole('textbox', { name: /^Options/ }).fill(`${label}\nTea`);
  await press(page, 'Ask this');
  await say(page, label);
  assert.equal(await outcome(page), `Execute ${label}`);
  assert.equal(await page.locator('main img').count(), 0);
  assert.equal((await runShownCurl(page)).choice, label);
});

test('a refused reply shows the cause and is not lost', async (t) => {
  const page = await open(t);
  const long = 'a '.repeat(9000);
  await say(page, long);
  assert.match(await page.getByRole('alert').innerText(), /reply/);
  assert.equal(await page.getByLabel('Your reply').inputValue(), long);
});

test('works by keyboard alone', async (t) => {
  const page = await open(t);
  const focused = () => page.evaluate(() => document.activeElement.textContent);
  for (let tabs = 0; tabs < 20 && (await focused()) !== 'Links Panel E'; tabs++)
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await settled(page);
  assert.equal(await outcome(page), 'Execute Links Panel E');
  assert.equal(await focused(), 'select → execute');
});

test('fits a phone, in light and dark', async (t) => {
  const page = await open(t, { viewport: { width: 340, height: 700 }, hasTouch: true });
  await say(page, 'a'.repeat(300));
  for (const preset of ['Workspace', 'Hebrew coach', 'Your own']) {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
    await press(page, preset);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  const red = () =>
    page.evaluate(() => +getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]);
  assert.ok((await red()) > 200);
  await page.emulateMedia({ colorScheme: 'dark' });
  assert.ok((await red()) < 50);
});

test('asks for the token, and keeps it out of the curl command', async (t) => {
  const env = { REPLYFIT_TOKEN: 'open-sesame' };
  const guarded = await startServer(env);
  const page = await browser.newPage();
  t.after(() => Promise.all([page.close(), guarded.stop()]));
  await page.goto(guarded.url);
  const field = page.getByLabel('Token', { exact: true });
  await field.fill('wrong');
  await field.press('Enter');
  await page.getByText('The server refused that token.').waitFor();
  await field.fill(env.REPLYFIT_TOKEN);
  await field.press('Enter');
  await settled(page);
  assert.equal(await outcome(page), 'Execute Links Panel D');
  assert.doesNotMatch(await page.content(), /open-sesame/);
  assert.equal((await runShownCurl(page, env)).choice, 'Links Panel D');
});
