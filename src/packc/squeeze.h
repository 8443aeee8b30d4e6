/* Writes a pack in the form of squeezed.h. */
#ifndef RF_PACKC_SQUEEZE_H
#define RF_PACKC_SQUEEZE_H

#include "base/buffer.h"
#include "packc/squeezed.h"

typedef struct rf_squeezing {
  rf_buffer columns[RF_COLUMN_COUNT];
  rf_node_id roots[RF_ROOT_COUNT]; /* by their new numbers */
  uint32_t root_count, edge_count;
} rf_squeezing;

static inline void rf_put_byte(rf_squeezing *out, rf_column column, unsigned byte) {
  rf_buffer_add_char(&out->columns[column], (char)byte);
}

static inline void rf_put_number(rf_squeezing *out, rf_column column, uint32_t number) {
  for (; number > 0x7F; number >>= 7) rf_put_byte(out, column, (number & 0x7F) | 0x80);
  rf_put_byte(out, column, number);
}

/* Returns false if a word holds a control character, or memory runs out. */
bool rf_squeeze_pack(rf_arena *arena, const rf_pack *pack, rf_squeezing *out);

/* Its part for the nodes, with their meanings and edges. */
void rf_squeeze_nodes(rf_arena *arena, const rf_pack *pack, rf_squeezing *out);

#endif
