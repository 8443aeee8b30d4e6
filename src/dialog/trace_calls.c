#include "dialog/trace_calls.h"

static const char *const KINDS[] = {
    [RF_PIECE_CALLS] = "call",       [RF_PIECE_YES] = "yes",       [RF_PIECE_NO] = "no",
    [RF_PIECE_UNSURE] = "hesitate",  [RF_PIECE_REMARK] = "remark", [RF_PIECE_EDIT] = "change",
    [RF_PIECE_QUESTION] = "question"};

static const char *const VERDICTS[] = {
#define X(constant, name) [RF_##constant] = (name),
    RF_EACH_VERDICT(X)
#undef X
};

static rf_trace_word words_between(const rf_reading *reading, size_t first, size_t end,
                                   const char *role) {
  const rf_word *words = reading->ruling->line.words;
  size_t from = words[first].token.start, to = words[end - 1].token.end;
  return (rf_trace_word){.text = rf_as_written(&reading->own, from, to), .role = role};
}

static size_t trace_words(const rf_case *c, rf_trace_word *words) {
  const rf_ruling *ruling = c->reading->ruling;
  size_t count = 0, at = 0;
  const char *between = ruling->pieces.retracts ? "retract" : "courtesy";
  for (const rf_piece *piece = ruling->pieces.first; piece < ruling->pieces.end; piece++) {
    if (at < piece->first) words[count++] = words_between(c->reading, at, piece->first, between);
    between = "courtesy";
    at = piece->end;
    if (piece->first == piece->end) continue;
    words[count] = words_between(c->reading, piece->first, piece->end, KINDS[piece->kind]);
    if (piece->calls.count == 1)
      words[count].option = c->turn->scene.options.items[piece->calls.items[0]].id;
    count++;
  }
  if (at < ruling->line.count)
    words[count++] = words_between(c->reading, at, ruling->line.count, between);
  return count;
}

static size_t trace_verdicts(const rf_case *c, rf_trace_option *traced) {
  const rf_ruling *ruling = c->reading->ruling;
  rf_options calls = c->turn->state->ask.options;
  for (size_t i = 0; i < calls.count; i++)
    traced[i] = (rf_trace_option){.id = calls.items[i].id,
                                  .label = calls.items[i].label,
                                  .evidence = "none",
                                  .verdict = VERDICTS[ruling->verdicts[i]]};
  for (const rf_piece *piece = ruling->pieces.first; piece < ruling->pieces.end; piece++)
    for (size_t i = 0; piece->kind == RF_PIECE_CALLS && i < piece->calls.count; i++) {
      rf_trace_option *option = &traced[piece->calls.items[i]];
      option->evidence = piece->by_words ? "hint" : "position";
      option->score = piece->doubted ? RF_SCORE_DOUBTFUL : RF_SCORE_WHOLE;
    }
  return calls.count < RF_MAX_TRACED_OPTIONS ? calls.count : RF_MAX_TRACED_OPTIONS;
}

void rf_trace_calls(const rf_case *c, rf_trace *trace) {
  rf_arena *arena = c->turn->arena;
  const rf_pieces *pieces = &c->reading->ruling->pieces;
  rf_trace_word *words =
      RF_NEW(arena, rf_trace_word, 2 * (size_t)(pieces->end - pieces->first) + 1);
  rf_trace_option *options = RF_NEW(arena, rf_trace_option, c->turn->scene.options.count);
  if (!words || !options) return;
  trace->words = words;
  trace->word_count = trace_words(c, words);
  trace->options = options;
  trace->option_count = trace_verdicts(c, options);
}
