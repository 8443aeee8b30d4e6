#include "pack/templates.h"

static const struct {
  const char *name;
  const char *placeholders[2];
} TEMPLATES[RF_TEMPLATE_COUNT] = {
#define X(constant, name, first, second) {name, {first, second}},
    RF_TEMPLATES(X)
#undef X
};

rf_template rf_template_stand_in(rf_template which) {
  static const rf_template STAND_INS[RF_TEMPLATE_COUNT] = {
      [RF_SAY_NONE_FITS] = RF_SAY_ASK_CLOSER,
      [RF_SAY_SUGGEST] = RF_SAY_CONFIRM_HINT,
      [RF_SAY_SPOKEN_OPTIONS] = RF_SAY_EXPLAIN,
      [RF_SAY_SPOKEN_SOME] = RF_SAY_EXPLAIN,
      [RF_SAY_EXPIRED] = RF_SAY_STALE,
      [RF_SAY_APPROVAL_ASK] = RF_SAY_CONSENT_PROMPT,
      [RF_SAY_APPROVAL_HOW] = RF_SAY_CONSENT_HINT,
      [RF_SAY_APPROVAL_CHANGE] = RF_SAY_CONSENT_CONDITION};
  return (unsigned)which < RF_REQUIRED_TEMPLATES ? which : STAND_INS[which];
}

const char *rf_template_name(rf_template which) { return TEMPLATES[which].name; }

rf_template rf_template_find(rf_str name) {
  unsigned which = 0;
  while (which < RF_TEMPLATE_COUNT && !rf_str_equal(name, rf_str_of(TEMPLATES[which].name)))
    which++;
  return (rf_template)which;
}

/* The next `{lower_case}` at or after `from`, braces included. */
static rf_str next_placeholder(rf_str text, size_t from) {
  while (from < text.length) {
    const char *open = memchr(text.data + from, '{', text.length - from);
    if (!open) break;
    size_t start = (size_t)(open - text.data);
    from = start + 1;
    while (from < text.length &&
           ((text.data[from] >= 'a' && text.data[from] <= 'z') || text.data[from] == '_'))
      from++;
    if (from > start + 1 && from < text.length && text.data[from] == '}')
      return (rf_str){open, from + 1 - start};
  }
  return (rf_str){0};
}

static int slot_of(rf_template which, rf_str placeholder) {
  rf_str name = {placeholder.data + 1, placeholder.length - 2};
  for (int slot = 0; slot < 2; slot++)
    if (rf_str_equal(name, rf_str_of(TEMPLATES[which].placeholders[slot]))) return slot;
  return -1;
}

rf_str rf_template_stray_placeholder(rf_template which, rf_str text) {
  rf_str found = next_placeholder(text, 0);
  while (found.data && slot_of(which, found) >= 0)
    found = next_placeholder(text, (size_t)(found.data - text.data) + found.length);
  return found;
}

void rf_template_fill(rf_buffer *out, rf_template which, rf_str text, rf_str first, rf_str second) {
  size_t done = 0;
  for (rf_str found; (found = next_placeholder(text, done)).data;) {
    size_t start = (size_t)(found.data - text.data);
    int slot = slot_of(which, found);
    rf_buffer_add(out, (rf_str){text.data + done, start - done});
    if (slot < 0) rf_buffer_add(out, found);
    else rf_buffer_add(out, slot == 0 ? first : second);
    done = start + found.length;
  }
  if (done < text.length) rf_buffer_add(out, (rf_str){text.data + done, text.length - done});
}
