#include "pack/affixes.h"

#include "pack/line.h"
#include "text/distance.h"
#include "text/utf8.h"

/* Shorter stems are shared by too many unrelated words. */
enum { SHORTEST_STEM = 3, SHORTEST_PREFIXED = 2 };

bool rf_affixes_next(rf_affixes *affixes) {
  for (; affixes->pack < affixes->lexicon->count; affixes->pack++, affixes->next = 0) {
    const rf_pack *pack = affixes->lexicon->packs[affixes->pack];
    size_t at = pack->affix_starts[affixes->kind] + affixes->next++;
    if (at >= pack->affix_starts[affixes->kind + 1] || !rf_pack_writes(pack, affixes->token))
      continue;
    affixes->text = rf_pack_str(pack, rf_pack_affixes(pack)[at].text);
    affixes->replacement = rf_pack_str(pack, rf_pack_affixes(pack)[at].replacement);
    return true;
  }
  return false;
}

/* The first of a pack's affixes from `low` on that is no longer than `length`. */
static size_t skip_longer(const rf_pack *pack, size_t low, size_t high, size_t length) {
  while (low < high) {
    size_t middle = (low + high) / 2;
    if (rf_pack_affixes(pack)[middle].text.length > length) low = middle + 1;
    else high = middle;
  }
  return low;
}

bool rf_affixes_next_equal(rf_affixes *affixes, rf_str text) {
  for (; affixes->pack < affixes->lexicon->count; affixes->pack++, affixes->next = 0) {
    const rf_pack *pack = affixes->lexicon->packs[affixes->pack];
    if (!(pack->affix_bits[affixes->kind] & rf_affix_bit(text)) ||
        !rf_pack_writes(pack, affixes->token))
      continue;
    size_t first = pack->affix_starts[affixes->kind], end = pack->affix_starts[affixes->kind + 1];
    for (size_t at = skip_longer(pack, first + affixes->next, end, text.length); at < end; at++) {
      const rf_str own = rf_pack_str(pack, rf_pack_affixes(pack)[at].text);
      if (own.length != text.length) break;
      if (own.data[0] != text.data[0] || !rf_str_equal(own, text)) continue;
      affixes->next = at - first;
      return rf_affixes_next(affixes);
    }
  }
  return false;
}

static rf_str head_of(rf_str text, size_t length) { return (rf_str){text.data, length}; }

static rf_str tail_of(rf_str text, size_t from) {
  return (rf_str){text.data + from, text.length - from};
}

bool rf_affixes_strip_next(rf_affixes *affixes, rf_str text, rf_str *bare) {
  while (rf_affixes_next(affixes)) {
    size_t length = affixes->text.length;
    if (length >= text.length) continue;
    size_t rest = text.length - length;
    bool is_last = affixes->kind == RF_AFFIX_SUFFIX;
    if (!rf_str_equal(is_last ? tail_of(text, rest) : head_of(text, length), affixes->text))
      continue;
    *bare = is_last ? head_of(text, rest) : tail_of(text, length);
    if (rf_character_count(*bare) >= SHORTEST_PREFIXED) return true;
  }
  return false;
}

bool rf_affix_has(const rf_affixes *affixes, rf_roles roles) {
  const rf_pack *pack = affixes->lexicon->packs[affixes->pack];
  rf_str text = affixes->text;
  rf_word_id id = rf_pack_find_word(pack, text, rf_hash(text.data, text.length), RF_ANY_ACCENTS);
  return rf_roles_meet(rf_pack_meaning_at(pack, rf_pack_words(pack)[id].first)->roles, roles);
}

bool rf_has_suffix(const rf_lexicon *lexicon, const rf_token *token, rf_str text, rf_roles roles) {
  rf_affixes suffixes = rf_affixes_for(lexicon, token, RF_AFFIX_SUFFIX);
  for (rf_str bare; lexicon->has_suffixes && rf_affixes_strip_next(&suffixes, text, &bare);)
    if (rf_affix_has(&suffixes, roles)) return true;
  return false;
}

bool rf_same_but_prefix(const rf_lexicon *lexicon, const rf_token *a, const rf_token *b) {
  if (!lexicon->has_prefixes || a->text[a->length - 1] != b->text[b->length - 1]) return false;
  const rf_token *longer = a->length > b->length ? a : b;
  rf_str text = rf_token_text(longer), shorter = rf_token_text(longer == a ? b : a);
  if (!rf_str_equal(tail_of(text, text.length - shorter.length), shorter)) return false;
  rf_affixes prefixes = rf_affixes_for(lexicon, longer, RF_AFFIX_PREFIX);
  for (rf_str bare; rf_affixes_strip_next(&prefixes, text, &bare);)
    if (bare.length == shorter.length) return true;
  return false;
}

/* Whether `tail` is nothing, an ending, or an ending whose replacement starts `other`. */
static bool is_ending(rf_affixes endings, rf_str tail, rf_str other, bool *replaced) {
  if (!tail.length) return true;
  while (rf_affixes_next_equal(&endings, tail)) {
    if (!endings.replacement.length) return true;
    *replaced |= rf_str_equal(endings.replacement, other);
  }
  return false;
}

bool rf_same_but_ending(const rf_lexicon *lexicon, const rf_token *token, rf_str a, rf_str b,
                        bool loosely) {
  enum { LONGEST_ENDING = 18 };
  size_t shared = 0;
  while (shared < a.length && shared < b.length && a.data[shared] == b.data[shared]) shared++;
  if (shared < SHORTEST_STEM || rf_character_count(rf_utf8_cut(a, shared)) < SHORTEST_STEM)
    return false;
  size_t longer = a.length > b.length ? a.length : b.length;
  for (size_t cut = shared; cut >= SHORTEST_STEM && longer - cut <= LONGEST_ENDING; cut--) {
    rf_str tails[2] = {tail_of(a, cut), tail_of(b, cut)};
    bool replaced = false;
    bool both = true;
    for (size_t i = 0; i < 2; i++)
      both &= is_ending(rf_affixes_for(lexicon, token, RF_AFFIX_ENDING), tails[i], tails[1 - i],
                        &replaced) ||
              (loosely && is_ending(rf_affixes_for(lexicon, token, RF_AFFIX_STEM), tails[i],
                                    tails[1 - i], &replaced));
    if (both || replaced) return rf_character_count(head_of(a, cut)) >= SHORTEST_STEM;
  }
  return false;
}

enum { MAX_FORMS = 4 };

/* The word, and what each prefix of a kind leaves of it. */
static size_t bare_forms(rf_affixes prefixes, rf_str text, rf_str forms[MAX_FORMS]) {
  size_t count = 1;
  forms[0] = text;
  while (count < MAX_FORMS && rf_affixes_strip_next(&prefixes, text, &forms[count])) count++;
  return count;
}

typedef bool forms_test(const rf_lexicon *lexicon, const rf_token *token, rf_str a, rf_str b);

static bool any_forms(const rf_lexicon *lexicon, const rf_token *token, rf_str other,
                      rf_affix_kind kind, forms_test *test) {
  rf_str ours[MAX_FORMS];
  rf_str theirs[MAX_FORMS];
  size_t our_count = bare_forms(rf_affixes_for(lexicon, token, kind), rf_token_text(token), ours);
  size_t their_count = bare_forms(rf_affixes_for(lexicon, token, kind), other, theirs);
  for (size_t i = 0; i < our_count; i++)
    for (size_t j = 0; j < their_count; j++)
      if (test(lexicon, token, ours[i], theirs[j])) return true;
  return false;
}

static bool same_long_word(const rf_lexicon *lexicon, const rf_token *token, rf_str a, rf_str b) {
  (void)lexicon;
  (void)token;
  return a.length > SHORTEST_STEM && rf_str_equal(a, b);
}

bool rf_are_opposites(const rf_lexicon *lexicon, const rf_token *token, rf_str other) {
  const rf_roles negating = RF_ROLES(NEGATION_AFTER);
  if (rf_has_suffix(lexicon, token, rf_token_text(token), negating) !=
      rf_has_suffix(lexicon, token, other, negating))
    return true;
  return any_forms(lexicon, token, other, RF_AFFIX_OPPOSITE, same_long_word);
}

static rf_str without_weak_letters(rf_affixes weak, rf_str text, char out[RF_MAX_WORD_BYTES]) {
  if (text.length > RF_MAX_WORD_BYTES) return text;
  size_t length = 0;
  for (size_t at = 0; at < text.length;) {
    size_t skip = 0;
    for (rf_affixes letters = weak; !skip && rf_affixes_next(&letters);)
      if (letters.text.length <= text.length - at &&
          rf_str_equal(head_of(tail_of(text, at), letters.text.length), letters.text))
        skip = letters.text.length;
    if (!skip) out[length++] = text.data[at];
    at += skip ? skip : 1;
  }
  return (rf_str){out, length};
}

static bool same_root(const rf_lexicon *lexicon, const rf_token *token, rf_str a, rf_str b) {
  char room[2][RF_MAX_WORD_BYTES];
  rf_affixes weak = rf_affixes_for(lexicon, token, RF_AFFIX_WEAK);
  return rf_same_but_ending(lexicon, token, without_weak_letters(weak, a, room[0]),
                            without_weak_letters(weak, b, room[1]), true);
}

bool rf_same_verb(const rf_lexicon *lexicon, const rf_token *token, rf_str other) {
  return rf_str_equal(rf_token_text(token), other) ||
         any_forms(lexicon, token, other, RF_AFFIX_VERB, same_root);
}
