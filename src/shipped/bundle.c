/* The compiled packs, as src/packc/list.c bundles them. */
#include "pack/library.h"
#include "shipped/embed.h"

RF_EMBED(rf_pack_bundle, RF_EMBEDDED_FILE);

const rf_pack *rf_shipped_pack(size_t index) {
  uint32_t offset;
  memcpy(&offset, rf_pack_bundle + index * sizeof offset, sizeof offset);
  return (const void *)(rf_pack_bundle + offset);
}
