#include "match/passes.h"
#include "match/whole.h"

#define STEERING (RF_NEGATING | RF_DISMISSING | RF_WAVERING | RF_IS(NO) | RF_IS(YES) | RF_IS(OTHER))

/* A label of one short word gives way to a longer phrase: "no problem" does not name "No". */
static bool is_short(const rf_reading *reading, size_t first, size_t end) {
  const rf_word *word = &reading->line.words[first];
  return word->known && end - first <= (rf_word_is(word, RF_TOKEN_UNSPACED) ? 2U : 1U);
}

/* The phrase at `at` that cuts no whole label. */
static rf_phrase phrase_among(const rf_reading *reading, const rf_whole *wholes, size_t at,
                              bool at_start) {
  const rf_line *line = &reading->line;
  rf_phrase phrase = rf_phrase_at(line, RF_ROOT_PHRASES, at, line->count, at_start);
  for (size_t inner = at + 1; wholes && inner < phrase.end; inner++) {
    const rf_whole *whole = &wholes[inner];
    if (whole->names && (whole->end > phrase.end || !is_short(reading, inner, whole->end)))
      return rf_phrase_at(line, RF_ROOT_PHRASES, at, inner, at_start);
  }
  return phrase;
}

static bool label_wins(const rf_reading *reading, const rf_whole *whole, size_t at,
                       rf_phrase phrase) {
  if (!whole->names) return false;
  if (phrase.end > whole->end) return !is_short(reading, at, whole->end);
  bool as_typed = !reading->line.words[at].typo;
  return !(whole->cost && as_typed && phrase.end == whole->end && phrase.roles & STEERING);
}

static bool is_code_byte(char byte) {
  return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' || byte == '-';
}

/* Whether a word is part of an emoji as Slack sends it, such as ":party_popper:". */
static bool is_in_emoji_code(rf_str text, const rf_token *token) {
  enum { SHORTEST_CODE = 3, LONGEST_CODE = 40 };
  size_t end = token->start;
  while (end < text.length && end - token->start < LONGEST_CODE && is_code_byte(text.data[end]))
    end++;
  if (end == text.length || text.data[end] != ':') return false;
  size_t start = token->start;
  while (start && end - start < LONGEST_CODE && is_code_byte(text.data[start - 1])) start--;
  return start && text.data[start - 1] == ':' && end - start >= SHORTEST_CODE &&
         (start == 1 || !is_code_byte(text.data[start - 2]));
}

static rf_piece phrase_piece(const rf_reading *reading, size_t at, rf_phrase phrase) {
  rf_piece piece = {.roles = phrase.roles,
                    .value = phrase.value,
                    .first = (uint16_t)at,
                    .end = phrase.end,
                    .slot = phrase.slot};
  for (size_t i = at; i < phrase.end; i++)
    if (reading->line.words[i].typo > piece.typo) piece.typo = reading->line.words[i].typo;
  if (piece.typo) piece.roles &= ~(RF_IS(EXIT) | RF_IS(REFUSE));
  const rf_token *token = &reading->line.words[at].token;
  if ((!piece.roles || piece.typo) &&
      (token->kind == RF_TOKEN_EMOJI || is_in_emoji_code(reading->text, token))) {
    piece.roles = RF_IS(FILLER);
    piece.typo = RF_TYPO_NONE;
  }
  return piece;
}

/* The "!" of "Jeopardy! sounds good" is the label's, and ends no sentence. */
static void absorb_stop(rf_reading *reading, const rf_whole *whole) {
  if (whole->end == reading->line.count) return;
  rf_token *next = &reading->line.words[whole->end].token;
  if (next->pause && !(next->flags & RF_TOKEN_CAPITAL) && rf_whole_has_stop(reading, whole))
    next->pause = RF_PAUSE_NONE;
}

static bool still_at_start(const rf_piece *piece, bool at_start) {
  const rf_roles ending = RF_IS(APPROVE) | RF_IS(AGREE) | RF_IS(POLITE) | RF_IS(AND) |
                          RF_IS(CONTRAST) | RF_IS(REFUSE) | RF_IS(REJECT) | RF_IS(STALL);
  const rf_roles leading = RF_LEAD_IN | RF_ASSENT | RF_IS(NO) | RF_IS(UNDERSTOOD) | RF_IS(CHANGE);
  return piece->roles & ending ||
         (at_start && piece->roles & leading && !(piece->roles & RF_NEGATING));
}

static bool is_content(const rf_reading *reading, const rf_piece *piece) {
  return piece && (!piece->roles || piece->roles & RF_IS(ARTICLE) ||
                   rf_word_is_number(rf_first_word(reading, piece)));
}

/* A label that is also a small word or a verb is that word where it has an object: "a coffee",
 * "after eight", "order a pizza". A label that is also a yes or a no is that beside another one. */
static void demote_short_labels(rf_reading *reading, size_t labels) {
  const rf_roles governing = RF_IS(ARTICLE) | RF_IS(LINK) | RF_IS(GLUE) | RF_IS(OPEN) |
                             RF_IS(WANT) | RF_IS(NO) | RF_NEGATING | RF_IS(EXIT) | RF_IS(QUESTION) |
                             RF_IS(ALL);
  for (size_t at = 0; at < reading->piece_count; at++) {
    rf_piece *piece = &reading->pieces[at];
    if (!piece->mention || !is_short(reading, piece->first, piece->end)) continue;
    rf_phrase phrase = rf_phrase_at(&reading->line, RF_ROOT_PHRASES, piece->first, piece->end, !at);
    const rf_piece *next = rf_piece_after(reading, at);
    bool is_verb = phrase.roles & RF_IS(COMMAND) && rf_has_role(next, RF_IS(ARTICLE));
    bool is_pronoun = phrase.roles & RF_IS(GLUE) && next && !(next->roles & RF_LEAD_IN) &&
                      !(next->roles & RF_IS(APPROVE));
    if (phrase.end == piece->end &&
        ((phrase.roles & governing && is_content(reading, next)) || is_verb || is_pronoun ||
         (phrase.roles & (RF_IS(YES) | RF_IS(NO) | RF_IS(OKAY)) && labels > 1 &&
          !reading->scene->multi))) {
      *piece = phrase_piece(reading, piece->first, phrase);
      labels--;
    }
  }
}

/* A verb after an article, or at the end with no object, is a noun: "the book", "a good book",
 * "nice try". */
static void demote_nouns(rf_reading *reading) {
  for (size_t at = 1; at < reading->piece_count; at++) {
    rf_piece *piece = &reading->pieces[at];
    if (!(piece->roles & (RF_IS(COMMAND) | RF_IS(OPEN))) || reading->lexicon.verb_last) continue;
    const rf_piece *before = rf_piece_before(reading, at);
    bool praised = rf_has_role(before, RF_IS(APPROVE)) &&
                   rf_has_role(rf_piece_before(reading, at - 1), RF_IS(ARTICLE) | RF_IS(WANT));
    if (rf_has_role(before, RF_IS(ARTICLE)) || praised ||
        (before && !(before->roles & ~RF_IS(POSITION)) &&
         !rf_has_role(rf_piece_after(reading, at), RF_IS(ARTICLE))))
      piece->roles &= ~(RF_IS(COMMAND) | RF_IS(OPEN) | RF_IS(UNDO) | RF_IS(SYNONYM));
  }
}

/* In "I want one ticket", "one" counts. */
static void promote_counts(rf_reading *reading) {
  for (size_t at = 1; at < reading->piece_count; at++) {
    rf_piece *piece = &reading->pieces[at];
    if (piece->roles != RF_IS(THING) || !rf_word_is_number(rf_first_word(reading, piece))) continue;
    const rf_piece *next = rf_piece_after(reading, at);
    if (next && rf_is_unknown(next) &&
        rf_has_role(rf_piece_before(reading, at), RF_IS(WANT) | RF_IS(COMMAND) | RF_IS(LINK)))
      piece->roles = 0;
  }
}

/* Whether a label and then a verb of its own follow `at`. */
static bool is_before_subject(const rf_reading *reading, size_t at) {
  if (rf_has_role(rf_piece_after(reading, at), RF_IS(ARTICLE))) at++;
  const rf_piece *label = rf_piece_after(reading, at);
  const rf_piece *verb = label && label->mention ? rf_piece_after(reading, at + 1) : NULL;
  return verb && (rf_is_unknown(verb) ||
                  verb->roles & (RF_IS(COMMAND) | RF_IS(GLUE) | RF_ASKING_FOR | RF_IS(APPROVE)));
}

/* A helping verb starts a question only before a label: "will Express arrive by noon". One that can
also ask for the label, as "do" can, needs that label to be a subject. */
static void demote_helpers(rf_reading *reading) {
  for (size_t at = 0; at < reading->piece_count; at++) {
    rf_piece *piece = &reading->pieces[at];
    bool may_help = piece->roles & RF_IS(WANT) && piece->end - piece->first == 1 &&
                    rf_word_roles(&reading->lexicon, rf_first_word(reading, piece)) & RF_IS(GLUE);
    if (may_help && is_before_subject(reading, at)) piece->roles = RF_IS(QUESTION);
    if (piece->roles != (RF_IS(QUESTION) | RF_IS(GLUE))) continue;
    const rf_piece *next = rf_piece_after(reading, at);
    piece->roles = next && next->mention ? RF_IS(QUESTION) : RF_IS(GLUE);
  }
}

/* A goodbye is an exit by itself, and a "please" is an okay. Beside an answer they are manners. */
static void demote_manners(rf_reading *reading) {
  bool answered = false;
  for (rf_piece *piece = reading->pieces; piece < reading->pieces + reading->piece_count; piece++) {
    if (answered && piece->roles & RF_IS(POLITE)) piece->roles &= ~RF_IS(EXIT);
    if (reading->piece_count > 1 && piece->roles & RF_IS(POLITE)) piece->roles &= ~RF_IS(OKAY);
    answered |= !(piece->roles & (RF_LEAD_IN | RF_IS(OKAY)));
  }
}

static const rf_mention *exact_label(const rf_reading *reading) {
  const rf_mention *found = NULL;
  for (size_t at = 0; at < reading->piece_count; at++) {
    const rf_piece *piece = &reading->pieces[at];
    if (piece->mention && !found) found = piece->mention;
    else if (piece->roles != RF_IS(FILLER) ||
             rf_first_word(reading, piece)->token.kind != RF_TOKEN_EMOJI)
      return NULL;
  }
  return found && !found->corrected && !found->rivalled && !found->doubtful ? found : NULL;
}

bool rf_cut_pieces(rf_reading *reading) {
  const rf_line *line = &reading->line;
  bool has_options = reading->scene->options.count > 0;
  const rf_whole *wholes = has_options ? rf_find_wholes(reading) : NULL;
  reading->pieces = RF_NEW(reading->arena, rf_piece, line->count);
  if (reading->arena->failed) return false;
  size_t labels = 0;
  bool at_start = true;
  for (size_t at = 0; at < line->count;) {
    at_start |= line->words[at].token.pause != RF_PAUSE_NONE;
    rf_piece *piece = &reading->pieces[reading->piece_count++];
    rf_phrase phrase = phrase_among(reading, wholes, at, at_start);
    if (wholes && label_wins(reading, &wholes[at], at, phrase)) {
      *piece = (rf_piece){.first = (uint16_t)at, .end = wholes[at].end};
      piece->mention = rf_whole_mention(reading, &wholes[at], at);
      absorb_stop(reading, &wholes[at]);
      labels++;
    } else {
      *piece = phrase_piece(reading, at, phrase);
    }
    at_start = still_at_start(piece, at_start) || rf_ends_reason(reading, piece);
    at = piece->end;
  }
  if (has_options) reading->exact = line->count ? exact_label(reading) : rf_symbol_mention(reading);
  if (labels && reading->piece_count > 1) demote_short_labels(reading, labels);
  demote_nouns(reading);
  demote_helpers(reading);
  demote_manners(reading);
  if (!has_options) promote_counts(reading);
  return !reading->arena->failed;
}
