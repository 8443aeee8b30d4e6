/* How a reply was read, by name. */
#include "dialog/trace_calls.h"
#include "dialog/trace_values.h"

/* For each source, what the trace calls its words and its evidence. */
static const struct {
  const char *word, *evidence;
} SOURCES[RF_SOURCE_COUNT] = {
    [RF_BY_LABEL] = {"label", "label"},
    [RF_BY_POSITION] = {"position", "position"},
    [RF_BY_BADGE] = {"hint", "badge"},
    [RF_BY_TELLING_WORDS] = {"hint", "hint"},
    [RF_BY_HINT] = {"hint", "hint"},
    [RF_BY_DESCRIPTION] = {"description", "description"},
    [RF_BY_VALUE] = {"value", "value"},
    [RF_BY_RECOMMENDATION] = {"recommendation", "recommendation"},
};

static const char *const SETTINGS[] = {
    [RF_ALONE] = "alone",     [RF_FRAMED] = "framed", [RF_ASKED] = "asked",
    [RF_ORDERED] = "ordered", [RF_LOOSE] = "loose",   [RF_TALKED_ABOUT] = "talked_about"};
_Static_assert(RF_COUNT(SETTINGS) == RF_SETTING_COUNT, "every setting needs a name");

static const char *const DOUBTS[RF_DOUBT_COUNT] = {
#define X(constant, name) name,
    RF_EACH_DOUBT(X)
#undef X
};

static rf_trace_names keep_names(rf_arena *arena, const char *const *names, size_t count) {
  const char **kept = count ? RF_NEW(arena, const char *, count) : NULL;
  if (!kept) return (rf_trace_names){0};
  for (size_t i = 0; i < count; i++) kept[i] = names[i];
  return (rf_trace_names){kept, count};
}

/* Those of `roles` in the table's rows from `first` up to `end`. */
static rf_trace_names role_names(rf_arena *arena, rf_roles roles, unsigned first, unsigned end) {
  const char *names[RF_ROLE_COUNT];
  size_t count = 0;
  for (unsigned role = first; rf_roles_any(roles) && role < end; role++)
    if (rf_roles_have(roles, role)) names[count++] = rf_role_table[role].section;
  return keep_names(arena, names, count);
}

static rf_trace_names doubt_names(rf_arena *arena, rf_doubts doubts) {
  const char *names[RF_DOUBT_COUNT];
  size_t count = 0;
  for (unsigned doubt = 0; doubts && doubt < RF_DOUBT_COUNT; doubt++)
    if (doubts >> doubt & 1U) names[count++] = DOUBTS[doubt];
  return keep_names(arena, names, count);
}

/* For each span, its weighed mention, or else its first word of a description, or NULL. */
static const rf_weighed **weighed_by_span(rf_arena *arena, const rf_reading *reading) {
  const rf_span *first = reading->syntax.first;
  const rf_weighed **at = RF_NEW_ZEROED(arena, const rf_weighed *, rf_span_total(&reading->syntax));
  if (!at) return NULL;
  RF_FOR_WEIGHED (item, reading->named.mentions) at[item->span - first] = item;
  RF_FOR_WEIGHED (item, reading->described.mentions)
    if (!item->span->mention && !at[item->span - first]) at[item->span - first] = item;
  return at;
}

static bool is_negated(const rf_span *span) { return span->negated || span->retracted; }

/* The one role that says most about a phrase. */
static const char *chief_role(const rf_span *span) {
  if (RF_HAS(span, FILLER)) return rf_role_table[RF_ROLE_FILLER].section;
  if (RF_HAS(span, GLUE)) return rf_role_table[RF_ROLE_GLUE].section;
  /* A place that no option has is just a word. */
  rf_roles roles =
      rf_roles_minus(span->roles, RF_ROLES(POSITION, NUMBERED, FROM_END, MIDDLE, HOMOPHONE));
  for (unsigned role = 0; role < RF_FIRST_TRAIT; role++)
    if (rf_roles_have(roles, role)) return rf_role_table[role].section;
  return rf_is_number(span) ? "number" : "unexplained";
}

/* The span's words as they were corrected; NULL data if none was. */
static rf_str corrected(rf_arena *arena, const rf_matched *matched, const rf_span *span) {
  if (!(span->mention ? span->mention->corrected || span->mention->doubts & RF_DOUBT(SOUNDS_ALIKE)
                      : span->typo))
    return (rf_str){0};
  const rf_lexicon *lexicon = matched->reply.line.lexicon;
  rf_buffer text = rf_buffer_make(arena);
  for (const rf_word *word = span->word; word <= rf_last_word(span); word++) {
    rf_str spelling = rf_token_text(&word->token);
    for (size_t i = 0; word->typo && i < lexicon->count; i++)
      if (word->ids[i]) spelling = rf_pack_word_text(lexicon->packs[i], word->ids[i]);
    const rf_term *term = span->mention ? rf_likeliest_term(matched, word) : NULL;
    unsigned fit = term ? rf_matches_of(matched, word)->items[0].fit : RF_FIT_EXACT;
    if (rf_fit_is_typo(fit) || rf_fit_is_sound(fit)) spelling = rf_token_text(&term->token);
    if (text.length) rf_buffer_add_char(&text, ' ');
    rf_buffer_add(&text, spelling);
  }
  return rf_buffer_text(&text);
}

static rf_trace_word trace_word(rf_arena *arena, const rf_reading *reading, const rf_span *span,
                                const rf_weighed *item) {
  uint32_t start = span->word->token.start, end = rf_last_word(span)->token.end;
  rf_str decoded = {reading->own.text.data + start, end - start};
  rf_trace_word word = {.text = rf_as_written(&reading->own, start, end),
                        .sound = reading->syntax.scene->spoken && span->length == 1
                                     ? rf_near_sound_of(arena, &reading->matched, span->word)
                                     : (rf_str){0},
                        .role = item         ? SOURCES[item->mention->source].word
                                : span->echo ? "prompt"
                                             : chief_role(span),
                        .read_as = corrected(arena, &reading->matched, span),
                        .roles = role_names(arena, span->roles, 0, RF_FIRST_TRAIT),
                        .traits = role_names(arena, span->roles, RF_FIRST_TRAIT, RF_ROLE_COUNT)};
  if (!word.read_as.data && !rf_str_equal(decoded, word.text)) word.read_as = decoded;
  if (!item) return word;
  word.doubts = doubt_names(arena, item->doubts);
  word.negated = is_negated(span);
  if (span->mention) word.setting = SETTINGS[item->setting];
  if (item->mention->options.count == 1)
    word.option = reading->syntax.scene->options.items[item->mention->options.items[0]].id;
  return word;
}

static void note_mention(const rf_mention *mention, double score, bool negated,
                         rf_trace_option *options) {
  if (mention->options.count > 1 && score > RF_SCORE_TIED) score = RF_SCORE_TIED;
  for (size_t i = 0; i < mention->options.count; i++) {
    rf_trace_option *option = &options[mention->options.items[i]];
    option->negated |= negated;
    if (score < option->score) continue;
    option->evidence = mention->doubts & RF_DOUBT(SOUNDS_ALIKE) ? "sound"
                       : mention->corrected                     ? "typo"
                                                                : SOURCES[mention->source].evidence;
    option->score = score;
  }
}

static void note_mentions(rf_weighed_list list, rf_trace_option *options) {
  RF_FOR_WEIGHED (item, list)
    note_mention(item->mention, item->score, is_negated(item->span), options);
}

/* The higher of the two that decide a suggestion comes first. */
static void find_closest(const double *cosines, size_t count, size_t closest[2]) {
  for (size_t i = 0; i < count; i++) {
    if (closest[1] != SIZE_MAX && cosines[i] <= cosines[closest[1]]) continue;
    bool is_first = closest[0] == SIZE_MAX || cosines[i] > cosines[closest[0]];
    closest[1] = is_first ? closest[0] : i;
    if (is_first) closest[0] = i;
  }
}

/* Lists every option of a short list, and of a long one only those with evidence and the two that
 * are closest in meaning. */
static size_t trace_options(rf_arena *arena, const rf_reading *reading, rf_options options,
                            rf_table *table, const double *cosines, rf_trace_option *traced) {
  for (size_t i = 0; i < options.count; i++)
    traced[i] = (rf_trace_option){.id = options.items[i].id,
                                  .label = options.items[i].label,
                                  .evidence = "none",
                                  .similarity = cosines ? cosines[i] : RF_NO_COSINE};
  note_mentions(reading->described.mentions, traced);
  if (reading->described.best)
    note_mention(reading->described.best->mention, reading->described.score, false, traced);
  if (!reading->overwhelmed) note_mentions(reading->named.mentions, traced);
  /* Of the options that its conditions leave one by one, only those that all of them leave count.
   */
  const rf_mention together = {.options = reading->named.wanted, .source = RF_BY_VALUE};
  for (size_t i = 0; reading->named.by_value && i < options.count; i++) traced[i].score = 0;
  if (reading->named.by_value) note_mention(&together, reading->named.score, false, traced);
  if (reading->exact)
    note_mention(reading->exact, reading->exact->inexact ? RF_SCORE_INEXACT : RF_SCORE_EXACT, false,
                 traced);
  size_t kept = 0, closest[2] = {SIZE_MAX, SIZE_MAX};
  size_t room = RF_MAX_TRACED_OPTIONS - (cosines ? RF_COUNT(closest) : 0);
  if (cosines) find_closest(cosines, options.count, closest);
  for (size_t i = 0; i < options.count; i++) {
    if (options.count > RF_MAX_TRACED_OPTIONS && i != closest[0] && i != closest[1]) {
      if (!room || traced[i].score <= 0) continue;
      room--;
    }
    traced[kept] = traced[i];
    if (!reading->syntax.scene->no_positions)
      rf_trace_option_values(arena, reading, table, (rf_index)i, &traced[kept]);
    kept++;
  }
  return kept;
}

static void trace_left_out(rf_arena *arena, const rf_own_words *own, rf_trace *trace) {
  static const char *const CAUSES[RF_CAUSE_COUNT] = {
#define X(constant, name) [RF_AS_##constant] = (name),
      RF_EACH_CAUSE(X)
#undef X
  };
  rf_trace_left_out *items = RF_NEW(arena, rf_trace_left_out, own->left_out_count);
  for (size_t i = 0; items && i < own->left_out_count; i++)
    items[trace->left_out_count++] =
        (rf_trace_left_out){own->left_out[i].text, CAUSES[own->left_out[i].cause]};
  trace->left_out = items;
}

rf_trace *rf_trace_of(const rf_case *c, const rf_outcome *outcome, const double *cosines) {
  rf_arena *arena = c->turn->arena;
  rf_trace *trace = RF_NEW_ZEROED(arena, rf_trace, 1);
  if (!trace) return NULL;
  trace->rule = outcome->rule ? outcome->rule : outcome->reason;
  const rf_reading *reading = outcome->among_targets ? c->as_command : c->reading;
  if (!reading) return trace;
  trace_left_out(arena, &reading->own, trace);
  if (c->turn->scene.of_calls) {
    if (reading->ruling) rf_trace_calls(c, trace);
    return trace;
  }
  const rf_syntax *syntax = &reading->syntax;
  rf_trace_word *words = RF_NEW(arena, rf_trace_word, rf_span_total(syntax));
  rf_trace_option *options = RF_NEW(arena, rf_trace_option, syntax->scene->options.count);
  const rf_weighed **weighed = weighed_by_span(arena, reading);
  if (!words || !options || !weighed) return NULL;
  RF_FOR_SPANS (span, syntax)
    words[trace->word_count++] = trace_word(arena, reading, span, weighed[span - syntax->first]);
  trace->doubts = doubt_names(arena, reading->named.doubts | reading->described.doubts |
                                         reading->answer.doubts);
  trace->words = words;
  trace->options = options;
  trace->option_count =
      trace_options(arena, reading,
                    outcome->among_targets ? c->turn->targets.options : c->turn->state->ask.options,
                    &c->turn->groundwork[outcome->among_targets].table, cosines, options);
  trace->was_compared = cosines != NULL;
  trace->values = rf_trace_reply_values(arena, reading);
  return trace;
}
