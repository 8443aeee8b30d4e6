/* Format 1 had no traits and named no grammar. It said a trait by listing a phrase under two roles.
 */
#include "pack/draft.h"

typedef struct facts {
  rf_roles roles;
  size_t words;
  bool has_slot;
} facts;

static bool is_one_word(const facts *phrase) { return phrase->words == 1; }
static bool is_no_link(const facts *phrase) { return !RF_HAS(phrase, LINK); }
static bool is_only_helper(const facts *phrase) { return RF_HAS_ONLY(phrase, QUESTION, GLUE); }
static bool is_amount(const facts *phrase) {
  return phrase->has_slot && RF_HAS_ONLY(phrase, VAGUE);
}

/* A phrase has the trait if it is under the trait's role and under `partner`, and passes `also`. */
static const struct {
  rf_role trait, partner;
  bool (*also)(const facts *phrase);
} PAIRS[] = {
    {RF_ROLE_OKAY_ALONE, RF_ROLE_POLITE, NULL},
    {RF_ROLE_OKAY_AMBIVALENT, RF_ROLE_UNDERSTOOD, NULL},
    {RF_ROLE_EXCEPT_DETAIL, RF_ROLE_LINK, is_one_word},
    {RF_ROLE_EXIT_FAREWELL, RF_ROLE_POLITE, NULL},
    {RF_ROLE_CONDITION_ASKING, RF_ROLE_VAGUE, NULL},
    {RF_ROLE_QUESTION_HELPER, RF_ROLE_GLUE, is_only_helper},
    {RF_ROLE_QUESTION_SOFT, RF_ROLE_GLUE, NULL},
    {RF_ROLE_WANT_NEGATED, RF_ROLE_NEGATION, NULL},
    {RF_ROLE_WANT_NEGATED, RF_ROLE_NEGATION_AFTER, NULL},
    {RF_ROLE_COMMAND_AMENDING, RF_ROLE_WANT, NULL},
    {RF_ROLE_ARTICLE_POINTING, RF_ROLE_GLUE, NULL},
    {RF_ROLE_ALL_TWO, RF_ROLE_VAGUE, NULL},
    {RF_ROLE_LINK_BOUND, RF_ROLE_VAGUE, NULL},
    {RF_ROLE_GLUE_SUBJECT, RF_ROLE_VAGUE, NULL},
    {RF_ROLE_FILLER_GRUDGING, RF_ROLE_VAGUE, is_no_link},
    {RF_ROLE_VAGUE_AMOUNT, RF_ROLE_VAGUE, is_amount},
};

static facts facts_of(const rf_trie *trie, uint32_t node) {
  facts phrase = {.roles = trie->nodes[node].roles};
  for (; node >= RF_TRIE_FIRST; node = trie->nodes[node].parent) {
    rf_word_id word = trie->nodes[node].word;
    phrase.words += word != RF_WORD_START && word != RF_WORD_END;
    phrase.has_slot |= word == RF_WORD_NUMBER || word == RF_WORD_ORDINAL;
  }
  return phrase;
}

static rf_roles translated(const facts *phrase) {
  rf_roles roles = phrase->roles;
  for (size_t i = 0; i < RF_COUNT(PAIRS); i++) {
    rf_role role = rf_role_table[PAIRS[i].trait].role;
    if (!rf_roles_have(phrase->roles, role) || !rf_roles_have(phrase->roles, PAIRS[i].partner) ||
        (PAIRS[i].also && !PAIRS[i].also(phrase)))
      continue;
    roles = rf_roles_union(roles, rf_roles_of(PAIRS[i].trait));
    /* Beside another role, [vague] was only the mark of the pair. */
    if (PAIRS[i].partner == RF_ROLE_VAGUE && role != RF_ROLE_VAGUE)
      roles = rf_roles_minus(roles, RF_ROLES(VAGUE));
  }
  return roles;
}

/* The engine itself multiplied by these. */
static bool was_scale(const rf_draft *draft, const rf_trie_node *node) {
  if (!RF_HAS(node, CARDINAL)) return false;
  int32_t value = draft->entries[node->valued_by - 1].value;
  return value == 100 || value == 1000 || (value == 10 && draft->scripts >> RF_SCRIPT_HAN & 1U);
}

void rf_draft_translate(rf_draft *draft) {
  rf_trie *trie = &draft->trie;
  for (uint32_t node = RF_TRIE_FIRST; node < trie->node_count; node++) {
    if (!trie->nodes[node].in_format_1) continue;
    facts phrase = facts_of(trie, node);
    if (was_scale(draft, &trie->nodes[node]))
      phrase.roles = rf_roles_union(phrase.roles, RF_ROLES(CARDINAL_SCALE));
    trie->nodes[node].roles = translated(&phrase);
  }
}
