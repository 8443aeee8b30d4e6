/* Turns scenario text (see scenarios.py) into requests. It skips the checks, and any line that it
 * cannot read. */
#ifndef RF_TESTS_PLAYER_H
#define RF_TESTS_PLAYER_H

#include <jansson.h>
#include <stdlib.h>

#include "text/utf8.h"

/* Decides a request, and hands the decision over to the player. */
typedef replyfit_decision *turn_fn(void *context, rf_str request);

typedef struct player {
  rf_arena arena;
  json_t *ask, *common, *state;
} player;

/* Takes the text before `separator`, or all of it, off `*text`. */
static inline rf_str take_until(rf_str *text, const char *separator) {
  rf_str head = *text;
  size_t width = strlen(separator);
  for (size_t at = 0; at + width <= head.length; at++) {
    if (head.data[at] != *separator || memcmp(head.data + at, separator, width) != 0) continue;
    *text = (rf_str){head.data + at + width, head.length - at - width};
    return (rf_str){head.data, at};
  }
  *text = RF_STR("");
  return head;
}

static inline json_t *parsed(rf_str text) {
  return json_loadb(text.data, text.length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
}

static inline void replace(json_t **place, json_t *value) {
  json_decref(*place);
  *place = value;
}

static inline json_t *string_of(player *p, rf_str text) {
  text = rf_utf8_mend(&p->arena, text);
  return json_stringn(text.data, text.length);
}

static inline json_t *menu_of(player *p, rf_str labels) {
  json_t *options = json_array();
  while (labels.length) {
    json_t *id = json_sprintf("o%zu", json_array_size(options) + 1);
    json_t *label = string_of(p, take_until(&labels, " | "));
    json_array_append_new(options, json_pack("{s:o,s:o}", "id", id, "label", label));
  }
  return json_pack("{s:o}", "options", options);
}

static inline char *request_of(player *p, rf_str line, bool opens) {
  rf_str reply = take_until(&line, " :: ");
  take_until(&line, " :: ");
  json_t *said = reply.length && reply.data[0] == '"' ? parsed(reply) : NULL;
  json_t *request = json_pack("{s:o,s:O*,s:O*}", "reply", said ? said : string_of(p, reply),
                              "state", p->state, "ask", opens ? p->ask : NULL);
  json_t *own = parsed(line);
  json_object_update(request, p->common);
  json_object_update(request, own);
  if (json_is_string(json_object_get(request, "ask")))
    json_object_set(request, "ask", p->ask ? p->ask : json_null());
  char *text = json_dumps(request, JSON_COMPACT);
  json_decref(own);
  json_decref(request);
  return text;
}

static inline void play(rf_str text, turn_fn *turn, void *context) {
  player p = {.arena = rf_arena_make(&rf_system_allocator)};
  while (text.length) {
    rf_str line = take_until(&text, "\n"), word = take_until(&line, " ");
    bool opens = rf_str_equal(word, RF_STR(">"));
    if (rf_str_equal(word, RF_STR("menu"))) replace(&p.ask, menu_of(&p, line));
    if (rf_str_equal(word, RF_STR("ask"))) replace(&p.ask, parsed(line));
    if (rf_str_equal(word, RF_STR("with"))) replace(&p.common, parsed(line));
    if (opens) replace(&p.state, NULL);
    if (!opens && !rf_str_equal(word, RF_STR("+"))) continue;
    char *request = request_of(&p, line, opens);
    replyfit_decision *decision = turn(context, rf_str_of(request));
    const char *state = replyfit_decision_get(decision, REPLYFIT_DECISION_STATE, NULL);
    if (state) replace(&p.state, parsed(rf_str_of(state)));
    replyfit_decision_delete(decision);
    free(request);
  }
  json_decref(p.ask);
  json_decref(p.common);
  json_decref(p.state);
  rf_arena_free(&p.arena);
}

#endif
