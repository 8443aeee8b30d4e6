/* Writes each node's edges as changes to those of an earlier node, since patterns share much. */
#include "base/arena.h"
#include "packc/columns.h"
#include "packc/squeeze.h"
#include "packc/squeezed.h"

/* Each edge is scored for every later node: a copy saves those that match, and must remove those
 * that the node lacks. Returns the node that each does best to copy, or RF_NODE_NONE. */
static rf_node_id *choose_copies(rf_arena *arena, const rf_pack *pack, uint32_t *edge_count) {
  rf_pack_edge *edges = RF_NEW(arena, rf_pack_edge, pack->edge_mask + 1);
  int32_t *savings = RF_NEW(arena, int32_t, pack->node_count);
  rf_node_id *copies = RF_NEW_ZEROED(arena, rf_node_id, pack->node_count);
  if (!edges || !savings || !copies) return NULL;
  for (size_t i = 0; i <= pack->edge_mask; i++)
    if (pack->edges[i].from) edges[(*edge_count)++] = pack->edges[i];

  for (uint32_t node = 1; node < pack->node_count; node++) {
    memset(savings, 0, node * sizeof *savings);
    savings[RF_NODE_NONE] = 1; /* naming a copy costs as much as one edge */
    for (const rf_pack_edge *edge = edges; edge < edges + *edge_count; edge++) {
      if (edge->from >= node) continue;
      rf_node_id end = rf_pack_step(pack, (rf_node_id)node, edge->word);
      savings[edge->from] += (end == edge->to) - (end == RF_NODE_NONE);
    }
    for (uint32_t other = node - 1; other; other--)
      if (savings[other] > savings[copies[node]]) copies[node] = (rf_node_id)other;
  }
  return copies;
}

typedef struct last_ends {
  rf_node_id of_any, *by_word;
} last_ends;

static uint32_t code_end(last_ends *last, uint32_t word, rf_node_id end) {
  if (!end) return RF_END_REMOVED;
  int32_t near = RF_END_NEAR + end - last->of_any;
  uint32_t code = RF_END_FAR + (end >> 8U);
  if (near > RF_END_LAST_OF_WORD && near < RF_END_FAR) code = (uint32_t)near;
  if (end == last->by_word[word]) code = RF_END_LAST_OF_WORD;
  if (end == last->of_any) code = RF_END_LAST;
  last->of_any = last->by_word[word] = end;
  return code;
}

typedef enum change_column { COUNTS, WORDS, ENDS, FAR_ENDS, COLUMN_COUNT } change_column;

static void put_changes(FILE *out, rf_arena *arena, const rf_pack *pack, const rf_node_id *copies,
                        change_column column) {
  static const char *const FIELDS[] = {"change_counts", "change_words", "change_ends", "far_ends"};
  last_ends last = {.by_word = RF_NEW_ZEROED(arena, rf_node_id, pack->word_count)};
  if (!last.by_word) return;
  rf_open_column(out, FIELDS[column]);
  for (uint32_t node = 0; node < pack->node_count; node++) {
    uint32_t count = 0, last_word = RF_WORD_NONE;
    for (uint32_t word = RF_WORD_START; word < pack->word_count; word++) {
      rf_node_id end = rf_pack_step(pack, (rf_node_id)node, (rf_word_id)word);
      if (end == rf_pack_step(pack, copies[node], (rf_word_id)word)) continue;
      uint32_t code = code_end(&last, word, end);
      if (column == WORDS) rf_put_number(out, word - last_word);
      if (column == ENDS) rf_put_number(out, code);
      if (column == FAR_ENDS && code >= RF_END_FAR) rf_put_byte(out, end & 0xFFU);
      count++;
      last_word = word;
    }
    if (column == COUNTS) rf_put_number(out, count);
  }
  rf_close_column(out);
}

void rf_squeeze_edges(FILE *out, const rf_pack *pack) {
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  uint32_t edge_count = 0;
  const rf_node_id *copies = choose_copies(&arena, pack, &edge_count);
  if (copies) {
    fprintf(out, ".edge_count = %u,\n", (unsigned)edge_count);
    rf_open_column(out, "copies");
    for (uint32_t i = 0; i < pack->node_count; i++)
      rf_put_number(out, copies[i] ? i - copies[i] : 0);
    rf_close_column(out);
    for (unsigned column = 0; column < COLUMN_COUNT; column++)
      put_changes(out, &arena, pack, copies, (change_column)column);
  }
  if (arena.failed) fputs("#error packc ran out of memory\n", out);
  rf_arena_free(&arena);
}
