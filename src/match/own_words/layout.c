/* A reply that was typed on the wrong keyboard layout, such as "lf" for "да". */
#include "match/own_words/own_words.h"

#include "base/buffer.h"
#include "base/tuning.h"
#include "pack/lexicon.h"
#include "text/keyboard.h"
#include "text/unicode.h"
#include "text/utf8.h"

rf_str rf_retype(rf_arena *arena, const rf_scene *scene, rf_str text) {
  if (!scene->language || text.length > RF_MAX_RETYPED_BYTES) return (rf_str){0};
  rf_reader reader = rf_reader_make(text);
  while (reader.current.kind != RF_CLASS_LETTER && reader.current.kind != RF_CLASS_END)
    rf_reader_advance(&reader);
  const rf_token letter = {.script = reader.current.script};
  const rf_lexicon lexicon = rf_lexicon_for(scene->library, scene->language, 1U << letter.script);
  const rf_pack *from = rf_pack_writing(&lexicon, &letter), *to = rf_pack_of(scene->language);
  if (to == from) to = rf_pack_of(&scene->library->languages[0]);
  if (!from || rf_pack_writes(to, &letter)) return (rf_str){0};
  rf_buffer retyped = rf_buffer_make(arena);
  size_t changed = 0;
  for (size_t at = 0; at < text.length;) {
    uint32_t typed = rf_utf8_step(text, &at);
    uint32_t meant = rf_character_on(rf_pack_str(to, to->keyboard),
                                     rf_key_of(rf_pack_str(from, from->keyboard), typed));
    char bytes[4];
    changed += meant != 0;
    rf_buffer_add(&retyped, (rf_str){bytes, rf_utf8_put(bytes, meant ? meant : typed)});
  }
  /* One key is as likely a slip. */
  return changed > 1 ? rf_buffer_text(&retyped) : (rf_str){0};
}
