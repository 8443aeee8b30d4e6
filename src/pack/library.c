#include "pack/library.h"

#include <stdlib.h>

/* "zh-cmn-TW" takes two. */
enum { MOST_ALIASES_IN_A_ROW = 3 };

/* Both kinds of entry start with their key. */
static int by_key(const void *key, const void *entry) { return strcmp(key, entry); }

static const rf_language *language_tagged(const rf_library *library, const char *tag) {
  if (!library->count) return NULL;
  if (strcmp(tag, library->languages[0].tag) == 0) return library->languages;
  return bsearch(tag, library->languages + 1, library->count - 1, sizeof(rf_language), by_key);
}

/* Appends as many whole subtags as there is room for. */
static void append_subtags(char out[RF_TAG_BYTES], size_t at, rf_str subtags) {
  size_t end = at;
  for (size_t i = 0; at + i < RF_TAG_BYTES && i <= subtags.length; i++) {
    out[at + i] = (char)(i < subtags.length ? rf_tag_character(subtags.data[i]) : '-');
    if (out[at + i] == '-') end = at + i;
    if (!out[at + i]) break;
  }
  out[end] = '\0';
}

const rf_language *rf_library_look_up(const rf_library *library, rf_str tag) {
  char whole[RF_TAG_BYTES], head[RF_TAG_BYTES];
  append_subtags(head, 0, tag);
  memcpy(whole, head, strlen(head) + 1);
  for (size_t aliases = 0; aliases <= MOST_ALIASES_IN_A_ROW;) {
    const rf_language *language = language_tagged(library, head);
    if (language) return language;
    const rf_alias *alias = bsearch(head, rf_aliases, rf_alias_count, sizeof *alias, by_key);
    char *last_hyphen = strrchr(head, '-');
    if (alias) {
      rf_str rest = rf_str_of(whole + strlen(head));
      memcpy(head, alias->to, sizeof alias->to);
      append_subtags(head, strlen(head), rest);
      memcpy(whole, head, strlen(head) + 1);
      aliases++;
    } else if (last_hyphen) {
      *last_hyphen = '\0';
    } else {
      break;
    }
  }
  return NULL;
}

const rf_language *rf_library_find(const rf_library *library, rf_str tag) {
  const rf_language *language = rf_library_look_up(library, tag);
  return language && rf_pack_of(language) ? language : NULL;
}
