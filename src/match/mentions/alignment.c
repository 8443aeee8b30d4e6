/* Lays each name against the reply's words. */
#include "match/mentions/labels.h"

/* One name laid against the reply's words. */
typedef struct layout {
  size_t first, end;
  unsigned cost, exact_words, worst_fit;
} layout;

enum { COST_OF_SMALL_WORD = 1, COST_OF_FIT = 2 };

/* The first word that cannot be left out. In a name of articles or emoji alone, that is all. A
 * character that could be an article may as well begin a word, or be the letter of "A1". */
static uint32_t anchor_of(const rf_catalog *catalog, const rf_name *name) {
  for (uint32_t use = name->first; use < name->end; use++) {
    const rf_term *term = rf_term_of_use(catalog, use);
    bool is_letter = term->token.length == 1 && use + 1 < name->end &&
                     rf_term_of_use(catalog, use + 1)->token.kind == RF_TOKEN_INTEGER;
    if (term->weight != RF_WEIGHT_ARTICLE || term->token.flags & RF_TOKEN_UNSPACED || is_letter)
      return use;
  }
  return name->first;
}

static bool may_leave_out(const rf_catalog *catalog, const rf_name *name, uint32_t anchor,
                          uint32_t use) {
  const rf_term *term = rf_term_of_use(catalog, use);
  if (use == anchor || term->weight == RF_WEIGHT_CONTENT) return false;
  if (term->token.flags & RF_TOKEN_UNSPACED && term->weight != RF_WEIGHT_ARTICLE) return false;
  if (term->token.kind == RF_TOKEN_EMOJI)
    return rf_term_of_use(catalog, anchor)->token.kind != RF_TOKEN_EMOJI;
  return use + 1 < name->end;
}

static bool may_put_in(const rf_finder *f, const rf_word *word) {
  return word->token.kind == RF_TOKEN_EMOJI || RF_WORD_HAS(f->line, word, ARTICLE, AND);
}

static const rf_match *match_at(const rf_finder *f, size_t at, uint32_t use) {
  if (at >= f->line->count) return NULL;
  return rf_match_to(&f->matched->matches[at], f->catalog->uses[use].term);
}

static bool align(const rf_finder *f, const rf_name *name, uint32_t anchor, size_t at,
                  layout *fit) {
  const rf_catalog *catalog = f->catalog;
  *fit = (layout){.first = at};
  for (uint32_t use = anchor; use > name->first; use--) {
    if (fit->first && match_at(f, fit->first - 1, use - 1)) fit->first--;
    else fit->cost += COST_OF_SMALL_WORD;
  }
  for (uint32_t use = anchor; use < name->end; use++) {
    const rf_match *match = match_at(f, at, use);
    if (!match && match_at(f, at + 1, use) && may_put_in(f, &f->line->words[at])) {
      match = match_at(f, ++at, use);
      fit->cost += COST_OF_SMALL_WORD;
    }
    if (!match) {
      if (!may_leave_out(catalog, name, anchor, use)) return false;
      fit->cost += COST_OF_SMALL_WORD;
      continue;
    }
    /* "The second one" does not name the label "2". */
    if (f->line->words[at].token.kind == RF_TOKEN_ORDINAL && name->end - name->first == 1 &&
        !catalog->uses[use].ordinal)
      return false;
    fit->cost += match->fit * (unsigned)COST_OF_FIT;
    fit->exact_words += match->fit == RF_FIT_EXACT;
    if (match->fit > fit->worst_fit) fit->worst_fit = match->fit;
    at += match->words;
  }
  fit->end = at;
  return true;
}

static bool keep(rf_finder *f, rf_alignment *labels, const rf_name *name, const layout *fit) {
  rf_alignment *label = &labels[fit->first];
  if (fit->end < label->end || (fit->end == label->end && fit->cost > label->cost)) return true;
  if (fit->end > label->end || fit->cost < label->cost)
    *label = (rf_alignment){.end = (uint16_t)fit->end, .cost = (uint16_t)fit->cost};
  else if (label->names->name->option == name->option) return true;
  rf_tied_name *tie = RF_NEW(f->work->arena, rf_tied_name, 1);
  if (!tie) return false;
  *tie = (rf_tied_name){name, label->names};
  label->names = tie;
  label->count++;
  label->corrected |= rf_fit_is_typo(fit->worst_fit);
  label->loose |= rf_fit_is_loose(fit->worst_fit, fit->exact_words > 0);
  return true;
}

static bool all_in_reply(const rf_finder *f, const rf_name *name) {
  const rf_catalog *catalog = f->catalog;
  for (uint32_t use = name->first; use < name->end; use++) {
    const rf_term *term = rf_term_of_use(catalog, use);
    if (term->last_transcript != f->matched->transcript && term->weight == RF_WEIGHT_CONTENT)
      return false;
  }
  return name->first < name->end;
}

/* Where labels overlap the longest wins, and then the first. */
static void drop_overlaps(rf_alignment *labels, size_t count) {
  size_t kept = count;
  for (size_t at = 0; at < count; at++) {
    if (!labels[at].names) continue;
    bool overlaps = kept < count && at < labels[kept].end;
    if (overlaps && labels[at].end - at <= labels[kept].end - kept) {
      labels[at].names = NULL;
      continue;
    }
    if (overlaps) labels[kept].names = NULL;
    kept = at;
  }
}

const rf_alignment *rf_align_labels(rf_finder *f) {
  const rf_catalog *catalog = f->catalog;
  size_t count = f->line->count;
  rf_alignment *labels = RF_NEW_ZEROED(f->work->arena, rf_alignment, count);
  for (size_t i = 0; labels && i < catalog->name_count; i++) {
    const rf_name *name = &catalog->names[i];
    if (!all_in_reply(f, name)) continue;
    uint32_t anchor = anchor_of(catalog, name);
    if (!rf_spend(f->work, count / 8)) break;
    for (size_t at = 0; at < count; at++) {
      layout fit;
      if (!match_at(f, at, anchor)) continue;
      if (!rf_spend(f->work, name->end - name->first)) break;
      if (!align(f, name, anchor, at, &fit)) continue;
      if (!keep(f, labels, name, &fit)) return NULL;
      at = fit.end - 1;
    }
  }
  if (labels) drop_overlaps(labels, count);
  return labels;
}
