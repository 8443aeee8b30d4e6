#include "pack/library.h"

#include "pack/compile.h"

/* Whether `tag` is `ancestor`, or that with more subtags. */
static bool descends_from(rf_str tag, rf_str ancestor) {
  if (!ancestor.length || tag.length < ancestor.length) return false;
  for (size_t i = 0; i < ancestor.length; i++)
    if (rf_tag_character(tag.data[i]) != ancestor.data[i]) return false;
  return tag.length == ancestor.length || rf_tag_character(tag.data[ancestor.length]) == '-';
}

const rf_language *rf_library_find(const rf_library *library, rf_str tag) {
  const rf_language *best = NULL;
  size_t longest = 0;
  for (size_t i = 0; i < library->count && longest < tag.length; i++) {
    if (library->languages[i].tag[0] != rf_tag_character(tag.data[0])) continue;
    rf_str known = rf_str_of(library->languages[i].tag);
    if (known.length <= longest || !descends_from(tag, known)) continue;
    best = &library->languages[i];
    longest = known.length;
  }
  return best;
}

/* Returns how many there are: the shipped ones, then each new tag. */
static size_t list_languages(rf_language *languages, const rf_pack_file *files, size_t count) {
  rf_library listed = {languages, rf_shipped_library.count};
  for (size_t i = 0; i < listed.count; i++) languages[i] = rf_shipped_library.languages[i];
  for (size_t i = 0; i < count; i++) {
    rf_str tag = files[i].tag;
    const rf_language *known = rf_library_find(&listed, tag);
    if (!tag.data || (known && strlen(known->tag) == tag.length)) continue;
    const rf_language *parent = rf_library_find(&rf_shipped_library, tag);
    rf_language *added = &languages[listed.count++];
    *added = (rf_language){.shipped = parent ? parent->shipped : NULL};
    memcpy(added->tag, tag.data, tag.length);
  }
  return listed.count;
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

/* A regional variant takes no script away from its parent. */
static void find_own_scripts(rf_language *languages, size_t count) {
  for (size_t i = 0; i < count; i++) {
    languages[i].own_scripts = rf_scripts_of(&languages[i]);
    for (size_t other = 0; other < count; other++)
      if (!descends_from(rf_str_of(languages[other].tag), rf_str_of(languages[i].tag)))
        languages[i].own_scripts &= ~rf_scripts_of(&languages[other]);
  }
}

static void build(rf_arena *arena, rf_report *report, size_t count, bool whole,
                  rf_library *library) {
  rf_pack_file *files = RF_NEW(report->arena, rf_pack_file, count);
  rf_pack_file *chosen = RF_NEW(report->arena, rf_pack_file, count);
  rf_language *languages = RF_NEW(arena, rf_language, rf_shipped_library.count + count);
  if (!files || !chosen || !languages) return;
  for (size_t i = 0; i < count; i++) files[i] = rf_pack_file_open(report, (uint32_t)i);
  size_t language_count = list_languages(languages, files, count);
  for (size_t i = 0; i < language_count; i++) {
    size_t found = rf_choose_pack_files(rf_str_of(languages[i].tag), files, count, chosen);
    if (found) rf_pack_compile(arena, report, chosen, found, whole, &languages[i]);
    if (arena->failed || report->arena->failed) return;
  }
  if (report->count) return;
  find_own_scripts(languages, language_count);
  *library = (rf_library){languages, language_count};
}

replyfit_status rf_library_build(rf_arena *arena, const rf_pack_source *sources, size_t count,
                                 bool whole, rf_buffer *errors, rf_library *library) {
  *library = rf_shipped_library;
  if (!count) return REPLYFIT_OK;
  rf_arena scratch = rf_arena_make(&arena->allocator);
  rf_report report = {.arena = &scratch, .sources = sources};
  build(arena, &report, count, whole, library);
  bool failed = scratch.failed || arena->failed;
  if (!failed) rf_report_write(&report, errors);
  rf_arena_free(&scratch);
  if (failed || (report.count && errors->arena->failed)) return REPLYFIT_OUT_OF_MEMORY;
  return report.count ? REPLYFIT_INVALID_PACK : REPLYFIT_OK;
}
