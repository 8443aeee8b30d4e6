#include "match/options/catalog.h"

#include "base/tuning.h"
#include "pack/numbers.h"
#include "pack/phrase.h"
#include "text/plain.h"

enum { MOST_SEEN_WORDS = 2048 };

/* The arena keeps an array that has been outgrown, so past these one grows only once more. */
enum { MANY_USES = 128 * 1024, MANY_TERMS = 32 * 1024 };

typedef struct seen_word {
  uint64_t head, tail;
  uint32_t term;
} seen_word;

typedef struct builder {
  rf_arena *arena;
  rf_catalog *catalog;
  rf_tokens tokens;
  rf_line line;
  size_t use_capacity, term_capacity, most_uses;
  size_t copies;       /* words that folding changed, which stay in the arena */
  size_t option_start; /* the first use of the option being added */
  seen_word *seen;     /* a cache, in which a later word may push out an earlier */
  size_t seen_mask;
} builder;

static bool has_value(const rf_token *token) {
  return token->kind >= RF_TOKEN_INTEGER && token->kind != RF_TOKEN_NUMBER;
}

static uint32_t spread(uint32_t hash) { return (hash * 2654435761U) >> 8; }

static uint32_t bucket_of(const rf_catalog *catalog, const rf_token *token) {
  return spread(has_value(token) ? (uint32_t)token->value : token->hash) & catalog->mask;
}

static uint32_t alike_bucket(const rf_catalog *catalog, rf_str text) {
  return spread(rf_hash(text.data, text.length < 3 ? text.length : 3)) & catalog->mask;
}

static inline bool same_term(const rf_token *a, const rf_token *b) {
  if (has_value(a) || has_value(b)) return rf_same_number(a, b);
  return a->hash == b->hash && rf_short_equal(rf_token_text(a), rf_token_text(b));
}

/* `*gave_up` is set if the chain from `term` is too long to be searched. */
static inline uint32_t find(const rf_catalog *catalog, uint32_t term, const rf_token *token,
                            bool *gave_up) {
  for (size_t left = RF_MAX_CHAIN; term; term = catalog->terms[term].next_in_bucket) {
    if (same_term(&catalog->terms[term].token, token)) return term;
    if (--left) continue;
    *gave_up = true;
    break;
  }
  return RF_NONE;
}

uint32_t rf_catalog_find(const rf_catalog *catalog, const rf_token *token) {
  bool gave_up;
  return find(catalog, catalog->buckets[bucket_of(catalog, token)], token, &gave_up);
}

uint32_t rf_catalog_find_text(const rf_catalog *catalog, rf_str head, rf_str tail) {
  char text[RF_MAX_WORD_BYTES];
  size_t length = head.length + tail.length;
  if (length > sizeof text || !rf_catalog_may_start(catalog, head.data)) return RF_NONE;
  memcpy(text, head.data, head.length);
  if (tail.length) memcpy(text + head.length, tail.data, tail.length);
  rf_token token = {.text = text, .length = (uint32_t)length, .hash = rf_hash(text, length)};
  return rf_catalog_find(catalog, &token);
}

uint32_t rf_catalog_alike(const rf_catalog *catalog, rf_str text) {
  return catalog->alike[alike_bucket(catalog, text)];
}

static rf_weight weight_of(const rf_lexicon *lexicon, const rf_word *word) {
  if (rf_word_is_number(word)) return RF_WEIGHT_CONTENT;
  const rf_pack_meaning *meaning = rf_word_meaning(lexicon, word);
  if (word->token.kind == RF_TOKEN_EMOJI || RF_HAS(meaning, ARTICLE)) return RF_WEIGHT_ARTICLE;
  /* The "Plus" of a plan's name joins nothing. */
  enum { LONGEST_JOINER = 3 };
  bool is_name = rf_word_is(word, RF_TOKEN_CAPITAL) && word->token.length > LONGEST_JOINER;
  return RF_HAS(meaning, GLUE, LINK) || (RF_HAS(meaning, AND) && !is_name) ? RF_WEIGHT_GLUE
                                                                           : RF_WEIGHT_CONTENT;
}

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

/* Moves a full array to a wider one. NULL if memory runs out, or if it has `most` items already. */
static void *widened(builder *b, const void *items, size_t size, size_t *capacity, size_t many,
                     size_t most) {
  size_t count = *capacity, wider = 2 * count < many ? 2 * count : most;
  void *moved = count < most ? rf_arena_array(b->arena, wider, size) : NULL;
  if (!moved) return NULL;
  *capacity = wider;
  return memcpy(moved, items, count * size);
}

static uint32_t intern(builder *b, const rf_word *word) {
  rf_catalog *catalog = b->catalog;
  uint32_t *bucket = &catalog->buckets[bucket_of(catalog, &word->token)];
  uint32_t id = find(catalog, *bucket, &word->token, &catalog->crowded);
  /* Labels that spell a term with different accents leave any spelling open. */
  if (id && catalog->terms[id].token.accents != word->token.accents)
    catalog->terms[id].token.accents = RF_ANY_ACCENTS;
  if (id) return id;
  rf_term *terms = catalog->terms;
  if (catalog->term_count == b->term_capacity)
    terms = widened(b, terms, sizeof *terms, &b->term_capacity, MANY_TERMS, RF_MAX_LABEL_TERMS);
  if (!terms) return RF_NONE;
  catalog->terms = terms;
  id = (uint32_t)catalog->term_count++;
  terms[id] = (rf_term){.token = word->token,
                        .next_in_bucket = *bucket,
                        .weight = (uint8_t)weight_of(b->line.lexicon, word),
                        .of_value = word->flags & (RF_WORD_OF_VALUE | RF_WORD_BESIDE_VALUE) ||
                                    word->token.kind == RF_TOKEN_TIME ||
                                    word->token.kind == RF_TOKEN_NUMBER,
                        .half_day_said = word->spelled};
  *bucket = id;
  if (word->token.kind == RF_TOKEN_WORD) {
    uint32_t *alike = &catalog->alike[alike_bucket(catalog, rf_token_text(&word->token))];
    terms[id].next_alike = *alike;
    *alike = id;
    catalog->initials |= (uint64_t)1 << ((unsigned char)word->token.text[0] % 64);
  }
  return id;
}

static inline bool add_use(builder *b, uint32_t id, bool ordinal) {
  rf_catalog *catalog = b->catalog;
  if (catalog->use_count == b->use_capacity) {
    rf_use *uses =
        widened(b, catalog->uses, sizeof *uses, &b->use_capacity, MANY_USES, b->most_uses);
    if (!uses) return false;
    catalog->uses = uses;
  }
  if (!id) return false;
  rf_term *term = &catalog->terms[id];
  if (term->last_use < b->option_start) term->holders++;
  catalog->uses[catalog->use_count] =
      (rf_use){id, term->last_use, catalog->name_count & 0x3FFFFFFFU, ordinal, false};
  term->last_use = (uint32_t)catalog->use_count++;
  return true;
}

/* The term of the plain token at `*at`, which is moved past it; or RF_NONE if it may be part of a
 * longer number. An integer is safe only at the end. */
static uint32_t intern_plain(builder *b, rf_str text, size_t *at, bool is_word) {
  rf_word word = {0};
  size_t start = *at;
  *at = is_word ? rf_read_plain_word(b->arena, text, start, &word.token)
                : rf_read_plain_integer(text, start, &word.token);
  if (*at == start || (!is_word && *at < text.length)) return RF_NONE;
  rf_word_read(b->line.lexicon, &word);
  return rf_may_be_in_number(&word) ? RF_NONE : intern(b, &word);
}

/* Most names are ASCII words and spaces, and a list repeats its words, so these are known by their
 * bytes alone. Returns how many terms it found, or 0 if the name needs the tokenizer. */
static size_t find_plain_terms(builder *b, rf_str text, uint32_t terms[RF_MAX_REPLY_WORDS]) {
  size_t count = 0;
  for (size_t at = 0; at < text.length; at++) {
    rf_letters letters = rf_letters_at(text, at);
    size_t end = at + letters.length;
    if (count == RF_MAX_REPLY_WORDS) return 0;
    if (letters.length && (end == text.length || text.data[end] == ' ')) {
      uint64_t hash = (letters.head + 31 * letters.tail) * 0x9E3779B97F4A7C15U;
      seen_word *seen = &b->seen[hash >> 48 & b->seen_mask];
      if (seen->head != letters.head || seen->tail != letters.tail)
        *seen = (seen_word){letters.head, letters.tail, intern_plain(b, text, &at, true)};
      terms[count] = seen->term;
      at = end;
    } else {
      terms[count] = rf_ascii_is_digit((char)rf_byte_at(text, at))
                         ? intern_plain(b, text, &at, false)
                         : RF_NONE;
    }
    if (!terms[count++]) return 0;
  }
  return count;
}

/* Both of these add a name's uses, and count the numbers among its words. */
static bool add_plain_uses(builder *b, const uint32_t *terms, size_t count, size_t *numbers) {
  *numbers = b->catalog->terms[terms[count - 1]].token.kind == RF_TOKEN_INTEGER;
  for (size_t i = 0; i < count; i++)
    if (!add_use(b, terms[i], false)) return false;
  return true;
}

/* Whether a colon, a comma, a bracket, a dash or a bullet parts the word from the one before. A
 * full stop or a slash is part of a name. */
static bool opens_details(rf_str text, const rf_word *word) {
  static const char *const MARKS[] = {":",
                                      ",",
                                      "(",
                                      "[",
                                      "|",
                                      "*",
                                      " -",
                                      "\xE2\x80\x93",
                                      "\xE2\x80\x94",
                                      "\xE2\x80\xA2",
                                      "\xC2\xB7",
                                      "\xEF\xBC\x88",
                                      "\xEF\xBC\x9A"};
  size_t gap = word[-1].token.end;
  if (gap + 1 == word->token.start && text.data[gap] == ' ') return false;
  for (size_t at = gap; at < word->token.start; at++)
    for (size_t i = 0; i < RF_COUNT(MARKS); i++)
      if (rf_str_starts((rf_str){text.data + at, word->token.start - at}, rf_str_of(MARKS[i])))
        return true;
  return false;
}

static bool add_tokenized_uses(builder *b, rf_name *name, size_t *numbers) {
  b->tokens.count = 0;
  if (!rf_tokenize(b->arena, name->text, RF_MAX_REPLY_WORDS, &b->tokens) ||
      !rf_line_read_name(b->arena, &b->tokens, &b->line))
    return false;
  bool named = false; /* the letter or number that leads "A: Refund" is no head */
  for (size_t i = 0; i < b->line.count; i++) {
    const rf_word *word = &b->line.words[i];
    b->copies += word->token.text != name->text.data + word->token.start;
    if (named && !name->head_end && opens_details(name->text, word))
      name->head_end = (uint32_t)b->catalog->use_count;
    named |= word->token.kind == RF_TOKEN_WORD && word->token.length > 1;
    if (!add_use(b, intern(b, word), word->token.kind == RF_TOKEN_ORDINAL)) return false;
    b->catalog->uses[b->catalog->use_count - 1].runs_on =
        i && rf_word_is(word, RF_TOKEN_JOINED) && !word->token.pause &&
        word->token.kind == RF_TOKEN_WORD && word[-1].token.kind == RF_TOKEN_WORD &&
        rf_word_is(word, RF_TOKEN_UNSPACED) && rf_word_is(word - 1, RF_TOKEN_UNSPACED);
    name->signs |= word->token.signs;
    *numbers += rf_word_is_number(word);
  }
  return b->copies <= RF_MAX_LABEL_WORDS;
}

/* Of a name that has a number. */
static bool may_hold_value(const rf_catalog *catalog, const rf_name *name) {
  bool after_number = false;
  for (uint32_t use = name->first; use < name->end; use++) {
    const rf_term *term = rf_term_of_use(catalog, use);
    bool is_number = term->token.kind >= RF_TOKEN_INTEGER;
    if (term->of_value || (is_number && after_number)) return true;
    after_number = is_number;
  }
  return name->signs & RF_SIGN_CURRENCIES;
}

static bool add_name(builder *b, rf_index option, rf_str text, bool is_label) {
  rf_catalog *catalog = b->catalog;
  rf_name *name = &catalog->names[catalog->name_count];
  *name = (rf_name){.text = text, .first = (uint32_t)catalog->use_count, .option = option};
  uint32_t terms[RF_MAX_REPLY_WORDS];
  size_t plain = find_plain_terms(b, text, terms);
  size_t numbers = 0;
  if (!(plain ? add_plain_uses(b, terms, plain, &numbers) : add_tokenized_uses(b, name, &numbers)))
    return false;
  name->end = (uint32_t)catalog->use_count;
  catalog->name_count++;
  catalog->holding_values += is_label && numbers && may_hold_value(catalog, name);
  catalog->holding_numbers += is_label && numbers;
  catalog->has_numeric_label |= is_label && numbers && numbers == name->end - name->first;
  return true;
}

/* A list with too many words gets labels without any, and is never acted on. Returns false if it
 * was memory that ran out. */
static bool give_up(builder *b) {
  rf_catalog *catalog = b->catalog;
  rf_options options = catalog->options;
  for (size_t i = 0; i < options.count; i++)
    catalog->names[i] = (rf_name){options.items[i].label, 1, 1, .option = (rf_index)i};
  catalog->name_count = options.count;
  catalog->use_count = catalog->term_count = 1;
  memset(catalog->buckets, 0, 2 * ((size_t)catalog->mask + 1) * sizeof *catalog->buckets);
  catalog->crowded = true;
  return !b->arena->failed;
}

bool rf_catalog_build(rf_arena *arena, const rf_lexicon *lexicon, rf_options options,
                      rf_catalog *catalog) {
  size_t names = options.count;
  size_t bytes = 0;
  for (size_t i = 0; i < options.count; i++) {
    const rf_option *option = &options.items[i];
    names += option->alias_count;
    bytes += option->label.length;
    for (size_t j = 0; j < option->alias_count; j++) bytes += option->aliases[j].length;
  }
  size_t likely_words = bytes / 6 + names + 2;
  size_t slots = 16;
  while (slots < least(likely_words, RF_MAX_LABEL_TERMS)) slots *= 2;
  builder b = {.arena = arena, .catalog = catalog, .line = {.lexicon = lexicon}};
  b.use_capacity = least(likely_words, names + MANY_USES);
  b.term_capacity = least(likely_words, MANY_TERMS);
  b.most_uses = names + (bytes / 2 > RF_MAX_LABEL_WORDS ? bytes / 2 : RF_MAX_LABEL_WORDS);
  *catalog = (rf_catalog){.options = options,
                          .names = RF_NEW(arena, rf_name, names),
                          .uses = RF_NEW(arena, rf_use, b.use_capacity),
                          .terms = RF_NEW(arena, rf_term, b.term_capacity),
                          .bytes = bytes,
                          .use_count = 1,
                          .term_count = 1,
                          .buckets = RF_NEW_ZEROED(arena, uint32_t, 2 * slots),
                          .mask = (uint32_t)slots - 1};
  b.seen_mask = (slots < MOST_SEEN_WORDS ? slots : MOST_SEEN_WORDS) - 1;
  b.seen = RF_NEW_ZEROED(arena, seen_word, b.seen_mask + 1);
  if (arena->failed) return false;
  catalog->alike = catalog->buckets + slots;
  for (size_t i = 0; i < options.count; i++) {
    const rf_option *option = &options.items[i];
    b.option_start = catalog->use_count;
    if (!add_name(&b, (rf_index)i, option->label, true)) return give_up(&b);
    for (size_t j = 0; j < option->alias_count; j++)
      if (!add_name(&b, (rf_index)i, option->aliases[j], false)) return give_up(&b);
  }
  return true;
}
