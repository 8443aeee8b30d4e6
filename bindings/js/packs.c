/* Takes each shipped language's pack from JavaScript, the first time that the core needs it. */
#include <stdlib.h>

#include "pack/library.h"
#include "pack/open.h"

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(#name)))

/* The pack's bytes in memory from malloc, or NULL if they cannot be had. */
FROM_HOST(fetch) void *rf_host_fetch(const char *tag, size_t *size);
FROM_HOST(refuse) void rf_host_refuse(const char *tag, const char *fault);

static const rf_pack *fetch(const char *tag) {
  size_t size;
  rf_pack *pack = rf_host_fetch(tag, &size);
  if (!pack) return NULL;
  const char *fault = rf_pack_fault(pack, size);
  if (!fault && strcmp(rf_pack_str(pack, pack->tag).data, tag) != 0)
    fault = "it is another language's";
  if (!fault) return pack;
  free(pack);
  rf_host_refuse(tag, fault);
  return NULL;
}

const rf_pack *rf_shipped_pack(size_t index) {
  static const rf_pack **kept;
  if (!kept && !(kept = calloc(rf_shipped_library.count, sizeof(const rf_pack *)))) return NULL;
  if (!kept[index]) kept[index] = fetch(rf_shipped_library.languages[index].tag);
  return kept[index];
}
