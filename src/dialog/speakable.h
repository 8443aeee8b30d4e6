/* Text for someone who sees nothing. */
#ifndef RF_DIALOG_SPEAKABLE_H
#define RF_DIALOG_SPEAKABLE_H

#include "base/buffer.h"

/* `text` without the Markdown and the tags that a host's labels and prompts may hold. */
rf_str rf_without_markup(rf_arena *arena, rf_str text);

void rf_add_as_one_line(rf_buffer *out, rf_str text);

#endif
