#include "cli/eval/baseline.h"

#include "cli/cli.h"
#include "cli/eval/load.h"
#include "cli/fields.h"
#include "cli/files.h"
#include "text/utf8.h"

#include <inttypes.h>
#include <stdlib.h>

enum { HEX_DIGITS = 16 };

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

rf_entry rf_entry_of(const rf_result *r) {
  return (rf_entry){
      r->identity, r->kind, rf_str_of(r->error.data ? NULL : replyfit_action_name(r->action)),
      rf_subject_of(r), r->item->is_labelled || !rf_is_miss(r) ? (rf_ending){0} : r->ending};
}

static void put_fingerprint(rf_buffer *out, const char *key, uint64_t fingerprint) {
  char digits[HEX_DIGITS + 1];
  snprintf(digits, sizeof digits, "%016" PRIx64, fingerprint);
  rf_put_text(out, key, rf_str_of(digits));
}

void rf_put_outcomes(rf_buffer *out, rf_results results) {
  rf_put_json(out, "outcomes", RF_STR("["));
  RF_FOR_RESULTS (r, results) {
    if (r->kind == RF_RESULT_NO_REPLY) continue;
    const rf_entry entry = rf_entry_of(r);
    rf_put_open_item(out);
    put_fingerprint(out, "case", entry.identity.reply);
    put_fingerprint(out, "question", entry.identity.question);
    rf_put_text(out, "outcome", rf_str_of(rf_result_kind_names[entry.kind]));
    rf_put_text(out, "action", entry.action);
    rf_put_text(out, "subject", entry.subject);
    if (entry.ending.answer.data) rf_put_text(out, "ending", entry.ending.answer);
    else if (entry.ending.is_known) rf_put_json(out, "ending", RF_STR("null"));
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static bool read_fingerprint(rf_json json, const char *key, uint64_t *fingerprint) {
  rf_str digits = rf_arena_copy(json.arena, rf_json_member_text(json, key));
  if (digits.length != HEX_DIGITS || !digits.data) return false;
  char *end;
  *fingerprint = strtoull(digits.data, &end, 16);
  return !*end;
}

static bool read_entry(rf_json json, rf_entry *entry) {
  rf_json ending = rf_json_member(json, "ending");
  const rf_str outcome = rf_json_member_text(json, "outcome");
  *entry = (rf_entry){
      .action = rf_json_member_text(json, "action"),
      .subject = rf_json_member_text(json, "subject"),
      .ending = {rf_json_peek(&ending) != RF_JSON_NONE, rf_json_member_text(json, "ending")}};
  while (entry->kind < RF_RESULT_KIND_COUNT &&
         !rf_str_equal(outcome, rf_str_of(rf_result_kind_names[entry->kind])))
    entry->kind++;
  return entry->kind < RF_RESULT_KIND_COUNT &&
         read_fingerprint(json, "case", &entry->identity.reply) &&
         read_fingerprint(json, "question", &entry->identity.question);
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
