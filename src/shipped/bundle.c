/* Has the assembler embed the bundle of compiled packs that packc wrote to RF_PACK_BUNDLE. */
#include "pack/library.h"

#if defined __APPLE__
#define READ_ONLY ".const_data"
#elif defined _WIN32
#define READ_ONLY ".section .rdata,\"dr\""
#else
#define READ_ONLY ".section .rodata"
#endif

__asm__(READ_ONLY "\n.balign 8\nrf_pack_bundle:\n.incbin \"" RF_PACK_BUNDLE "\"\n.text");

/* The label keeps the name as it is where C names get a prefix. */
#ifndef _WIN32
__attribute__((visibility("hidden")))
#endif
extern const uint32_t rf_pack_offsets[] __asm__("rf_pack_bundle");

const rf_pack *rf_shipped_pack(size_t index) {
  return (const void *)((const char *)rf_pack_offsets + rf_pack_offsets[index]);
}
