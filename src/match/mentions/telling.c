#include "match/mentions/telling.h"

#include "text/distance.h"

/* Words of at least this weight, that at most so many options hold. */
typedef struct telling {
  rf_weight weight;
  size_t holders;
} telling;

static bool is_telling(const rf_term *term, telling kind) {
  return term->weight >= kind.weight && term->holders <= kind.holders &&
         term->token.kind != RF_TOKEN_EMOJI;
}

static bool was_typed(const rf_finder *f, const rf_span *span, uint32_t term) {
  for (size_t i = 0; i < span->length; i++)
    if (rf_match_to(rf_matches_of(f->matched, span->word + i), term)) return true;
  return false;
}

/* What sets a name apart is the words that no other option has; failing those, its small words that
 * none has; failing those, the words that not all have. */
static bool covers_name(const rf_finder *f, const rf_span *span, const rf_name *name) {
  const rf_catalog *catalog = f->catalog;
  const telling kinds[] = {{RF_WEIGHT_CONTENT, 1},
                           {RF_WEIGHT_ARTICLE, 1},
                           {RF_WEIGHT_CONTENT, catalog->options.count - 1}};
  for (size_t kind = 0; kind < RF_COUNT(kinds); kind++) {
    bool any = false;
    for (uint32_t use = name->first; use < name->end; use++) {
      if (!is_telling(rf_term_of_use(catalog, use), kinds[kind])) continue;
      if (!was_typed(f, span, catalog->uses[use].term)) return false;
      any = true;
    }
    if (any) return true;
  }
  return false;
}

/* Two or more words that are all of a label's details say as much as its head. */
static bool covers_details(const rf_finder *f, const rf_span *span, const rf_name *name) {
  size_t words = 0;
  for (uint32_t use = name->head_end; use && use < name->end; use++) {
    if (rf_term_of_use(f->catalog, use)->weight != RF_WEIGHT_CONTENT) continue;
    if (!was_typed(f, span, f->catalog->uses[use].term)) return false;
    words++;
  }
  return words > 1;
}

bool rf_tells_apart(rf_finder *f, const rf_span *span, rf_index option) {
  const rf_catalog *catalog = f->catalog;
  for (size_t i = option; i < catalog->name_count && catalog->names[i].option <= option; i++) {
    const rf_name *name = &catalog->names[i];
    if (!rf_spend(f->work, name->option == option ? name->end - name->first : 1)) break;
    if (name->option == option && (covers_name(f, span, name) || covers_details(f, span, name)))
      return true;
  }
  return false;
}

bool rf_has_badge(const rf_finder *f, const rf_span *span, size_t content_words) {
  enum { DIGITS_OF_A_CODE = 4 };
  bool all_numbered = f->catalog->holding_numbers == f->catalog->options.count;
  for (const rf_word *word = span->word; word <= rf_last_word(span); word++) {
    const rf_term *term = rf_likeliest_term(f->matched, word);
    if (!term || term->holders != 1) continue;
    bool is_letter = word->token.kind == RF_TOKEN_WORD && word->token.length <= 2 &&
                     rf_character_count(rf_token_text(&word->token)) == 1 &&
                     term->weight == RF_WEIGHT_CONTENT;
    if (is_letter || (rf_word_is_number(word) && (content_words > 1 || all_numbered ||
                                                  word->token.length >= DIGITS_OF_A_CODE)))
      return true;
  }
  return false;
}
