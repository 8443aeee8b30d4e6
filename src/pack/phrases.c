/* Turns each phrase that a pattern spells into words, checks it, and adds it to the trie. */
#include "base/tuning.h"
#include "pack/draft.h"

/* Towards the limit, a Korean word counts once, though each of its syllables is a token. */
enum { MOST_TOKENS = 8 * RF_MAX_PHRASE_WORDS };

typedef struct phrase_adder {
  rf_draft *draft;
  rf_arena tokens;        /* holds one phrase's */
  rf_hash_index variants; /* an id is a place among the draft's affixes, from 1 */
  const rf_draft_entry *entry;
  const rf_role_info *role;
  bool full;

  rf_str text;
  rf_word_id words[MOST_TOKENS + 2]; /* with room for ^ and $ */
  size_t length, anchors, slots, inner_syllables;
  bool join_elided, has_elided;
  bool use_variants, has_variant;
} phrase_adder;

/* `cause` has a %q for the phrase, and may then have a %s for its section. */
static bool refuse(phrase_adder *adder, const char *cause) {
  return rf_mistake(adder->draft->report, adder->entry->place, cause, rf_trim(adder->text),
                    rf_role_table[adder->entry->section].section);
}

static bool refuse_as_full(phrase_adder *adder) {
  adder->full = true;
  return rf_mistake(adder->draft->report, adder->entry->place,
                    "by this line the pack has over %u different words, or %u in its phrases",
                    (unsigned)UINT16_MAX, (unsigned)RF_MAX_TRIE_NODES);
}

static bool append(phrase_adder *adder, rf_word_id word) {
  if (adder->length && (word == RF_WORD_START || adder->words[adder->length - 1] == RF_WORD_END))
    return refuse(adder, "in %q, ^ may only stand first and $ last");
  if (word == RF_WORD_START || word == RF_WORD_END) adder->anchors++;
  else if (adder->length - adder->anchors == RF_MAX_PHRASE_WORDS + adder->inner_syllables ||
           adder->length - adder->anchors == MOST_TOKENS)
    return rf_mistake(adder->draft->report, adder->entry->place, "%q has more than %u words",
                      rf_trim(adder->text), (unsigned)RF_MAX_PHRASE_WORDS);
  else if (word < RF_WORD_FIRST && adder->slots++)
    return refuse(adder, "%q has more than one {n} or {nth}");
  adder->words[adder->length++] = word;
  return true;
}

/* The place of the word's variant among the affixes, from 1; or 0. */
static uint32_t variant_of(const phrase_adder *adder, rf_str word) {
  uint32_t hash = adder->variants.count ? rf_hash(word.data, word.length) : 0;
  for (uint32_t id, tried = 0; (id = rf_index_next(&adder->variants, hash, &tried));)
    if (rf_str_equal(adder->draft->affixes[id - 1].text, word)) return id;
  return 0;
}

/* Variants are the last kind of affix. Of two for one word, the later counts. */
static void index_variants(phrase_adder *adder) {
  rf_draft *draft = adder->draft;
  for (size_t id = draft->affix_count; id && draft->affixes[id - 1].kind == RF_AFFIX_VARIANT;
       id--) {
    rf_str word = draft->affixes[id - 1].text;
    if (!variant_of(adder, word) && !rf_index_add(draft->arena, &adder->variants,
                                                  rf_hash(word.data, word.length), (uint32_t)id))
      return;
  }
}

/* The token's text, or its variant while the phrase is being spelt with those. */
static rf_str spelling_of(phrase_adder *adder, const rf_token *token) {
  uint32_t id = variant_of(adder, rf_token_text(token));
  if (id) adder->has_variant = true;
  return id && adder->use_variants ? adder->draft->affixes[id - 1].replacement
                                   : rf_token_text(token);
}

static bool append_token(phrase_adder *adder, const rf_token *token) {
  rf_trie *trie = &adder->draft->trie;
  if (token->length > UINT8_MAX) return refuse(adder, "%q has a word of over 255 bytes");
  size_t first_new = trie->word_count;
  rf_word_id id = rf_draft_word_id(adder->draft, spelling_of(adder, token), token->accents);
  if (!id) return refuse_as_full(adder);
  if (!(adder->role->flags & RF_OF_MATTERS))
    trie->words[id].flags &= (uint8_t)~RF_WORD_ONLY_OF_MATTERS;
  else if (id >= first_new) trie->words[id].flags |= RF_WORD_ONLY_OF_MATTERS;
  if (adder->role->flags & RF_NUMERIC)
    trie->words[id].flags |=
        RF_WORD_NUMERIC | (adder->length == adder->anchors ? RF_WORD_OPENS_NUMBER : 0);
  if (adder->role->flags & (RF_OF_UNITS | RF_OF_VALUES) && adder->length == adder->anchors)
    trie->words[id].flags |= RF_WORD_OPENS_VALUE;
  if ((adder->role->flags & (RF_CORRECTABLE | RF_NO_NUMBER)) == RF_CORRECTABLE &&
      token->kind == RF_TOKEN_WORD)
    trie->words[id].correctable = true;
  adder->inner_syllables += token->script == RF_SCRIPT_HANGUL && token->flags & RF_TOKEN_JOINED;
  return append(adder, id);
}

/* Makes `next` the word that it is when the apostrophe before it is left out. */
static bool join(rf_arena *arena, const rf_token *elided, rf_token *next) {
  char *text = rf_arena_take(arena, (size_t)elided->length + next->length);
  if (!text) return false;
  memcpy(text, elided->text, elided->length);
  memcpy(text + elided->length, next->text, next->length);
  next->text = text;
  next->length += elided->length;
  if (elided->accents) next->accents = RF_ANY_ACCENTS;
  return true;
}

static bool append_text(phrase_adder *adder, rf_str text) {
  rf_tokens tokens = {0};
  if (text.length && !rf_tokenize(&adder->tokens, text, MOST_TOKENS + 1, &tokens)) return false;
  for (size_t i = 0; i < tokens.count; i++) {
    rf_token *token = &tokens.items[i];
    bool elided = (token->flags & RF_TOKEN_ELIDED) && i + 1 < tokens.count;
    if (elided) adder->has_elided = true;
    if (!(elided && adder->join_elided ? join(&adder->tokens, token, token + 1)
                                       : append_token(adder, token)))
      return false;
  }
  return true;
}

/* The pattern's reader has made sure that each `{` starts {n} or {nth}. */
static bool read_words(phrase_adder *adder) {
  const char *start = adder->text.data, *end = start + adder->text.length;
  adder->length = adder->anchors = adder->slots = adder->inner_syllables = 0;
  for (const char *at = start; at < end; at++) {
    if (*at != '^' && *at != '$' && *at != '{') continue;
    rf_word_id symbol = *at == '^'     ? RF_WORD_START
                        : *at == '$'   ? RF_WORD_END
                        : at[2] == '}' ? RF_WORD_NUMBER
                                       : RF_WORD_ORDINAL;
    if (!append_text(adder, (rf_str){start, (size_t)(at - start)}) || !append(adder, symbol))
      return false;
    if (*at == '{') at += symbol == RF_WORD_NUMBER ? 2 : 4;
    start = at + 1;
  }
  return append_text(adder, (rf_str){start, (size_t)(end - start)});
}

static bool check_words(phrase_adder *adder) {
  if (adder->length == adder->anchors)
    return rf_mistake(adder->draft->report, adder->entry->place,
                      "the pattern can be empty: each of its phrases needs a word");
  if (rf_roles_have(RF_ROLES(RF_NEEDING_SLOT), adder->entry->section) && !adder->slots)
    return refuse(adder, "%q needs {n} or {nth} to stand under [%s]");
  if ((adder->role->flags & RF_NUMERIC) && adder->slots == adder->length)
    return refuse(adder, "%q needs a word beside the number, or every number would be [%s]");
  return true;
}

/* Why a phrase cannot have both this entry's role and the other; or NULL. */
static const char *clash(const phrase_adder *adder, rf_role other_role, int32_t other_value) {
  const rf_role_info *role = adder->role, *other = rf_role_of_section(other_role);
  if (role->side && other->side && role->side != other->side) return "opposes";
  if (role->value && other->value && adder->entry->value != other_value)
    return "has another value than";
  return NULL;
}

static bool check_against_entry(phrase_adder *adder, uint32_t number) {
  const rf_draft_entry *other = number ? &adder->draft->entries[number - 1] : NULL;
  const char *cause = other ? clash(adder, other->section, other->value) : NULL;
  return !cause || rf_mistake(adder->draft->report, adder->entry->place,
                              "%q under [%s] %s the same phrase under [%s] at %p",
                              rf_trim(adder->text), adder->role->section, cause,
                              rf_role_table[other->section].section, other->place);
}

static bool check_against_base(phrase_adder *adder) {
  const rf_pack *base = adder->draft->base;
  rf_node_id node = base->roots[rf_root_of(adder->role)];
  for (size_t i = 0; i < adder->length && node; i++) {
    rf_word_id id = adder->words[i];
    const rf_trie_word *word = &adder->draft->trie.words[id];
    if (id >= RF_WORD_FIRST) id = rf_pack_find_word(base, word->text, word->hash, word->accents);
    node = rf_pack_step(base, node, id);
  }
  const rf_pack_meaning *meaning = rf_pack_meaning_at(base, node);
  for (unsigned role = 0; role < RF_FIRST_TRAIT; role++) {
    const char *cause =
        rf_roles_have(meaning->roles, role) ? clash(adder, (rf_role)role, meaning->value) : NULL;
    if (cause)
      return rf_mistake(adder->draft->report, adder->entry->place,
                        "%q under [%s] %s the same phrase under [%s] in the shipped %s pack",
                        rf_trim(adder->text), adder->role->section, cause,
                        rf_role_table[role].section, rf_pack_str(base, base->tag).data);
  }
  return true;
}

static bool add_words(phrase_adder *adder) {
  rf_draft *draft = adder->draft;
  uint32_t at = rf_trie_root(rf_root_of(adder->role));
  /* A host's phrase outranks a shipped one, so that no later release can stop its pack loading. */
  if (draft->is_checked && draft->base && !check_against_base(adder)) return false;
  for (size_t i = 0; i < adder->length && at; i++)
    at = rf_trie_step(&draft->trie, at, adder->words[i]);
  if (!at) return refuse_as_full(adder);

  rf_trie_node *node = &draft->trie.nodes[at];
  if (!check_against_entry(adder, node->sided_by) || !check_against_entry(adder, node->valued_by))
    return false;
  uint32_t number = (uint32_t)(adder->entry - draft->entries) + 1;
  if (adder->role->side && !node->sided_by) node->sided_by = number;
  if (adder->role->value && !node->valued_by) node->valued_by = number;
  node->roles = rf_roles_union(node->roles, rf_roles_union(rf_roles_of(adder->entry->section),
                                                           rf_roles_of(adder->role->role)));
  node->in_format_1 |= adder->entry->in_format_1;
  if (draft->listen) draft->listen(draft->listener, adder->entry, at);
  return true;
}

static bool add_phrase(void *context, rf_str text) {
  phrase_adder *adder = context;
  rf_arena before = adder->tokens;
  adder->text = text;
  adder->join_elided = adder->has_elided = adder->use_variants = adder->has_variant = false;
  bool added = read_words(adder) && check_words(adder) && add_words(adder);
  adder->join_elided = true;
  if (added && adder->has_elided) added = read_words(adder) && add_words(adder);
  adder->use_variants = true;
  if (added && adder->has_variant) added = read_words(adder) && add_words(adder);
  /* The next phrase's tokens take the same memory. */
  if (adder->tokens.blocks == before.blocks && !adder->tokens.failed) adder->tokens = before;
  return added;
}

static bool can_go_on(const phrase_adder *adder) {
  return !adder->full && !adder->tokens.failed && !adder->draft->arena->failed &&
         adder->draft->report->count < RF_MAX_MISTAKES;
}

void rf_draft_spell_out(rf_draft *draft) {
  phrase_adder adder = {.draft = draft, .tokens = rf_arena_make(&draft->arena->allocator)};
  index_variants(&adder);
  for (size_t i = 0; i < draft->entry_count; i++) {
    adder.entry = &draft->entries[i];
    adder.role = rf_role_of_section(adder.entry->section);
    const rf_choice *choice = adder.entry->choices;
    for (; choice && can_go_on(&adder); choice = choice->next)
      rf_choice_spell_out(choice, add_phrase, &adder);
  }
  if (adder.tokens.failed) draft->arena->failed = true;
  rf_arena_free(&adder.tokens);
}
