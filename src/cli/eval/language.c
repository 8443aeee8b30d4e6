#include "cli/eval/language.h"

#include "base/ascii.h"
#include "cli/embedded.h"
#include "pack/source.h"
#include "text/token.h"

#include <stdio.h>

static uint64_t spelling_of(rf_str name) { return rf_spelling_of(name, RF_SPELLING_SYMBOLS); }

static rf_str tag_of(const rf_library *library, rf_str name) {
  const uint64_t sought = spelling_of(name);
  if (sought == RF_FINGERPRINT_START) return (rf_str){0};
  for (const rf_language *l = library->languages; l < library->languages + library->count; l++)
    if (spelling_of(rf_str_of(l->name)) == sought) return rf_str_of(l->tag);
  for (rf_pack_line line = {0}; rf_pack_line_next(rf_embedded_language_names, &line);)
    if (spelling_of(line.key) == sought) return line.value;
  return (rf_str){0};
}

rf_str rf_tag_of_language_name(const rf_library *library, rf_str name) {
  rf_str tag = tag_of(library, name);
  size_t end = 0;
  while (end < name.length && name.data[end] != '(' && name.data[end] != ',') end++;
  if (tag.data || end == name.length) return tag;

  rf_str language = {name.data, end}, variety = rf_str_between(name, end + 1, name.length);
  if (variety.length && variety.data[variety.length - 1] == ')') variety.length--;
  char turned[2 * RF_LANGUAGE_NAME_BYTES];
  snprintf(turned, sizeof turned, "%.*s %.*s", (int)variety.length, variety.data,
           (int)language.length, language.data);
  tag = tag_of(library, rf_str_of(turned));
  return tag.data ? tag : tag_of(library, language);
}

bool rf_looks_like_a_tag(rf_str text) {
  size_t letters = 0;
  while (letters < text.length && rf_ascii_is_letter(text.data[letters])) letters++;
  bool ends_there = letters == text.length || rf_tag_character(text.data[letters]) == '-';
  return (letters == 2 || letters == 3) && ends_there;
}
