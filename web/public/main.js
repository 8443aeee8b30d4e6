// Joins the parts of the page, and moves between the examples and the visitor's own question.
import { copyLink, showInAddress, storeDraft, storedDraft } from './address.js';
import { giveBack, replyField, suggest, watchComposer } from './composer.js';
import { Conversation } from './conversation.js';
import { button, fill, find, ignoreSecondClicks, messageOf, tell } from './dom.js';
import { fieldsOf, kindLike, own, presetFrom } from './draft.js';
import { editor, listLanguages, readDraft, showDraft, watchEditor } from './editor.js';
import { learnLanguages } from './languages.js';
import { caseFrom } from './link.js';
import { presets } from './presets.js';
import { showSettings, watchSettings } from './settings.js';
import { draw } from './view.js';

const notice = find('#notice', HTMLElement);
const editorNote = find('#editor-note', HTMLElement);
const linkNote = find('#link-note', HTMLElement);
const writeOwn = find('#write-own', HTMLElement);

/** @type {import('./conversation.js').Listeners} */
const listeners = {
  onServer(server) {
    learnLanguages(server.languages);
    listLanguages();
    showSettings(server);
  },
  onChange() {
    tell(linkNote);
    draw(conversation);
  },
  onUnsent: giveBack,
};

let conversation = new Conversation(presets[0], listeners);

/** @param {string} reply */
const send = (reply) => conversation.play({ reply });

/**
 * A link's replies are only offered: were they sent, any site could spend the server's model calls.
 * @param {Preset} preset
 * @param {string[]} [sharedReplies]
 */
function start(preset, sharedReplies = []) {
  conversation.end();
  conversation = new Conversation(preset, listeners);
  if (sharedReplies.length) suggest('From the link', sharedReplies, send);
  else suggest('Try', preset.suggestions, send);
  writeOwn.textContent = preset.ask?.said ? 'Paste your own' : 'Write your own';
  conversation.begin();
}

/**
 * Returns false if the editor holds nothing that can be asked.
 * @param {string[]} [sharedReplies]
 */
function startOwn(sharedReplies) {
  try {
    start(presetFrom(readDraft()), sharedReplies);
    tell(editorNote);
    return true;
  } catch (error) {
    tell(editorNote, messageOf(error));
    return false;
  }
}

/** @param {Case} shown */
function open({ tab, replies }) {
  for (const each of tabs) each.ariaPressed = String(each.value === tab);
  const preset = presets.find(({ id }) => id === tab);
  editor.hidden = Boolean(preset);
  writeOwn.hidden = !preset;
  if (preset) start(preset, replies);
  else if (!startOwn(replies)) start({ ...own, lang: 'en', suggestions: [] });
  if (preset?.opening && !replies?.length) send(preset.opening);
}

/** @param {'pushState' | 'replaceState'} how */
function keepDraft(how) {
  const draft = readDraft();
  const fits = showInAddress({ tab: own.id, draft }, how);
  tell(notice, fits ? '' : 'This question is too long for the address, so only this tab has it.');
  storeDraft(draft);
}

/** @param {string} tab */
function goTo(tab) {
  tell(notice);
  if (tab === own.id) keepDraft('pushState');
  else showInAddress({ tab }, 'pushState');
  open({ tab });
}

/** Returns false, having changed nothing, if the address holds no case. */
function openAddress() {
  let shared;
  try {
    shared = caseFrom(location.hash);
  } catch (error) {
    tell(notice, `${messageOf(error)} Nothing of yours was changed.`);
    return false;
  }
  tell(notice);
  if (shared.draft && !storedDraft().isNewerThanAddress) {
    showDraft(shared.draft, fieldsOf(shared.draft.kind));
    storeDraft(readDraft());
  }
  if (shared.tab === own.id && !shared.replies?.length) keepDraft('replaceState');
  open(shared);
  return true;
}

function noteEdits() {
  const [draft, asked] = [readDraft(), conversation.preset.draft];
  const isAsked = fieldsOf(draft.kind).every((name) => draft[name] === asked?.[name]);
  tell(editorNote, isAsked ? '' : 'Not asked yet.');
  storeDraft(draft);
}

async function share() {
  const { preset, turns } = conversation;
  const replies = turns.flatMap(({ move }) => move.reply ?? []);
  tell(linkNote, await copyLink({ tab: preset.id, draft: preset.draft, replies }));
}

const tabs = [...presets, own].map(({ id, name }) => button({ value: id }, () => goTo(id), name));
fill(find('#presets', HTMLElement), tabs);
writeOwn.addEventListener('click', () => {
  showDraft({ ...readDraft(), kind: kindLike(conversation.preset.ask) });
  goTo(own.id);
  find('#editor label:not([hidden]) > textarea', HTMLElement).focus();
});
find('#share', HTMLElement).addEventListener('click', share);
find('#restart', HTMLElement).addEventListener('click', () =>
  editor.hidden ? start(conversation.preset) : startOwn(),
);
watchEditor({
  onInput: noteEdits,
  // A field is also left when Back hides it.
  onChange: () => editor.hidden || keepDraft('replaceState'),
  onAsk() {
    keepDraft('replaceState');
    if (startOwn()) replyField.focus();
  },
});
watchComposer(send);
watchSettings(() => conversation.replay(), listeners.onChange);
ignoreSecondClicks();
addEventListener('hashchange', openAddress);

showDraft(storedDraft().draft ?? readDraft());
if (!openAddress()) open({ tab: presets[0].id });
