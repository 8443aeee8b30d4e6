#include "cli/eval/clues.h"

#include "cli/cli.h"
#include "text/token.h"

enum { MOST_CLUES = 12 };

const rf_trace *rf_trace_again(rf_arena *scratch, const rf_library *library, rf_request request) {
  static const rf_trace NONE;
  rf_decision decision;
  rf_str error;
  request.trace = true;
  replyfit_status status = rf_decide(scratch, library, &request, &decision, &error);
  if (status == REPLYFIT_OUT_OF_MEMORY) rf_cli_need(NULL);
  return status == REPLYFIT_OK && decision.trace ? decision.trace : &NONE;
}

/* An approval's remark has no roles, unlike the pack's section of that name. */
bool rf_was_not_understood(const rf_trace_word *word) {
  return strcmp(word->role, "unexplained") == 0 ||
         (strcmp(word->role, "remark") == 0 && !word->roles.count);
}

typedef struct gathered {
  rf_str items[MOST_CLUES];
  size_t count;
} gathered;

static void gather(gathered *all, rf_str clue) {
  const uint64_t spelling = rf_spelling_of(clue, RF_SPELLING_SYMBOLS);
  for (size_t i = 0; i < all->count; i++)
    if (rf_spelling_of(all->items[i], RF_SPELLING_SYMBOLS) == spelling) return;
  if (all->count < MOST_CLUES) all->items[all->count++] = clue;
}

/* What no space parts is one word, so that a script without spaces does not give characters. */
static void gather_words(gathered *all, rf_arena *scratch, rf_str stretch) {
  rf_tokens tokens = {0};
  if (!rf_tokenize(scratch, stretch, stretch.length, &tokens)) rf_cli_need(NULL);
  for (size_t first = 0, last = 0; first < tokens.count; first = ++last) {
    while (last + 1 < tokens.count && tokens.items[last + 1].start <= tokens.items[last].end)
      last++;
    gather(all, rf_str_between(stretch, tokens.items[first].start, tokens.items[last].end));
  }
}

static void gather_unknown(gathered *all, rf_arena *scratch, const rf_trace *trace) {
  const rf_trace_word *end = trace->words + trace->word_count;
  for (const rf_trace_word *word = trace->words; word < end; word++) {
    if (!rf_was_not_understood(word)) continue;
    rf_str stretch = word->text;
    while (word + 1 < end && rf_was_not_understood(word + 1) &&
           word[1].text.data == stretch.data + stretch.length)
      stretch.length += (++word)->text.length;
    gather_words(all, scratch, stretch);
  }
}

static void gather_names(gathered *all, rf_trace_names names) {
  for (size_t i = 0; i < names.count; i++) gather(all, rf_str_of(names.items[i]));
}

rf_clues rf_clues_of(rf_arena *arena, const replyfit_decision *decision) {
  rf_arena scratch = rf_arena_make(&rf_system_allocator);
  const rf_trace *trace = rf_trace_again(&scratch, &decision->engine->library, decision->request);
  gathered all = {0};
  if (trace->word_count) gather_unknown(&all, &scratch, trace);
  bool are_doubts = !all.count;
  if (are_doubts) gather_names(&all, trace->doubts);
  for (size_t i = 0; are_doubts && i < trace->word_count; i++)
    gather_names(&all, trace->words[i].doubts);

  rf_str *kept = rf_cli_need(RF_NEW(arena, rf_str, all.count + 1));
  for (size_t i = 0; i < all.count; i++) kept[i] = rf_arena_copy(arena, all.items[i]);
  rf_arena_free(&scratch);
  return (rf_clues){kept, all.count, are_doubts};
}
