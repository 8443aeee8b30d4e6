#include "match/holders.h"
#include "match/passes.h"

rf_index rf_option_at(const rf_scene *scene, int32_t place) {
  if (place < 1 || (size_t)place > rf_shown_count(scene)) return RF_NO_OPTION;
  return scene->shown.count ? scene->shown.items[place - 1] : (rf_index)(place - 1);
}

static rf_mention *make_position(rf_reading *reading, rf_piece *piece, int32_t place) {
  rf_index *options;
  rf_mention *mention = rf_mention_new(reading, RF_BY_POSITION, 2, &options);
  if (!mention) return NULL;
  options[0] = rf_option_at(reading->scene, place);
  mention->options.count = options[0] != RF_NO_OPTION;
  mention->corrected = mention->inexact = piece->typo != RF_TYPO_NONE;
  mention->doubtful = piece->typo == RF_TYPO_DOUBTFUL;
  piece->mention = mention;
  piece->roles = 0;
  piece->value = place;
  return mention;
}

static bool is_label_word(const rf_reading *reading, const rf_piece *piece) {
  return piece && rf_is_unknown(piece) && reading->links[piece->first].count;
}

static bool is_beside_label_word(const rf_reading *reading, size_t at) {
  return is_label_word(reading, rf_piece_before(reading, at)) ||
         is_label_word(reading, rf_piece_after(reading, at));
}

/* "for 2" and "on the 2nd" say how many and when. */
static bool follows_link(const rf_reading *reading, size_t at) {
  if (rf_has_role(rf_piece_before(reading, at), RF_IS(ARTICLE))) at--;
  return rf_has_role(rf_piece_before(reading, at), RF_IS(LINK));
}

static bool held_as_ordinal(const rf_reading *reading, size_t word) {
  const rf_catalog *catalog = &reading->catalog;
  return catalog->uses[catalog->terms[reading->links[word].items[0].term].last_use].ordinal;
}

/* "second" or "last". Where a label has that word too, it may mean either option. */
static void read_rank(rf_reading *reading, size_t at, int32_t place) {
  rf_piece *piece = &reading->pieces[at];
  bool named_a_thing = rf_has_role(rf_piece_after(reading, at), RF_IS(THING));
  if (follows_link(reading, at) && !named_a_thing) return;
  rf_holders holders = rf_holders_start(reading);
  bool held =
      piece->end - piece->first == 1 && rf_holders_narrow(&holders, piece->first, RF_FIT_EXACT);
  rf_index there = rf_option_at(reading->scene, place);
  if (held && (there == RF_NO_OPTION || is_beside_label_word(reading, at))) {
    piece->roles = 0;
    return;
  }
  bool same_word = held && (piece->roles || held_as_ordinal(reading, piece->first));
  rf_mention *mention = make_position(reading, piece, place);
  if (!mention || !held || rf_indexes_have((rf_indexes){holders.options, holders.count}, there))
    return;
  mention->doubtful |= !named_a_thing;
  if (!same_word) return;
  rf_index *options = (rf_index *)mention->options.items;
  options[0] = there < holders.options[0] ? there : holders.options[0];
  options[1] = there < holders.options[0] ? holders.options[0] : there;
  mention->options.count = 2;
}

/* "number 2", which a label that holds a 2 has the better claim to. */
static void read_numbered(rf_reading *reading, rf_piece *piece) {
  const rf_token *number = &reading->line.words[piece->slot].token;
  if (number->kind != RF_TOKEN_INTEGER && number->kind != RF_TOKEN_ORDINAL) {
    piece->roles = 0;
    return;
  }
  rf_holders holders = rf_holders_start(reading);
  rf_mention *mention = make_position(reading, piece, number->value);
  if (!mention || (reading->scene->numbers_shown && mention->options.count) ||
      !rf_holders_narrow(&holders, piece->slot, RF_FIT_EXACT))
    return;
  rf_indexes holding = {holders.options, holders.count};
  if (mention->options.count && rf_indexes_have(holding, mention->options.items[0])) return;
  mention->doubtful |= mention->options.count > 0;
  mention->options = holding;
  mention->evidence = RF_BY_BADGE;
}

/* Whether a word such as "one" stands for a thing here, and not for 1. */
static bool is_pronoun(const rf_reading *reading, size_t at) {
  const rf_piece *before = rf_piece_before(reading, at);
  const rf_piece *after = rf_piece_after(reading, at);
  const rf_roles counting = RF_LEAD_IN | RF_ASKING_FOR | RF_ASSENT | RF_IS(OR) | RF_IS(CHANGE) |
                            RF_NEGATING | RF_IS(EXCEPT) | RF_IS(HESITATE);
  return (before && !(before->roles & counting)) ||
         (after && !(after->roles & (counting | RF_IS(CONTRAST))));
}

static void read_cardinal(rf_reading *reading, size_t at) {
  const rf_scene *scene = reading->scene;
  rf_piece *piece = &reading->pieces[at];
  const rf_token *number = &rf_first_word(reading, piece)->token;
  bool may_be_pronoun = piece->roles & (RF_IS(THING) | RF_IS(ARTICLE));
  if (may_be_pronoun && is_pronoun(reading, at)) return;
  piece->roles = 0;
  if (scene->numbers_hidden || number->signs & ~(RF_SIGN_HASH | RF_SIGN_AMPERSAND) ||
      follows_link(reading, at) || is_beside_label_word(reading, at) ||
      rf_has_role(rf_piece_after(reading, at), RF_IS(LINK)))
    return;
  bool in_list = rf_option_at(scene, number->value) != RF_NO_OPTION;
  if (!in_list && rf_has_role(rf_piece_before(reading, at), RF_IS(COMMAND)) &&
      rf_piece_after(reading, at))
    return;
  bool on_screen = scene->numbers_shown && in_list;
  if (!on_screen && (reading->links[piece->first].count || reading->catalog.has_numeric_label))
    return;
  rf_mention *mention = make_position(reading, piece, number->value);
  if (!mention || scene->numbers_shown) return;
  mention->doubtful |= reading->catalog.holding_numbers == scene->options.count ||
                       (may_be_pronoun && rf_has_role(rf_piece_before(reading, at), RF_ASKING_FOR));
}

static void read_homophone(rf_reading *reading, size_t at) {
  bool alone = reading->piece_count == 1 && !reading->scene->numbers_hidden;
  if (!alone && reading->pieces[at].end - reading->pieces[at].first == 1) return;
  rf_mention *mention = make_position(reading, &reading->pieces[at], reading->pieces[at].value);
  if (mention) mention->doubtful = true;
}

static void make_range(rf_reading *reading, rf_piece *piece, int32_t first, int32_t last) {
  const rf_scene *scene = reading->scene;
  bool fits = first >= 1 && first < last && (size_t)last <= rf_shown_count(scene);
  size_t count = fits ? (size_t)(last - first) + 1 : 0;
  rf_index *options =
      fits && rf_spend(reading, count) ? RF_NEW(reading->arena, rf_index, count) : NULL;
  piece->mention->doubtful |= !options;
  if (!options) return;
  for (size_t i = 0; i < count; i++) options[i] = rf_option_at(scene, first + (int32_t)i);
  piece->mention->options = (rf_indexes){options, count};
  piece->mention->spans = true;
}

/* "1-3", "1 to 3" and "the first two" are not the two places that they seem to name. */
static void read_range(rf_reading *reading, size_t at) {
  rf_piece *piece = &reading->pieces[at];
  const rf_word *word = rf_first_word(reading, piece);
  rf_piece *before = rf_piece_before(reading, at);
  bool linked = rf_has_role(before, RF_IS(LINK));
  if (linked) before = rf_piece_before(reading, at - 1);
  if (!before || !before->mention || before->mention->evidence != RF_BY_POSITION ||
      !rf_word_is_number(word) || piece->roles)
    return;
  bool same_kind = rf_first_word(reading, before)->token.kind == word->token.kind;
  if (linked ? !same_kind : same_kind && !rf_word_is(word, RF_TOKEN_JOINED)) return;
  int32_t number = word->token.value;
  int32_t count = (int32_t)rf_shown_count(reading->scene);
  bool dashed = same_kind && !linked && reading->text.data[word->token.start - 1] == '-';
  bool at_an_end = !same_kind && word->token.kind == RF_TOKEN_INTEGER &&
                   (before->value == 1 || before->value == count);
  if (!reading->scene->multi || !piece->mention || !(dashed || at_an_end)) {
    before->mention->doubtful = true;
    return;
  }
  if (dashed || before->value == 1) make_range(reading, before, before->value, number);
  else make_range(reading, before, count + 1 - number, count);
  piece->mention = NULL;
  piece->roles = RF_IS(THING);
}

void rf_find_positions(rf_reading *reading) {
  int32_t count = (int32_t)rf_shown_count(reading->scene);
  for (size_t at = 0; at < reading->piece_count; at++) {
    rf_piece *piece = &reading->pieces[at];
    const rf_word *word = rf_first_word(reading, piece);
    bool one_word = piece->end - piece->first == 1;
    if (piece->mention) continue;
    if (piece->roles & RF_IS(POSITION))
      read_rank(reading, at, piece->value < 0 ? count + 1 + piece->value : piece->value);
    else if (piece->roles & RF_IS(FROM_END) && piece->slot != RF_NO_SLOT)
      make_position(reading, piece, count + 1 - reading->line.words[piece->slot].token.value);
    else if (piece->roles & RF_IS(MIDDLE) && count % 2) read_rank(reading, at, count / 2 + 1);
    else if (piece->roles & RF_IS(NUMBERED) && piece->slot != RF_NO_SLOT)
      read_numbered(reading, piece);
    else if (one_word && word->token.kind == RF_TOKEN_ORDINAL)
      read_rank(reading, at, word->token.value);
    else if (one_word && word->token.kind == RF_TOKEN_INTEGER) read_cardinal(reading, at);
    else if (piece->roles & RF_IS(HOMOPHONE)) read_homophone(reading, at);
    if (piece->roles & (RF_IS(POSITION) | RF_IS(MIDDLE))) piece->roles = 0;
    read_range(reading, at);
  }
}
