#include "cli/cli.h"
#include "cli/eval/progress.h"
#include "cli/eval/remedies.h"
#include "text/token.h"

#include <stdlib.h>

/* One reply that holds a word, and the place of the next one, from 1. */
typedef struct use {
  const rf_result *turn;
  size_t next, count; /* `count` is of those from here on */
} use;

typedef struct proposer {
  rf_arena *arena;
  replyfit_setup *setup;
  const replyfit_engine *engine;
  rf_results results;
  rf_map first_use;
  use *uses;
  size_t use_count, use_capacity;
  rf_proposals tried;
  size_t tried_capacity;
} proposer;

static size_t place_of(const proposer *p, const rf_result *r) {
  return (size_t)(r - p->results.items);
}

static rf_tokens words_of(rf_arena *scratch, rf_str text) {
  enum { MOST_WORDS = 100 };
  rf_tokens words = {0};
  if (!rf_tokenize(scratch, text, MOST_WORDS, &words)) rf_cli_need(NULL);
  return words;
}

static void index_words(proposer *p, const rf_result *r) {
  rf_arena scratch = rf_arena_make(&rf_system_allocator);
  const rf_tokens words = words_of(&scratch, r->item->reply);
  for (size_t i = 0; i < words.count; i++) {
    size_t *first = rf_map_at(&p->first_use, rf_key_of(rf_token_text(&words.items[i])));
    const use later = *first ? p->uses[*first - 1] : (use){0};
    if (later.turn == r) continue;
    p->uses = rf_cli_need(
        rf_arena_extend(p->arena, p->uses, p->use_count, &p->use_capacity, sizeof(use)));
    p->uses[p->use_count] = (use){r, *first, later.count + 1};
    *first = ++p->use_count;
  }
  rf_arena_free(&scratch);
}

/* From the last turn back, so that each word's uses are in order. */
static void index_replies(proposer *p) {
  for (size_t i = p->results.count; i--;) {
    const rf_result *r = &p->results.items[i];
    if (r->marks && r->request.data && r->item->reply.data) index_words(p, r);
  }
}

/* Every reply that holds the phrase is among these. */
static size_t uses_of_rarest_word(proposer *p, rf_arena *scratch, rf_str phrase) {
  const rf_tokens words = words_of(scratch, phrase);
  size_t rarest = 0;
  for (size_t i = 0; i < words.count; i++) {
    size_t first = *rf_map_at(&p->first_use, rf_key_of(rf_token_text(&words.items[i])));
    if (first && (!rarest || p->uses[first - 1].count < p->uses[rarest - 1].count)) rarest = first;
  }
  return rarest;
}

static void play(proposer *p, const rf_trial *trial, const rf_result *turn, rf_proposal *proposal,
                 size_t *capacity) {
  rf_arena scratch = rf_arena_make(&rf_system_allocator);
  rf_str acted_on = rf_trial_play(trial, &scratch, turn);
  const bool acts = acted_on.data, is_right = rf_is_ending(turn->ending, acted_on);
  rf_arena_free(&scratch);
  if (!acts) return;
  if (is_right) {
    proposal->saved = rf_cli_need(rf_arena_extend(p->arena, proposal->saved, proposal->saved_count,
                                                  capacity, sizeof(const rf_result *)));
    proposal->saved[proposal->saved_count++] = turn;
  } else if (turn->ending.is_known) {
    if (!proposal->misled_count++) proposal->misled = turn;
  } else if (!proposal->unsure_count++) {
    proposal->unsure = turn;
  }
}

static rf_remedy copy_of(rf_arena *arena, rf_remedy remedy) {
  remedy.phrase = rf_arena_copy(arena, remedy.phrase);
  remedy.label = rf_arena_copy(arena, remedy.label);
  if (arena->failed) rf_cli_need(NULL);
  return remedy;
}

static void try_remedy(proposer *p, rf_arena *scratch, const rf_remedy *remedy) {
  rf_trial trial;
  rf_proposal proposal = {0};
  size_t capacity = 0;
  if (!rf_trial_start(&trial, scratch, p->setup, p->engine, remedy)) return;
  for (size_t at = uses_of_rarest_word(p, scratch, remedy->phrase); at; at = p->uses[at - 1].next)
    play(p, &trial, p->uses[at - 1].turn, &proposal, &capacity);
  /* A wrong action costs far more than a needless question. */
  enum { SAVED_FOR_EACH_MISLED = 10 };
  if (proposal.saved_count <= SAVED_FOR_EACH_MISLED * proposal.misled_count) return;
  proposal.remedy = copy_of(p->arena, *remedy);
  p->tried.items = rf_cli_need(rf_arena_extend(p->arena, p->tried.items, p->tried.count,
                                               &p->tried_capacity, sizeof proposal));
  p->tried.items[p->tried.count++] = proposal;
}

static uint64_t key_of_remedy(const rf_remedy *remedy) {
  uint64_t key = rf_spelling_of(remedy->phrase, RF_SPELLING_SYMBOLS);
  if (!remedy->section) return rf_key_more(key, remedy->label);
  return rf_key_more(rf_key_more(key, rf_str_of(remedy->section)), remedy->lang);
}

static void try_all(proposer *p) {
  rf_map seen = {.arena = p->arena};
  for (size_t i = 0; i < p->results.count; i++) {
    const rf_result *r = &p->results.items[i];
    rf_arena scratch = rf_arena_make(&rf_system_allocator);
    rf_remedies remedies = {0};
    if (rf_is_miss(r) && r->ending.answer.data)
      remedies = rf_remedies_for(&scratch, p->engine, r, r->ending.answer);
    for (const rf_remedy *one = remedies.items; one < remedies.items + remedies.count; one++)
      if (!(*rf_map_at(&seen, key_of_remedy(one)))++) try_remedy(p, &scratch, one);
    rf_arena_free(&scratch);
    rf_show_progress("proposing", i + 1, p->results.count);
  }
}

/* Of two that save as many, the shorter phrase is the more general. */
static int most_saved_first(const void *first, const void *second) {
  const rf_proposal *a = first, *b = second;
  if (a->saved_count != b->saved_count) return a->saved_count > b->saved_count ? -1 : 1;
  if (a->saved[0] != b->saved[0]) return a->saved[0] < b->saved[0] ? -1 : 1;
  size_t a_length = a->remedy.phrase.length, b_length = b->remedy.phrase.length;
  return (a_length > b_length) - (a_length < b_length);
}

static void sort(rf_proposals proposals) {
  if (proposals.count)
    qsort(proposals.items, proposals.count, sizeof(rf_proposal), most_saved_first);
}

/* What was taken for noise or another matter usually is, unless people say it again and again. */
static bool is_chance(const rf_proposal *proposal) {
  if (proposal->saved_count != 1) return !proposal->saved_count;
  const rf_result *only = proposal->saved[0];
  return !only->item->is_labelled &&
         (only->intent == REPLYFIT_INTENT_NOISE || only->kind == RF_RESULT_PASSED_ON);
}

/* Credits each turn to the first proposal that saves it, and drops those that are left with none.
 */
static rf_proposals without_overlap(const proposer *p, rf_proposals all) {
  rf_proposals kept = {all.items, 0};
  bool *is_saved = rf_cli_need(RF_NEW_ZEROED(p->arena, bool, p->results.count));
  for (size_t i = 0; i < all.count; i++) {
    rf_proposal proposal = all.items[i];
    proposal.saved_count = 0;
    for (size_t turn = 0; turn < all.items[i].saved_count; turn++) {
      bool *saved = &is_saved[place_of(p, proposal.saved[turn])];
      if (!*saved) proposal.saved[proposal.saved_count++] = proposal.saved[turn];
      *saved = true;
    }
    if (!is_chance(&proposal)) kept.items[kept.count++] = proposal;
  }
  return kept;
}

rf_proposals rf_propose(rf_arena *arena, replyfit_setup *setup, const replyfit_engine *engine,
                        rf_results results) {
  proposer p = {arena, setup, engine, results, .first_use = {.arena = arena}};
  index_replies(&p);
  try_all(&p);
  sort(p.tried);
  const rf_proposals proposals = without_overlap(&p, p.tried);
  sort(proposals);
  return proposals;
}
