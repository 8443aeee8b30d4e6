/* What the public header's opaque types hold. */
#ifndef RF_API_HANDLES_H
#define RF_API_HANDLES_H

#include "dialog/decision.h"

struct replyfit_engine {
  rf_arena arena; /* holds the engine, and names the allocator of everything made from it */
  rf_library library;
  rf_config config;
  const struct rf_models *models;
  const char *description;
};

#endif
