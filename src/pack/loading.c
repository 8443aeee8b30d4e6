#include "pack/loading.h"

#include "pack/compile.h"

/* Whether `tag` is `ancestor`, or that with more subtags. */
static bool descends_from(rf_str tag, rf_str ancestor) {
  return ancestor.length && rf_str_starts(tag, ancestor) &&
         (tag.length == ancestor.length || tag.data[ancestor.length] == '-');
}

size_t rf_choose_pack_files(rf_str tag, const rf_pack_file *files, size_t count,
                            rf_pack_file *chosen) {
  size_t found = 0;
  for (size_t length = 1; length <= tag.length; length++)
    for (size_t i = 0; i < count; i++)
      if (files[i].tag.length == length && descends_from(tag, files[i].tag))
        chosen[found++] = files[i];
  return found;
}

/* A new tag starts from the shipped language that it meant until now. Returns the new count. */
static size_t list_language(rf_language *languages, size_t count, rf_str tag) {
  const rf_language *parent = rf_library_look_up(&rf_shipped_library, tag);
  rf_language added = parent ? *parent : (rf_language){0};
  memset(added.tag, 0, sizeof added.tag);
  memcpy(added.tag, tag.data, tag.length);
  size_t at = 0;
  for (size_t i = 0; i < count; i++) {
    int order = strcmp(languages[i].tag, added.tag);
    if (!order) return count;
    if (!i || order < 0) at = i + 1;
  }
  memmove(languages + at + 1, languages + at, (count - at) * sizeof added);
  languages[at] = added;
  return count + 1;
}

static void load(rf_arena *arena, rf_report *report, size_t count, bool whole,
                 rf_library *library) {
  rf_pack_file *files = RF_NEW(report->arena, rf_pack_file, count);
  rf_pack_file *chosen = RF_NEW(report->arena, rf_pack_file, count);
  rf_language *languages = RF_NEW(arena, rf_language, library->count + count);
  if (!files || !chosen || !languages) return;
  size_t listed = library->count;
  for (size_t i = 0; i < listed; i++) languages[i] = library->languages[i];
  for (size_t i = 0; i < count; i++) {
    files[i] = rf_pack_file_open(report, (uint32_t)i);
    if (files[i].tag.data) listed = list_language(languages, listed, files[i].tag);
  }
  for (size_t i = 0; i < listed; i++) {
    size_t found = rf_choose_pack_files(rf_str_of(languages[i].tag), files, count, chosen);
    if (found) rf_pack_compile(arena, report, chosen, found, whole, &languages[i]);
    if (arena->failed || report->arena->failed) return;
  }
  if (!report->count) *library = (rf_library){languages, listed};
}

replyfit_status rf_library_load(rf_arena *arena, const rf_pack_source *sources, size_t count,
                                bool whole, rf_buffer *errors, rf_library *library) {
  if (!count) return REPLYFIT_OK;
  rf_arena scratch = rf_arena_make(&arena->allocator);
  rf_report report = {.arena = &scratch, .sources = sources};
  load(arena, &report, count, whole, library);
  bool failed = scratch.failed || arena->failed;
  if (!failed) rf_report_write(&report, errors);
  rf_arena_free(&scratch);
  if (failed || (report.count && errors->arena->failed)) return REPLYFIT_OUT_OF_MEMORY;
  return report.count ? REPLYFIT_INVALID_PACK : REPLYFIT_OK;
}

rf_library rf_library_copy(rf_arena *arena, const rf_library *library, const rf_library *lasting) {
  rf_language *languages = RF_NEW(arena, rf_language, library->count);
  for (size_t i = 0; languages && i < library->count; i++) {
    const rf_pack *pack = library->languages[i].loaded;
    languages[i] = library->languages[i];
    const rf_language *same =
        pack ? rf_library_look_up(lasting, rf_str_of(languages[i].tag)) : NULL;
    if (!pack || (same && same->loaded == pack)) continue;
    void *copy = rf_arena_take(arena, pack->size);
    if (!copy) return (rf_library){0};
    languages[i].loaded = memcpy(copy, pack, pack->size);
  }
  return (rf_library){languages, library->count};
}

uint32_t rf_pack_family(rf_arena *scratch, const rf_pack_source *source) {
  rf_report report = {.arena = scratch, .sources = source};
  rf_str tag = rf_pack_file_open(&report, 0).tag;
  return tag.data ? rf_hash(tag.data, strcspn(tag.data, "-")) : 0;
}
