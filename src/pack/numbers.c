#include "pack/numbers.h"

#include "base/ascii.h"
#include "pack/kinds.h"

/* Makes `word` also cover the source of `other`. What is left is no pack's word. */
static void absorb(rf_word *word, const rf_word *other) {
  if (other->token.start < word->token.start) {
    word->token.start = other->token.start;
    word->token.pause = other->token.pause;
  }
  if (other->token.end > word->token.end) word->token.end = other->token.end;
  word->token.flags |= other->token.flags & RF_TOKEN_ASKED;
  word->token.signs |= other->token.signs;
  word->known = false;
  word->flags = 0;
  memset(word->ids, 0, sizeof word->ids);
}

static void spell(rf_word *word, rf_phrase phrase) {
  word->token.kind = RF_HAS(&phrase, CARDINAL) ? RF_TOKEN_INTEGER : RF_TOKEN_ORDINAL;
  word->token.value = phrase.value;
  word->spelled = true;
  word->scale = RF_HAS(&phrase, CARDINAL_SCALE);
}

void rf_read_number_word(rf_line *line, size_t at) {
  rf_phrase phrase = rf_phrase_at(line, RF_ROOT_NUMBERS, at, at + 1, false);
  if (RF_HAS(&phrase, CARDINAL, ORDINAL) && !RF_HAS(&phrase, CARDINAL_COUNTING))
    spell(&line->words[at], phrase);
}

enum { LARGEST_SPELLED = 999999999 };

/* The greatest power of ten that divides a positive number. */
static int64_t roundness(int64_t number) {
  int64_t power = 1;
  while (number % (power * 10) == 0) power *= 10;
  return power;
}

/* A scale multiplies all that is smaller before it: 2005 and "hundred" are 2500. Or 0. */
static int64_t scaled(int64_t number, int64_t scale) {
  int64_t low = number % scale;
  int64_t high = number - low;
  int64_t added = (low ? low : 1) * scale;
  return !high || added < roundness(high) ? high + added : 0;
}

/* What two numbers in words make together, or 0. */
static int64_t joined_value(const rf_word *left, const rf_word *right) {
  int64_t a = left->token.value;
  int64_t b = right->token.value;
  if (left->token.kind == RF_TOKEN_TIME) {
    int64_t minutes = a % RF_MINUTES_PER_HOUR;
    return minutes >= 20 && minutes % 10 == 0 && b && b < 10 ? a + b : 0;
  }
  if (right->scale && b > 1) return scaled(a, b);
  /* "Ten five" is no fifteen, unless ten is a scale. A zero after a scale holds a place. */
  bool open = left->scale || (a % 100 != 10 && b);
  return open && b < roundness(a) && (b || a >= 100) ? a + b : 0;
}

static bool is_spoken_time(const rf_lexicon *lexicon, const rf_word *hour, const rf_word *minutes) {
  return hour->token.value <= 12 && minutes->token.kind == RF_TOKEN_INTEGER &&
         minutes->token.value >= 10 && minutes->token.value < 60 &&
         rf_grammar_of(lexicon, minutes) & RF_SPOKEN_TIMES;
}

/* The 2000 of "1万2000". */
static bool goes_on_in_digits(const rf_word *left, const rf_word *right) {
  return left->scale && right->token.kind == RF_TOKEN_INTEGER && rf_word_is(right, RF_TOKEN_JOINED);
}

/* Joins two numbers that make one: "twenty one", "2 thousand", "seven thirty". */
static bool compose(const rf_lexicon *lexicon, rf_word *left, const rf_word *right) {
  /* Some languages make each part of an ordinal one: "twentieth first". */
  bool goes_on = right->token.kind == RF_TOKEN_ORDINAL && left->token.value >= 20;
  bool may_grow = left->spelled ? left->token.kind != RF_TOKEN_ORDINAL || goes_on
                                : left->token.kind == RF_TOKEN_INTEGER && right->scale;
  if (!(right->spelled || goes_on_in_digits(left, right)) || !may_grow || right->token.pause ||
      left->token.value <= 0 || right->token.value < 0)
    return false;
  int64_t value = joined_value(left, right);
  if (value && value <= LARGEST_SPELLED) {
    left->token.value = (int32_t)value;
    if (left->token.kind != RF_TOKEN_TIME) left->token.kind = right->token.kind;
  } else if (left->spelled && is_spoken_time(lexicon, left, right)) {
    left->token.value = left->token.value * RF_MINUTES_PER_HOUR + right->token.value;
    left->token.kind = RF_TOKEN_TIME;
  } else {
    return false;
  }
  left->spelled = true;
  left->scale = right->scale;
  absorb(left, right);
  return true;
}

/* Joins `word` to the number that `words` end with, also across the "and" of "a hundred and five".
 * Returns how many words are left, or 0 if it stays apart. */
static size_t join_number(const rf_line *line, size_t count, const rf_word *word) {
  if (!count) return 0;
  rf_word *last = &line->words[count - 1];
  if (!word->spelled && !goes_on_in_digits(last, word)) return 0;
  if (compose(line->lexicon, last, word)) return count;
  bool across_and = count > 1 && last[-1].scale && !word->scale && !last->token.pause &&
                    RF_WORD_HAS(line, last, AND);
  return across_and && compose(line->lexicon, last - 1, word) ? count - 1 : 0;
}

/* "2.30 pm" and "14.30 Uhr". The token has lost the zero that ends its minutes. */
static void read_dotted_time(rf_token *token) {
  rf_str text = rf_token_text(token);
  uint32_t hours, minutes;
  if (!rf_ascii_skip_number(&text, &hours) || hours > 23 || !rf_ascii_skip(&text, ".")) return;
  size_t places = text.length;
  if (places > 2 || !rf_ascii_skip_number(&text, &minutes) || text.length ||
      token->end - token->start + places < token->length + 2)
    return;
  if (places == 1) minutes *= 10;
  if (minutes >= RF_MINUTES_PER_HOUR) return;
  token->kind = RF_TOKEN_TIME;
  token->value = (int32_t)(hours * RF_MINUTES_PER_HOUR + minutes);
}

/* A night runs on past midnight, and a midday starts before noon. Between their ends lie hours that
 * could be of either half of the day. */
static bool is_in_neither_half(const rf_phrase *phrase, int32_t hour) {
  return RF_HAS(phrase, EVENING_NIGHT) ? hour == 5
                                       : RF_HAS(phrase, EVENING_MIDDAY) && (hour == 7 || hour == 8);
}

static bool is_after_noon(const rf_phrase *phrase, int32_t hour) {
  if (RF_HAS(phrase, EVENING_NIGHT)) return hour >= 5;
  return RF_HAS(phrase, EVENING_MIDDAY) ? hour <= 8 : RF_HAS(phrase, EVENING);
}

static bool set_time(rf_word *word, rf_phrase phrase) {
  if (word->token.kind == RF_TOKEN_NUMBER) read_dotted_time(&word->token);
  bool counts = word->token.kind == RF_TOKEN_INTEGER || word->token.kind == RF_TOKEN_ORDINAL;
  bool whole_hours = counts && word->token.value >= 0 && word->token.value <= 24;
  if (!whole_hours && word->token.kind != RF_TOKEN_TIME) return false;
  int32_t minutes = word->token.value * (whole_hours ? RF_MINUTES_PER_HOUR : 1);
  if (is_in_neither_half(&phrase, minutes / RF_MINUTES_PER_HOUR)) return false;
  if (!RF_HAS(&phrase, CLOCK)) minutes %= RF_MINUTES_PER_HALF_DAY;
  if (is_after_noon(&phrase, minutes / RF_MINUTES_PER_HOUR)) minutes += RF_MINUTES_PER_HALF_DAY;
  word->token.kind = RF_TOKEN_TIME;
  word->token.value = minutes + phrase.value % RF_MINUTES_PER_HALF_DAY;
  word->spelled = !RF_HAS(&phrase, CLOCK);
  return true;
}

/* Applies a phrase around a number: "{n} th", "{n} pm", "{n} dollars". */
static bool qualify(rf_word *word, rf_phrase phrase) {
  if (RF_HAS(&phrase, UNIT)) {
    word->token.signs |= (uint16_t)phrase.value;
    return true;
  }
  if (!RF_HAS(&phrase, NTH)) return set_time(word, phrase);
  if (word->token.kind != RF_TOKEN_INTEGER) return false;
  word->token.kind = RF_TOKEN_ORDINAL;
  return true;
}

/* "The morning one" and "the cheapest one in the morning" are no times, as "at one" is. Nor is
 * "in the morning 3 stars". */
static bool is_no_hour(const rf_line *line, const rf_phrase *phrase) {
  const rf_word *number = &line->words[phrase->slot];
  if (!RF_HAS(phrase, MORNING, EVENING)) return false;
  bool is_pronoun = number->spelled && RF_WORD_HAS(line, number, THING);
  if (phrase->slot + 1 < phrase->end)
    return is_pronoun && !number->token.pause && !RF_WORD_HAS(line, number - 1, LINK) &&
           RF_WORD_HAS(line, number + 1, LINK);
  if (is_pronoun || phrase->end == line->count || number[1].token.pause ||
      number->token.kind == RF_TOKEN_TIME)
    return is_pronoun;
  const rf_phrase unit = rf_phrase_at(line, RF_ROOT_UNITS, phrase->end, line->count, false);
  const rf_phrase name = rf_phrase_at(line, RF_ROOT_VALUES, phrase->end, line->count, false);
  return (rf_roles_any(unit.roles) && !RF_HAS(&unit, COUNTED_NONE, PER, HALF, MONTH)) ||
         (RF_HAS(&name, MEASURE) && name.value == RF_KIND(RATING));
}

/* Without spaces, a numeral may be part of a word: the 五 of 周五, Friday, or the 一 of 早一点,
 * earlier. */
static bool is_part_of_a_word(const rf_line *line, size_t at) {
  if (!rf_word_is(&line->words[at], RF_TOKEN_UNSPACED)) return false;
  for (size_t back = 1; back <= at && back <= 2; back++) {
    const rf_phrase word = rf_phrase_at(line, RF_ROOT_VALUES, at - back, line->count, false);
    if (RF_HAS(&word, WEEKDAY, LESS, MORE) && word.end > at) return true;
  }
  return false;
}

/* The hour of Korean "네 시작" is only the first syllable of "start". */
static bool ends_a_word(const rf_line *line, size_t end) {
  return end == line->count || !rf_word_is(&line->words[end], RF_TOKEN_JOINED) ||
         line->words[end].token.pause || !rf_word_is(&line->words[end], RF_TOKEN_UNSPACED) ||
         line->words[end].flags & (RF_WORD_NUMERIC | RF_WORD_OPENS_VALUE) ||
         rf_roles_any(rf_phrase_at(line, RF_ROOT_PHRASES, end, line->count, false).roles);
}

/* Whether a counter or a unit follows the numeral that `phrase` is. */
static bool counts_something(rf_line *line, rf_phrase phrase) {
  static const rf_root ROOTS[] = {RF_ROOT_NUMBERS, RF_ROOT_PHRASES, RF_ROOT_UNITS};
  if (!rf_word_follows(line, phrase.end)) return false;
  rf_word *last = &line->words[phrase.end - 1], unspelled = *last;
  spell(last, phrase);
  const rf_phrase unit = rf_phrase_at(line, RF_ROOT_UNITS, phrase.end, line->count, false);
  bool counts = rf_roles_any(unit.roles) && unit.pack == phrase.pack && ends_a_word(line, unit.end);
  for (size_t i = 0; i < RF_COUNT(ROOTS) && !counts; i++) {
    const rf_phrase around = rf_phrase_at(line, ROOTS[i], phrase.end - 1U, line->count, false);
    counts = around.slot != RF_NO_SLOT && around.end > phrase.end && around.pack == phrase.pack &&
             ends_a_word(line, around.end);
  }
  *last = unspelled;
  return counts;
}

/* A numeral of several syllables would take them from a longer word, as Thai's thousand would from
 * its February. */
static bool is_inside_a_word(const rf_line *line, size_t at, size_t end) {
  enum { FARTHEST_START = 6 };
  static const rf_root ROOTS[] = {RF_ROOT_PHRASES, RF_ROOT_UNITS, RF_ROOT_VALUES};
  const rf_word *word = &line->words[at];
  if (end == at + 1 || !rf_word_is(word, RF_TOKEN_UNSPACED) ||
      word->token.script == RF_SCRIPT_HAN || word->token.script == RF_SCRIPT_KANA)
    return false;
  for (size_t back = 0; back <= at && back <= FARTHEST_START; back++)
    for (size_t i = 0; i < RF_COUNT(ROOTS); i++) {
      const rf_phrase longer = rf_phrase_at(line, ROOTS[i], at - back, line->count, false);
      if (longer.slot == RF_NO_SLOT && longer.end >= end + !back) return true;
    }
  return false;
}

/* A numeral that is also a common word or syllable must open its word, or go on from a number. */
static bool is_numeral(rf_line *line, size_t at, const rf_word *before, rf_phrase phrase) {
  if (!RF_HAS(&phrase, CARDINAL, ORDINAL) || is_inside_a_word(line, at, phrase.end)) return false;
  if (!RF_HAS(&phrase, CARDINAL_COUNTING)) return true;
  bool opens = !rf_word_is(&line->words[at], RF_TOKEN_JOINED) || line->words[at].token.pause;
  return (opens || (before && before->spelled)) && counts_something(line, phrase);
}

static void merge_pass(rf_line *line, bool around_numbers) {
  rf_word *words = line->words;
  size_t kept = 0, closed = 0; /* no number before `closed` may grow */
  for (size_t at = 0, end; at < line->count; at = end) {
    end = at + 1;
    bool numeric = rf_word_is_number(&words[at]) || words[at].flags & RF_WORD_OPENS_NUMBER;
    if (numeric && is_part_of_a_word(line, at)) {
      rf_read_number_word(line, at);
      words[kept++] = words[at];
      closed = kept;
      continue;
    }
    if (!numeric && kept == at) {
      kept++;
      continue;
    }
    rf_word word = words[at];
    if (numeric) {
      if (around_numbers && word.token.kind == RF_TOKEN_TIME)
        words[at].spelled = word.spelled = false;
      rf_phrase phrase = rf_phrase_at(line, RF_ROOT_NUMBERS, at, line->count, false);
      if (!around_numbers && is_numeral(line, at, kept ? &words[kept - 1] : NULL, phrase)) {
        spell(&word, phrase);
        for (; end < phrase.end; end++) absorb(&word, &words[end]);
      } else if (around_numbers && phrase.slot != RF_NO_SLOT && !is_no_hour(line, &phrase) &&
                 qualify(&words[phrase.slot], phrase)) {
        word = words[phrase.slot];
        end = phrase.end;
        for (size_t i = at; i < end; i++) absorb(&word, &words[i]);
      }
    }
    /* Korean puts a space between the parts of "18만 9천". */
    if (kept && words[kept - 1].scale && end < line->count && word.token.kind == RF_TOKEN_INTEGER &&
        words[end].token.script == RF_SCRIPT_HANGUL && words[end].flags & RF_WORD_OPENS_NUMBER)
      word.token.flags |= words[end].token.flags & RF_TOKEN_JOINED;
    size_t joined = around_numbers || kept == closed ? 0 : join_number(line, kept, &word);
    if (joined) kept = joined;
    else words[kept++] = word;
  }
  line->count = kept;
}

void rf_merge_numbers(rf_line *line) {
  merge_pass(line, false);
  size_t at = 0;
  while (at < line->count && !rf_word_is_number(&line->words[at])) at++;
  if (at < line->count) merge_pass(line, true);
}

rf_phrase rf_qualifier_of(const rf_lexicon *lexicon, const rf_word *word) {
  if (!rf_may_be_in_number(word) || rf_word_is_number(word)) return (rf_phrase){0};
  const rf_word number = {.token = {.kind = RF_TOKEN_INTEGER, .value = 1}};
  rf_word words[] = {number, *word, number};
  words[1].token.pause = RF_PAUSE_NONE;
  const rf_line line = {lexicon, words, RF_COUNT(words), RF_COUNT(words)};
  rf_phrase after = rf_phrase_at(&line, RF_ROOT_NUMBERS, 0, 2, false);
  return rf_roles_any(after.roles) ? after : rf_phrase_at(&line, RF_ROOT_NUMBERS, 1, 3, false);
}

bool rf_same_number(const rf_token *a, const rf_token *b) {
  if (a->kind == RF_TOKEN_NUMBER || b->kind == RF_TOKEN_NUMBER)
    return a->kind == b->kind && rf_str_equal(rf_token_text(a), rf_token_text(b));
  return a->kind >= RF_TOKEN_INTEGER && b->kind >= RF_TOKEN_INTEGER && a->value == b->value &&
         (a->kind == RF_TOKEN_TIME) == (b->kind == RF_TOKEN_TIME);
}
