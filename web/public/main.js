// The page is a small host: it keeps the conversation, and the server decides each turn.
import { decide, describeServer } from './api.js';
import { drawChat } from './chat.js';
import { button, fill, find, make, onSubmit } from './dom.js';
import { labelsInEditor, presetFromEditor, presets } from './presets.js';
import { changedConfig, keepsAsking, showSettings, watchSettings } from './settings.js';
import { drawWhy } from './why.js';
import { actions, directionOf, subjectOf } from './wording.js';

const MOST_REPLY_ROWS = 6;
/** With `pass`, these leave the question open. */
const ASIDES = ['question', 'more', 'handoff'];

const main = find('main', HTMLElement);
const editor = find('#editor', HTMLFormElement);
const transcript = find('#transcript', HTMLElement);
const why = find('#why', HTMLElement);
const composer = find('#composer', HTMLFormElement);
const replyField = find('#reply', HTMLTextAreaElement);
const problem = find('#problem', HTMLElement);

let preset = presets[0] ?? presetFromEditor(editor);
/** @type {Turn[]} */
let turns = [];
/** @type {Turn | undefined} */
let selected;
let knowsServer = false;

let queue = Promise.resolve();
let pending = 0;

/**
 * Runs steps one after another, since each turn needs the state of the one before.
 * @param {() => Promise<void>} step
 */
function enqueue(step) {
  main.ariaBusy = String(++pending > 0);
  queue = queue.then(async () => {
    try {
      if (!knowsServer) await meetServer();
      await step();
      problem.hidden = true;
    } catch (error) {
      problem.textContent = error instanceof Error ? error.message : String(error);
      problem.hidden = false;
    }
    main.ariaBusy = String(--pending > 0);
  });
}

async function meetServer() {
  const { languages, config } = await describeServer();
  const list = find('#editor [name=lang]', HTMLSelectElement);
  fill(
    list,
    ['full', 'basic'].map((group) =>
      make(
        'optgroup',
        { label: group === 'full' ? 'Full' : 'Basic' },
        ...languages
          .filter(({ level }) => level === group)
          .map(({ tag, name }) => make('option', { value: tag }, name)),
      ),
    ),
  );
  list.value = 'en';
  showSettings(config);
  knowsServer = true;
}

function asksAfresh() {
  const last = turns.at(-1);
  return !last || (!last.leavesOpen && keepsAsking());
}

function draw() {
  const hadFocus = [transcript, why].some((part) => part.contains(document.activeElement));
  /** @param {Turn} turn */
  const onSelect = (turn) => {
    selected = turn;
    draw();
    why.scrollIntoView({ block: 'nearest' });
  };
  /** @param {string} picked */
  const onPick = (picked) => enqueue(() => play({ picked }));
  /** @param {Verdict} verdict */
  const onVerdict = (verdict) => enqueue(() => replay({ verdict }));

  fill(
    transcript,
    drawChat({ preset, turns, selected, asksAfresh: asksAfresh(), onPick, onSelect }),
  );
  const isLast = selected === turns.at(-1);
  fill(why, drawWhy(preset.ask, selected, isLast ? onVerdict : undefined));
  if (isLast) transcript.scrollTop = transcript.scrollHeight;
  const verdict = transcript.querySelector('[aria-pressed=true]');
  if (hadFocus && verdict instanceof HTMLElement) verdict.focus({ preventScroll: true });
}

/**
 * Decides a move that follows `earlier`, and shows it.
 * @param {Turn[]} earlier
 * @param {Move} move
 * @param {boolean} isFresh
 */
async function decideAfter(earlier, move, isFresh) {
  const last = earlier.at(-1);
  /** @type {DecideRequest} */
  const request = {
    ...move,
    ...(isFresh ? { ask: preset.ask } : { state: last?.decision.state }),
    lang: preset.lang === 'en' ? undefined : preset.lang,
    config: changedConfig(),
    trace: true,
  };
  const decision = await decide(request);
  const { action, intent, say } = decision;
  const isAside = action === 'ignore' || (action === 'pass' && ASIDES.includes(intent));
  const wasOpen = isFresh || Boolean(last?.leavesOpen);
  const leavesOpen = isAside ? wasOpen : ['confirm', 'clarify', 'explain'].includes(action);
  selected = { move, request, decision, leavesOpen };
  turns = [...earlier, selected];
  draw();
  find('#announcer', HTMLElement).textContent =
    `${actions[action].title} ${subjectOf(decision)}. ${say ?? ''}`;
}

/** @param {Move} move */
function play(move) {
  return decideAfter(turns, move, asksAfresh());
}

/**
 * Decides the last turn again, under the settings as they are now.
 * @param {Move} [additions]
 */
async function replay(additions) {
  const last = turns.at(-1);
  if (last)
    await decideAfter(
      turns.slice(0, -1),
      { ...last.move, ...additions },
      Boolean(last.request.ask),
    );
}

/** @param {Preset} next */
async function start(next) {
  preset = next;
  turns = [];
  selected = undefined;
  const suggestions = find('#suggestions', HTMLElement);
  transcript.dir = suggestions.dir = directionOf(preset.lang);
  fill(suggestions, [
    make('span', {}, 'Try'),
    ...preset.suggestions.map((reply) =>
      button({ dir: 'auto' }, () => enqueue(() => play({ reply })), reply),
    ),
  ]);
  for (const tab of tabs) tab.ariaPressed = String(tab.textContent === preset.name);
  editor.hidden = presets.includes(preset);
  draw();
}

/** @param {Preset} next */
async function demonstrate(next) {
  await start(next);
  if (next.opening) await play({ reply: next.opening });
}

function listRecommendable() {
  const list = find('#editor [name=recommended]', HTMLSelectElement);
  const [chosen, labels] = [list.value, labelsInEditor(editor)];
  fill(list, [
    make('option', { value: '' }, 'None'),
    ...labels.map((label) => make('option', { value: label }, label)),
  ]);
  list.value = labels.includes(chosen) ? chosen : '';
}

function fitReplyField() {
  replyField.rows = Math.min(replyField.value.split('\n').length, MOST_REPLY_ROWS);
}

const startOwn = () => enqueue(() => start(presetFromEditor(editor)));
const tabs = [
  ...presets.map((each) => button({}, () => enqueue(() => demonstrate(each)), each.name)),
  button({}, startOwn, presetFromEditor(editor).name),
];
fill(find('#presets', HTMLElement), tabs);
onSubmit(editor, startOwn);
find('#editor [name=options]', HTMLElement).addEventListener('input', listRecommendable);
listRecommendable();
find('#restart', HTMLElement).addEventListener('click', () => enqueue(() => start(preset)));
watchSettings(() => enqueue(replay), draw);

replyField.addEventListener('input', fitReplyField);
replyField.addEventListener('keydown', (event) => {
  // An input method takes Enter to end a word.
  if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  composer.requestSubmit();
});
onSubmit(composer, () => {
  const reply = replyField.value;
  if (!reply.trim()) return;
  replyField.value = '';
  fitReplyField();
  enqueue(() =>
    play({ reply }).catch((error) => {
      replyField.value ||= reply;
      fitReplyField();
      throw error;
    }),
  );
});

enqueue(() => demonstrate(preset));
