/* Text that is struck through: "~yes~" in Slack and WhatsApp, "~~yes~~" in Markdown, or each letter
 * with a stroke over it. */
#include "match/own_words/steps.h"

#include "base/ascii.h"
#include "text/utf8.h"

static bool is_in_word(const rf_sieve *s, size_t at) {
  return at < s->length && rf_ascii_is_in_word(s->text[at]);
}

static bool is_blank(const rf_sieve *s, size_t at) {
  return at >= s->length || rf_ascii_is_space(s->text[at]);
}

/* One tilde also means "about" or "to", so it must hug the words from outside. */
static void find_tildes(rf_sieve *s) {
  size_t opened = 0, width = 0;
  for (size_t at = 0, end; at < s->length; at = end) {
    for (end = at; end < s->length && s->text[end] == '~';) end++;
    size_t run = end - at;
    if (!run && s->text[end++] == '\n' && width == 1) width = 0;
    if (!run || run > 2) continue;
    if (run == width && (run == 2 || (!is_blank(s, at - 1) && !is_in_word(s, end)))) {
      rf_leave_out(s, (rf_str){s->text + opened, end - opened}, RF_AS_STRUCK);
      width = 0;
    } else if (width < 2 && !is_in_word(s, at - 1) && (run == 2 || !is_blank(s, end))) {
      opened = at;
      width = run;
    }
  }
}

static void find_strokes(rf_sieve *s) {
  for (size_t at = 0, letter = 0; at < s->length;) {
    size_t start = at;
    uint32_t code = rf_utf8_step(rf_sieve_text(s), &at);
    if (code == 0x335 || code == 0x336)
      rf_leave_out(s, (rf_str){s->text + letter, at - letter}, RF_AS_STRUCK);
    letter = start;
  }
}

void rf_leave_out_struck(rf_sieve *s) {
  if (memchr(s->text, '~', s->length)) find_tildes(s);
  if (memchr(s->text, 0xCC, s->length)) find_strokes(s);
}
