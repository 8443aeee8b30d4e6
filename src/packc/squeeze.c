#include "packc/squeeze.h"

/* The compressor does better with the letters themselves than with keeping one or two. */
static size_t kept_bytes(rf_str word, rf_str before) {
  enum { FEWEST = 3 };
  size_t count = 0;
  while (count < word.length && count < before.length && word.data[count] == before.data[count])
    count++;
  return count < FEWEST || before.length - count >= RF_MOST_DROP_COUNT ? 0 : count;
}

/* Counting what is dropped, not what is kept, makes a run of endings the same for every stem. */
static bool put_pool(rf_squeezing *out, const rf_pack *pack) {
  rf_buffer_add(&out->columns[RF_COLUMN_POOL],
                (rf_str){pack->pool, pack->words[RF_WORD_START].offset});
  rf_str before = {0};
  for (uint32_t id = RF_WORD_START; id < pack->word_count; id++) {
    rf_str word = rf_pack_word_text(pack, (rf_word_id)id);
    size_t kept = kept_bytes(word, before);
    rf_put_byte(out, RF_COLUMN_POOL, kept ? (unsigned)(before.length - kept + 1) : 0);
    for (size_t i = kept; i < word.length; i++) {
      if ((uint8_t)word.data[i] <= RF_MOST_DROP_COUNT) return false;
      rf_put_byte(out, RF_COLUMN_POOL, (uint8_t)word.data[i]);
    }
    before = word;
  }
  rf_put_byte(out, RF_COLUMN_POOL, 0);
  return true;
}

static void put_word_flags(rf_squeezing *out, const rf_pack *pack) {
  for (size_t id = RF_WORD_START; id < pack->word_count; id++) {
    bool correctable = false;
    for (size_t i = 0; i < pack->correctable_count; i++)
      correctable |= pack->correctables[i].word == id;
    rf_put_number(out, RF_COLUMN_WORD_FLAGS, 2U * pack->words[id].flags + correctable);
  }
}

bool rf_squeeze_pack(rf_arena *arena, const rf_pack *pack, rf_squeezing *out) {
  *out = (rf_squeezing){0};
  for (size_t i = 0; i < RF_COLUMN_COUNT; i++) out->columns[i] = rf_buffer_make(arena);
  put_word_flags(out, pack);
  rf_squeeze_nodes(arena, pack, out);
  return put_pool(out, pack) && !arena->failed;
}
