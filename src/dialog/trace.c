#include "dialog/turn.h"
#include "match/links.h"

static const rf_clue *clue_at(const rf_case *c, const rf_piece *piece) {
  for (size_t i = 0; i < c->described.clue_count; i++)
    if (c->described.clues[i].word >= piece->first && c->described.clues[i].word < piece->end)
      return &c->described.clues[i];
  return NULL;
}

static const char *role_of(const rf_case *c, const rf_piece *piece) {
  static const char *const MENTIONS[] = {[RF_BY_LABEL] = "label",
                                         [RF_BY_POSITION] = "position",
                                         [RF_BY_BADGE] = "hint",
                                         [RF_BY_TELLING_WORDS] = "hint",
                                         [RF_BY_HINT] = "hint"};
  if (piece->mention) return MENTIONS[piece->mention->evidence];
  if (clue_at(c, piece)) return "description";
  if (piece->echo) return "prompt";
  if (piece->roles & RF_IS(FILLER)) return rf_role_table[RF_ROLE_FILLER].section;
  if (piece->roles & RF_IS(GLUE)) return rf_role_table[RF_ROLE_GLUE].section;
  for (unsigned role = RF_ROLE_DATE; role < RF_ROLE_COUNT; role++)
    if (piece->roles >> role & 1U) return rf_role_table[role].section;
  return rf_word_is_number(rf_first_word(c->reading, piece)) ? "number" : "unexplained";
}

/* The piece's words as they were corrected; NULL data if none was. */
static rf_str corrected(const rf_reading *reading, const rf_piece *piece) {
  if (!(piece->mention ? piece->mention->corrected : piece->typo)) return (rf_str){0};
  rf_buffer text = rf_buffer_make(reading->arena);
  for (size_t at = piece->first; at < piece->end; at++) {
    const rf_word *word = &reading->line.words[at];
    rf_str spelling = rf_token_text(&word->token);
    for (size_t i = 0; word->typo && i < reading->lexicon.count; i++)
      if (word->ids[i]) spelling = rf_pack_word_text(reading->lexicon.packs[i], word->ids[i]);
    if (piece->mention && reading->links[at].count &&
        rf_fit_is_typo(reading->links[at].items[0].fit))
      spelling = rf_token_text(&reading->catalog.terms[reading->links[at].items[0].term].token);
    if (text.length) rf_buffer_add_char(&text, ' ');
    rf_buffer_add(&text, spelling);
  }
  return rf_buffer_text(&text);
}

static void trace_words(const rf_case *c, rf_trace_word *words) {
  const rf_reading *reading = c->reading;
  const rf_option *options = reading->scene->options.items;
  for (size_t at = 0; at < reading->piece_count; at++) {
    const rf_piece *piece = &reading->pieces[at];
    uint32_t start = rf_first_word(reading, piece)->token.start;
    words[at] = (rf_trace_word){
        .text = {reading->text.data + start, reading->line.words[piece->end - 1].token.end - start},
        .role = role_of(c, piece),
        .read_as = corrected(reading, piece)};
    const rf_clue *clue = clue_at(c, piece);
    if (piece->mention && piece->mention->options.count == 1)
      words[at].option = options[piece->mention->options.items[0]].id;
    else if (clue) words[at].option = options[clue->option].id;
  }
}

static void note_mention(const rf_mention *mention, rf_trace_option *options) {
  static const char *const EVIDENCE[] = {[RF_BY_LABEL] = "label",
                                         [RF_BY_POSITION] = "position",
                                         [RF_BY_BADGE] = "badge",
                                         [RF_BY_TELLING_WORDS] = "hint",
                                         [RF_BY_HINT] = "hint"};
  double score =
      mention->options.count > 1 && mention->score > RF_SCORE_TIED ? RF_SCORE_TIED : mention->score;
  for (size_t i = 0; i < mention->options.count; i++) {
    rf_trace_option *option = &options[mention->options.items[i]];
    option->negated |= mention->negated || mention->retracted;
    if (score < option->score) continue;
    option->evidence = mention->corrected ? "typo" : EVIDENCE[mention->evidence];
    option->score = score;
  }
}

/* Lists every option of a short list, and of a long one only those with evidence. */
static size_t trace_options(const rf_case *c, rf_trace_option *traced) {
  const rf_reading *reading = c->reading;
  rf_options options = reading->scene->options;
  for (size_t i = 0; i < options.count; i++)
    traced[i] = (rf_trace_option){
        .id = options.items[i].id, .label = options.items[i].label, .evidence = "none"};
  for (size_t i = 0; i < c->described.clue_count; i++) {
    const rf_clue *clue = &c->described.clues[i];
    traced[clue->option].evidence = "description";
    traced[clue->option].negated |= clue->negated;
    traced[clue->option].score =
        clue->option == c->described.best ? c->described.score : RF_SCORE_TALKED_ABOUT;
  }
  for (size_t at = 0; at < reading->piece_count && !reading->overwhelmed; at++)
    if (reading->pieces[at].mention) note_mention(reading->pieces[at].mention, traced);
  if (reading->exact) {
    rf_mention exact = *reading->exact;
    exact.score = exact.inexact ? RF_SCORE_INEXACT : RF_SCORE_EXACT;
    note_mention(&exact, traced);
  }
  if (options.count <= RF_MAX_TRACED_OPTIONS) return options.count;
  size_t kept = 0;
  for (size_t i = 0; i < options.count && kept < RF_MAX_TRACED_OPTIONS; i++)
    if (traced[i].score > 0) traced[kept++] = traced[i];
  return kept;
}

const rf_trace *rf_trace_of(const rf_case *c, const rf_outcome *outcome) {
  rf_arena *arena = c->turn->arena;
  rf_trace *trace = RF_NEW_ZEROED(arena, rf_trace, 1);
  if (!trace) return NULL;
  trace->rule = outcome->rule ? outcome->rule : outcome->reason;
  if (!c->reading) return trace;
  rf_trace_word *words = RF_NEW(arena, rf_trace_word, c->reading->piece_count);
  rf_trace_option *options = RF_NEW(arena, rf_trace_option, c->reading->scene->options.count);
  if (arena->failed) return NULL;
  trace_words(c, words);
  trace->words = words;
  trace->word_count = c->reading->piece_count;
  trace->options = options;
  trace->option_count = trace_options(c, options);
  return trace;
}
