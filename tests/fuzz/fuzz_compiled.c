/* The input changes a small compiled pack, three bytes at a time: where, and into what. If the pack
 * still passes for one, replies are read with it. */
#include "../support/small_pack.h"
#include "fuzz.h"
#include "pack/open.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static replyfit_engine *engine;
  if (!engine) engine = small_pack_engine();
  const rf_pack *sound = *small_pack_of(engine);
  uint8_t *bytes = malloc(sound->size);
  REQUIRE(bytes);
  memcpy(bytes, sound, sound->size);
  for (size_t at = 0; at + 3 <= size; at += 3)
    bytes[(size_t)(data[at] << 8 | data[at + 1]) % sound->size] = data[at + 2];
  if (!rf_pack_fault(bytes, sound->size)) {
    *small_pack_of(engine) = (const void *)bytes;
    for (size_t i = 0; i < RF_COUNT(SMALL_PACK_REQUESTS); i++)
      replyfit_decision_delete(sound_decision(engine, rf_str_of(SMALL_PACK_REQUESTS[i])));
    *small_pack_of(engine) = sound;
  }
  free(bytes);
  return 0;
}
