#include "pack/numbers.h"

#include "pack/phrase.h"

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
  memset(word->ids, 0, sizeof word->ids);
}

static void spell(rf_word *word, rf_phrase phrase) {
  word->token.kind = RF_HAS(&phrase, CARDINAL) ? RF_TOKEN_INTEGER : RF_TOKEN_ORDINAL;
  word->token.value = phrase.value;
  word->spelled = true;
}

void rf_read_number_word(rf_line *line, size_t at) {
  rf_phrase phrase = rf_phrase_at(line, RF_ROOT_NUMBERS, at, at + 1, false);
  if (RF_HAS(&phrase, CARDINAL, ORDINAL)) spell(&line->words[at], phrase);
}

/* Joins two numbers in words that make one: "twenty one", "two hundred", "seven thirty". */
static bool compose(const rf_lexicon *lexicon, rf_word *left, const rf_word *right) {
  int32_t a = left->token.value;
  int32_t b = right->token.value;
  if (!left->spelled || !right->spelled || right->token.pause || a <= 0 || b <= 0 || a > 100000 ||
      b > 100000 || left->token.kind == RF_TOKEN_ORDINAL)
    return false;
  bool unspaced = rf_word_is(right, RF_TOKEN_UNSPACED);
  bool is_time = left->token.kind == RF_TOKEN_TIME;
  int32_t low = is_time ? a % RF_MINUTES_PER_HOUR : a;
  bool round_tens = low % 10 == 0 && low >= (unspaced ? 10 : 20);
  if ((round_tens && b < 10) || (!is_time && a % 100 == 0 && b < 100)) {
    left->token.value = a + b;
  } else if (!is_time && a < b && (b == 100 || b == 1000 || (b == 10 && unspaced))) {
    left->token.value = a * b;
  } else if (a <= 12 && b >= 10 && b < 60 && right->token.kind == RF_TOKEN_INTEGER &&
             rf_grammar_of(lexicon, right) & RF_SPOKEN_TIMES) {
    left->token.value = a * RF_MINUTES_PER_HOUR + b;
    is_time = true;
  } else {
    return false;
  }
  left->token.kind = is_time ? RF_TOKEN_TIME : right->token.kind;
  absorb(left, right);
  return true;
}

static bool set_time(rf_word *word, rf_phrase phrase) {
  bool whole_hours = word->token.kind == RF_TOKEN_INTEGER && word->token.value <= 24;
  if (!whole_hours && word->token.kind != RF_TOKEN_TIME) return false;
  int32_t minutes = word->token.value * (whole_hours ? RF_MINUTES_PER_HOUR : 1);
  if (!RF_HAS(&phrase, CLOCK)) minutes %= RF_MINUTES_PER_HALF_DAY;
  if (RF_HAS(&phrase, EVENING)) minutes += RF_MINUTES_PER_HALF_DAY;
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

static void merge_pass(rf_line *line, bool around_numbers) {
  rf_word *words = line->words;
  size_t kept = 0;
  for (size_t at = 0, end; at < line->count; at = end) {
    end = at + 1;
    bool numeric = rf_word_is_number(&words[at]) || rf_may_start_number(line->lexicon, &words[at]);
    if (!numeric && kept == at) {
      kept++;
      continue;
    }
    rf_word word = words[at];
    if (numeric) {
      if (around_numbers && word.token.kind == RF_TOKEN_TIME)
        words[at].spelled = word.spelled = false;
      rf_phrase phrase = rf_phrase_at(line, RF_ROOT_NUMBERS, at, line->count, false);
      if (!around_numbers && RF_HAS(&phrase, CARDINAL, ORDINAL)) {
        spell(&word, phrase);
        for (; end < phrase.end; end++) absorb(&word, &words[end]);
      } else if (around_numbers && phrase.slot != RF_NO_SLOT &&
                 qualify(&words[phrase.slot], phrase)) {
        word = words[phrase.slot];
        end = phrase.end;
        for (size_t i = at; i < end; i++) absorb(&word, &words[i]);
      }
    }
    if (around_numbers || !kept || !compose(line->lexicon, &words[kept - 1], &word))
      words[kept++] = word;
  }
  line->count = kept;
}

void rf_merge_numbers(rf_line *line) {
  merge_pass(line, false);
  size_t at = 0;
  while (at < line->count && !rf_word_is_number(&line->words[at])) at++;
  if (at < line->count) merge_pass(line, true);
}

bool rf_same_number(const rf_token *a, const rf_token *b) {
  if (a->kind == RF_TOKEN_NUMBER || b->kind == RF_TOKEN_NUMBER)
    return a->kind == b->kind && rf_str_equal(rf_token_text(a), rf_token_text(b));
  return a->kind >= RF_TOKEN_INTEGER && b->kind >= RF_TOKEN_INTEGER && a->value == b->value &&
         (a->kind == RF_TOKEN_TIME) == (b->kind == RF_TOKEN_TIME);
}
