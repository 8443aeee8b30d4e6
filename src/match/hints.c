#include "match/holders.h"
#include "match/passes.h"
#include "text/distance.h"

/* Words of these roles are the ordinary words of labels too. */
#define PLAIN_WORDS                                                                                \
  (RF_IS(COMMAND) | RF_IS(DATE) | RF_IS(REMARK) | RF_IS(UNDO) | RF_IS(SYNONYM) |                   \
   RF_IS(HOMOPHONE) | RF_IS(DEFER) | RF_IS(CHANGE))
#define BETWEEN_WORDS (RF_IS(ARTICLE) | RF_IS(LINK) | RF_IS(GLUE) | RF_IS(THING))
#define NEVER_HINTS                                                                                \
  (RF_NEGATING | RF_WAVERING | RF_IS(NO) | RF_IS(YES) | RF_IS(EXIT) | RF_IS(REJECT) |              \
   RF_IS(EXCEPT) | RF_IS(OR) | RF_IS(QUESTION) | RF_IS(CONFUSED) | RF_IS(POLITE) | RF_IS(OKAY) |   \
   RF_IS(HUM))

static bool is_linked(const rf_reading *reading, const rf_piece *piece) {
  return !piece->mention && piece->end - piece->first == 1 && reading->links[piece->first].count &&
         (piece->typo || !(piece->roles & NEVER_HINTS));
}

/* Whether the name has a word of that weight, or a heavier, that at most `holders` options hold. */
static bool is_telling(const rf_term *term, rf_weight weight, size_t holders) {
  return term->weight >= weight && term->holders <= holders && term->token.kind != RF_TOKEN_EMOJI;
}

typedef struct group {
  size_t first, end; /* words */
  size_t linked;
  unsigned worst_fit;
} group;

static bool was_typed(const rf_reading *reading, group words, uint32_t term) {
  for (size_t at = words.first; at < words.end; at++)
    if (rf_link_to(&reading->links[at], term)) return true;
  return false;
}

/* Whether the words hold all that sets the name apart: the words that no other option has; failing
 * those, its small words that none has; failing those, the words that not all have. */
static bool covers_name(const rf_reading *reading, const rf_name *name, group words) {
  const rf_catalog *catalog = &reading->catalog;
  const struct {
    rf_weight weight;
    size_t holders;
  } kinds[] = {{RF_WEIGHT_CONTENT, 1},
               {RF_WEIGHT_ARTICLE, 1},
               {RF_WEIGHT_CONTENT, catalog->options.count - 1}};
  for (size_t kind = 0; kind < RF_COUNT(kinds); kind++) {
    size_t telling = 0;
    for (uint32_t use = name->first; use < name->end; use++) {
      if (!is_telling(rf_term_of_use(catalog, use), kinds[kind].weight, kinds[kind].holders))
        continue;
      if (!was_typed(reading, words, catalog->uses[use].term)) return false;
      telling++;
    }
    if (telling) return true;
  }
  return false;
}

static bool covers_option(rf_reading *reading, rf_index option, group words) {
  const rf_catalog *catalog = &reading->catalog;
  for (size_t i = option; i < catalog->name_count && catalog->names[i].option <= option; i++) {
    const rf_name *name = &catalog->names[i];
    if (!rf_spend(reading, name->option == option ? name->end - name->first : 1)) break;
    if (name->option == option && covers_name(reading, name, words)) return true;
  }
  return false;
}

static bool has_badge(const rf_reading *reading, group words) {
  const rf_catalog *catalog = &reading->catalog;
  for (size_t at = words.first; at < words.end; at++) {
    const rf_word *word = &reading->line.words[at];
    const rf_links *links = &reading->links[at];
    if (!links->count || catalog->terms[links->items[0].term].holders != 1) continue;
    bool is_letter = word->token.kind == RF_TOKEN_WORD && word->token.length <= 2 &&
                     rf_character_count(rf_token_text(&word->token)) == 1 &&
                     catalog->terms[links->items[0].term].weight == RF_WEIGHT_CONTENT;
    if (is_letter || (rf_word_is_number(word) &&
                      (words.linked > 1 || catalog->holding_numbers == catalog->options.count)))
      return true;
  }
  return false;
}

/* Whether the characters at `at` and before it stand side by side in some name. */
static bool runs_on(rf_reading *reading, size_t at) {
  const rf_catalog *catalog = &reading->catalog;
  const rf_links *links = &reading->links[at];
  for (size_t i = 0; i < links->count; i++)
    for (uint32_t use = catalog->terms[links->items[i].term].last_use; use && rf_spend(reading, 1);
         use = catalog->uses[use].previous)
      if (use > catalog->names[catalog->uses[use].name].first &&
          rf_link_to(&reading->links[at - 1], catalog->uses[use - 1].term))
        return true;
  return false;
}

static bool is_stray_character(const rf_reading *reading, const rf_piece *piece) {
  return piece && rf_is_unknown(piece) && rf_is_unspaced(reading, piece);
}

/* Without spaces, a hint is a run of a name's characters, or one ideograph that stands apart. */
static bool may_start_run(rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  const rf_piece *next = rf_piece_after(reading, at);
  if (next && is_linked(reading, next) && runs_on(reading, next->first))
    return !piece->roles || !next->roles;
  return rf_first_word(reading, piece)->token.script == RF_SCRIPT_HAN &&
         !(piece->roles & ~PLAIN_WORDS) && !is_stray_character(reading, next) &&
         !is_stray_character(reading, rf_piece_before(reading, at));
}

/* A word with another job starts a hint only where it ends its phrase and by itself picks out an
 * option: "a" for "Plan A", "off" for "Turn off". */
static bool may_start_hint(rf_reading *reading, size_t at) {
  const rf_piece *piece = &reading->pieces[at];
  const rf_word *word = rf_first_word(reading, piece);
  if (!is_linked(reading, piece) || rf_word_is(word, RF_TOKEN_ELIDED)) return false;
  const rf_piece *next = rf_piece_after(reading, at);
  if (rf_is_unspaced(reading, piece)) return may_start_run(reading, at);
  bool has_object = piece->roles & RF_IS(COMMAND) && next &&
                    !(next->roles & (RF_LEAD_IN | RF_IS(THING))) && !is_linked(reading, next) &&
                    !rf_has_role(next, RF_IS(APPROVE) | RF_IS(OR));
  if (has_object && rf_piece_after(reading, at + 1)) return is_linked(reading, next + 1);
  if (!(piece->roles & ~PLAIN_WORDS) || piece->typo) return true;
  if (piece->roles & RF_IS(VAGUE)) return reading->piece_count == 1;
  if (piece->roles & RF_IS(THING) && rf_word_is_number(word)) return false;
  if (next && !(next->roles & (RF_LEAD_IN | RF_IS(APPROVE) | RF_IS(OR) | RF_IS(THING))))
    return false;
  const rf_term *term = &reading->catalog.terms[reading->links[piece->first].items[0].term];
  if (term->weight == RF_WEIGHT_CONTENT || word->token.kind == RF_TOKEN_EMOJI)
    return reading->piece_count == 1 || !(piece->roles & (RF_ASSENT | RF_LEAD_IN));
  return term->holders == 1 &&
         covers_option(reading, rf_option_of_use(&reading->catalog, term->last_use),
                       (group){.first = piece->first, .end = piece->end});
}

static void add_word(const rf_reading *reading, group *words, const rf_piece *piece) {
  const rf_link *link = &reading->links[piece->first].items[0];
  words->end = piece->end;
  words->linked += reading->catalog.terms[link->term].weight == RF_WEIGHT_CONTENT;
  if (link->fit > words->worst_fit) words->worst_fit = link->fit;
}

/* Reads the longest run of words from piece `at` that some option holds, and returns its end. */
static size_t read_hint(rf_reading *reading, size_t at, rf_piece *hint) {
  rf_holders holders = rf_holders_start(reading);
  group words = {.first = reading->pieces[at].first};
  size_t end = at;
  size_t next = at;
  for (const rf_piece *piece = &reading->pieces[at]; piece;
       piece = rf_piece_after(reading, next++)) {
    bool spelt_before = next > at && reading->links[piece->first - 1].count &&
                        reading->links[piece->first - 1].items[0].words > 1;
    bool between = piece->roles & BETWEEN_WORDS && next > at;
    if (between && piece->roles & RF_IS(THING) &&
        rf_word_is_number(rf_first_word(reading, piece)) &&
        rf_has_role(rf_piece_before(reading, at), RF_IS(ARTICLE)))
      continue;
    bool scattered = next > at && rf_is_unspaced(reading, piece) &&
                     rf_is_unspaced(reading, piece - 1) && !(piece[-1].roles & BETWEEN_WORDS) &&
                     !runs_on(reading, piece->first);
    if (spelt_before) {
      words.end = piece->end;
      end = next + 1;
    } else if (is_linked(reading, piece) && !scattered &&
               rf_holders_narrow(&holders, piece->first, RF_FIT_GUESS)) {
      add_word(reading, &words, piece);
      end = next + 1;
    } else if (!between) {
      break;
    }
  }
  rf_index *unused;
  rf_mention *mention = end > at ? rf_mention_new(reading, RF_BY_HINT, 0, &unused) : NULL;
  if (!mention) return at;
  mention->options = (rf_indexes){holders.options, holders.count};
  mention->inexact = words.worst_fit != RF_FIT_EXACT;
  mention->corrected = rf_fit_is_typo(words.worst_fit);
  mention->doubtful = words.worst_fit > (words.linked > 1 ? RF_FIT_WEAK_TYPO : RF_FIT_TYPO);
  if (holders.count == 1 && covers_option(reading, holders.options[0], words))
    mention->evidence = RF_BY_TELLING_WORDS;
  if (holders.count == 1 && has_badge(reading, words)) mention->evidence = RF_BY_BADGE;
  bool unspaced = rf_word_is(&reading->line.words[words.first], RF_TOKEN_UNSPACED);
  /* Some of a name's characters may be another word altogether. */
  mention->doubtful |= unspaced && mention->evidence == RF_BY_HINT;
  *hint = (rf_piece){.mention = mention,
                     .first = (uint16_t)words.first,
                     .end = (uint16_t)words.end,
                     .value = (int32_t)(unspaced ? words.linked / 2 : words.linked)};
  return end;
}

/* "The second panel" is one mention, and "2 coffees" is a number of them. */
static void square(rf_reading *reading, rf_piece *position, rf_piece *named) {
  rf_indexes holders = named->mention->options;
  rf_mention *mention = position->mention;
  bool agree = mention->options.count == 1 && rf_indexes_have(holders, mention->options.items[0]);
  bool counted = rf_first_word(reading, position)->token.kind == RF_TOKEN_INTEGER;
  if (!agree || (counted && holders.count > 1)) {
    position->mention = NULL;
    return;
  }
  if (holders.count == 1) return;
  /* Among only some of the options, "the second" may count those alone. */
  for (int32_t place = 1; place < position->value; place++)
    mention->doubtful |= !rf_spend(reading, holders.count / 8) ||
                         !rf_indexes_have(holders, rf_option_at(reading->scene, place));
  named->mention = NULL;
  named->roles = RF_IS(THING);
}

static bool is_position(const rf_piece *piece) {
  return piece->mention->evidence == RF_BY_POSITION;
}

static bool is_plain_run(rf_reading *reading, const rf_piece *piece) {
  if (!piece->roles || piece->roles & ~PLAIN_WORDS || piece->end - piece->first < 2 ||
      !rf_is_unspaced(reading, piece))
    return false;
  size_t at = piece->first + 1U;
  while (at < piece->end && runs_on(reading, at)) at++;
  return at == piece->end;
}

/* Cuts an ordinary word back into its characters where a name holds it, so that it can be a hint.
 */
static void loosen_runs(rf_reading *reading) {
  size_t count = reading->piece_count;
  for (size_t at = 0; at < count; at++) {
    rf_piece *piece = &reading->pieces[at];
    if (!is_plain_run(reading, piece)) continue;
    size_t first = piece->first;
    size_t length = piece->end - first;
    memmove(piece + length, piece + 1, (count - at - 1) * sizeof *piece);
    for (size_t i = 0; i < length; i++)
      piece[i] = (rf_piece){
          .first = (uint16_t)(first + i), .end = (uint16_t)(first + i + 1), .slot = RF_NO_SLOT};
    count += length - 1;
  }
  reading->piece_count = count;
}

void rf_find_hints(rf_reading *reading) {
  loosen_runs(reading);
  size_t kept = 0;
  /* Pieces move down behind the one being read, which still needs the piece before it. */
  rf_piece *found = RF_NEW(reading->arena, rf_piece, reading->piece_count);
  if (!found) return;
  for (size_t at = 0; at < reading->piece_count; kept++) {
    size_t end = may_start_hint(reading, at) ? read_hint(reading, at, &found[kept]) : at;
    if (end == at) found[kept] = reading->pieces[end++];
    at = end;
  }
  reading->pieces = found;
  reading->piece_count = kept;
  for (size_t at = 0; at < kept; at++) {
    rf_piece *next = rf_piece_after(reading, at);
    if (!next || !next->mention || !found[at].mention ||
        is_position(next) == is_position(&found[at]))
      continue;
    if (is_position(next)) square(reading, next, &found[at]);
    else square(reading, &found[at], next);
  }
}
