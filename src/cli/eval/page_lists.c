/* What to fix: wrong actions first, then misses by cause, and what would have saved them. */
#include "cli/cli.h"
#include "cli/eval/page.h"
#include "cli/fields.h"

static void add_heading(rf_page *page, const char *title, size_t count) {
  rf_str text = rf_cli_format(page->arena, "%s: %zu", title, count);
  rf_page_add(page, (rf_block){RF_BLOCK_HEADING, .text = text});
}

static void add_turn(rf_page *page, int depth, const rf_result *turn, rf_str remark) {
  rf_page_add(page, (rf_block){RF_BLOCK_TURN, depth, remark, .turn = turn});
}

static void add_group(rf_page *page, int depth, rf_str name, size_t count) {
  rf_page_add(page, (rf_block){RF_BLOCK_GROUP, depth, name, .count = count});
}

static void add_those_of_kind(rf_page *page, const char *title, rf_result_kind kind) {
  size_t count = 0, shown = 0;
  RF_FOR_RESULTS (r, page->summary->results) count += r->kind == kind;
  if (count) add_heading(page, title, count);
  RF_FOR_RESULTS (r, page->summary->results)
    if (r->kind == kind && shown++ < page->extent.turns) add_turn(page, 0, r, (rf_str){0});
  rf_page_add_rest(page, 0, count, page->extent.turns, "");
}

static rf_str name_of_group(rf_arena *arena, const rf_alike *group) {
  const rf_clues clues = group->clues;
  if (!clues.count)
    return group->results[0]->request.data ? RF_STR("no unknown words")
                                           : RF_STR("as the server logged it");
  rf_buffer name = rf_buffer_make(arena);
  rf_buffer_add_text(&name, clues.are_doubts ? "in doubt: " : "not understood: ");
  for (size_t i = 0; i < clues.count; i++) {
    if (i) rf_buffer_add_text(&name, ", ");
    rf_buffer_add(&name, clues.items[i]);
  }
  return rf_buffer_text(&name);
}

static void add_cause(rf_page *page, const rf_miss_cause *cause) {
  const rf_extent *extent = &page->extent;
  add_group(page, 0, rf_describe_reason(page->arena, cause->reason), cause->count);
  for (size_t i = 0; i < cause->group_count && i < extent->groups; i++) {
    const rf_alike *group = &cause->groups[i];
    add_group(page, 1, name_of_group(page->arena, group), group->count);
    for (size_t turn = 0; turn < group->count && turn < extent->turns_of_a_group; turn++)
      add_turn(page, 2, group->results[turn], (rf_str){0});
    if (extent->turns_of_a_group > 1)
      rf_page_add_rest(page, 2, group->count, extent->turns_of_a_group, "");
  }
  rf_page_add_rest(page, 1, cause->group_count, extent->groups, " groups");
}

static void add_causes(rf_page *page, const char *title, const rf_miss_causes *causes) {
  if (causes->count) add_heading(page, title, causes->miss_count);
  for (size_t i = 0; i < causes->count && i < page->extent.causes; i++)
    add_cause(page, &causes->items[i]);
  rf_page_add_rest(page, 0, causes->count, page->extent.causes, " causes");
}

static rf_str name_of_proposal(rf_arena *arena, const rf_remedy *remedy) {
  if (!remedy->section)
    return rf_cli_format(arena, "\"%.*s\" as an alias of \"%.*s\"", RF_SHOW(remedy->phrase),
                         RF_SHOW(remedy->label));
  return rf_cli_format(arena, "\"%.*s\" under [%s] in the pack of %.*s", RF_SHOW(remedy->phrase),
                       remedy->section, RF_SHOW(remedy->lang));
}

static void add_proposals(rf_page *page, const rf_proposals *proposals) {
  add_heading(page, "Proposals to review, with the turns that each saves", proposals->count);
  for (size_t i = 0; i < proposals->count && i < page->extent.turns; i++) {
    const rf_proposal *proposal = &proposals->items[i];
    add_group(page, 0, name_of_proposal(page->arena, &proposal->remedy), proposal->saved_count);
    add_turn(page, 1, proposal->saved[0], (rf_str){0});
    if (proposal->misled) add_turn(page, 1, proposal->misled, RF_STR("it would act wrongly here"));
    if (proposal->unsure) add_turn(page, 1, proposal->unsure, RF_STR("it would act here too"));
  }
  if (proposals->count <= page->extent.turns) return;
  rf_page_add(page,
              (rf_block){RF_BLOCK_NOTE, .text = RF_STR("and more, which --proposals writes")});
}

static const char *advice_on_logs(const rf_summary *summary) {
  if (!summary->unsettled.count) return NULL;
  if (!summary->questions.count)
    return "The server's log holds no questions. Log your requests to see those, and get "
           "proposals.";
  if (!summary->linked)
    return "No turn follows another, so there are no proposals. Does each have its "
           "\"conversation\"?";
  return summary->proposals ? NULL : "--proposals FILE writes what would have saved such turns.";
}

void rf_page_add_lists(rf_page *page) {
  const rf_summary *summary = page->summary;
  add_those_of_kind(page, "Wrong actions", RF_RESULT_WRONG);
  add_those_of_kind(page, "Bad requests", RF_RESULT_REFUSED);
  add_those_of_kind(page, "Another intent or action than expected", RF_RESULT_MISMATCHED);
  add_causes(page, "Misses, by cause", &summary->misses);
  add_causes(page, "Asked again or passed on, by cause", &summary->unsettled);
  const char *advice = advice_on_logs(summary);
  if (advice) rf_page_add(page, (rf_block){RF_BLOCK_NOTE, .text = rf_str_of(advice)});
  if (summary->proposals) add_proposals(page, summary->proposals);
}

static rf_str remark_on(rf_arena *arena, const rf_entry *was) {
  if (!was) return RF_STR("a new case");
  rf_str subject = was->subject;
  if (subject.data) subject = rf_cli_format(arena, " \"%.*s\"", RF_SHOW(subject));
  rf_str ending = was->ending.is_known ? RF_STR(", and then none was wanted") : RF_STR("");
  if (was->ending.answer.data)
    ending = rf_cli_format(arena, ", and then settled on \"%.*s\"", RF_SHOW(was->ending.answer));
  return rf_cli_format(arena, "was %s%s%.*s%.*s%s", rf_describe_kind(arena, was->kind).data,
                       was->action.data ? ", " : "", RF_SHOW(was->action), RF_SHOW(subject),
                       ending.data);
}

void rf_page_add_changes(rf_page *page) {
  const rf_changes *changes = page->summary->changes;
  if (!changes) return;
  const char *path = changes->baseline->path;
  rf_str title = changes->baseline->has_entries
                     ? rf_cli_format(page->arena, "Since %s: %zu changed of %zu, %zu new, %zu gone",
                                     path, changes->count, changes->shared + changes->added,
                                     changes->added, changes->removed)
                     : rf_cli_format(page->arena, "%s has only figures, and no cases", path);
  rf_page_add(page, (rf_block){RF_BLOCK_HEADING, .text = title});
  const rf_change *change = changes->items;
  for (rf_direction way = 0; way < RF_DIRECTION_COUNT; change += changes->counts[way++]) {
    const size_t count = changes->counts[way];
    if (count) add_group(page, 0, rf_str_of(rf_direction_names[way]), count);
    for (size_t i = 0; i < count && i < page->extent.changes; i++)
      add_turn(page, 1, change[i].result, remark_on(page->arena, change[i].was));
    rf_page_add_rest(page, 1, count, page->extent.changes, "");
  }
}
