/* What kind of ask it is, and whether two are the same. */
#include "dialog/ask.h"

const char *rf_ask_kind_name(rf_ask_kind kind) {
  static const char *const NAMES[RF_ASK_KIND_COUNT] = {
      [RF_ASK_CHOICE] = "choice", [RF_ASK_CONSENT] = "consent", [RF_ASK_APPROVAL] = "approval"};
  return NAMES[kind];
}

void rf_mark_risky(rf_arena *arena, rf_ask *ask) {
  ask->risky = !ask->options.count;
  rf_option *items = ask->risky ? NULL : RF_NEW(arena, rf_option, ask->options.count);
  if (!items) return;
  for (size_t i = 0; i < ask->options.count; i++) {
    items[i] = ask->options.items[i];
    items[i].risky = true;
  }
  ask->options.items = items;
}

/* An approval is of a call with all that the host has said about it. */
static bool has_same_details(const rf_option *a, const rf_option *b) {
  bool same = a->risky == b->risky && rf_str_equal(a->description, b->description) &&
              a->alias_count == b->alias_count && a->attribute_count == b->attribute_count;
  for (size_t i = 0; same && i < a->alias_count; i++)
    same = rf_str_equal(a->aliases[i], b->aliases[i]);
  for (size_t i = 0; same && i < a->attribute_count; i++)
    same = a->attributes[i].type == b->attributes[i].type &&
           rf_str_equal(a->attributes[i].name, b->attributes[i].name) &&
           rf_str_equal(a->attributes[i].text, b->attributes[i].text);
  return same;
}

bool rf_is_same_ask(const rf_ask *a, const rf_ask *b) {
  bool may_reword = a->kind == RF_ASK_CHOICE && a->id.length;
  if (a->kind != b->kind || !rf_str_equal(a->id, b->id) || a->options.count != b->options.count ||
      (!may_reword && !rf_str_equal(a->prompt, b->prompt)))
    return false;
  for (size_t i = 0; i < a->options.count; i++) {
    const rf_option *was = &a->options.items[i], *is = &b->options.items[i];
    if (!rf_str_equal(was->id, is->id) || !rf_str_equal(was->label, is->label) ||
        (a->kind == RF_ASK_APPROVAL && !has_same_details(was, is)))
      return false;
  }
  return true;
}
