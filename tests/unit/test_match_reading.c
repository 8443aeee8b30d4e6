/* The stages together. The prompt is not watched, since it is read only when a later stage asks. */
#include "match_support.h"

#include "base/tuning.h"

typedef struct snapshot {
  const char *name;
  const void *live, *copy;
  size_t size;
  const struct snapshot *next;
} snapshot;

typedef struct watch {
  const char *reply;
  const snapshot *snapshots;
} watch;

static void keep(watch *w, const char *name, const void *live, size_t size) {
  if (!size) return;
  snapshot *taken = zeroed(1, sizeof *taken);
  *taken = (snapshot){name, live, memcpy(zeroed(size, 1), live, size), size, w->snapshots};
  w->snapshots = taken;
}

#define KEEP(w, items, count) keep(w, #items, items, (size_t)(count) * sizeof *(items))

static void assert_unchanged(const watch *w, const char *stage) {
  assert_non_null(w->snapshots);
  for (const snapshot *taken = w->snapshots; taken; taken = taken->next)
    if (memcmp(taken->live, taken->copy, taken->size) != 0)
      fail_msg("for \"%s\", the stage \"%s\" changed %s", w->reply, stage, taken->name);
}

static void keep_line(watch *w, const rf_line *line) {
  KEEP(w, line->lexicon, 1);
  KEEP(w, line->words, line->count);
  for (const rf_word *word = line->words; word < line->words + line->count; word++)
    KEEP(w, word->token.text, word->token.length);
}

static void keep_matched(watch *w, const rf_matched *matched) {
  const rf_catalog *catalog = matched->catalog;
  KEEP(w, matched, 1);
  KEEP(w, catalog, 1);
  keep_line(w, &matched->reply.line);
  if (!matched->matches) return;
  KEEP(w, matched->matches, matched->reply.line.count);
  KEEP(w, catalog->names, catalog->name_count);
  KEEP(w, &catalog->uses[1], catalog->use_count - 1);
  KEEP(w, &catalog->terms[1], catalog->term_count - 1);
}

static void keep_conditions(watch *w, const rf_conditions *conditions) {
  const rf_table *table = conditions->table;
  KEEP(w, conditions, 1);
  KEEP(w, conditions->values.items, conditions->values.count);
  KEEP(w, conditions->items, conditions->count);
  if (!table) return;
  KEEP(w, table, 1);
  for (size_t i = 0; i < table->count; i++) KEEP(w, table->rows[i].cells, table->rows[i].count);
  for (size_t i = 0; i < conditions->count; i++)
    if (conditions->items[i].standings) KEEP(w, conditions->items[i].standings, table->count);
}

/* With the one that marks their end. */
static void keep_spans(watch *w, const rf_span *spans, const rf_span *end) {
  KEEP(w, spans, end + 1 - spans);
  for (const rf_span *span = spans; span < end; span++) {
    if (!span->mention) continue;
    KEEP(w, span->mention, 1);
    KEEP(w, span->mention->options.items, span->mention->options.count);
  }
}

static void watch_stages(question asked, const char *reply) {
  watch w = {reply, NULL};
  stages *s = up_to_reply(asked, reply);
  KEEP(&w, &s->scene, 1);
  KEEP(&w, &s->reply, 1);
  keep_line(&w, &s->reply.line);

  s->matched = rf_match_words(&s->work, &s->reply, &s->groundwork.catalog);
  assert_unchanged(&w, "options");
  keep_matched(&w, &s->matched);

  s->conditions = rf_read_conditions(&s->work, &s->matched, &s->groundwork.table);
  assert_unchanged(&w, "values");
  keep_conditions(&w, &s->conditions);

  s->prompt = rf_prompt_new(&s->work, s->reply.line.lexicon);
  rf_is_plain_offer(s->prompt);
  assert_unchanged(&w, "prompt");

  s->spans = rf_find_mentions(&s->work, &s->matched, &s->conditions);
  assert_unchanged(&w, "mentions");
  KEEP(&w, &s->spans, 1);
  keep_spans(&w, s->spans.first, s->spans.end);

  s->syntax = rf_read_syntax(&s->work, &s->matched, s->prompt, &s->spans);
  assert_unchanged(&w, "syntax");
  KEEP(&w, &s->syntax, 1);
  KEEP(&w, s->syntax.clauses, s->syntax.clauses_end - s->syntax.clauses);
  keep_spans(&w, s->syntax.first, s->syntax.end);

  if (asked.labels) {
    rf_preference named = rf_add_up_named(&s->work, &s->syntax);
    rf_add_up_described(&s->work, &s->syntax);
    assert_unchanged(&w, "choice");
    KEEP(&w, named.wanted.items, named.wanted.count);
    if (named.mentions.first)
      KEEP(&w, named.mentions.first, named.mentions.end - named.mentions.first);
  }

  rf_read_answer(&s->syntax);
  assert_unchanged(&w, "yes_no");
}

static const rf_reading *reading_of(question asked, const char *reply) {
  stages *s = up_to_reply(asked, "");
  const rf_reading *reading = rf_read(&test_arena, &s->scene, &s->groundwork, rf_str_of(reply));
  assert_non_null(reading);
  return reading;
}

static void no_stage_changes_an_earlier_stages_result(void **state) {
  (void)state;
  const question questions[] = {
      OPTIONS("Green tea|Black tea|Coffee", .prompt = "Which drink?", .pending = INDEXES(2)),
      OPTIONS("Green tea|Black tea|Coffee", .descriptions = "Mild|Strong|Roasted beans",
              .multi = true),
      OPTIONS("Green tea, $4|Black tea, $3|Coffee, $5", .attributes = "cup=tall|cup=short"),
      OPTIONS("北京烤鸭|上海炒面", .lang = "zh"), PROMPT("Shall I send the invoice to Dana?")};
  static const char *const replies[] = {"cofee",
                                        "greentea pls",
                                        "the secnd drink",
                                        "the second tea",
                                        "1 yes 2 no 3 yes",
                                        "1 - 3",
                                        "all but the last",
                                        "not coffee, green",
                                        "coffee, scratch that",
                                        "roasted beans",
                                        "the cheapest tall tea under $5",
                                        "cheaper than coffee",
                                        "我要烤鸭",
                                        "yes, send the invoice to Omer",
                                        "shall I send the invoice",
                                        "I don;t want it"};
  for (size_t i = 0; i < RF_COUNT(questions); i++)
    for (size_t j = 0; j < RF_COUNT(replies); j++) watch_stages(questions[i], replies[j]);
}

static void a_reading_holds_the_result_of_each_stage(void **state) {
  (void)state;
  question asked = OPTIONS(DRINKS, .descriptions = "Leaves|Roasted beans|Oranges");
  assert_non_null(reading_of(asked, "tea")->exact);
  assert_int_equal(reading_of(asked, "the last one")->named.wants, RF_WANTS_ONE);
  assert_int_equal(reading_of(asked, "roasted beans")->described.wants, RF_WANTS_ONE);
  assert_int_equal(reading_of(asked, "nope")->answer.said, RF_SAID_NO);
  assert_int_equal(reading_of(PROMPT("Send it?"), "send it")->answer.said, RF_SAID_YES);
}

static void a_reply_read_alone_knows_no_labels(void **state) {
  (void)state;
  rf_scene scene = scene_of(OPTIONS("Yes|No"));
  const rf_reading *reading = rf_read_alone(&test_arena, &scene, RF_STR("yes"));
  assert_null(reading->exact);
  assert_int_equal(reading->answer.said, RF_SAID_YES);
}

static void an_overlong_reply_says_nothing(void **state) {
  (void)state;
  const rf_reading *reading = reading_of(OPTIONS(DRINKS), repeated("yes tea ", RF_MAX_REPLY_WORDS));
  assert_true(reading->overwhelmed);
  assert_int_equal(reading->named.wants, RF_WANTS_NOTHING);
  assert_int_equal(reading->answer.said, RF_SAID_NOTHING);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(no_stage_changes_an_earlier_stages_result),
      cmocka_unit_test(a_reading_holds_the_result_of_each_stage),
      cmocka_unit_test(a_reply_read_alone_knows_no_labels),
      cmocka_unit_test(an_overlong_reply_says_nothing),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
