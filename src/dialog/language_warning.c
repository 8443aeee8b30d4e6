#include "dialog/turn.h"

#define ONLY_BASICS ", so only labels, digits, emoji and English are understood"

rf_str rf_language_warning(const rf_turn *turn) {
  const rf_language *language = turn->scene.language;
  if (language) {
    if (rf_pack_of(language)->level == RF_LEVEL_FULL) return (rf_str){0};
    return RF_STR("lang: this language has only a basic pack, so a reply with any other word is "
                  "not acted on, and `say` is in English unless you word it");
  }
  /* Only the npm package knows of a language without having it. */
  const rf_language *absent = rf_library_look_up(turn->scene.library, turn->request->lang);
  if (!absent) return RF_STR("lang: there is no pack for this language" ONLY_BASICS);
  rf_buffer text = rf_buffer_make(turn->arena);
  rf_buffer_add_text(&text, "lang: this language is not loaded" ONLY_BASICS);
  rf_buffer_add_text(&text, "; add: import 'replyfit/lang/");
  rf_buffer_add_text(&text, rf_shipped_library.languages[absent->shipped - 1].tag);
  rf_buffer_add_char(&text, '\'');
  return rf_buffer_text(&text);
}
