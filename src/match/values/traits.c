/* Words that are an attribute's text ("the blue one") or the name of a true one ("refundable"). */
#include "match/options/candidates.h"
#include "match/values/steps.h"
#include "pack/phrase.h"

static bool reply_has(const rf_line *line, size_t at, rf_thing word) {
  enum { REACH = 4 };
  for (size_t i = at > REACH ? at - REACH : 0; i < line->count && i <= at + REACH; i++) {
    const rf_token *token = &line->words[i].token;
    if (rf_same_thing(line->lexicon, rf_thing_of(token, 0), (rf_thing){word.word, 0, word.script}))
      return true;
  }
  return false;
}

static bool is_whole(const rf_table *table, const rf_line *line, size_t at, const rf_cell *cell) {
  bool is_text = cell->value.kind == RF_KIND_TEXT;
  rf_wordset words = is_text ? cell->words : cell->key->words;
  for (size_t i = 0; i < words.count; i++)
    if (!reply_has(line, at, words.items[i]) &&
        !(is_text && rf_wordset_has(table, cell->key->words, words.items[i])))
      return false;
  return true;
}

static bool holds_word(const rf_table *table, const rf_cell *cell, rf_thing word) {
  if (!cell->key || cell->value.kind < RF_KIND_TEXT) return false;
  bool in_name = rf_wordset_has(table, cell->key->words, word);
  /* Under "view", the word of "sea view" is "sea". */
  return cell->value.kind == RF_KIND_TEXT ? !in_name && rf_wordset_has(table, cell->words, word)
                                          : in_name;
}

static const rf_cell *first_holder(const rf_table *table, rf_thing word) {
  const rf_digest *digest = &table->digest;
  for (size_t i = 0; i < digest->trait_count; i++)
    if (holds_word(table, digest->traits[i], word)) return digest->traits[i];
  return NULL;
}

/* The word, and whether the reply asks for an option that lacks it. */
typedef struct trait {
  const rf_table *table;
  const rf_line *line;
  size_t at;
  rf_thing word;
  rf_str key; /* of the first attribute that has it */
  bool lacking, is_vague;
} trait;

static rf_standing judge_row(const trait *t, const rf_row *row) {
  rf_standing best = {.fate = RF_UNTOLD};
  RF_FOR_CELLS (cell, row) {
    if (!holds_word(t->table, cell, t->word)) {
      if (best.fate == RF_UNTOLD && cell->key && rf_str_equal(cell->key->name, t->key))
        best.fate = t->lacking ? RF_NEAR : RF_RULED_OUT_BY_VALUE;
      continue;
    }
    bool is_text = cell->value.kind == RF_KIND_TEXT;
    rf_wordset words = is_text ? cell->words : cell->key->words;
    bool has_it = (is_text || cell->value.from.amount > 0) != words.negated;
    rf_fate fate = has_it == t->lacking ? RF_RULED_OUT_BY_VALUE
                   : (is_text || t->is_vague) && !is_whole(t->table, t->line, t->at, cell)
                       ? RF_NEAR
                       : RF_FITS;
    if (fate > best.fate || best.fate == RF_UNTOLD) best.fate = fate;
  }
  best.doubts = RF_DOUBT_IF(best.fate == RF_NEAR, ONLY_NEAR);
  return best;
}

bool rf_read_trait(rf_work *work, const rf_matched *matched, const rf_table *table, size_t at,
                   rf_condition *condition) {
  const rf_line *line = &matched->reply.line;
  trait t = {table, line, at, .word = rf_thing_at(line, at)};
  if (!rf_may_be_in_attribute(table, t.word) || !rf_spend(work, table->attribute_words / 2))
    return false;
  const rf_cell *holder = first_holder(table, t.word);
  rf_standing *standings = holder ? rf_new_standings(work, table, table->attribute_words) : NULL;
  if (!standings) return false;
  const rf_phrase before = at && !line->words[at].token.pause
                               ? rf_phrase_at(line, RF_ROOT_VALUES, at - 1, at, false)
                               : (rf_phrase){0};
  const rf_phrase own = rf_phrase_at(line, RF_ROOT_VALUES, at, at + 1, false);
  t.key = holder->key->name;
  t.lacking = RF_HAS(&before, LACKING);
  t.is_vague = RF_HAS(&own, FREE, WARE, MEASURE);
  if (t.is_vague && holder->value.kind == RF_KIND_TRUTH && !is_whole(table, line, at, holder))
    return false;
  for (size_t i = 0; i < table->count; i++) standings[i] = judge_row(&t, &table->rows[i]);
  /* A label may have the word where its option has no such attribute. */
  rf_indexes labelled = {0};
  if (!t.lacking) rf_narrow_candidates(work, matched, &line->words[at], RF_FIT_ENDING, &labelled);
  for (size_t i = 0; i < labelled.count; i++)
    if (standings[labelled.items[i]].fate == RF_UNTOLD || holder->value.kind == RF_KIND_TEXT)
      standings[labelled.items[i]] = (rf_standing){.fate = RF_FITS};
  *condition = (rf_condition){.value = {.first = (uint16_t)(at - t.lacking),
                                        .end = (uint16_t)(at + 1),
                                        .kind = holder->value.kind,
                                        .thing = t.word,
                                        .from.amount = !t.lacking},
                              .kinds = rf_kind_bit(holder->value.kind),
                              .name = holder->key->subject.thing,
                              .standings = standings};
  return true;
}

bool rf_read_described_trait(rf_work *work, const rf_matched *matched, const rf_table *table,
                             size_t at, rf_condition *condition) {
  const rf_line *line = &matched->reply.line;
  const rf_word *word = &line->words[at];
  rf_thing said =
      RF_WORD_HAS(line, word, MIDDLE) ? rf_thing_of(&word->token, 0) : rf_thing_at(line, at);
  const rf_phrase other = rf_phrase_at(line, RF_ROOT_VALUES, at, line->count, false);
  if (!said.word.length || said.group || rf_roles_any(other.roles) ||
      RF_WORD_HAS(line, word, COMMAND, OPEN) || rf_word_is(word, RF_TOKEN_UNSPACED) ||
      rf_matches_of(matched, word)->count || !rf_spend(work, table->described_words / 16))
    return false;
  size_t first = 0;
  while (first < table->count && !rf_wordset_has(table, table->rows[first].described, said))
    first++;
  rf_standing *standings =
      first < table->count ? rf_new_standings(work, table, table->count) : NULL;
  /* A description need not say all that is so. */
  for (size_t i = 0; standings && i < table->count; i++) {
    bool has_it = i >= first && rf_wordset_has(table, table->rows[i].described, said);
    standings[i] = (rf_standing){.fate = has_it ? RF_FITS : RF_UNTOLD};
  }
  *condition = (rf_condition){.value = {.first = (uint16_t)at,
                                        .end = (uint16_t)(at + 1),
                                        .kind = RF_KIND_TEXT,
                                        .thing = said},
                              .kinds = RF_KIND(TEXT),
                              .standings = standings,
                              .is_literal = true};
  return standings != NULL;
}

bool rf_names_an_attribute(const rf_table *table, rf_thing word) {
  const rf_row *row = table->rows;
  if (rf_may_be_in_attribute(table, word))
    RF_FOR_CELLS (cell, row)
      if (cell->key && cell->value.kind != RF_KIND_TRUTH &&
          rf_wordset_has(table, cell->key->words, word))
        return true;
  return false;
}
