/* Options named by their place in the list. */
#include "match/mentions/steps.h"
#include "match/options/candidates.h"

rf_mention rf_position_at(rf_finder *f, const rf_span *span, int32_t place) {
  rf_index option = rf_option_at(f->scene, place);
  return (rf_mention){.options = option == RF_NO_OPTION ? (rf_indexes){0}
                                                        : rf_just(f->work->arena, option),
                      .doubts = RF_DOUBT_IF(span->typo == RF_TYPO_DOUBTFUL, LOOSE_FIT),
                      .source = RF_BY_POSITION,
                      .place = place,
                      .inexact = span->typo != RF_TYPO_NONE,
                      .corrected = span->typo != RF_TYPO_NONE};
}

/* A number that labels hold only in a date, a time or a price is not theirs. */
static bool is_among_values(rf_finder *f, const rf_word *word) {
  const rf_table *table = f->conditions->table;
  return table && rf_word_is_number(word) && rf_spend(f->work, table->cell_count / 8) &&
         rf_is_among_values(table, word->token.value);
}

/* The options whose names hold the word as it is. */
static rf_indexes holding(rf_finder *f, const rf_word *word) {
  rf_indexes options = {0};
  if (!is_among_values(f, word))
    rf_narrow_candidates(f->work, f->matched, word, RF_FIT_EXACT, &options);
  return options;
}

static bool is_label_word(const rf_finder *f, const rf_span *span) {
  return rf_is_unknown(span) && rf_matches_a_label(f, span->word);
}

static bool is_beside_label_word(const rf_finder *f, const rf_span *span) {
  return is_label_word(f, rf_before(span)) || is_label_word(f, rf_after(span));
}

/* "for 2" and "on the 2nd" say how many and when, but "2 to 4" and "yes to 2" may name places. */
static bool follows_link(const rf_finder *f, const rf_span *span) {
  const rf_span *link = rf_before_article(span);
  if (!RF_IS(link, LINK)) return false;
  return !f->scene->multi || !(rf_may_bound_range(span) ||
                               (RF_HAS(link, LINK_RANGE) && RF_IS(rf_before(link), YES, NO)));
}

/* A Korean syllable or a Thai cluster is no word, unless a label has the next one too. */
static bool is_lone_syllable(rf_finder *f, const rf_span *span, const rf_word *word) {
  if (span->length == 1 || !rf_word_is_syllable(word)) return false;
  return word == rf_last_word(span) || !holding(f, word + 1).count;
}

/* The options that hold a word of the phrase, other than the "the" or "one" around it. */
static rf_indexes holding_rank(rf_finder *f, const rf_span *span) {
  rf_indexes held = {0};
  for (const rf_word *word = span->word; word <= rf_last_word(span) && !held.count; word++)
    if ((span->length == 1 || !RF_WORD_HAS(f->line, word, RF_SMALL_WORDS)) &&
        !is_lone_syllable(f, span, word))
      held = holding(f, word);
  return held;
}

static bool held_as_ordinal(const rf_finder *f, const rf_word *word) {
  return f->catalog->uses[rf_likeliest_term(f->matched, word)->last_use].ordinal;
}

static rf_indexes pair_of(rf_arena *arena, rf_index a, rf_index b) {
  rf_index *both = RF_NEW(arena, rf_index, 2);
  if (!both) return (rf_indexes){0};
  both[0] = a < b ? a : b;
  both[1] = a < b ? b : a;
  return (rf_indexes){both, 2};
}

/* Someone who has just heard a few of the options may be counting those alone. */
static bool may_count_among_heard(const rf_finder *f, int32_t place) {
  rf_indexes heard = f->scene->narrowed;
  size_t among = (size_t)place == rf_shown_count(f->scene) && heard.count < (size_t)place
                     ? heard.count
                     : (size_t)place;
  return f->scene->spoken && place > 0 && among && among <= heard.count &&
         heard.items[among - 1] != rf_option_at(f->scene, place);
}

/* "second" or "last". Where a label has that word too, it may mean either option. */
static void read_rank(rf_finder *f, rf_span *span, int32_t place) {
  bool named_a_thing = RF_IS(rf_after(span), THING);
  if (follows_link(f, span) && !named_a_thing) return;
  rf_indexes held = holding_rank(f, span);
  rf_index there = rf_option_at(f->scene, place);
  if (held.count && (there == RF_NO_OPTION || is_beside_label_word(f, span))) {
    span->roles = (rf_roles){0};
    return;
  }
  rf_mention mention = rf_position_at(f, span, place);
  mention.doubts |= RF_DOUBT_IF(may_count_among_heard(f, place), COUNTS_AMONG_FEWER);
  if (held.count && !rf_indexes_have(held, there)) {
    /* "The second flight" does not speak of its "2 stops". */
    bool counts_wares = f->conditions->table && !rf_is_phrase(span) &&
                        !held_as_ordinal(f, span->word) &&
                        rf_is_ware(f, (size_t)(span->word - f->line->words) + 1);
    mention.doubts |= RF_DOUBT_IF(!named_a_thing && !counts_wares, LABEL_HOLDS_IT);
    if (rf_is_phrase(span) || held_as_ordinal(f, span->word))
      mention.options = pair_of(f->work->arena, there, held.items[0]);
  }
  rf_claim(f, span, mention);
}

/* "number 2", which a label that holds a 2 has the better claim to. */
static void read_numbered(rf_finder *f, rf_span *span) {
  const rf_token *number = &span->slot->token;
  if (number->kind != RF_TOKEN_INTEGER && number->kind != RF_TOKEN_ORDINAL) {
    span->roles = (rf_roles){0};
    return;
  }
  rf_mention mention = rf_position_at(f, span, number->value);
  bool in_list = mention.options.count > 0;
  rf_indexes held = f->scene->numbers_shown && in_list ? (rf_indexes){0} : holding(f, span->slot);
  if (held.count && !(in_list && rf_indexes_have(held, mention.options.items[0]))) {
    mention.doubts |= RF_DOUBT_IF(in_list, LABEL_HOLDS_IT);
    mention.options = held;
    mention.source = RF_BY_BADGE;
    mention.content_words = 1;
  }
  rf_claim(f, span, mention);
}

/* Whether a word such as "one" stands for a thing here, and not for 1. */
static bool is_pronoun(const rf_span *span) {
  const rf_roles counting =
      RF_ROLES(RF_LEAD_IN, RF_ASKING_FOR, RF_ASSENT, OR, CHANGE, RF_NEGATING, EXCEPT, HESITATE);
  const rf_span *before = rf_before(span);
  const rf_span *after = rf_after(span);
  return (before && !rf_span_is(before, counting)) ||
         (after && !rf_span_is(after, counting) && !RF_HAS(after, CONTRAST));
}

/* Whether a bare number is an amount, or a label's own. */
static bool is_no_place(rf_finder *f, const rf_span *span) {
  const rf_token *number = &span->word->token;
  if (f->scene->numbers_hidden ||
      number->signs & ~(RF_SIGN_HASH | RF_SIGN_AMPERSAND | RF_SIGN_EQUALS))
    return true;
  if (follows_link(f, span) ||
      (RF_IS(rf_after(span), LINK) && !(f->scene->multi && rf_may_bound_range(span))) ||
      is_beside_label_word(f, span))
    return true;
  bool in_list = rf_option_at(f->scene, number->value) != RF_NO_OPTION;
  if (!in_list && RF_IS(rf_before(span), COMMAND) && rf_after(span)) return true;
  bool on_screen = f->scene->numbers_shown && in_list;
  return !on_screen && !(in_list && is_among_values(f, span->word)) &&
         (rf_matches_a_label(f, span->word) || f->catalog->has_numeric_label);
}

static void read_cardinal(rf_finder *f, rf_span *span) {
  bool may_be_pronoun = RF_HAS(span, THING, ARTICLE);
  if (may_be_pronoun && is_pronoun(span) && !(f->scene->multi && rf_may_bound_range(span))) return;
  span->roles = (rf_roles){0};
  if (is_no_place(f, span) || RF_IS(rf_after(span), WARE)) return;
  rf_mention mention = rf_position_at(f, span, span->word->token.value);
  if (!f->scene->numbers_shown)
    mention.doubts |=
        RF_DOUBT_IF(f->catalog->holding_numbers == f->scene->options.count ||
                        is_among_values(f, span->word),
                    MAY_BE_QUANTITY) |
        RF_DOUBT_IF(may_be_pronoun && RF_IS(rf_before(span), RF_ASKING_FOR), MAY_BE_PRONOUN);
  rf_claim(f, span, mention);
}

static void read_homophone(rf_finder *f, rf_span *span) {
  bool alone = rf_span_count(f) == 1 && !f->scene->numbers_hidden;
  if (!alone && span->length == 1) return;
  rf_mention mention = rf_position_at(f, span, span->rank);
  mention.doubts |= RF_DOUBT(HOMOPHONE);
  rf_claim(f, span, mention);
}

static void read_position(rf_finder *f, rf_span *span) {
  int32_t count = (int32_t)rf_shown_count(f->scene);
  const rf_token *token = &span->word->token;
  if (RF_HAS(span, POSITION))
    read_rank(f, span, span->rank < 0 ? count + 1 + span->rank : span->rank);
  else if (RF_HAS(span, FROM_END) && span->slot)
    rf_claim(f, span, rf_position_at(f, span, count + 1 - span->slot->token.value));
  else if (RF_HAS(span, MIDDLE) && count % 2) read_rank(f, span, count / 2 + 1);
  else if (RF_HAS(span, NUMBERED) && span->slot) read_numbered(f, span);
  else if (span->length == 1 && token->kind == RF_TOKEN_ORDINAL) read_rank(f, span, token->value);
  else if (span->length == 1 && token->kind == RF_TOKEN_INTEGER) read_cardinal(f, span);
  else if (RF_HAS(span, HOMOPHONE)) read_homophone(f, span);
}

void rf_find_positions(rf_finder *f) {
  for (rf_span *span = f->first; span < f->end; span++) {
    if (span->mention) continue;
    read_position(f, span);
    if (RF_HAS(span, POSITION, MIDDLE)) span->roles = (rf_roles){0};
  }
}

/* "The second panel" is one mention, and "2 coffees" is a number of them. */
static void square(rf_finder *f, rf_span *position, rf_span *named) {
  rf_indexes fitting = named->mention->options;
  const rf_mention *mention = position->mention;
  bool agree = mention->options.count == 1 && rf_indexes_have(fitting, mention->options.items[0]);
  if (!agree || (rf_is_integer(position) && fitting.count > 1)) {
    position->mention = NULL;
    return;
  }
  if (fitting.count == 1) return;
  /* Among only some of the options, "the second" may count those alone. */
  bool skips_one = false;
  for (int32_t place = 1; place < mention->place; place++)
    skips_one |= !rf_spend(f->work, fitting.count / 8) ||
                 !rf_indexes_have(fitting, rf_option_at(f->scene, place));
  rf_add_doubts(f, position, RF_DOUBT_IF(skips_one, COUNTS_AMONG_FEWER));
  rf_recast(named, RF_ROLES(THING));
}

void rf_square_positions(rf_finder *f) {
  for (rf_span *span = f->first; span < f->end; span++) {
    rf_span *next = span + 1;
    if (!span->mention || !rf_after(span) || !next->mention || span->mention->is_range ||
        next->mention->is_range)
      continue;
    bool leads = rf_is_by(span, RF_BY_POSITION);
    if (leads != rf_is_by(next, RF_BY_POSITION))
      square(f, leads ? span : next, leads ? next : span);
  }
}
