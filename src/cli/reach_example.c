/* Finds the phrases that an example was read as: in its reply, its labels and its prompt. */
#include "api/decision.h"
#include "base/tuning.h"
#include "cli/eval/gold.h"
#include "cli/reach.h"
#include "match/reading.h"
#include "pack/numbers.h"

/* ---- Spans ---- */

/* The roles of `phrase` that the span shows. One that became a mention has given its own up. */
static rf_roles roles_shown(const rf_span *span, rf_phrase phrase, size_t end) {
  bool by_place = rf_is_by(span, RF_BY_POSITION) || rf_is_by(span, RF_BY_BADGE);
  rf_roles shown = rf_is_by(span, RF_BY_RECOMMENDATION) ? RF_ROLES(RECOMMENDATION)
                   : by_place ? RF_ROLES(POSITION, NUMBERED, FROM_END, MIDDLE, HOMOPHONE)
                              : span->roles;
  shown = rf_roles_minus(shown, RF_ROLES(LONG));
  return phrase.end == end ? rf_roles_common(shown, phrase.roles) : (rf_roles){0};
}

static void reach_span(rf_reach *reach, const rf_line *line, const rf_span *span) {
  size_t at = (size_t)(span->word - line->words), end = at + span->length;
  rf_roles anchored = roles_shown(span, rf_phrase_at(line, RF_ROOT_PHRASES, at, end, true), end);
  rf_roles plain = roles_shown(span, rf_phrase_at(line, RF_ROOT_PHRASES, at, end, false), end);
  /* A span does not say whether ^ held, but away from a pause its roles do. */
  bool at_start = span->pause || rf_roles_any(rf_roles_minus(anchored, plain));
  /* A phrase was taken even if its roles were then dropped, as a verb's are in "the book". */
  if (!span->mention || rf_roles_any(at_start ? anchored : plain))
    rf_reach_phrase(reach, line, RF_ROOT_PHRASES, at, end, at_start);
}

/* ---- Numbers ---- */

/* A line keeps nothing of the words that made a number, so these read its text again. */

static rf_line unmerged(rf_arena *arena, const rf_lexicon *lexicon, const rf_tokens *tokens) {
  rf_word *words = rf_cli_need(RF_NEW_ZEROED(arena, rf_word, tokens->count));
  for (size_t i = 0; i < tokens->count; i++) {
    words[i].token = tokens->items[i];
    rf_word_read(lexicon, &words[i]);
  }
  return (rf_line){lexicon, words, tokens->count, tokens->count};
}

/* The same packs, less every phrase with a slot. */
static rf_lexicon without_slots(rf_arena *arena, rf_lexicon lexicon) {
  for (size_t i = 0; i < lexicon.count; i++) {
    rf_pack *pack = rf_cli_need(rf_arena_take(arena, lexicon.packs[i]->size));
    memcpy(pack, lexicon.packs[i], lexicon.packs[i]->size);
    rf_pack_edge *edges = (rf_pack_edge *)rf_pack_edges(pack);
    for (rf_pack_edge *edge = edges; edge < edges + pack->edges.count; edge++)
      if (edge->word == RF_WORD_NUMBER || edge->word == RF_WORD_ORDINAL) edge->to = RF_NODE_NONE;
    lexicon.packs[i] = pack;
  }
  return lexicon;
}

/* "twenty" and "first". Returns whether the line has any word of a numeric section. */
static bool reach_number_words(rf_reach *reach, const rf_line *line) {
  bool numeric = false;
  for (size_t at = 0, end; at < line->count; at = end) {
    numeric |= rf_may_be_in_number(&line->words[at]);
    rf_phrase phrase = rf_phrase_at(line, RF_ROOT_NUMBERS, at, line->count, false);
    bool is_number = RF_HAS(&phrase, CARDINAL, ORDINAL);
    end = is_number ? phrase.end : at + 1;
    if (is_number) rf_reach_phrase(reach, line, RF_ROOT_NUMBERS, at, end, false);
  }
  return numeric;
}

/* "{n} pm": the phrases of `line` that are one word in `merged`, as "99 pm" is not. */
static void reach_around_numbers(rf_reach *reach, const rf_line *line, const rf_line *merged) {
  const rf_word *whole = merged->words, *last = merged->words + merged->count - 1;
  for (size_t at = 0, end; at < line->count; at = end) {
    while (whole < last && whole->token.end <= line->words[at].token.start) whole++;
    rf_phrase phrase = rf_phrase_at(line, RF_ROOT_NUMBERS, at, line->count, false);
    bool taken =
        phrase.slot != RF_NO_SLOT && line->words[phrase.end - 1].token.end <= whole->token.end;
    end = taken ? phrase.end : at + 1;
    if (taken) rf_reach_phrase(reach, line, RF_ROOT_NUMBERS, at, end, false);
  }
}

static void reach_numbers(rf_reach *reach, rf_arena *arena, const rf_lexicon *lexicon,
                          rf_str text) {
  rf_tokens tokens = {0};
  if (!rf_tokenize(arena, text, RF_MAX_REPLY_WORDS, &tokens) || !tokens.count) return;
  rf_line line = unmerged(arena, lexicon, &tokens), merged = {.lexicon = lexicon};
  if (!reach_number_words(reach, &line) || !rf_line_read(arena, &tokens, &merged)) return;
  /* Without slots, merging stops at the line that their phrases are looked for in. */
  const rf_lexicon slotless = without_slots(arena, *lexicon);
  line.lexicon = &slotless;
  rf_merge_numbers(&line);
  line.lexicon = lexicon;
  reach_around_numbers(reach, &line, &merged);
}

/* ---- The example as a whole ---- */

static void reach_reply(rf_reach *reach, rf_arena *arena, const rf_reading *reading) {
  const rf_reply *reply = &reading->matched.reply;
  const rf_line *line = &reply->line;
  RF_FOR_SPANS (span, &reading->syntax) reach_span(reach, line, span);
  reach_numbers(reach, arena, line->lexicon, reply->text);
  /* "secnd" and "firstone" hold a number only once they are corrected. */
  for (size_t at = 0; at < line->count; at++)
    if (line->words[at].spelled && line->words[at].known)
      rf_reach_phrase(reach, line, RF_ROOT_NUMBERS, at, at + 1, false);
}

static void reach_labels(rf_reach *reach, rf_arena *arena, const rf_lexicon *lexicon,
                         rf_options options) {
  for (size_t i = 0; i < options.count; i++) {
    const rf_option *option = &options.items[i];
    reach_numbers(reach, arena, lexicon, option->label);
    for (size_t alias = 0; alias < option->alias_count; alias++)
      reach_numbers(reach, arena, lexicon, option->aliases[alias]);
  }
}

static void reach_prompt(rf_reach *reach, rf_arena *arena, const rf_lexicon *lexicon, rf_str text) {
  rf_tokens tokens = {0};
  rf_line line = {.lexicon = lexicon};
  if (!text.length || !rf_tokenize(arena, text, RF_MAX_PROMPT_WORDS, &tokens) ||
      !rf_line_read(arena, &tokens, &line))
    return;
  for (size_t at = 0, end; at < line.count; at = end) {
    bool opens = line.words[at].token.pause == RF_PAUSE_SENTENCE;
    end = rf_phrase_at(&line, RF_ROOT_PROMPTS, at, line.count, opens).end;
    rf_reach_phrase(reach, &line, RF_ROOT_PROMPTS, at, end, opens);
  }
}

/* The channel's phrases in the reply's lines, if some was left out or it may be a keyword. */
static void reach_channel(rf_reach *reach, rf_arena *arena, const rf_scene *scene,
                          const rf_own_words *own) {
  rf_tokens tokens = {0};
  if ((!own->left_out_count && !rf_is_in_capitals(own->source)) ||
      !rf_tokenize(arena, own->source, RF_MAX_REPLY_WORDS, &tokens))
    return;
  const rf_lexicon lexicon = rf_lexicon_for(scene->library, scene->language, tokens.scripts);
  rf_line line = {.lexicon = &lexicon};
  if (!rf_line_read(arena, &tokens, &line)) return;
  for (size_t at = 0, end; at < line.count; at = end) {
    bool opens = line.words[at].token.pause == RF_PAUSE_SENTENCE;
    end = rf_phrase_at(&line, RF_ROOT_CHANNELS, at, line.count, opens).end;
    rf_reach_phrase(reach, &line, RF_ROOT_CHANNELS, at, end, opens);
  }
}

static void reach_matters(rf_reach *reach, rf_arena *arena, const rf_line *reply) {
  const rf_line line = rf_line_of_matters(arena, reply);
  for (size_t at = 0; at < line.count; at++) {
    bool opens = !at || line.words[at].token.pause;
    rf_phrase phrase = rf_phrase_at(&line, RF_ROOT_MATTERS, at, line.count, opens);
    if (rf_roles_any(phrase.roles))
      rf_reach_phrase(reach, &line, RF_ROOT_MATTERS, at, phrase.end, opens);
  }
}

static void reach_request(rf_reach *reach, rf_arena *arena, const rf_library *library,
                          const rf_request *request) {
  const rf_ask *ask = rf_ask_of_request(request);
  rf_scene scene = rf_scene_of(arena, ask);
  scene.library = library;
  scene.language =
      request->lang.data ? rf_library_find(library, request->lang) : &library->languages[0];
  rf_reach_said(reach, arena, library, scene.language, request->said);
  rf_groundwork groundwork = {0};
  const rf_reading *reading = rf_cli_need(rf_read(arena, &scene, &groundwork, request->reply));
  if (reading->overwhelmed) return;
  const rf_lexicon *lexicon = reading->matched.reply.line.lexicon;
  reach_reply(reach, arena, reading);
  reach_channel(reach, arena, &scene, &reading->own);
  reach_matters(reach, arena, reading->syntax.line);
  reach_labels(reach, arena, lexicon, ask->options);
  reach_prompt(reach, arena, lexicon, ask->prompt);
}

void rf_reach_example(rf_reach *reach, const replyfit_engine *engine, rf_str request) {
  replyfit_decision *decision = NULL;
  replyfit_status status = replyfit_decide_json(engine, request.data, request.length, &decision);
  decision = rf_cli_need(decision);
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  if (status == REPLYFIT_OK && decision->request.reply.data)
    reach_request(reach, &arena, &engine->library, &decision->request);
  if (arena.failed) rf_cli_need(NULL);
  rf_arena_free(&arena);
  replyfit_decision_delete(decision);
}
