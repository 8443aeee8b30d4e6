/* Finds the phrases that a bot's message was read as. */
#include "cli/reach.h"
#include "said/message.h"

void rf_reach_said(rf_reach *reach, rf_arena *arena, const rf_library *library,
                   const rf_language *language, rf_str text) {
  rf_bot_text said;
  if (!text.length || !rf_read_bot_text(arena, library, language, text, &said)) return;
  for (const rf_sentence *s = said.sentences; s < said.sentences + said.sentence_count; s++) {
    for (uint32_t at = s->words.first; at < s->words.end; at = said.cues[at].end) {
      const rf_line line = rf_said_line(&said, (rf_run){at, s->words.end});
      rf_reach_phrase(reach, &line, RF_ROOT_MESSAGES, 0, said.cues[at].end - at,
                      said.cues[at].opens_clause);
    }
  }
}
