#include "base/tuning.h"
#include "said/offer.h"
#include "text/utf8.h"

rf_offering rf_offering_new(const rf_bot_text *m, size_t count) {
  if (count < 2 || count > RF_MAX_OPTIONS) return (rf_offering){0};
  const rf_offering offering = {RF_NEW_ZEROED(m->arena, rf_option, count),
                                RF_NEW_ZEROED(m->arena, rf_run, count), .count = count};
  return offering.options && offering.names ? offering : (rf_offering){0};
}

static rf_str label_of(const rf_bot_text *m, rf_run words) {
  if (!rf_run_length(words)) return (rf_str){0};
  return rf_trim(rf_utf8_cut(rf_text_of(m, rf_bytes_of_words(m, words)), RF_MAX_LABEL_BYTES));
}

bool rf_name_option(const rf_bot_text *m, rf_offering *offering, size_t option, rf_run words) {
  offering->names[option] = words;
  offering->options[option].label = label_of(m, words);
  return offering->options[option].label.length > 0;
}

void rf_give_alias(const rf_bot_text *m, rf_option *option, rf_run words) {
  const rf_str text = label_of(m, words);
  rf_str *alias =
      text.length && !rf_str_equal(text, option->label) ? RF_NEW(m->arena, rf_str, 1) : NULL;
  if (!alias) return;
  *alias = text;
  option->aliases = alias;
  option->alias_count = 1;
}

bool rf_has_twins(const rf_offering *offering) {
  for (size_t i = 1; i < offering->count && i < RF_MAX_ADVISED_OPTIONS; i++)
    for (size_t other = 0; other < i; other++)
      if (rf_str_equal(offering->options[i].label, offering->options[other].label)) return true;
  return false;
}

/* ---- Options that another sentence names ---- */

static rf_run first_words(rf_run words) {
  if (rf_run_length(words) > RF_MAX_ADVISED_WORDS) words.end = words.first + RF_MAX_ADVISED_WORDS;
  return words;
}

/* The place that "option 2", "#2", "B" or "the second" names at word `at`; or 0. */
static uint32_t place_named(const rf_bot_text *m, const rf_offering *offering, rf_run words,
                            uint32_t at) {
  const rf_token *token = rf_token_at(m, at);
  const bool is_announced =
      (at > words.first && RF_CUE_HAS(m, at - 1, ITEM)) || token->signs & RF_SIGN_HASH;
  const bool ends_clause = at + 1 == words.end || rf_token_at(m, at + 1)->pause ||
                           RF_MEANS(m, at + 1, OR, BECAUSE) || RF_CUE_HAS(m, at + 1, ASIDE);
  if (token->kind == RF_TOKEN_INTEGER && !(token->signs & ~RF_SIGN_HASH))
    return is_announced || (offering->numbered && ends_clause) ? (uint32_t)token->value : 0;
  if (offering->lettered && token->length == 1 && token->text[0] >= 'a')
    return is_announced || ends_clause ? (uint32_t)(token->text[0] - 'a') + 1 : 0;
  const rf_phrase number = rf_said_phrase(m, RF_ROOT_NUMBERS, (rf_run){at, words.end}, false);
  const uint32_t next = at + number.end;
  const bool is_of_option =
      next < words.end ? RF_CUE_HAS(m, next, ITEM) || RF_MEANS(m, next, THING) : false;
  const bool has_article = at > words.first && RF_MEANS(m, at - 1, ARTICLE);
  const bool counts = RF_HAS(&number, ORDINAL)
                          ? is_announced || is_of_option || (has_article && ends_clause)
                          : RF_HAS(&number, CARDINAL) && is_announced;
  return counts ? (uint32_t)number.value : 0;
}

static uint32_t holders_of(const rf_bot_text *m, const rf_offering *offering, uint32_t word) {
  uint32_t holders = 0;
  for (size_t i = 0; i < offering->count; i++) {
    const rf_run name = first_words(offering->names[i]);
    for (uint32_t at = name.first; at < name.end && !(holders >> i); at++)
      if (rf_same_said_word(m, word, at)) holders |= 1U << i;
  }
  return holders;
}

uint32_t rf_options_named(const rf_bot_text *m, const rf_offering *offering, rf_run words) {
  _Static_assert(RF_MAX_ADVISED_OPTIONS <= 32, "each option needs a bit");
  if (offering->count > RF_MAX_ADVISED_OPTIONS) return 0;
  words = first_words(words);
  uint32_t by_place = 0, by_words = 0;
  for (uint32_t at = words.first; at < words.end; at++) {
    const uint32_t place = place_named(m, offering, words, at);
    if (place && place <= offering->count) by_place |= 1U << (place - 1);
    if (place || RF_CUE_HAS(m, at, ADVICE, ITEM, PROPOSAL) || rf_is_small_word(m, at)) continue;
    const uint32_t holders = holders_of(m, offering, at);
    if (!(holders & (holders - 1))) by_words |= holders;
  }
  return by_place ? by_place : by_words;
}
