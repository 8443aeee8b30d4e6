#include "said/said.h"

rf_question rf_find_question(rf_arena *arena, const rf_library *library,
                             const rf_language *language, rf_str message) {
  (void)arena, (void)library, (void)language, (void)message;
  return (rf_question){.rule = "no_question"};
}
