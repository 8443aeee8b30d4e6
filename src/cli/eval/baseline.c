#include "cli/eval/baseline.h"

#include "cli/cli.h"
#include "cli/eval/load.h"
#include "cli/fields.h"
#include "cli/files.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <stdlib.h>

enum { HEX_DIGITS = 16 };

const char *const rf_direction_names[RF_DIRECTION_COUNT] = {
    [RF_WORSE] = "worse", [RF_BETTER] = "better", [RF_OTHERWISE] = "changed"};

static const char *const COUNT_KEYS[RF_MARK_COUNT] = {[RF_IS_CASE] = "cases",
                                                      [RF_IS_ANSWERABLE] = "answerable",
                                                      [RF_IS_RESOLVED] = "resolved",
                                                      [RF_IS_CONFIRMED] = "confirmed",
                                                      [RF_IS_WRONGLY_SUGGESTED] =
                                                          "wrong_suggestions",
                                                      [RF_IS_WRONG] = "wrong",
                                                      [RF_IS_MISMATCHED] = "mismatched",
                                                      [RF_IS_LOGGED_REPLY] = "replies",
                                                      [RF_IS_SETTLED] = "settled",
                                                      [RF_IS_ASKED_AGAIN] = "asked_again",
                                                      [RF_IS_PASSED_ON] = "passed_on",
                                                      [RF_IS_LET_GO] = "let_go",
                                                      [RF_HAS_MODEL_ERROR] = "model_errors"};

void rf_put_counts(rf_buffer *out, const rf_tally *tally) {
  for (rf_mark which = 0; which < RF_MARK_COUNT; which++)
    if (COUNT_KEYS[which]) rf_put_number(out, COUNT_KEYS[which], (double)tally->of[which]);
}

static rf_entry entry_of(const rf_result *r) {
  return (rf_entry){r->identity, r->kind,
                    rf_str_of(r->error.data ? NULL : replyfit_action_name(r->action)),
                    rf_subject_of(r)};
}

void rf_put_outcomes(rf_buffer *out, rf_results results) {
  rf_put_json(out, "outcomes", RF_STR("["));
  RF_FOR_RESULTS (r, results) {
    if (r->kind == RF_RESULT_NO_REPLY) continue;
    const rf_entry entry = entry_of(r);
    char identity[HEX_DIGITS + 1];
    snprintf(identity, sizeof identity, "%016" PRIx64, entry.identity);
    rf_put_open_item(out);
    rf_put_text(out, "case", rf_str_of(identity));
    rf_put_text(out, "outcome", rf_str_of(rf_result_kind_names[entry.kind]));
    rf_put_text(out, "action", entry.action);
    rf_put_text(out, "subject", entry.subject);
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static bool read_entry(rf_json json, rf_entry *entry) {
  rf_str identity = rf_arena_copy(json.arena, rf_field_text(json, "case"));
  rf_str outcome = rf_field_text(json, "outcome");
  if (identity.length != HEX_DIGITS || !identity.data) return false;
  char *end;
  *entry = (rf_entry){strtoull(identity.data, &end, 16), 0, rf_field_text(json, "action"),
                      rf_field_text(json, "subject")};
  while (entry->kind < RF_RESULT_KIND_COUNT &&
         !rf_str_equal(outcome, rf_str_of(rf_result_kind_names[entry->kind])))
    entry->kind++;
  return !*end && entry->kind < RF_RESULT_KIND_COUNT;
}

static bool read_entries(rf_baseline *baseline, rf_json list) {
  baseline->has_entries = rf_json_peek(&list) != RF_JSON_NONE;
  if (!rf_json_enter_array(&list)) return !baseline->has_entries;
  for (size_t capacity = 0; rf_json_next_item(&list); rf_json_skip(&list)) {
    baseline->entries = rf_cli_need(rf_arena_extend(list.arena, baseline->entries, baseline->count,
                                                    &capacity, sizeof(rf_entry)));
    if (!read_entry(list, &baseline->entries[baseline->count++])) return false;
  }
  return true;
}

static bool read_counts(rf_tally *total, rf_json report) {
  for (rf_mark which = 0; which < RF_MARK_COUNT; which++) {
    double count = COUNT_KEYS[which] ? rf_field_number(report, COUNT_KEYS[which]) : 0;
    if (count < 0 || count > UINT32_MAX) return false;
    total->of[which] = (size_t)count;
  }
  return rf_field_json(report, "cases").data && rf_field_json(report, "wrong").data;
}

bool rf_load_baseline(rf_baseline *baseline, rf_arena *arena, const char *path) {
  *baseline = (rf_baseline){.path = path};
  rf_str bytes = rf_read_file(arena, path, RF_MAX_EVAL_FILE_BYTES);
  if (!bytes.data) return false;
  rf_json report = rf_json_open(arena, rf_utf8_from_file(arena, bytes));
  rf_buffer cause = rf_buffer_make(arena);
  if (!bytes.length) rf_buffer_add_text(&cause, "it is empty");
  else if (!rf_json_check(&report)) rf_json_describe_error(&report, &cause);
  else if (!read_counts(&baseline->total, report)) rf_buffer_add_text(&cause, "it has no counts");
  else if (!read_entries(baseline, rf_json_member(report, "outcomes")))
    rf_buffer_add_text(&cause, "its \"outcomes\" are damaged");
  if (arena->failed) rf_cli_need(NULL);
  if (cause.length)
    rf_cli_error("%s is no report of `replyfit eval --json`: %.*s", path, RF_SHOW(cause));
  return !cause.length;
}

static bool is_same(const rf_entry *a, const rf_entry *b) {
  return a->kind == b->kind && rf_str_equal(a->action, b->action) &&
         rf_str_equal(a->subject, b->subject);
}

/* Without a label, nobody knows that a reply was settled rightly. */
static rf_direction direction_of(const rf_entry *was, const rf_entry *is) {
  if (was->kind > RF_RESULT_RIGHT || is->kind > RF_RESULT_RIGHT)
    return was->kind == RF_RESULT_SETTLED || is->kind <= RF_RESULT_WRONG ? RF_WORSE : RF_OTHERWISE;
  if (was->kind == is->kind) return RF_OTHERWISE;
  return is->kind < was->kind ? RF_WORSE : RF_BETTER;
}

/* Cases that are known by the same are paired in order. */
static uint64_t next_key(rf_map *seen, uint64_t identity) {
  return identity + (*rf_map_at(seen, identity))++;
}

static int worst_first(const void *first, const void *second) {
  const rf_change *a = first, *b = second;
  if (a->direction != b->direction) return a->direction < b->direction ? -1 : 1;
  if (a->result->kind != b->result->kind) return a->result->kind < b->result->kind ? -1 : 1;
  return (a->result > b->result) - (a->result < b->result);
}

rf_changes rf_changes_since(rf_arena *arena, const rf_baseline *baseline, rf_results results) {
  rf_changes changes = {.baseline = baseline};
  changes.items = rf_cli_need(RF_NEW(arena, rf_change, results.count));
  if (!baseline->has_entries) return changes;
  rf_map places = {.arena = arena}, seen_then = places, seen_now = places;
  for (size_t i = 0; i < baseline->count; i++)
    *rf_map_at(&places, next_key(&seen_then, baseline->entries[i].identity)) = i + 1;

  RF_FOR_RESULTS (r, results) {
    if (r->kind == RF_RESULT_NO_REPLY) continue;
    const rf_entry is = entry_of(r);
    size_t place = *rf_map_at(&places, next_key(&seen_now, r->identity));
    const rf_entry *was = place ? &baseline->entries[place - 1] : NULL;
    ++*(was ? &changes.shared : &changes.added);
    if (was ? is_same(was, &is) : r->kind != RF_RESULT_WRONG) continue;
    rf_direction direction = was ? direction_of(was, &is) : RF_WORSE;
    changes.items[changes.count++] = (rf_change){r, was, direction};
    changes.counts[direction]++;
  }
  changes.removed = baseline->count > changes.shared ? baseline->count - changes.shared : 0;
  qsort(changes.items, changes.count, sizeof(rf_change), worst_first);
  return changes;
}
