#include "match/whole.h"

#include "match/holders.h"
#include "match/links.h"
#include "text/utf8.h"

typedef struct rf_tie {
  const rf_name *name;
  struct rf_tie *next;
} rf_tie;

/* One name laid against the reply's words. */
typedef struct alignment {
  size_t first, end;
  unsigned cost, exact_words, worst_fit;
} alignment;

enum { COST_OF_SMALL_WORD = 1, COST_OF_FIT = 2 };

/* The first word that cannot be left out. In a name of articles or emoji alone, that is all. A
 * character that could be an article may as well begin a word, or be the letter of "A1". */
static uint32_t anchor_of(const rf_catalog *catalog, const rf_name *name) {
  for (uint32_t use = name->first; use < name->end; use++) {
    const rf_term *term = rf_term_of_use(catalog, use);
    bool is_letter = term->token.length == 1 && use + 1 < name->end &&
                     rf_term_of_use(catalog, use + 1)->token.kind == RF_TOKEN_INTEGER;
    if (term->weight != RF_WEIGHT_ARTICLE || term->token.flags & RF_TOKEN_UNSPACED || is_letter)
      return use;
  }
  return name->first;
}

static bool may_leave_out(const rf_catalog *catalog, const rf_name *name, uint32_t anchor,
                          uint32_t use) {
  const rf_term *term = rf_term_of_use(catalog, use);
  if (use == anchor || term->weight == RF_WEIGHT_CONTENT) return false;
  if (term->token.flags & RF_TOKEN_UNSPACED && term->weight != RF_WEIGHT_ARTICLE) return false;
  if (term->token.kind == RF_TOKEN_EMOJI)
    return rf_term_of_use(catalog, anchor)->token.kind != RF_TOKEN_EMOJI;
  return use + 1 < name->end;
}

static bool may_put_in(const rf_reading *reading, const rf_word *word) {
  return word->token.kind == RF_TOKEN_EMOJI ||
         rf_word_roles(&reading->lexicon, word) & (RF_IS(ARTICLE) | RF_IS(AND));
}

static const rf_link *link_at(const rf_reading *reading, size_t at, uint32_t use) {
  if (at >= reading->line.count) return NULL;
  return rf_link_to(&reading->links[at], reading->catalog.uses[use].term);
}

static bool align(const rf_reading *reading, const rf_name *name, uint32_t anchor, size_t at,
                  alignment *fit) {
  const rf_catalog *catalog = &reading->catalog;
  *fit = (alignment){.first = at};
  for (uint32_t use = anchor; use > name->first; use--) {
    if (fit->first && link_at(reading, fit->first - 1, use - 1)) fit->first--;
    else fit->cost += COST_OF_SMALL_WORD;
  }
  for (uint32_t use = anchor; use < name->end; use++) {
    const rf_link *link = link_at(reading, at, use);
    if (!link && link_at(reading, at + 1, use) && may_put_in(reading, &reading->line.words[at])) {
      link = link_at(reading, ++at, use);
      fit->cost += COST_OF_SMALL_WORD;
    }
    if (!link) {
      if (!may_leave_out(catalog, name, anchor, use)) return false;
      fit->cost += COST_OF_SMALL_WORD;
      continue;
    }
    /* "The second one" does not name the label "2". */
    if (reading->line.words[at].token.kind == RF_TOKEN_ORDINAL && name->end - name->first == 1 &&
        !catalog->uses[use].ordinal)
      return false;
    fit->cost += link->fit * (unsigned)COST_OF_FIT;
    fit->exact_words += link->fit == RF_FIT_EXACT;
    if (link->fit > fit->worst_fit) fit->worst_fit = link->fit;
    at += link->words;
  }
  fit->end = at;
  return true;
}

static bool keep(rf_reading *reading, rf_whole *wholes, const rf_name *name, const alignment *fit) {
  rf_whole *whole = &wholes[fit->first];
  if (fit->end < whole->end || (fit->end == whole->end && fit->cost > whole->cost)) return true;
  if (fit->end > whole->end || fit->cost < whole->cost)
    *whole = (rf_whole){.end = (uint16_t)fit->end, .cost = (uint16_t)fit->cost};
  else if (whole->names->name->option == name->option) return true;
  rf_tie *tie = RF_NEW(reading->arena, rf_tie, 1);
  if (!tie) return false;
  *tie = (rf_tie){name, whole->names};
  whole->names = tie;
  whole->count++;
  whole->corrected |= rf_fit_is_typo(fit->worst_fit);
  whole->doubtful |= fit->worst_fit > (fit->exact_words ? RF_FIT_WEAK_TYPO : RF_FIT_TYPO);
  return true;
}

static bool all_in_reply(const rf_reading *reading, const rf_name *name) {
  const rf_catalog *catalog = &reading->catalog;
  for (uint32_t use = name->first; use < name->end; use++) {
    const rf_term *term = rf_term_of_use(catalog, use);
    if (term->last_reading != reading->number && term->weight == RF_WEIGHT_CONTENT) return false;
  }
  return name->first < name->end;
}

/* Where labels overlap the longest wins, and then the first. */
static void drop_overlaps(rf_whole *wholes, size_t count) {
  size_t kept = count;
  for (size_t at = 0; at < count; at++) {
    if (!wholes[at].names) continue;
    bool overlaps = kept < count && at < wholes[kept].end;
    if (overlaps && wholes[at].end - at <= wholes[kept].end - kept) {
      wholes[at].names = NULL;
      continue;
    }
    if (overlaps) wholes[kept].names = NULL;
    kept = at;
  }
}

rf_whole *rf_find_wholes(rf_reading *reading) {
  const rf_catalog *catalog = &reading->catalog;
  size_t count = reading->line.count;
  rf_whole *wholes = RF_NEW_ZEROED(reading->arena, rf_whole, count);
  for (size_t i = 0; wholes && i < catalog->name_count; i++) {
    const rf_name *name = &catalog->names[i];
    if (!all_in_reply(reading, name)) continue;
    uint32_t anchor = anchor_of(catalog, name);
    if (!rf_spend(reading, count / 8)) break;
    for (size_t at = 0; at < count; at++) {
      alignment fit;
      if (!link_at(reading, at, anchor)) continue;
      if (!rf_spend(reading, name->end - name->first)) break;
      if (!align(reading, name, anchor, at, &fit)) continue;
      if (!keep(reading, wholes, name, &fit)) return NULL;
      at = fit.end - 1;
    }
  }
  if (wholes) drop_overlaps(wholes, count);
  return wholes;
}

typedef struct typed_label {
  rf_str text;
  uint16_t signs;
} typed_label;

static typed_label typed_at(const rf_reading *reading, size_t first, size_t end) {
  const rf_word *words = reading->line.words;
  typed_label typed = {.text = reading->text};
  if (end - first < reading->line.count)
    typed.text = (rf_str){reading->text.data + words[first].token.start,
                          words[end - 1].token.end - words[first].token.start};
  for (size_t at = first; at < end; at++) typed.signs |= words[at].token.signs;
  return typed;
}

/* Level -1 compares signs, and the others are those of rf_spelling. */
static uint64_t spelling_at(rf_str text, uint16_t signs, int level) {
  return level < 0 ? signs : rf_spelling_of(text, (rf_spelling)level);
}

/* Keeps the names that are spelt most like the reply, where only that tells them apart. */
static size_t keep_closest(rf_reading *reading, const rf_name **names, size_t count,
                           typed_label typed) {
  for (int level = -1; count > 1 && level < RF_SPELLING_COUNT; level++) {
    uint64_t wanted = spelling_at(typed.text, typed.signs, level);
    size_t kept = 0;
    for (size_t i = 0; i < count && rf_spend(reading, level < 0 ? 0 : names[i]->text.length); i++)
      if (spelling_at(names[i]->text, names[i]->signs, level) == wanted) names[kept++] = names[i];
    if (kept) count = kept;
  }
  return count;
}

static bool signs_clash(uint16_t typed, uint16_t label) {
  const uint16_t comparing = RF_SIGN_LESS | RF_SIGN_GREATER | RF_SIGN_NOT_EQUAL | RF_SIGN_PLUS;
  typed &= (uint16_t)~RF_SIGN_AMPERSAND;
  return typed & ~label && (label || typed & comparing);
}

/* Adds the options that hold the words as they were typed, behind the one whose label is whole. */
static void add_rivals(rf_reading *reading, rf_mention *mention, size_t first, size_t end) {
  rf_holders holders = rf_holders_start(reading);
  for (size_t at = first; at < end; at++)
    if (!rf_holders_narrow(&holders, at, RF_FIT_EXACT)) return;
  rf_index own = mention->options.items[0];
  rf_index *options = RF_NEW(reading->arena, rf_index, holders.count + 1);
  if (!options) return;
  size_t count = 0;
  options[count++] = own;
  for (size_t i = 0; i < holders.count; i++)
    if (holders.options[i] != own) options[count++] = holders.options[i];
  mention->options = (rf_indexes){options, count};
  mention->rivalled = count > 1;
}

rf_mention *rf_whole_mention(rf_reading *reading, const rf_whole *whole, size_t first) {
  rf_index *options;
  rf_mention *mention = rf_mention_new(reading, RF_BY_LABEL, whole->count, &options);
  const rf_name **names = RF_NEW(reading->arena, const rf_name *, whole->count);
  if (!mention || !names) return NULL;
  size_t count = whole->count;
  for (const rf_tie *tie = whole->names; tie; tie = tie->next) names[--count] = tie->name;
  typed_label typed = typed_at(reading, first, whole->end);
  count = keep_closest(reading, names, whole->count, typed);
  for (size_t i = 0; i < count; i++) options[i] = names[i]->option;
  mention->options.count = count;
  mention->inexact = whole->cost > 0;
  mention->corrected = whole->corrected;
  mention->doubtful = whole->doubtful || signs_clash(typed.signs, names[0]->signs);
  if (count == 1 && mention->inexact && !mention->corrected)
    add_rivals(reading, mention, first, whole->end);
  return mention;
}

bool rf_whole_has_stop(const rf_reading *reading, const rf_whole *whole) {
  const rf_word *next = &reading->line.words[whole->end];
  rf_str label = whole->names->name->text;
  return next->token.start == next[-1].token.end + 2 &&
         reading->text.data[next[-1].token.end] == label.data[label.length - 1];
}

rf_mention *rf_symbol_mention(rf_reading *reading) {
  const rf_catalog *catalog = &reading->catalog;
  /* Characters that a wrong encoding has lost all look alike. */
  for (size_t at = 0; at < reading->text.length;)
    if (rf_utf8_step(reading->text, &at) == 0xFFFD) return NULL;
  uint64_t typed = rf_spelling_of(reading->text, RF_SPELLING_SYMBOLS);
  rf_index *options;
  rf_mention *mention = rf_mention_new(reading, RF_BY_LABEL, catalog->options.count, &options);
  if (!mention || typed == RF_FINGERPRINT_START) return NULL;
  size_t count = 0;
  for (size_t i = 0; i < catalog->name_count; i++) {
    const rf_name *name = &catalog->names[i];
    if (name->first == name->end && (!count || options[count - 1] != name->option) &&
        rf_spelling_of(name->text, RF_SPELLING_SYMBOLS) == typed)
      options[count++] = name->option;
  }
  mention->options.count = count;
  return count ? mention : NULL;
}
