#include "packc/squeeze.h"

#include "packc/columns.h"
#include "packc/squeezed.h"

/* The compressor does better with the letters themselves than with a count of one or two. */
static size_t shared_bytes(rf_str word, rf_str before) {
  enum { FEWEST = 3 };
  size_t count = 0;
  while (count < word.length && count < before.length && count < RF_MOST_SHARED_BYTES &&
         word.data[count] == before.data[count])
    count++;
  return count < FEWEST ? 0 : count;
}

static void put_pool(FILE *out, const rf_pack *pack) {
  uint32_t first_word_offset = pack->words[RF_WORD_START].offset;
  fprintf(out, ".first_word_offset = %u,\n", (unsigned)first_word_offset);
  rf_open_column(out, "pool");
  for (size_t i = 0; i < first_word_offset; i++) rf_put_byte(out, (uint8_t)pack->pool[i]);
  rf_str before = {0};
  for (uint32_t id = RF_WORD_START; id < pack->word_count; id++) {
    rf_str word = rf_pack_word_text(pack, (rf_word_id)id);
    size_t shared = shared_bytes(word, before);
    rf_put_byte(out, (unsigned)shared);
    for (size_t i = shared; i < word.length; i++) {
      uint8_t byte = (uint8_t)word.data[i];
      if (byte <= RF_MOST_SHARED_BYTES) fputs("#error a word holds a control character\n", out);
      rf_put_byte(out, byte);
    }
    before = word;
  }
  rf_close_column(out);
}

static void put_word_flags(FILE *out, const rf_pack *pack) {
  rf_open_column(out, "word_flags");
  for (size_t id = RF_WORD_START; id < pack->word_count; id++) {
    bool correctable = false;
    for (size_t i = 0; i < pack->correctable_count; i++)
      correctable |= pack->correctables[i].word == id;
    rf_put_number(out, 2U * pack->words[id].flags + correctable);
  }
  rf_close_column(out);
}

static void put_meanings(FILE *out, const rf_pack *pack) {
  rf_open_column(out, "meanings");
  for (size_t i = 0; i < pack->meaning_count; i++) {
    for (unsigned role = 0; role < RF_ROLE_COUNT; role++)
      if (rf_roles_have(pack->meanings[i].roles, role)) rf_put_number(out, role + 1);
    rf_put_number(out, 0);
    rf_put_number(out, (uint32_t)pack->meanings[i].value);
  }
  rf_close_column(out);
  rf_open_column(out, "node_meanings");
  uint32_t unused = 1;
  for (size_t i = 0; i < pack->node_count; i++) {
    uint32_t meaning = pack->nodes[i].meaning;
    rf_put_number(out, meaning == unused ? 0 : meaning + 1);
    unused += meaning == unused;
  }
  rf_close_column(out);
}

void rf_squeeze_pack(FILE *out, const rf_pack *pack) {
  put_pool(out, pack);
  put_word_flags(out, pack);
  put_meanings(out, pack);
  rf_squeeze_edges(out, pack);
}
