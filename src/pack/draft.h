/* One language's pack while it is compiled: compile.c reads its files with the help of settings.c,
 * phrases.c spells its patterns out into a trie, and layout.c turns that into an rf_pack. */
#ifndef RF_PACK_DRAFT_H
#define RF_PACK_DRAFT_H

#include "pack/pattern.h"
#include "pack/source.h"
#include "pack/trie.h"

/* A line of a role's section. */
typedef struct rf_draft_entry {
  rf_place place;
  rf_role section; /* a role, or a trait of one */
  bool in_format_1;
  int32_t value;
  const rf_choice *choices;
} rf_draft_entry;

typedef struct rf_draft_affix {
  rf_affix_kind kind;
  rf_str text, replacement;
} rf_draft_affix;

enum { RF_MAX_AFFIXES = 1000 };

/* What format 1 took for granted of every language. */
enum {
  RF_FORMAT_1_GRAMMAR =
      RF_VERB_FIRST | RF_INVERSION | RF_CAPITAL_NAMES | RF_FIRST_DEFERS | RF_SPOKEN_TIMES
};

static inline const rf_role_info *rf_role_of_section(unsigned section) {
  return &rf_role_table[rf_role_table[section].role];
}

typedef struct rf_draft {
  rf_arena *arena; /* freed once the pack is laid out */
  rf_report *report;
  const rf_pack *base; /* the shipped pack that this one adds to, or NULL */
  bool is_checked;     /* for `pack check`, and not only to be loaded */
  rf_place place;      /* for mistakes of the language as a whole */

  rf_str tag, name, vowels, keyboard, separator;
  rf_buffer sounds[RF_LIKENESS_COUNT];
  size_t sound_rule_count;
  rf_str templates[RF_TEMPLATE_COUNT];
  uint32_t scripts;
  rf_grammar grammar;
  rf_level level;
  bool uses_word_list;
  rf_draft_affix *affixes; /* in the order of rf_pack's */
  size_t affix_count, affix_capacity;

  rf_macros macros;
  rf_draft_entry *entries;
  size_t entry_count, entry_capacity;
  rf_trie trie;

  /* If set, it is told of each phrase that an entry spells out, by its last node in the trie. */
  void (*listen)(void *listener, const rf_draft_entry *entry, uint32_t node);
  void *listener;
} rf_draft;

/* Adds a word that is new. Returns 0 when the trie is full or memory runs out. */
static inline rf_word_id rf_draft_word_id(rf_draft *draft, rf_str text, uint16_t accents) {
  return draft->grammar & RF_DISTINCT_ACCENTS ? rf_trie_exact_word(&draft->trie, text, accents)
                                              : rf_trie_word_id(&draft->trie, text, accents);
}

/* The value of the phrase that ends at a node of the trie. */
static inline int32_t rf_draft_value_at(const rf_draft *draft, uint32_t node) {
  uint32_t entry = draft->trie.nodes[node].valued_by;
  return entry ? draft->entries[entry - 1].value : 0;
}

/* Reads one file or more into the trie of a draft that has only its arena, report, base and tag.
 * Returns false after a mistake or when memory runs out. */
bool rf_draft_read(rf_draft *draft, const rf_pack_file *files, size_t count);

/* Starts from the settings, affixes and accented words of `base`. */
void rf_draft_inherit(rf_draft *draft);

/* Reads a line of [pack]. `seen` has a bit for each key that the file has set. */
void rf_draft_read_setting(rf_draft *draft, const rf_pack_line *line, uint32_t *seen);

/* Adds every entry's phrases to the trie. */
void rf_draft_spell_out(rf_draft *draft);

/* With RF_DISTINCT_ACCENTS, adds the phrases as they are typed with no accents. */
void rf_draft_add_bare_spellings(rf_draft *draft);

/* Flags the words that show that a line may state a value. */
void rf_draft_mark_key_words(rf_draft *draft);
/* Gives the phrases of files in format 1 the traits that they implied. */
void rf_draft_translate(rf_draft *draft);

/* The finished pack in `arena`; NULL after a mistake or when memory runs out. */
const rf_pack *rf_draft_lay_out(rf_draft *draft, rf_arena *arena);

#endif
