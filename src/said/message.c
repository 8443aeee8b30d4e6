#include "said/message.h"

bool rf_read_bot_text(rf_arena *arena, const rf_library *library, const rf_language *language,
                      rf_str text, rf_bot_text *m) {
  *m = (rf_bot_text){.arena = arena};
  if (!rf_read_passages(m, library, language, text) || !rf_read_item_marks(m) ||
      !rf_read_sentences(m))
    return false;
  rf_silence_drafts(m);
  return rf_read_lists(m);
}
