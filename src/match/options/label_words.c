#include "match/options/label_words.h"

#include "base/tuning.h"
#include "pack/phrase.h"

#define ACTING COMMAND, UNDO, EXIT, EXCEPT

const rf_name *rf_label_of(const rf_catalog *catalog, rf_index option) {
  size_t low = option;
  for (size_t high = catalog->name_count; low < high;) {
    size_t middle = (low + high) / 2;
    if (catalog->names[middle].option < option) low = middle + 1;
    else high = middle;
  }
  return &catalog->names[low];
}

static rf_word word_of(const rf_matched *matched, uint32_t use) {
  rf_word word = {.token = rf_term_of_use(matched->catalog, use)->token};
  rf_word_read(matched->reply.line.lexicon, &word);
  return word;
}

static bool has_role(const rf_matched *matched, uint32_t use, rf_roles roles) {
  const rf_word word = word_of(matched, use);
  return rf_meaning_has(rf_word_meaning(matched->reply.line.lexicon, &word), roles);
}

const rf_term *rf_term_with_role(const rf_matched *matched, const rf_name *name, rf_roles roles) {
  for (uint32_t use = name->first; use < name->end && use - name->first < RF_FARTHEST_FRAME; use++)
    if (has_role(matched, use, roles)) return rf_term_of_use(matched->catalog, use);
  return NULL;
}

rf_line rf_line_of_name(const rf_matched *matched, const rf_name *name,
                        rf_word room[RF_MAX_PHRASE_WORDS]) {
  rf_line line = {matched->reply.line.lexicon, room, 0, RF_MAX_PHRASE_WORDS};
  for (uint32_t use = name->first; use < name->end && line.count < line.capacity; use++) {
    room[line.count] = word_of(matched, use);
    room[line.count++].token.pause = RF_PAUSE_NONE;
  }
  return line;
}

bool rf_name_may_say(const rf_matched *matched, const rf_name *name, rf_roles roles) {
  rf_word room[RF_MAX_PHRASE_WORDS];
  const rf_line line = rf_line_of_name(matched, name, room);
  for (size_t at = 0; at < line.count; at++)
    if (rf_roles_meet(rf_phrase_at(&line, RF_ROOT_PHRASES, at, line.count, !at).roles, roles))
      return true;
  return line.count < name->end - name->first;
}

/* Past any emoji or number that leads the name; or its end. */
static uint32_t first_word(const rf_catalog *catalog, const rf_name *name) {
  uint32_t use = name->first;
  while (use < name->end && rf_term_of_use(catalog, use)->token.kind != RF_TOKEN_WORD) use++;
  return use;
}

bool rf_some_label_opens_with(const rf_matched *matched, rf_roles roles) {
  const rf_catalog *catalog = matched->catalog;
  for (rf_index i = 0; catalog->options.count <= RF_SHORT_LIST && i < catalog->options.count; i++) {
    const rf_name *label = rf_label_of(catalog, i);
    uint32_t use = first_word(catalog, label);
    if (use < label->end && has_role(matched, use, roles)) return true;
  }
  return false;
}

/* Where the name's own words show a verb: a known one, or any word before an article. Else RF_NONE.
 */
static uint32_t evident_verb(const rf_matched *matched, const rf_name *name) {
  const rf_lexicon *lexicon = matched->reply.line.lexicon;
  uint32_t first = first_word(matched->catalog, name);
  if (first == name->end) return RF_NONE;
  if (has_role(matched, first, RF_ROLES(ACTING, OPEN))) return first;
  const rf_word last = word_of(matched, name->end - 1);
  if (rf_grammar_of(lexicon, &last) & RF_VERB_LAST &&
      has_role(matched, name->end - 1, RF_ROLES(ACTING, OPEN)))
    return name->end - 1;
  bool takes_object = first + 2 < name->end && has_role(matched, first + 1, RF_ROLES(ARTICLE)) &&
                      !(rf_term_of_use(matched->catalog, first)->token.flags & RF_TOKEN_UNSPACED) &&
                      rf_term_of_use(matched->catalog, first + 1)->token.length > 1;
  return takes_object ? first : RF_NONE;
}

bool rf_lists_orders(const rf_matched *matched) {
  const rf_catalog *catalog = matched->catalog;
  size_t count = catalog->options.count < RF_SHORT_LIST ? catalog->options.count : RF_SHORT_LIST;
  size_t orders = 0;
  for (size_t i = 0; i < count; i++)
    orders += evident_verb(matched, rf_label_of(catalog, (rf_index)i)) != RF_NONE;
  return 2 * orders >= count;
}

const rf_term *rf_verb_of(const rf_matched *matched, const rf_name *name) {
  uint32_t use = evident_verb(matched, name);
  uint32_t first = first_word(matched->catalog, name);
  if (!use && first + 1 < name->end && rf_lists_orders(matched)) use = first;
  if (!use || (has_role(matched, use, RF_ROLES(OPEN)) && !has_role(matched, use, RF_ROLES(UNDO))))
    return NULL;
  return rf_term_of_use(matched->catalog, use);
}

rf_indexes rf_options_begun_by(rf_arena *arena, const rf_scene *scene, const rf_matched *matched,
                               const rf_word *word, size_t length) {
  const rf_catalog *catalog = matched->catalog;
  uint8_t *marks = RF_NEW_ZEROED(arena, uint8_t, catalog->options.count);
  if (!marks) return (rf_indexes){0};
  for (const rf_name *name = catalog->names; name < catalog->names + catalog->name_count; name++) {
    uint32_t use = name->first;
    size_t same = 0;
    if (use < name->end && rf_term_of_use(catalog, use)->token.kind == RF_TOKEN_EMOJI) use++;
    while (same < length && use < name->end &&
           rf_match_to(rf_matches_of(matched, word + same), catalog->uses[use++].term))
      same++;
    marks[name->option] |= same == length;
  }
  return rf_marked_options(arena, scene, marks, 1);
}
