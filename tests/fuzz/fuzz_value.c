/* The input's first line is a language's tag and, after a space, any `now`. The rest is text to
 * read values from. Its first line is then a reply to the text, and to the other lines as options.
 */
#include <math.h>

#include "base/tuning.h"
#include "fuzz.h"
#include "value/value.h"

enum { MOST_VALUES = 256, MOST_LINES = 8 };

typedef struct input {
  const rf_language *language;
  rf_str now, text;
} input;

static void require_point(const rf_value *value, rf_point point) {
  const rf_date date = point.date;
  REQUIRE(isfinite(point.amount));
  if (value->kind == RF_KIND_TIME)
    REQUIRE(point.amount >= 0 && point.amount <= 2 * RF_MINUTES_PER_DAY);
  if (value->kind != RF_KIND_DATE) return;
  REQUIRE(date.year >= 0 && date.month <= RF_MONTHS_PER_YEAR && date.weekday <= RF_DAYS_PER_WEEK);
  REQUIRE(date.day <= (date.month ? rf_days_in_month(date.year, date.month) : 31));
}

static void require_value(rf_arena *arena, const rf_value *value, const rf_line *line,
                          rf_str text) {
  REQUIRE(value->kind <= RF_KIND_DIGITS && value->relation < RF_RELATION_COUNT);
  REQUIRE(value->first < value->end && value->end <= line->count);
  REQUIRE(value->start < value->stop && value->stop <= text.length);
  REQUIRE(value->start <= line->words[value->first].token.start);
  REQUIRE(value->stop >= line->words[value->end - 1].token.end);
  REQUIRE(is_utf8((rf_str){text.data + value->start, value->stop - value->start}));
  require_point(value, value->from);
  require_point(value, value->to);
  rf_buffer notation = rf_buffer_make(arena);
  rf_write_value(&notation, value);
  REQUIRE(notation.length && is_utf8(rf_buffer_text(&notation)));
}

/* "Tonight" is a day and a time, so two values may start at one word. Otherwise none overlap. */
static void require_order(const rf_value *before, const rf_value *after) {
  bool share_a_word = before->kind == RF_KIND_DATE && after->kind == RF_KIND_TIME;
  REQUIRE(after->first >= (share_a_word ? before->first : before->end));
  REQUIRE(after->start >= before->start);
}

static void read_values(rf_arena *arena, const input *in, rf_now now) {
  rf_tokens tokens = {0};
  REQUIRE(rf_tokenize(arena, in->text, RF_MAX_REPLY_WORDS, &tokens));
  const rf_lexicon lexicon = rf_lexicon_for(&rf_shipped_library, in->language, tokens.scripts);
  rf_line line = {.lexicon = &lexicon};
  REQUIRE(rf_line_read(arena, &tokens, &line));
  rf_value_reader reader = {arena, .now = now};
  rf_values all = {0}, first = {0};
  rf_read_values(&reader, &line, in->text, MOST_VALUES, &all);
  for (size_t i = 0; i < all.count; i++) {
    require_value(arena, &all.items[i], &line, in->text);
    if (i) require_order(&all.items[i - 1], &all.items[i]);
  }
  REQUIRE(all.count <= MOST_VALUES);
  REQUIRE(!all.count || rf_may_state_values(&line));
  rf_read_values(&reader, &line, in->text, 1, &first);
  REQUIRE(first.count == (all.count > 0) && first.cut == (all.count > 1));
}

/* Takes over `ask`. */
static void decide(const input *in, json_t *ask, rf_str reply) {
  json_t *request = json_pack("{s:o,s:o,s:s,s:o,s:b}", "ask", ask, "reply", json_of(reply), "lang",
                              in->language->tag, "now", json_of(in->now), "trace", true);
  char *text = json_dumps(request, JSON_COMPACT);
  REQUIRE(text);
  replyfit_decision_delete(sound_decision(default_engine(), rf_str_of(text)));
  free(text);
  json_decref(request);
}

/* Each line is an option: its label, or else the text of its attributes. */
static json_t *menu_of_lines(rf_str lines, bool as_attributes) {
  json_t *options = json_array();
  for (size_t i = 0; i < MOST_LINES && lines.length; i++) {
    json_t *text = json_of(take_until(&lines, "\n")), *id = json_sprintf("o%zu", i);
    json_t *option = as_attributes ? json_pack("{s:o,s:s,s:{s:O,s:o}}", "id", id, "label", "Item",
                                               "attributes", "price", text, "arrives", text)
                                   : json_pack("{s:o,s:o}", "id", id, "label", text);
    json_array_append_new(options, option);
  }
  return json_pack("{s:o}", "options", options);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  input in = {.text = rf_utf8_mend(&arena, (rf_str){(const char *)data, size})};
  in.now = take_until(&in.text, "\n");
  in.language = language_of(take_until(&in.now, " "));
  const rf_now now = rf_now_read(in.now);
  read_values(&arena, &in, (rf_now){0});
  if (now.given) read_values(&arena, &in, now);

  rf_str others = in.text, reply = take_until(&others, "\n");
  decide(&in, menu_of_lines(in.text, false), reply);
  decide(&in, menu_of_lines(in.text, true), reply);
  decide(&in, menu_of_lines(others, false), reply);
  decide(&in, json_pack("{s:s,s:o}", "kind", "consent", "prompt", json_of(others)), reply);
  rf_arena_free(&arena);
  return 0;
}
