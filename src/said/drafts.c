/* A letter that the bot has drafted asks its questions of someone else, even with no quotation
 * marks around it. */
#include "base/tuning.h"
#include "said/message.h"

static const rf_passage *end_of(const rf_bot_text *m) { return m->passages + m->passage_count; }

static bool opens_with(const rf_bot_text *m, const rf_passage *p, rf_roles roles) {
  const rf_phrase opening = rf_said_phrase(m, RF_ROOT_CHANNELS, p->words, true);
  return rf_roles_meet(opening.roles, roles);
}

static bool is_short(const rf_passage *p) {
  return rf_run_length(p->words) <= RF_MAX_SALUTATION_WORDS;
}

static bool opens_letter(const rf_bot_text *m, const rf_passage *p) {
  return opens_with(m, p, RF_ROLES(GREETING)) ||
         (rf_run_length(p->words) > 1 && RF_CUE_HAS(m, p->words.first, DRAFT) &&
          rf_find_mark(rf_gap_before(m, p->words.first + 1), U":"));
}

static bool is_introduced(const rf_bot_text *m, const rf_passage *p) {
  return p > m->passages && rf_ends_in_colon(m, p[-1].words, p[-1].bytes.end);
}

static bool is_called_a_draft(const rf_bot_text *m, const rf_passage *p) {
  return is_introduced(m, p) && RF_ANY_OF(rf_cues_in(m, p[-1].words), DRAFT);
}

static const rf_passage *next_paragraph(const rf_bot_text *m, const rf_passage *p) {
  while (++p < end_of(m) && !p->after_blank && p->block.kind != RF_BLOCK_BREAK) continue;
  return p;
}

/* It runs to a rule, or past its sign-off and name. */
static const rf_passage *end_of_letter(const rf_bot_text *m, const rf_passage *p, bool is_ruled) {
  while (++p < end_of(m) && p->block.kind != RF_BLOCK_BREAK)
    if (!is_ruled && is_short(p) && opens_with(m, p, RF_ROLES(SIGN_OFF)))
      return next_paragraph(m, p);
  return p + (p < end_of(m));
}

/* A subject line heads a letter, a paragraph, or only more such lines. */
static const rf_passage *end_after_subject(const rf_bot_text *m, const rf_passage *subject) {
  const rf_passage *next = next_paragraph(m, subject);
  for (const rf_passage *p = subject + 1; p <= next && p < end_of(m); p++)
    if (opens_with(m, p, RF_ROLES(GREETING))) return end_of_letter(m, p, false);
  return next == subject + 1 && next < end_of(m) ? next_paragraph(m, next) : next;
}

/* The passage after the draft that starts at `p`; or `p`, if none does. */
static const rf_passage *end_of_draft(const rf_bot_text *m, const rf_passage *p) {
  if (p->block.kind == RF_BLOCK_BREAK) {
    const bool holds_letter = p + 1 < end_of(m) && opens_letter(m, p + 1);
    return holds_letter || is_called_a_draft(m, p) ? end_of_letter(m, p, true) : p;
  }
  if (!rf_run_length(p->words) || rf_word_is_in(m, p->words.first, RF_LITERAL) ||
      (p->mark.style && p->mark.style < RF_BY_TITLES))
    return p;
  if (!opens_letter(m, p)) return is_called_a_draft(m, p) && !p->title ? next_paragraph(m, p) : p;
  if (!opens_with(m, p, RF_ROLES(GREETING))) return end_after_subject(m, p);
  /* The bot's own greeting opens the message. */
  if (!is_introduced(m, p)) return p;
  return is_short(p) ? end_of_letter(m, p, false) : next_paragraph(m, p);
}

void rf_silence_drafts(rf_bot_text *m) {
  for (rf_passage *p = m->passages; p < end_of(m);) {
    const rf_passage *end = end_of_draft(m, p);
    if (end == p) p++;
    for (; p < end; p++) {
      p->mark.style = RF_UNMARKED;
      for (rf_sentence *s = m->sentences + p->sentences.first; s < m->sentences + p->sentences.end;
           s++)
        *s = (rf_sentence){
            s->bytes, s->words, s->words, .passage = p, .has_full_stop = true, .is_drafted = true};
    }
  }
}
