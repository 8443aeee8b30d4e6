/* A report for programs. docs/eval.md lists its fields. */
#include "cli/cli.h"
#include "cli/eval/page.h"
#include "cli/fields.h"

static void put_count(rf_buffer *out, const char *key, size_t count) {
  rf_put_number(out, key, (double)count);
}

static void put_share(rf_buffer *out, const char *key, const rf_tally *t, rf_mark part,
                      rf_mark whole) {
  if (t->of[whole]) rf_put_number(out, key, rf_percent(t->of[part], t->of[whole]));
  else rf_put_json(out, key, RF_STR("null"));
}

static void put_tally(rf_buffer *out, const rf_tally *t) {
  rf_put_counts(out, t);
  put_share(out, "resolved_percent", t, RF_IS_RESOLVED, RF_IS_ANSWERABLE);
  put_share(out, "confirmed_percent", t, RF_IS_CONFIRMED, RF_IS_ANSWERABLE);
  put_share(out, "wrong_suggestions_percent", t, RF_IS_WRONGLY_SUGGESTED, RF_IS_CASE);
  put_share(out, "wrong_percent", t, RF_IS_WRONG, RF_IS_CASE);
  put_share(out, "settled_percent", t, RF_IS_SETTLED, RF_IS_LOGGED_REPLY);
}

static void open_list(rf_buffer *out, const char *key) { rf_put_json(out, key, RF_STR("[")); }

/* The rows of a sweep have their `threshold` in place of a name, and are left out if none ran. */
static void put_groups(rf_buffer *out, const char *key, rf_groups groups, const char *threshold) {
  if (threshold && !groups.count) return;
  open_list(out, key);
  for (size_t i = 0; i < groups.count; i++) {
    rf_put_open_item(out);
    if (threshold) rf_put_json(out, threshold, groups.items[i].name);
    else rf_put_text(out, "name", groups.items[i].name);
    put_tally(out, &groups.items[i].tally);
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static void put_bands(rf_buffer *out, const rf_tally *bands) {
  open_list(out, "confidence");
  for (int band = 0; band < RF_BANDS; band++) {
    const rf_tally *t = &bands[band];
    if (!t->of[RF_IS_ACTED_ON]) continue;
    rf_put_open_item(out);
    rf_put_number(out, "from", (double)band / RF_BANDS);
    rf_put_number(out, "to", (double)(band + 1) / RF_BANDS);
    put_count(out, "acted", t->of[RF_IS_ACTED_ON]);
    put_count(out, "right", t->of[RF_IS_RIGHTLY_ACTED_ON]);
    put_share(out, "right_percent", t, RF_IS_RIGHTLY_ACTED_ON, RF_IS_ACTED_ON);
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static void put_clues(rf_buffer *out, rf_clues clues) {
  if (!clues.count) return;
  open_list(out, clues.are_doubts ? "doubts" : "not_understood");
  for (size_t i = 0; i < clues.count; i++) rf_put_item(out, clues.items[i]);
  rf_buffer_add_char(out, ']');
}

/* Leaves its object open. */
static void open_turn(rf_buffer *out, const rf_result *turn) {
  rf_put_open_item(out);
  rf_put_text(out, "file", rf_str_of(turn->path));
  put_count(out, "line", turn->item->line);
  rf_put_text(out, "failure", rf_str_of(rf_result_failure(turn)));
  rf_put_text(out, "outcome", rf_str_of(rf_result_kind_names[turn->kind]));
  rf_put_text(out, "question", turn->question);
  rf_put_text(out, "reply", turn->item->reply);
  rf_put_text(out, "expected", turn->item->expected);
  rf_put_text(out, "error", turn->error);
  if (turn->error.data) return;
  rf_put_text(out, "intent", rf_str_of(replyfit_intent_name(turn->intent)));
  rf_put_text(out, "action", rf_str_of(replyfit_action_name(turn->action)));
  rf_put_text(out, "acted_on", turn->acted_on);
  rf_put_text(out, "suggested", turn->suggested);
  if (turn->request.data) rf_put_number(out, "confidence", turn->confidence);
  rf_put_text(out, "reason", turn->reason);
  rf_put_text(out, "model_error", turn->model_error);
  put_clues(out, turn->clues);
}

static void put_causes(rf_buffer *out, const char *key, const rf_miss_causes *causes) {
  open_list(out, key);
  for (const rf_miss_cause *cause = causes->items; cause < causes->items + causes->count; cause++) {
    rf_put_open_item(out);
    rf_put_text(out, "reason", cause->reason);
    put_count(out, "count", cause->count);
    open_list(out, "groups");
    for (const rf_alike *group = cause->groups; group < cause->groups + cause->group_count;
         group++) {
      rf_put_open_item(out);
      put_clues(out, group->clues);
      put_count(out, "count", group->count);
      rf_buffer_add_char(out, '}');
    }
    rf_buffer_add_text(out, "]}");
  }
  rf_buffer_add_char(out, ']');
}

/* The turns of the text's lists, in their order. */
static void put_failures(rf_buffer *out, const rf_summary *summary) {
  rf_summary without_proposals = *summary;
  without_proposals.proposals = NULL;
  rf_page page = {out->arena, &without_proposals, .extent = rf_whole_extent};
  rf_page_add_lists(&page);
  open_list(out, "failures");
  for (size_t i = 0; i < page.count; i++) {
    if (!page.blocks[i].turn) continue;
    open_turn(out, page.blocks[i].turn);
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static void put_proposals(rf_buffer *out, const rf_proposals *proposals) {
  open_list(out, "proposals");
  for (size_t i = 0; i < proposals->count; i++) {
    const rf_proposal *proposal = &proposals->items[i];
    const rf_remedy *remedy = &proposal->remedy;
    rf_put_open_item(out);
    rf_put_text(out, "phrase", remedy->phrase);
    rf_put_text(out, "alias_of", remedy->label);
    rf_put_text(out, "section", rf_str_of(remedy->section));
    if (remedy->section) rf_put_text(out, "lang", remedy->lang);
    put_count(out, "saves", proposal->saved_count);
    put_count(out, "misleads", proposal->misled_count);
    put_count(out, "unknown", proposal->unsure_count);
    rf_put_text(out, "example", proposal->saved[0]->item->reply);
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static void put_changes(rf_buffer *out, const rf_changes *changes) {
  rf_put_json(out, "baseline", RF_STR("{"));
  put_tally(out, &changes->baseline->total);
  put_count(out, "new", changes->added);
  put_count(out, "gone", changes->removed);
  const rf_change *change = changes->items;
  for (rf_direction way = 0; way < RF_DIRECTION_COUNT; way++) {
    open_list(out, rf_direction_names[way]);
    for (size_t i = 0; i < changes->counts[way]; i++, change++) {
      open_turn(out, change->result);
      if (change->was) rf_put_text(out, "was", rf_str_of(rf_result_kind_names[change->was->kind]));
      rf_buffer_add_char(out, '}');
    }
    rf_buffer_add_char(out, ']');
  }
  rf_buffer_add_char(out, '}');
}

void rf_print_json(const rf_summary *summary, rf_arena *arena, bool with_failures) {
  rf_buffer out = rf_put_open(arena, '{');
  put_tally(&out, &summary->total);
  put_count(&out, "refused", summary->refused);
  put_groups(&out, "files", summary->files, NULL);
  put_groups(&out, "languages", summary->languages, NULL);
  put_groups(&out, "tags", summary->tags, NULL);
  put_groups(&out, "questions", summary->questions, NULL);
  put_groups(&out, "suggested_by", summary->suggesters, NULL);
  put_groups(&out, "model_error_causes", summary->model_errors, NULL);
  put_bands(&out, summary->bands);
  put_groups(&out, "sweep", summary->execute_sweep, "execute_confidence");
  put_groups(&out, "similarity_sweep", summary->similarity_sweep, "suggest_similarity");
  put_groups(&out, "margin_sweep", summary->margin_sweep, "suggest_margin");
  put_causes(&out, "misses", &summary->misses);
  put_causes(&out, "unsettled", &summary->unsettled);
  if (with_failures) put_failures(&out, summary);
  if (summary->proposals) put_proposals(&out, summary->proposals);
  if (summary->changes) put_changes(&out, summary->changes);
  rf_put_outcomes(&out, summary->results);
  puts(rf_cli_need(rf_put_close(&out, '}').data));
}
