/* Ties a pack's phrases to their lines. */
#include "cli/fields.h"
#include "cli/reach_trie.h"
#include "pack/loading.h"
#include "text/utf8.h"

typedef struct rf_listed {
  uint32_t entry, node;
} rf_listed;

static void note_listed(void *listener, const rf_draft_entry *entry, uint32_t node) {
  rf_reach *reach = listener;
  if (entry->place.file != reach->file.place.file) return;
  reach->listed =
      rf_cli_need(rf_arena_extend(reach->draft.arena, reach->listed, reach->listed_count,
                                  &reach->listed_capacity, sizeof(rf_listed)));
  reach->listed[reach->listed_count++] =
      (rf_listed){(uint32_t)(entry - reach->draft.entries), node};
}

rf_reach *rf_reach_new(rf_arena *arena, const rf_library *library, const rf_pack_source *sources,
                       size_t count, size_t subject) {
  rf_reach *reach = rf_cli_need(RF_NEW_ZEROED(arena, rf_reach, 1));
  rf_report *report = rf_cli_need(RF_NEW(arena, rf_report, 1));
  *report = (rf_report){.arena = arena, .sources = sources};
  /* Those of --pack come first, and may give this one their macros and settings. */
  rf_pack_file *files = rf_cli_need(RF_NEW(arena, rf_pack_file, count));
  rf_pack_file *chosen = rf_cli_need(RF_NEW(arena, rf_pack_file, count));
  for (size_t i = 0; i < count; i++) files[i] = rf_pack_file_open(report, (uint32_t)i);
  if (arena->failed) rf_cli_need(NULL);

  reach->file = files[subject];
  const rf_language *language = rf_library_find(library, reach->file.tag);
  reach->pack = language->loaded;
  reach->draft = (rf_draft){.arena = arena,
                            .report = report,
                            .base = rf_shipped_pack_of(language),
                            .tag = reach->file.tag,
                            .listen = note_listed,
                            .listener = reach};
  /* The library was built from the same files, so only memory can fail. */
  if (!rf_draft_read(&reach->draft, chosen,
                     rf_choose_pack_files(reach->file.tag, files, count, chosen)))
    rf_cli_need(NULL);
  reach->taken = rf_cli_need(RF_NEW_ZEROED(arena, bool, reach->draft.trie.node_count));
  return reach;
}

static void print_line(const char *path, const rf_pack_line *line, rf_role section) {
  enum { SHOWN_CHARACTERS = 60 };
  rf_str shown = {line->text.data, 0};
  for (size_t i = 0; i < SHOWN_CHARACTERS && shown.length < line->text.length; i++)
    rf_utf8_next(line->text, &shown.length);
  rf_cli_printf(stdout, "%s:%u: not reached: [%s] %.*s%s\n", path, (unsigned)line->place.line,
                rf_role_table[section].section, RF_SHOW(shown),
                shown.length < line->text.length ? "..." : "");
}

size_t rf_reach_print(const rf_reach *reach, const char *path) {
  size_t lines = 0, unreached = 0;
  rf_pack_line line = {0};
  for (size_t i = 0; i < reach->listed_count; lines++) {
    uint32_t number = reach->listed[i].entry;
    bool reached = false;
    for (; i < reach->listed_count && reach->listed[i].entry == number; i++)
      reached |= reach->taken[reach->listed[i].node];
    if (reached) continue;
    const rf_draft_entry *entry = &reach->draft.entries[number];
    while (line.place.line < entry->place.line)
      if (!rf_pack_line_next(reach->file.text, &line)) break;
    print_line(path, &line, entry->section);
    unreached++;
  }
  if (unreached)
    rf_cli_printf(stdout, "%s: no example reaches %zu of %zu lines\n", path, unreached, lines);
  return unreached;
}
