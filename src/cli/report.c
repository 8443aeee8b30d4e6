#include "cli/report.h"

#include "cli/cli.h"
#include "cli/fields.h"

#include <stdlib.h>
#include <strings.h>

typedef struct keyed {
  rf_str key;
  const rf_result *result;
} keyed;

/* "Menu" and "menu" are one group. */
static int compare_keys(rf_str a, rf_str b) {
  int order = strncasecmp(a.data, b.data, a.length < b.length ? a.length : b.length);
  return order ? order : (a.length > b.length) - (a.length < b.length);
}

static int by_key_then_place(const void *first, const void *second) {
  const keyed *a = first, *b = second;
  int order = compare_keys(a->key, b->key);
  return order ? order : (a->result > b->result) - (a->result < b->result);
}

static rf_str language_of(const rf_result *r) {
  return r->item->lang.length ? r->item->lang : RF_STR("en");
}
static rf_str tag_of(const rf_result *r) { return r->item->tag; }
static rf_str model_error_of(const rf_result *r) { return r->model_error; }

static rf_str suggester_of(const rf_result *r) {
  static const char *const NAMES[] = {
      [RF_BY_RULES] = "rules", [RF_BY_EMBEDDING] = "embedding", [RF_BY_CLASSIFIER] = "classifier"};
  return rf_str_of(r->confirmed || r->wrongly_suggested ? NAMES[r->by] : NULL);
}

/* A result whose key is empty is in no group. */
static rf_groups group_by(const rf_report *report, rf_arena *arena,
                          rf_str (*key_of)(const rf_result *)) {
  keyed *sorted = rf_cli_need(RF_NEW(arena, keyed, report->count));
  size_t count = 0;
  for (const rf_result *r = report->results; r < report->results + report->count; r++)
    if (!r->error.data && key_of(r).length) sorted[count++] = (keyed){key_of(r), r};
  qsort(sorted, count, sizeof *sorted, by_key_then_place);

  rf_groups groups = {rf_cli_need(RF_NEW(arena, rf_group, count + 1)), 0};
  for (size_t i = 0; i < count; i++) {
    if (i == 0 || compare_keys(sorted[i - 1].key, sorted[i].key))
      groups.items[groups.count++] = (rf_group){.name = sorted[i].key};
    rf_tally_add(&groups.items[groups.count - 1].tally, sorted[i].result);
  }
  return groups;
}

void rf_report_summarise(rf_report *report, rf_arena *arena) {
  for (const rf_result *r = report->results; r < report->results + report->count; r++) {
    rf_tally_add(&report->total, r);
    report->refused += r->error.data != NULL;
    report->compared += r->similarities.data != NULL;
    if (!r->acted_on.data || r->by != RF_BY_RULES) continue;
    size_t band = (size_t)(r->confidence * RF_BANDS + 1e-6); /* 0.85 is not quite 17/20 */
    if (band >= RF_BANDS) band = RF_BANDS - 1;
    report->bands[band].acted++;
    report->bands[band].right += !r->wrong;
  }
  report->languages = group_by(report, arena, language_of);
  report->tags = group_by(report, arena, tag_of);
  report->suggesters = group_by(report, arena, suggester_of);
  report->model_errors = group_by(report, arena, model_error_of);
}

/* ---- As text ---- */

static void print_row(rf_str name, const rf_tally *t) {
  printf("%7zu ", t->cases);
  if (t->answerable)
    printf("%8.1f%% %9.1f%%", rf_percent(t->resolved, t->answerable),
           rf_percent(t->confirmed, t->answerable));
  else printf("%9s %10s", "-", "-");
  rf_cli_style(t->wrong ? RF_RED : RF_PLAIN);
  printf(" %7.2f%%  ", rf_percent(t->wrong, t->cases));
  rf_cli_style(RF_PLAIN);
  rf_cli_write(stdout, name);
  putchar('\n');
}

static void print_table(const char *before, const char *title, rf_groups groups) {
  if (!groups.count) return;
  rf_cli_style(RF_BOLD);
  printf("%s  cases  resolved  confirmed    wrong  %s\n", before, title);
  rf_cli_style(RF_PLAIN);
  for (size_t i = 0; i < groups.count; i++) print_row(groups.items[i].name, &groups.items[i].tally);
}

static void print_bands(const rf_report *report) {
  bool started = false;
  for (int band = 0; band < RF_BANDS; band++) {
    size_t acted = report->bands[band].acted;
    if (!acted) continue;
    if (!started) {
      rf_cli_style(RF_BOLD);
      puts("\n  acted     right  confidence of the rule");
      rf_cli_style(RF_PLAIN);
    }
    started = true;
    printf("%7zu %8.1f%%  %.2f to %.2f\n", acted, rf_percent(report->bands[band].right, acted),
           (double)band / RF_BANDS, (double)(band + 1) / RF_BANDS);
  }
}

static void print_suggestions(const char *title, rf_groups groups) {
  if (!groups.count) return;
  rf_cli_style(RF_BOLD);
  printf("\n  suggested    right    wrong  precision  %s\n", title);
  rf_cli_style(RF_PLAIN);
  for (const rf_group *row = groups.items; row < groups.items + groups.count; row++) {
    size_t right = row->tally.confirmed, all = right + row->tally.wrong_suggestions;
    printf("%11zu %8zu %8zu ", all, right, all - right);
    if (all) printf("%9.1f%%", rf_percent(right, all));
    else printf("%10s", "-");
    printf("  %.*s\n", RF_SHOW(row->name));
  }
}

static void print_model_errors(rf_groups causes) {
  if (!causes.count) return;
  rf_cli_style(RF_BOLD);
  puts("\n  cases  model error");
  rf_cli_style(RF_RED);
  for (const rf_group *cause = causes.items; cause < causes.items + causes.count; cause++)
    rf_cli_printf(stdout, "%7zu  %.*s\n", cause->tally.cases, RF_SHOW(cause->name));
  rf_cli_style(RF_PLAIN);
}

void rf_report_print(const rf_report *report, bool with_failures) {
  const char *gap = "";
  for (size_t i = 0; with_failures && i < report->count; i++) {
    if (!rf_result_failure(&report->results[i])) continue;
    rf_result_print(&report->results[i]);
    gap = "\n";
  }
  print_table(gap, "file", report->files);
  if (report->files.count > 1) print_row(RF_STR("all files"), &report->total);
  if (report->total.mismatched)
    printf("%7zu with another intent or action than expected\n", report->total.mismatched);
  if (report->languages.count > 1) print_table("\n", "language", report->languages);
  print_table("\n", "tag", report->tags);
  print_bands(report);
  print_suggestions("by", report->suggesters);
  print_table("\n", "execute_confidence", report->execute_sweep);
  print_suggestions("suggest_similarity", report->similarity_sweep);
  print_suggestions("suggest_margin", report->margin_sweep);
  print_model_errors(report->model_errors);
}

/* ---- As JSON ---- */

static void put_number(rf_buffer *out, const char *key, double number) {
  char text[32];
  snprintf(text, sizeof text, "%.10g", number);
  rf_put_json(out, key, rf_str_of(text));
}

static void put_share(rf_buffer *out, const char *key, size_t part, size_t whole) {
  if (whole) put_number(out, key, rf_percent(part, whole));
  else rf_put_json(out, key, RF_STR("null"));
}

static void open_item(rf_buffer *out) {
  rf_put_comma(out);
  rf_buffer_add_char(out, '{');
}

static void put_tally(rf_buffer *out, const rf_tally *t) {
  put_number(out, "cases", (double)t->cases);
  put_number(out, "answerable", (double)t->answerable);
  put_number(out, "resolved", (double)t->resolved);
  put_number(out, "confirmed", (double)t->confirmed);
  put_number(out, "wrong_suggestions", (double)t->wrong_suggestions);
  put_number(out, "wrong", (double)t->wrong);
  put_number(out, "mismatched", (double)t->mismatched);
  put_number(out, "model_errors", (double)t->model_errors);
  put_share(out, "resolved_percent", t->resolved, t->answerable);
  put_share(out, "confirmed_percent", t->confirmed, t->answerable);
  put_share(out, "wrong_suggestions_percent", t->wrong_suggestions, t->cases);
  put_share(out, "wrong_percent", t->wrong, t->cases);
}

/* The rows of a sweep have their `threshold` in place of a name, and are left out if none ran. */
static void put_groups(rf_buffer *out, const char *key, rf_groups groups, const char *threshold) {
  if (threshold && !groups.count) return;
  rf_put_json(out, key, RF_STR("["));
  for (size_t i = 0; i < groups.count; i++) {
    open_item(out);
    if (threshold) rf_put_json(out, threshold, groups.items[i].name);
    else rf_put_text(out, "name", groups.items[i].name);
    put_tally(out, &groups.items[i].tally);
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static void put_bands(rf_buffer *out, const rf_report *report) {
  rf_put_json(out, "confidence", RF_STR("["));
  for (int band = 0; band < RF_BANDS; band++) {
    size_t acted = report->bands[band].acted, right = report->bands[band].right;
    if (!acted) continue;
    open_item(out);
    put_number(out, "from", (double)band / RF_BANDS);
    put_number(out, "to", (double)(band + 1) / RF_BANDS);
    put_number(out, "acted", (double)acted);
    put_number(out, "right", (double)right);
    put_share(out, "right_percent", right, acted);
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static void put_failure(rf_buffer *out, const rf_result *result) {
  open_item(out);
  rf_put_text(out, "file", rf_str_of(result->path));
  put_number(out, "line", (double)result->item->line);
  rf_put_text(out, "failure", rf_str_of(rf_result_failure(result)));
  rf_put_text(out, "reply", result->item->reply);
  rf_put_text(out, "expected", result->item->expected);
  rf_put_text(out, "error", result->error);
  if (!result->error.data) {
    rf_put_text(out, "intent", rf_str_of(replyfit_intent_name(result->intent)));
    rf_put_text(out, "action", rf_str_of(replyfit_action_name(result->action)));
    rf_put_text(out, "acted_on", result->acted_on);
    rf_put_text(out, "suggested", result->suggested);
    put_number(out, "confidence", result->confidence);
    rf_put_text(out, "reason", result->reason);
    rf_put_text(out, "model_error", result->model_error);
  }
  rf_buffer_add_char(out, '}');
}

void rf_report_print_json(const rf_report *report, rf_arena *arena, bool with_failures) {
  rf_buffer out = rf_put_open(arena, '{');
  put_tally(&out, &report->total);
  put_number(&out, "refused", (double)report->refused);
  put_groups(&out, "files", report->files, NULL);
  put_groups(&out, "languages", report->languages, NULL);
  put_groups(&out, "tags", report->tags, NULL);
  put_groups(&out, "suggested_by", report->suggesters, NULL);
  put_groups(&out, "model_error_causes", report->model_errors, NULL);
  put_bands(&out, report);
  put_groups(&out, "sweep", report->execute_sweep, "execute_confidence");
  put_groups(&out, "similarity_sweep", report->similarity_sweep, "suggest_similarity");
  put_groups(&out, "margin_sweep", report->margin_sweep, "suggest_margin");
  if (with_failures) {
    rf_put_json(&out, "failures", RF_STR("["));
    for (size_t i = 0; i < report->count; i++)
      if (rf_result_failure(&report->results[i])) put_failure(&out, &report->results[i]);
    rf_buffer_add_char(&out, ']');
  }
  puts(rf_cli_need(rf_put_close(&out, '}').data));
}
