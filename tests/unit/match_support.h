/* Runs the stages of src/match one by one, and checks tables of replies against what a stage makes
 * of them, written out as text. */
#ifndef RF_TESTS_MATCH_SUPPORT_H
#define RF_TESTS_MATCH_SUPPORT_H

#include <stdlib.h>

#include "arena_support.h"
#include "base/buffer.h"
#include "match/reading.h"

/* A scene, less what has to be looked up or allocated. */
typedef struct question {
  const char *labels;       /* with a bar between each two */
  const char *descriptions; /* likewise */
  const char *attributes;   /* likewise, each as "name=text;name=1.5;name=true" */
  const char *alias;        /* of the first option */
  const char *prompt, *now;
  const char *lang; /* English if left out */
  rf_indexes shown, pending;
  bool multi, numbers_shown, numbers_hidden, no_positions;
} question;

#define OPTIONS(...) ((question){.labels = __VA_ARGS__})
#define PROMPT(...) ((question){.prompt = __VA_ARGS__})
#define INDEXES(...)                                                                               \
  { (const rf_index[]){__VA_ARGS__}, RF_COUNT(((const rf_index[]){__VA_ARGS__})) }

#define DRINKS "Tea|Coffee|Juice"
#define PANELS "Links Panels|Links Panel D|Links Panel E"
#define DAYS "Monday|Tuesday|Wednesday|Thursday|Friday"

static inline void *zeroed(size_t count, size_t size) {
  void *memory = rf_arena_zeroed(&test_arena, count, size);
  assert_non_null(memory);
  return memory;
}

static inline rf_str take_part(const char **list) {
  if (!*list) return (rf_str){0};
  rf_str part = {*list, strcspn(*list, "|")};
  *list = part.data[part.length] ? part.data + part.length + 1 : NULL;
  return part;
}

static inline rf_attribute attribute_of(const char *name, size_t length) {
  size_t name_length = strcspn(name, "=");
  rf_str text = {name + name_length + 1, length - name_length - 1};
  char *end;
  rf_attribute made = {{name, name_length}, text, strtod(text.data, &end), RF_OF_NUMBER};
  if (end == name + length) return made;
  bool is_true = rf_str_equal(text, RF_STR("true"));
  made.number = is_true;
  made.type = is_true || rf_str_equal(text, RF_STR("false")) ? RF_OF_TRUTH : RF_OF_TEXT;
  return made;
}

static inline void give_attributes(rf_option *option, rf_str list) {
  if (!list.length) return;
  rf_attribute *items = zeroed(list.length, sizeof *items);
  option->attributes = items;
  for (const char *at = list.data; at < list.data + list.length; at += strcspn(at, ";|") + 1)
    items[option->attribute_count++] = attribute_of(at, strcspn(at, ";|"));
}

static inline rf_options options_of(question asked) {
  size_t count = 0;
  for (const char *rest = asked.labels; rest; count++) take_part(&rest);
  if (!count) return (rf_options){0};
  rf_option *items = zeroed(count, sizeof *items);
  for (size_t i = 0; i < count; i++) {
    items[i].id = items[i].label = take_part(&asked.labels);
    items[i].description = take_part(&asked.descriptions);
    give_attributes(&items[i], take_part(&asked.attributes));
  }
  if (asked.alias) {
    rf_str *alias = zeroed(1, sizeof *alias);
    *alias = rf_str_of(asked.alias);
    items[0].aliases = alias;
    items[0].alias_count = 1;
  }
  return (rf_options){items, count};
}

static inline rf_scene scene_of(question asked) {
  rf_str tag = rf_str_of(asked.lang ? asked.lang : "en");
  return (rf_scene){.library = &rf_shipped_library,
                    .language = rf_library_find(&rf_shipped_library, tag),
                    .options = options_of(asked),
                    .shown = asked.shown,
                    .pending = asked.pending,
                    .now = rf_now_read(rf_str_of(asked.now)),
                    .prompt = rf_str_of(asked.prompt),
                    .multi = asked.multi,
                    .numbers_shown = asked.numbers_shown,
                    .numbers_hidden = asked.numbers_hidden,
                    .no_positions = asked.no_positions};
}

typedef struct stages {
  rf_scene scene;
  rf_groundwork groundwork;
  rf_work work;
  rf_reply reply;
  rf_matched matched;
  rf_conditions conditions;
  rf_prompt *prompt;
  rf_spans spans;
  rf_syntax syntax;
} stages;

/* Each of these runs one stage more than the one before it. */

static inline stages *up_to_reply(question asked, const char *reply) {
  stages *s = zeroed(1, sizeof *s);
  s->scene = scene_of(asked);
  s->work = (rf_work){&test_arena, &s->scene, &s->groundwork.budget, false};
  s->reply = rf_read_reply(&s->work, rf_str_of(reply));
  return s;
}

static inline stages *up_to_options(question asked, const char *reply) {
  stages *s = up_to_reply(asked, reply);
  s->matched = rf_match_words(&s->work, &s->reply, &s->groundwork.catalog);
  return s;
}

static inline stages *up_to_values(question asked, const char *reply) {
  stages *s = up_to_options(asked, reply);
  s->conditions = asked.labels ? rf_read_conditions(&s->work, &s->matched, &s->groundwork.table)
                               : rf_read_stated_values(&s->work, &s->matched);
  return s;
}

static inline stages *up_to_prompt(question asked, const char *reply) {
  stages *s = up_to_values(asked, reply);
  s->prompt = rf_prompt_new(&s->work, s->reply.line.lexicon);
  return s;
}

static inline stages *up_to_mentions(question asked, const char *reply) {
  stages *s = up_to_prompt(asked, reply);
  s->spans = rf_find_mentions(&s->work, &s->matched, &s->conditions);
  return s;
}

static inline stages *up_to_syntax(question asked, const char *reply) {
  stages *s = up_to_mentions(asked, reply);
  s->syntax = rf_read_syntax(&s->work, &s->matched, s->prompt, &s->spans);
  return s;
}

static inline const char *repeated(const char *piece, size_t times) {
  rf_buffer text = rf_buffer_make(&test_arena);
  while (times--) rf_buffer_add_text(&text, piece);
  return rf_buffer_text(&text).data;
}

/* Writing a result out. */

static inline void put(rf_buffer *out, const char *text) { rf_buffer_add_text(out, text); }

static inline void put_item(rf_buffer *out, const char *separator, const char *text) {
  if (out->length) put(out, separator);
  put(out, text);
}

static inline void put_truth(rf_buffer *out, bool truth) { put(out, truth ? "true" : "false"); }

/* As they are folded, with a space between each two. */
static inline void put_words(rf_buffer *out, const rf_word *words, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (i) put(out, " ");
    rf_buffer_add(out, rf_token_text(&words[i].token));
  }
}

static inline void put_labels(rf_buffer *out, const stages *s, rf_indexes options) {
  for (size_t i = 0; i < options.count; i++) {
    if (i) put(out, "|");
    rf_buffer_add(out, s->scene.options.items[options.items[i]].label);
  }
}

static inline void put_doubts(rf_buffer *out, rf_doubts doubts) {
#define NAME_OF(constant, name) name,
  static const char *const NAMES[] = {RF_EACH_DOUBT(NAME_OF)};
#undef NAME_OF
  for (unsigned i = 0; i < RF_DOUBT_COUNT; i++)
    if (doubts >> i & 1U) put_item(out, " ", NAMES[i]);
}

/* Checking a table. */

typedef struct example {
  const char *reply, *expected;
} example;

typedef void describer(rf_buffer *out, question asked, const char *reply);

/* Names every reply that is misread, and returns how many are. */
static inline size_t count_misread(describer *describe, question asked, const example *examples,
                                   size_t count) {
  size_t misread = 0;
  for (const example *row = examples; row < examples + count; row++) {
    rf_buffer out = rf_buffer_make(&test_arena);
    describe(&out, asked, row->reply);
    const char *found = rf_buffer_text(&out).data;
    if (!strcmp(found, row->expected)) continue;
    print_error("\"%s\", in reply to \"%s\": wanted \"%s\", found \"%s\"\n", row->reply,
                asked.labels   ? asked.labels
                : asked.prompt ? asked.prompt
                               : "",
                row->expected, found);
    misread++;
  }
  return misread;
}

/* Each row is {reply, what `describe` should write for it}. */
#define EXPECT(describe, asked, ...)                                                               \
  do {                                                                                             \
    const example rows[] = {__VA_ARGS__};                                                          \
    assert_int_equal(count_misread(describe, asked, rows, RF_COUNT(rows)), 0);                     \
  } while (0)

#endif
