/* Text for someone who sees nothing. */
#ifndef RF_DIALOG_SPEAKABLE_H
#define RF_DIALOG_SPEAKABLE_H

#include "base/buffer.h"

/* `text` without the Markdown and the tags that a host's labels and prompts may hold. */
rf_str rf_without_markup(rf_arena *arena, rf_str text);

/* Controls, line and paragraph separators, and the marks that reorder what follows them. */
static inline bool rf_breaks_the_line(uint32_t code) {
  return code < ' ' || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

void rf_add_as_one_line(rf_buffer *out, rf_str text);

#endif
