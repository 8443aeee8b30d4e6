#include "cli/eval/load.h"

#include "cli/cli.h"
#include "cli/eval/conversations.h"
#include "cli/eval/gold.h"
#include "cli/eval/language.h"
#include "cli/eval/progress.h"
#include "cli/fields.h"
#include "cli/files.h"
#include "text/token.h"

typedef struct loading {
  rf_cases *cases;
  const replyfit_engine *engine;
  const char *path;
  rf_map languages; /* for each spelling, the first case that has it, from 1 */
  rf_conversations conversations;
} loading;

/* Returns NULL data if it is neither a tag nor a language's name. */
static rf_str tag_for(const loading *l, const rf_case *item) {
  const rf_library *library = &l->engine->library;
  rf_str written = rf_trim(item->lang);
  if (rf_library_find(library, written)) return written;
  rf_str tag = rf_tag_of_language_name(library, written);
  if (tag.data && !l->cases->is_table)
    rf_cli_error("%s:%zu: \"%.*s\" is read as %.*s here, but a request's lang must be the tag",
                 l->path, item->line, RF_SHOW(written), RF_SHOW(tag));
  if (tag.data || !rf_looks_like_a_tag(written)) return tag;
  rf_cli_error("%s:%zu: there is no pack for \"%.*s\", so only labels, digits, emoji and English "
               "are understood",
               l->path, item->line, RF_SHOW(written));
  return written;
}

static bool settle_language(loading *l, rf_case *item) {
  rf_cases *cases = l->cases;
  if (!item->lang.length) return true;
  size_t *first = rf_map_at(&l->languages, rf_key_of(item->lang));
  rf_str tag = *first ? cases->items[*first - 1].lang : tag_for(l, item);
  if (!tag.data)
    return rf_cases_fail(cases, item->line,
                         "\"%\" is no language that replyfit knows; write its tag, such as es or "
                         "pt-BR",
                         item->lang);
  *first = (size_t)(item - cases->items) + 1;
  if (rf_str_equal(tag, item->lang)) return true;
  rf_buffer json = rf_buffer_make(cases->arena);
  rf_put_item(&json, item->lang = tag);
  item->request = rf_with_member(cases->arena, item->request, "lang", rf_buffer_text(&json));
  return !cases->arena->failed;
}

static bool has_gold(const rf_case *item) { return item->gold_count || item->gold_is_list; }

/* Only the engine knows the options that a message or a state holds. A case that it refuses is
 * reported when it is scored. */
static bool settle_gold(loading *l, rf_case *item) {
  if (!item->request.data || (!has_gold(item) && !item->conversation.data)) return true;
  rf_str request = rf_request_in_turn(&l->conversations, item);
  replyfit_decision *decision = NULL;
  replyfit_status status = replyfit_decide_json(l->engine, request.data, request.length, &decision);
  rf_cli_need(decision);
  bool is_settled = status != REPLYFIT_OK || rf_resolve_gold(l->cases, item, decision);
  rf_note_turn(&l->conversations, item, decision);
  replyfit_decision_delete(decision);
  return is_settled;
}

static bool settle(rf_cases *cases, const replyfit_engine *engine, const char *path) {
  rf_arena scratch = rf_arena_make(&rf_system_allocator);
  loading l = {cases, engine, path, {.arena = &scratch}, rf_conversations_of(&scratch, cases)};
  bool is_settled = true, any_has_gold = false;
  for (size_t i = 0; is_settled && i < cases->count; i++) {
    is_settled = settle_language(&l, &cases->items[i]);
    any_has_gold |= has_gold(&cases->items[i]);
  }
  for (size_t i = 0; any_has_gold && is_settled && i < cases->count; i++) {
    is_settled = settle_gold(&l, &cases->items[i]);
    rf_show_progress("checking", is_settled ? i + 1 : cases->count, cases->count);
  }
  rf_arena_free(&scratch);
  return is_settled;
}

static void report_notices(const rf_cases *cases, const char *path) {
  static const char *const TEXTS[RF_NOTICE_KIND_COUNT] = {
      [RF_UNREAD_COLUMNS] = "with no column \"expected\" this is a log; these are not read",
      [RF_ONE_LONG_OPTION] = "options are parted by |, so this is only one",
      [RF_LANG_UNUSED] = "a request without \"lang\" is in English, whatever --lang says"};
  for (rf_notice_kind kind = 0; kind < RF_NOTICE_KIND_COUNT; kind++) {
    const rf_notice *notice = &cases->notices[kind];
    if (notice->line)
      rf_cli_error("%s:%zu: %s: %.*s", path, notice->line, TEXTS[kind], RF_SHOW(notice->detail));
  }
}

bool rf_load_cases(rf_cases *cases, rf_arena *arena, const replyfit_engine *engine,
                   const char *path, rf_str default_lang) {
  rf_str bytes = rf_read_file(arena, path, RF_MAX_EVAL_FILE_BYTES);
  if (!bytes.data) return false;
  bool is_read = rf_cases_read(cases, arena, bytes, default_lang);
  report_notices(cases, path);
  if (is_read && settle(cases, engine, path)) return true;
  const char *error = rf_cli_need(arena->failed ? NULL : rf_buffer_text(&cases->error).data);
  if (cases->error_line) rf_cli_error("%s:%zu: %s", path, cases->error_line, error);
  else rf_cli_error("%s: %s", path, error);
  return false;
}
