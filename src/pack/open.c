#include "pack/open.h"

#include <limits.h>

#include "text/utf8.h"

enum { MOST_IDS = UINT16_MAX + 1, LARGEST_VALUE = 999999999 };

static bool lies_within(const rf_pack *pack, uint32_t offset, uint64_t size) {
  return offset + size <= pack->size;
}

static bool is_table(const rf_pack *pack, rf_pack_table table, size_t item_size) {
  return table.offset % RF_PACK_ALIGNMENT == 0 &&
         lies_within(pack, table.offset, (uint64_t)table.count * item_size);
}

static bool has_tables(const rf_pack *pack) {
  return is_table(pack, pack->affixes, sizeof(rf_pack_affix)) &&
         is_table(pack, pack->words, sizeof(rf_pack_word)) &&
         is_table(pack, pack->word_slots, sizeof(rf_word_id)) &&
         is_table(pack, pack->correctables, sizeof(rf_pack_correctable)) &&
         is_table(pack, pack->nodes, sizeof(rf_pack_node)) &&
         is_table(pack, pack->edges, sizeof(rf_pack_edge)) &&
         is_table(pack, pack->meanings, sizeof(rf_pack_meaning)) &&
         pack->words.count >= RF_WORD_FIRST && pack->words.count <= MOST_IDS && pack->nodes.count &&
         pack->nodes.count <= MOST_IDS && pack->meanings.count;
}

static bool is_utf8(rf_str text) { return rf_utf8_check(text) == text.length; }

static bool are_texts(const rf_pack *pack, const rf_pack_text *texts, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (!lies_within(pack, texts[i].offset, (uint64_t)texts[i].length + 1)) return false;
    rf_str text = rf_pack_str(pack, texts[i]);
    if (memchr(text.data, '\0', text.length + 1) != text.data + text.length || !is_utf8(text))
      return false;
  }
  return true;
}

static bool are_sound_rules(rf_str rules) {
  while (rules.length) {
    const char *space = memchr(rules.data, ' ', rules.length);
    size_t length = space ? (size_t)(space - rules.data) : 0;
    if (!length || rf_sound_rule_mistake((rf_str){rules.data, length})) return false;
    rules = (rf_str){space + 1, rules.length - length - 1};
  }
  return true;
}

static bool has_settings(const rf_pack *pack) {
  const rf_pack_text single[] = {pack->tag, pack->name, pack->vowels, pack->keyboard,
                                 pack->separator};
  return pack->level < RF_LEVEL_COUNT && are_texts(pack, single, RF_COUNT(single)) &&
         are_texts(pack, pack->templates, RF_TEMPLATE_COUNT) &&
         are_texts(pack, pack->sounds, RF_LIKENESS_COUNT) &&
         are_sound_rules(rf_pack_str(pack, pack->sounds[RF_SAME_SOUND])) &&
         are_sound_rules(rf_pack_str(pack, pack->sounds[RF_NEAR_SOUND]));
}

static bool has_affixes(const rf_pack *pack) {
  for (size_t kind = 0; kind < RF_AFFIX_KIND_COUNT; kind++)
    if (pack->affix_starts[kind] > pack->affix_starts[kind + 1]) return false;
  for (uint32_t i = 0; i < pack->affixes.count; i++) {
    const rf_pack_affix *affix = &rf_pack_affixes(pack)[i];
    if (!affix->text.length || !are_texts(pack, &affix->text, 1) ||
        !are_texts(pack, &affix->replacement, 1))
      return false;
  }
  return pack->affix_starts[RF_AFFIX_KIND_COUNT] == pack->affixes.count;
}

static bool has_words(const rf_pack *pack) {
  for (uint32_t id = 0; id < pack->words.count; id++) {
    const rf_pack_word *word = &rf_pack_words(pack)[id];
    if (!lies_within(pack, word->offset, word->length) || word->first >= pack->nodes.count ||
        word->first_at_start >= pack->nodes.count || !word->length != (id < RF_WORD_FIRST) ||
        !is_utf8(rf_pack_word_text(pack, (rf_word_id)id)))
      return false;
  }
  for (uint32_t i = 0; i < pack->correctables.count; i++) {
    rf_word_id id = rf_pack_correctables(pack)[i].word;
    if (id < RF_WORD_FIRST || id >= pack->words.count) return false;
  }
  return true;
}

/* A search ends only at an empty slot. */
static bool has_word_slots(const rf_pack *pack) {
  uint32_t count = pack->word_slots.count, empty = 0;
  for (uint32_t i = 0; i < count; i++) {
    rf_word_id id = rf_pack_word_slots(pack)[i];
    if (id >= pack->words.count || (id && id < RF_WORD_FIRST)) return false;
    empty += id == RF_WORD_NONE;
  }
  return empty && !(count & (count - 1));
}

/* Only a currency's value may be larger than a text pack can write. */
static bool is_meaning(const rf_pack_meaning *meaning) {
  bool is_large = meaning->value < -LARGEST_VALUE || meaning->value > LARGEST_VALUE;
  for (unsigned role = 0; role < sizeof(rf_roles) * CHAR_BIT; role++) {
    if (!rf_roles_have(meaning->roles, role)) continue;
    if (role >= RF_ROLE_COUNT) return false;
    rf_value_kind kind = role < RF_FIRST_TRAIT ? rf_role_table[role].value : RF_VALUE_NONE;
    if (is_large && kind != RF_VALUE_NONE && kind != RF_VALUE_CURRENCY) return false;
  }
  return true;
}

static bool has_meanings(const rf_pack *pack) {
  for (uint32_t i = 0; i < pack->meanings.count; i++)
    if (!is_meaning(&rf_pack_meanings(pack)[i])) return false;
  return !rf_roles_any(rf_pack_meanings(pack)->roles);
}

/* A bit for each node: whether a phrase that needs a slot can end there or further on without one.
 */
typedef struct slotless_nodes {
  uint8_t bits[MOST_IDS / CHAR_BIT];
} slotless_nodes;

static bool is_slotless(const slotless_nodes *nodes, rf_node_id id) {
  return nodes->bits[id / CHAR_BIT] >> id % CHAR_BIT & 1;
}

static bool is_node(const rf_pack *pack, uint32_t id, slotless_nodes *slotless) {
  const rf_pack_node *node = &rf_pack_nodes(pack)[id];
  if (node->meaning >= pack->meanings.count ||
      (uint64_t)node->first_edge + node->edge_count > pack->edges.count)
    return false;
  bool lacks_slot = RF_HAS(rf_pack_meaning_at(pack, (rf_node_id)id), RF_NEEDING_SLOT);
  const rf_pack_edge *edge = rf_pack_edges(pack) + node->first_edge;
  for (uint32_t i = 0, last = RF_WORD_NONE; i < node->edge_count; i++, last = edge++->word) {
    if (edge->word <= last || edge->word >= pack->words.count || edge->to >= id) return false;
    if (edge->word != RF_WORD_NUMBER && edge->word != RF_WORD_ORDINAL)
      lacks_slot |= is_slotless(slotless, edge->to);
  }
  slotless->bits[id / CHAR_BIT] |= (uint8_t)(lacks_slot << id % CHAR_BIT);
  return true;
}

static bool has_automaton(const rf_pack *pack) {
  slotless_nodes slotless = {0};
  for (uint32_t id = 0; id < pack->nodes.count; id++)
    if (!is_node(pack, id, &slotless)) return false;
  for (size_t root = 0; root < RF_ROOT_COUNT; root++)
    if (pack->roots[root] >= pack->nodes.count || is_slotless(&slotless, pack->roots[root]))
      return false;
  for (uint32_t id = 0; id < pack->words.count; id++) {
    const rf_pack_word *word = &rf_pack_words(pack)[id];
    if (is_slotless(&slotless, word->first) || is_slotless(&slotless, word->first_at_start))
      return false;
  }
  return !rf_pack_nodes(pack)[RF_NODE_NONE].meaning;
}

static bool has_word_list(const rf_pack *pack) {
  if (!pack->word_list) return true;
  if (!is_table(pack, (rf_pack_table){pack->word_list, 1}, sizeof(rf_word_list))) return false;
  const rf_word_list *list = rf_pack_at(pack, pack->word_list);
  return lies_within(pack, pack->word_list, sizeof *list + (uint64_t)list->slot_count) &&
         rf_word_list_is_sized(list->slot_count);
}

const char *rf_pack_fault(const void *bytes, size_t size) {
  /* Each relies on those before it. */
  static const struct {
    bool (*holds)(const rf_pack *pack);
    const char *fault;
  } CHECKS[] = {
      {has_tables, "a table lies outside it"},    {has_settings, "its settings are damaged"},
      {has_affixes, "its affixes are damaged"},   {has_words, "its words are damaged"},
      {has_word_slots, "its index is damaged"},   {has_meanings, "its meanings are damaged"},
      {has_automaton, "its phrases are damaged"}, {has_word_list, "its word list is damaged"},
  };
  const rf_pack *pack = bytes;
  if (size < sizeof *pack || memcmp(pack->magic, RF_PACK_MAGIC, sizeof pack->magic) != 0)
    return "it is no compiled pack";
  if (pack->layout != RF_PACK_LAYOUT) return "another version of replyfit compiled it";
  if (pack->size != size) return "it is not of the size that it states";
  for (size_t i = 0; i < RF_COUNT(CHECKS); i++)
    if (!CHECKS[i].holds(pack)) return CHECKS[i].fault;
  return NULL;
}
