/* Calls that are named by words of their labels. The words must stand as the label has them, since
 * "to checking" is a change where the label says "from checking". */
#include "base/tuning.h"
#include "match/calls/steps.h"
#include "match/options/label_words.h"
#include "pack/affixes.h"

/* A label that the words so far fit. */
typedef struct trail {
  uint32_t use; /* of the last of them */
  uint16_t words;
  bool doubted, has_verb;
} trail;

typedef struct follower {
  const rf_hearing *h;
  const rf_catalog *catalog;
  trail *trails;
  size_t count;
  rf_phrase order; /* what the first words mean as one */
  size_t verb_end; /* of those, if they are a verb of several words; else 0 */
} follower;

static bool is_loose(rf_match match) { return match.fit > RF_FIT_ENDING; }

/* What the words from this one mean at the start of a clause, where an order stands. */
static rf_phrase as_order(const rf_line *line, const rf_word *word) {
  return rf_phrase_at(line, RF_ROOT_PHRASES, (size_t)(word - line->words), line->count, true);
}

/* How many words from `word` on say what a label's verb does, in another form or as a synonym. */
static size_t says_verb(const rf_line *line, const rf_word *word, const rf_phrase *said,
                        const rf_token *token) {
  rf_word verb = {.token = *token};
  rf_word_read(line->lexicon, &verb);
  rf_phrase own = as_order(&(rf_line){.lexicon = line->lexicon, .words = &verb, .count = 1}, &verb);
  size_t length = said->end - (size_t)(word - line->words);
  if (RF_HAS(said, SYNONYM) && RF_HAS(&own, SYNONYM)) return own.value == said->value ? length : 0;
  return length == 1 && !rf_word_is(word, RF_TOKEN_UNSPACED) &&
         rf_same_verb(line->lexicon, &word->token, rf_token_text(token));
}

/* Where a name has a verb of several words that means the same as `said`: at its start, or anywhere
 * if verbs come last. Else RF_NONE. */
static uint32_t longer_synonym(const rf_hearing *h, const rf_name *name, const rf_phrase *said) {
  if (!RF_HAS(said, SYNONYM) || !rf_spend(h->work, name->end - name->first)) return RF_NONE;
  rf_word room[RF_MAX_PHRASE_WORDS];
  const rf_line label = rf_line_of_name(h->matched, name, room);
  uint32_t found = RF_NONE;
  for (uint32_t at = 0; at < label.count && (!at || said->grammar & RF_VERB_LAST);) {
    const rf_phrase own = as_order(&label, &room[at]);
    if (RF_HAS(&own, SYNONYM))
      found = own.value == said->value && own.end > at + 1 ? name->first + at : RF_NONE;
    at = own.end;
  }
  return found;
}

/* Where a name has a verb that means the same as the words from `word` on, and how many they are.
 */
typedef struct verb_use {
  uint32_t use;
  size_t words; /* 0 if it has none */
} verb_use;

static verb_use verb_in(const rf_hearing *h, const rf_name *name, const rf_word *word,
                        const rf_phrase *said) {
  const rf_catalog *catalog = h->matched->catalog;
  if (name->first == name->end) return (verb_use){0};
  uint32_t use = longer_synonym(h, name, said);
  size_t words = use ? said->end - (size_t)(word - h->line->words) : 0;
  if (!words)
    words = says_verb(h->line, word, said, &rf_term_of_use(catalog, use = name->first)->token);
  if (!words && said->grammar & RF_VERB_LAST)
    words = says_verb(h->line, word, said, &rf_term_of_use(catalog, use = name->end - 1)->token);
  return (verb_use){use, words};
}

/* The one verb that opens or closes some label and means the same as this word. */
static rf_match verb_of(const rf_hearing *h, const rf_word *word) {
  const rf_catalog *catalog = h->matched->catalog;
  const rf_phrase said = as_order(h->line, word);
  rf_match found = {0};
  if (!RF_HAS(&said, COMMAND)) return found;
  /* Its form may hold a change: "send-me-it". */
  const rf_phrase own = rf_call_phrase(h->line, (size_t)(word - h->line->words), true);
  if (RF_HAS(&own, CAVEAT)) return found;
  for (size_t i = 0; i < catalog->name_count && i < RF_SHORT_LIST && rf_spend(h->work, 1); i++) {
    const verb_use verb = verb_in(h, &catalog->names[i], word, &said);
    if (!verb.words) continue;
    uint32_t term = catalog->uses[verb.use].term;
    if (found.term && found.term != term) return (rf_match){0};
    found = (rf_match){term, RF_FIT_EXACT, (uint8_t)verb.words};
  }
  return found;
}

/* The label's word that this one is another form of, or stands for: "the deletion". */
static rf_match other_form_of(const rf_hearing *h, const rf_word *word) {
  const rf_catalog *catalog = h->matched->catalog;
  rf_str text = rf_token_text(&word->token);
  bool is_noun = word > h->line->words && RF_WORD_HAS(h->line, word - 1, ARTICLE, LINK, NO);
  uint32_t term = is_noun && text.length > 3 ? rf_catalog_alike(catalog, text) : RF_NONE;
  for (size_t steps = 0; term && steps < RF_MAX_CHAIN; steps++) {
    if (rf_same_but_ending(h->line->lexicon, &word->token, text,
                           rf_token_text(&catalog->terms[term].token), true))
      return (rf_match){term, RF_FIT_ENDING, 1};
    term = catalog->terms[term].next_alike;
  }
  return verb_of(h, word);
}

/* The label's word that this one is. Another form of a word may look like a typo of it. */
static rf_match match_of(const rf_hearing *h, const rf_word *word) {
  const rf_matches *matches = rf_matches_of(h->matched, word);
  if (!matches->count || is_loose(matches->items[0])) {
    rf_match form = other_form_of(h, word);
    if (form.term || !matches->count) return form;
  }
  unsigned signs = h->matched->catalog->terms[matches->items[0].term].token.signs;
  return word->token.signs & RF_SIGN_CURRENCIES & ~signs ? (rf_match){0} : matches->items[0];
}

static const rf_name *name_of(const rf_catalog *catalog, uint32_t use) {
  return &catalog->names[catalog->uses[use].name];
}

static bool token_has(const rf_hearing *h, const rf_token *token, rf_roles roles) {
  rf_word word = {.token = *token};
  rf_word_read(h->line->lexicon, &word);
  return rf_meaning_has(rf_word_meaning(h->line->lexicon, &word), roles);
}

/* The preposition that the label puts nearest before this word, or RF_NONE. */
static uint32_t link_before(const follower *f, uint32_t use) {
  enum { FARTHEST = 3 };
  for (uint32_t at = use; at > name_of(f->catalog, use)->first && use - at < FARTHEST; at--)
    if (token_has(f->h, &rf_term_of_use(f->catalog, at - 1)->token, RF_ROLES(LINK)))
      return f->catalog->uses[at - 1].term;
  return RF_NONE;
}

/* The term's use in the name: the first from `from` on, or else the first of all; or RF_NONE. */
static uint32_t use_in(const follower *f, const rf_name *name, uint32_t term, uint32_t from) {
  uint32_t found = RF_NONE;
  rf_spend(f->h->work, 1 + (name->end - name->first) / 4);
  for (uint32_t use = name->end; use-- > name->first;)
    if (f->catalog->uses[use].term == term && (use >= from || found < from)) found = use;
  return found;
}

typedef enum slot { SAME_SLOT, OTHER_LINK, OTHER_SLOT } slot;

/* How the reply's preposition before a word bears on the label's. */
static slot slot_of(const follower *f, uint32_t use, const rf_word *link) {
  uint32_t said = rf_catalog_find(f->catalog, &link->token), own = link_before(f, use);
  if (said && said == own) return SAME_SLOT;
  return own && said && use_in(f, name_of(f->catalog, use), said, 0) ? OTHER_SLOT : OTHER_LINK;
}

static const rf_word *link_in_reply(const rf_hearing *h, size_t at) {
  const rf_word *word = &h->line->words[at];
  if (at && !word->token.pause && RF_WORD_HAS(h->line, word - 1, ARTICLE)) word--;
  return word > h->line->words && !word->token.pause && RF_WORD_HAS(h->line, word - 1, LINK)
             ? word - 1
             : NULL;
}

/* With `needs_slot`, the word follows a preposition that only the label can account for. */
static void start_trails(follower *f, size_t at, rf_match match, bool needs_slot) {
  const rf_catalog *catalog = f->catalog;
  const rf_word *link = link_in_reply(f->h, at);
  size_t uses = 0;
  for (uint32_t use = catalog->terms[match.term].last_use; use; use = catalog->uses[use].previous)
    uses++;
  f->trails = rf_spend(f->h->work, uses) ? RF_NEW(f->h->work->arena, trail, uses) : NULL;
  for (uint32_t use = catalog->terms[match.term].last_use; use && f->trails;
       use = catalog->uses[use].previous) {
    slot fit = link ? slot_of(f, use, link) : SAME_SLOT;
    if (fit == OTHER_SLOT || (needs_slot && fit != SAME_SLOT)) continue;
    const rf_name *name = name_of(catalog, use);
    /* Another verb may start with the same word. */
    if (at + match.words == f->verb_end &&
        !verb_in(f->h, name, &f->h->line->words[at], &f->order).words)
      continue;
    bool leads =
        use == name->first ||
        (use == name->first + 1 && rf_term_of_use(catalog, use - 1)->token.kind == RF_TOKEN_EMOJI);
    f->trails[f->count++] = (trail){use, 1, is_loose(match), leads};
  }
}

/* Keeps the trails that word `at` goes on with, unless there are none. With `in_turn`, it must be
 * the label's very next word. */
static bool follow(follower *f, size_t at, rf_match match, bool in_turn) {
  const rf_word *link = link_in_reply(f->h, at);
  size_t kept = 0;
  for (size_t i = 0; i < f->count && !f->h->work->overwhelmed; i++) {
    trail next = f->trails[i];
    uint32_t use = use_in(f, name_of(f->catalog, next.use), match.term, next.use + 1);
    if (!use || (in_turn && use != next.use + 1)) continue;
    slot fit = link && !in_turn ? slot_of(f, use, link) : SAME_SLOT;
    if (fit == OTHER_SLOT) continue;
    next.doubted |= is_loose(match) || fit == OTHER_LINK || (next.has_verb && use <= next.use);
    next.use = use;
    next.words++;
    f->trails[kept++] = next;
  }
  if (kept) f->count = kept;
  return kept > 0;
}

/* Whether the label has both of these words next. */
static bool goes_on_with(const follower *f, size_t at) {
  if (at + 1 >= f->h->line->count) return false;
  const rf_word *word = &f->h->line->words[at];
  uint32_t first = match_of(f->h, word).term, second = match_of(f->h, word + 1).term;
  for (const trail *t = f->trails; t < f->trails + f->count; t++)
    if (t->use + 2 < name_of(f->catalog, t->use)->end &&
        f->catalog->uses[t->use + 1].term == first && f->catalog->uses[t->use + 2].term == second)
      return true;
  return false;
}

/* Follows the labels from word `at`, and returns the end of the last word that they account for. */
static size_t follow_all(follower *f, size_t at) {
  const rf_line *line = f->h->line;
  size_t end = at, followed = at;
  while (at < line->count && !f->h->work->overwhelmed) {
    const rf_word *word = &line->words[at];
    rf_match match = match_of(f->h, word);
    rf_phrase phrase = rf_call_phrase(line, at, false);
    bool is_joined = rf_word_is(word, RF_TOKEN_JOINED) && !rf_word_is(word, RF_TOKEN_UNSPACED);
    /* A verdict that a label happens to hold is still a verdict, unless the label goes on. */
    bool steers = (rf_steers(&phrase) || RF_HAS(&phrase, AND)) && !is_joined && at >= f->verb_end &&
                  !(RF_HAS(&phrase, INSPECT, DENY) && RF_WORD_HAS(line, word - 1, ARTICLE));
    bool is_place = word->token.kind == RF_TOKEN_INTEGER && !word->token.signs &&
                    (size_t)word->token.value <= f->h->scene->options.count;
    bool is_small = RF_HAS(&phrase, ARTICLE, LINK, THE_CALLS, CONCERNING) && !word->token.pause;
    if ((steers || word->token.pause) && !is_joined && !goes_on_with(f, at) &&
        (steers || at < end || !match.term || f->trails[0].words < 2))
      break;
    bool in_turn = steers || is_joined || is_small || is_place || word->token.pause;
    if (match.term && (at == followed || !is_joined) && follow(f, at, match, in_turn)) {
      followed = at += match.words;
      if (!is_small) end = at;
    } else if (is_small) {
      at++;
    } else {
      break;
    }
  }
  return end;
}

static bool is_named(const rf_hearing *h, const rf_token *token) {
  uint32_t term = rf_catalog_find(h->matched->catalog, token);
  return term && rf_is_in_reply(h->matched, &h->matched->catalog->terms[term]);
}

static bool names_part_of_a_list(const rf_hearing *h, rf_str label, rf_tokens tokens) {
  for (const rf_token *token = tokens.items + 1; token < tokens.items + tokens.count; token++) {
    const rf_token *next = token;
    rf_str gap = rf_str_between(label, token[-1].end, token->start);
    if (token_has(h, token, RF_ROLES(AND))) next++;
    else if (!rf_str_holds(gap, RF_STR(",")) && !rf_str_holds(gap, RF_STR("&"))) continue;
    if (next == tokens.items + tokens.count) break;
    /* The "e" of "e-mail" is no Portuguese "and". */
    if (next > token && next->flags & RF_TOKEN_JOINED && !(next->flags & RF_TOKEN_UNSPACED))
      continue;
    /* After `to: "Bob",` comes another argument, and no second addressee. */
    bool is_key = next->end < label.length && strchr(":=", label.data[next->end]);
    if (!is_key && is_named(h, token - 1) != is_named(h, next)) return true;
  }
  return false;
}

/* "Yes, to Bob" is not all of "Email Bob and Alice". A reply may name a long label at every word,
 * so its tokens are not kept. */
static bool takes_part_of_a_list(const rf_hearing *h, rf_str label) {
  size_t likely = label.length / 4;
  rf_arena scratch = rf_arena_make(&h->work->arena->allocator);
  rf_tokens tokens = {0};
  bool takes_part = rf_spend(h->work, likely) &&
                    rf_tokenize(&scratch, label, RF_MAX_REPLY_WORDS, &tokens) &&
                    rf_spend(h->work, tokens.count > likely ? tokens.count - likely : 0) &&
                    names_part_of_a_list(h, label, tokens);
  h->work->arena->failed |= scratch.failed;
  rf_arena_free(&scratch);
  return takes_part;
}

static rf_piece piece_of(const follower *f, size_t first, size_t end) {
  const rf_hearing *h = f->h;
  rf_index *calls = RF_NEW(h->work->arena, rf_index, f->count);
  if (!calls) return (rf_piece){0};
  rf_piece piece = {.end = (uint16_t)end, .by_words = true};
  bool has_verb = true, is_whole = false;
  size_t count = 0;
  for (size_t i = f->count; i--;) {
    const trail *t = &f->trails[i];
    const rf_name *name = name_of(f->catalog, t->use);
    if (!count || calls[count - 1] != name->option) calls[count++] = name->option;
    piece.doubted |= t->doubted;
    has_verb &= t->has_verb;
    is_whole |= t->words == name->end - name->first;
  }
  piece.calls = (rf_indexes){calls, count};
  const rf_word *word = &h->line->words[first];
  const rf_word *last = &h->line->words[end - 1];
  const rf_match ending = match_of(h, last);
  piece.is_plural = ending.fit == RF_FIT_ENDING &&
                    last->token.length > f->catalog->terms[ending.term].token.length;
  /* "The emails" may be "Send email" as well as "Delete emails". */
  piece.doubted |= end == first + 1 && rf_matches_of(h->matched, word)->count > 1;
  has_verb &= !(first && !word->token.pause && RF_WORD_HAS(h->line, word - 1, ARTICLE));
  bool is_command = RF_WORD_HAS(h->line, word, COMMAND);
  const rf_phrase longer = is_command ? (rf_phrase){0} : f->order;
  piece.is_verb = has_verb && end == (RF_HAS(&longer, COMMAND) ? longer.end : first + 1);
  /* A whole label may only have been pasted. */
  piece.is_order = has_verb && !piece.is_verb && !is_whole &&
                   (is_command || (RF_HAS(&longer, COMMAND) && longer.end < end));
  if (count == 1 && !is_whole)
    piece.doubted |= takes_part_of_a_list(h, name_of(f->catalog, f->trails[0].use)->text);
  return piece;
}

/* Returns the end of the words from `first` that some label accounts for, or 0. */
static size_t follow_from(follower *f, size_t first, rf_match match, bool needs_slot) {
  f->count = 0;
  if (match.term) start_trails(f, first, match, needs_slot);
  return f->count ? follow_all(f, first + match.words) : 0;
}

rf_piece rf_calls_by_words(const rf_hearing *h, size_t at) {
  const rf_line *line = h->line;
  if (!h->matched->matches) return (rf_piece){0};
  bool needs_slot = RF_WORD_HAS(line, &line->words[at], LINK) && rf_word_follows(line, at + 1);
  size_t first = at + needs_slot;
  const rf_word *word = &line->words[first];
  const rf_match match = match_of(h, word);
  if (!match.term) return (rf_piece){0};
  follower f = {h, h->matched->catalog, .order = as_order(line, word)};
  if (RF_HAS(&f.order, SYNONYM) && f.order.end > first + 1) f.verb_end = f.order.end;
  bool is_small = f.catalog->terms[match.term].weight != RF_WEIGHT_CONTENT;
  size_t end = is_small && !f.verb_end ? 0 : follow_from(&f, first, match, needs_slot);
  /* A verb of several words may only start as the label's does. */
  if (end < f.verb_end) {
    follower same_verb = f;
    size_t verb_end = follow_from(&same_verb, first, verb_of(h, word), needs_slot);
    if (verb_end || is_small) {
      f = same_verb;
      end = verb_end;
    }
  }
  if (end <= first) return (rf_piece){0};
  rf_piece piece = piece_of(&f, first, end);
  /* One character of a script without spaces is no word, unless it is a whole verb. */
  bool is_part = end == first + 1 && rf_word_is(word, RF_TOKEN_UNSPACED) &&
                 !(piece.is_verb && RF_WORD_HAS(line, word, COMMAND));
  return is_part ? (rf_piece){0} : piece;
}
