/* The files of web/public and the OpenAPI document, which embed.cmake builds into the binary. */
#ifndef RF_SERVER_ASSETS_H
#define RF_SERVER_ASSETS_H

#include <stddef.h>

typedef struct rf_asset {
  const char *path, *type;
  const unsigned char *bytes;
  size_t length;
} rf_asset;

/* Ends with a NULL path. */
extern const rf_asset rf_assets[];

#endif
