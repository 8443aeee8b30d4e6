/* Writes each node's edges as changes to those of an earlier node, since patterns share much. */
#include "packc/squeeze.h"

typedef struct node_writer {
  const rf_pack *pack;
  rf_squeezing *out;
  rf_node_id *numbers, *numbered; /* each node's new number, and the node of each number */
  uint32_t *meaning_numbers;
  uint32_t last_number, meaning_count, last_meaning;
  rf_pack_edge *edges; /* of the nodes written so far */
  int32_t *savings;    /* by node */
  rf_change_history history;
} node_writer;

static rf_node_id number_of(node_writer *w, rf_node_id node) {
  if (node && !w->numbers[node]) {
    w->numbers[node] = (rf_node_id)++w->last_number;
    w->numbered[w->last_number] = node;
  }
  return w->numbers[node];
}

static void put_meaning(node_writer *w, uint32_t id) {
  uint32_t code = RF_MEANING_NEW + w->meaning_numbers[id];
  if (id == w->last_meaning) code = RF_MEANING_LAST;
  if (id) w->last_meaning = id;
  else code = RF_MEANING_NONE;
  rf_put_number(w->out, RF_COLUMN_NODE_MEANINGS, code);
  if (code != RF_MEANING_NEW) return;

  w->meaning_numbers[id] = ++w->meaning_count;
  const rf_pack_meaning *meaning = &w->pack->meanings[id];
  for (unsigned role = 0; role < RF_ROLE_COUNT; role++)
    if (rf_roles_have(meaning->roles, role)) rf_put_number(w->out, RF_COLUMN_MEANINGS, role + 1);
  rf_put_number(w->out, RF_COLUMN_MEANINGS, 0);
  rf_put_number(w->out, RF_COLUMN_MEANINGS, (uint32_t)meaning->value);
}

/* A copy saves the edges that match, and must remove those that the node lacks. */
static rf_node_id choose_copy(node_writer *w, rf_node_id node) {
  memset(w->savings, 0, w->pack->node_count * sizeof *w->savings);
  for (const rf_pack_edge *edge = w->edges; edge < w->edges + w->out->edge_count; edge++) {
    rf_node_id end = rf_pack_step(w->pack, node, edge->word);
    w->savings[edge->from] += (end == edge->to) - (end == RF_NODE_NONE);
  }
  rf_node_id best = RF_NODE_NONE;
  w->savings[best] = 1; /* naming a copy costs as much as one edge */
  for (uint32_t number = w->last_number; number; number--)
    if (w->savings[w->numbered[number]] > w->savings[best]) best = w->numbered[number];
  return best;
}

static void put_word(node_writer *w, uint32_t word, uint32_t before) {
  uint32_t code = RF_WORD_FAR + (word >> 8);
  if (before && word - before < RF_WORD_UNUSED) {
    code = word - before;
  } else if (!w->history.last_ends[word] && word > w->history.newest_word) {
    uint32_t skip = 0;
    while (skip < RF_WORD_FAR - RF_WORD_UNUSED && rf_unused_word(&w->history, skip) < word) skip++;
    if (skip < RF_WORD_FAR - RF_WORD_UNUSED) code = RF_WORD_UNUSED + skip;
  }
  rf_put_number(w->out, RF_COLUMN_CHANGE_WORDS, code);
  if (code >= RF_WORD_FAR) rf_put_byte(w->out, RF_COLUMN_CHANGE_WORDS, word & 0xFFU);
}

static uint32_t code_of_known_end(const rf_change_history *history, uint32_t word, rf_node_id end) {
  if (end == history->last_ends[word] && end != history->recent_ends[0]) return RF_END_LAST_OF_WORD;
  for (uint32_t i = 0; i < RF_COUNT(history->recent_ends); i++)
    if (history->recent_ends[i] == end) return RF_END_RECENT + i;
  return RF_END_FAR + (end >> 8U);
}

static void put_end(node_writer *w, uint32_t word, rf_node_id node) {
  uint32_t code = node ? RF_END_NEW : RF_END_REMOVED;
  if (w->numbers[node]) code = code_of_known_end(&w->history, word, w->numbers[node]);
  rf_node_id end = number_of(w, node);
  rf_put_number(w->out, RF_COLUMN_CHANGE_ENDS, code);
  if (code >= RF_END_FAR) rf_put_byte(w->out, RF_COLUMN_FAR_ENDS, end & 0xFFU);
  rf_remember_change(&w->history, word, end);
}

/* It recurses no deeper than a phrase is long. */
static void put_node(node_writer *w, rf_node_id node) {
  put_meaning(w, w->pack->nodes[node].meaning);
  rf_node_id copy = choose_copy(w, node);
  uint32_t first_new = w->last_number + 1, count = 0, before = RF_WORD_NONE;
  for (uint32_t word = RF_WORD_START; word < w->pack->word_count; word++) {
    rf_node_id end = rf_pack_step(w->pack, node, (rf_word_id)word);
    if (end) w->edges[w->out->edge_count++] = (rf_pack_edge){node, (rf_word_id)word, end};
    if (end == rf_pack_step(w->pack, copy, (rf_word_id)word)) continue;
    put_word(w, word, before);
    put_end(w, word, end);
    before = word;
    count++;
  }
  rf_put_number(w->out, RF_COLUMN_CHANGE_COUNTS, 2 * count + (copy != RF_NODE_NONE));
  if (copy) rf_put_number(w->out, RF_COLUMN_COPIES, w->numbers[copy]);
  for (uint32_t number = first_new, last_new = w->last_number; number <= last_new; number++)
    put_node(w, w->numbered[number]);
}

void rf_squeeze_nodes(rf_arena *arena, const rf_pack *pack, rf_squeezing *out) {
  node_writer w = {.pack = pack,
                   .out = out,
                   .numbers = RF_NEW_ZEROED(arena, rf_node_id, pack->node_count),
                   .numbered = RF_NEW_ZEROED(arena, rf_node_id, pack->node_count),
                   .meaning_numbers = RF_NEW_ZEROED(arena, uint32_t, pack->meaning_count),
                   .edges = RF_NEW(arena, rf_pack_edge, pack->edge_mask + 1),
                   .savings = RF_NEW(arena, int32_t, pack->node_count),
                   .history.last_ends = RF_NEW_ZEROED(arena, rf_node_id, pack->word_count)};
  if (!w.numbers || !w.numbered || !w.meaning_numbers || !w.edges || !w.savings ||
      !w.history.last_ends)
    return;
  for (size_t i = 0; i < RF_ROOT_COUNT; i++) out->roots[i] = number_of(&w, pack->roots[i]);
  out->root_count = w.last_number;
  for (uint32_t number = 1; number <= out->root_count; number++) put_node(&w, w.numbered[number]);
}
