/* The input is a scenario, so every conversation under tests/scenarios is a seed. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  play((rf_str){(const char *)data, size}, sound_decision, default_engine());
  return 0;
}
