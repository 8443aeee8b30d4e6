/* Lays each name against the reply's words. */
#include "match/mentions/labels.h"

#include "base/tuning.h"
#include "match/options/candidates.h"

/* One name laid against the reply's words. */
typedef struct layout {
  size_t first, end;
  unsigned cost, exact_words, worst_fit;
  bool is_head;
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
    /* Between labels that sound the same, the spelling is the recogniser's guess. */
    if (match->fit != RF_FIT_SAME_SOUND) fit->cost += match->fit * (unsigned)COST_OF_FIT;
    fit->exact_words += match->fit == RF_FIT_EXACT;
    if (match->fit > fit->worst_fit) fit->worst_fit = match->fit;
    at += match->words;
  }
  fit->end = at;
  return true;
}

static bool keep(rf_finder *f, rf_alignment *labels, const rf_name *name, const layout *fit) {
  rf_alignment *label = &labels[fit->first];
  /* The longer wins, then a whole label over a head, then the closer. */
  int lead = fit->end != label->end           ? (int)fit->end - label->end
             : fit->is_head != label->is_head ? label->is_head - fit->is_head
                                              : label->cost - (int)fit->cost;
  if (lead < 0) return true;
  if (lead > 0)
    *label = (rf_alignment){
        .end = (uint16_t)fit->end, .cost = (uint16_t)fit->cost, .is_head = fit->is_head};
  else if (label->names && label->names->name->option == name->option) return true;
  /* Each takes memory, which its one step does not pay for. */
  f->work->overwhelmed |= ++f->work->budget->fits > RF_MAX_LABEL_FITS;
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

/* Whether no other option holds all of these words. */
static bool is_own_head(rf_finder *f, const layout *fit) {
  rf_indexes holding = {0};
  for (size_t at = fit->first; at < fit->end && holding.count != 1; at++)
    rf_narrow_candidates(f->work, f->matched, &f->line->words[at], RF_FIT_ANY, &holding);
  return holding.count == 1;
}

/* Lays `words`, which are the name or its head, wherever they fit. */
static void align_everywhere(rf_finder *f, rf_alignment *labels, const rf_name *name,
                             const rf_name *words) {
  uint32_t anchor = anchor_of(f->catalog, words);
  if (!rf_spend(f->work, f->line->count / 8)) return;
  for (size_t at = 0; at < f->line->count; at++) {
    layout fit;
    if (!match_at(f, at, anchor)) continue;
    if (!rf_spend(f->work, words->end - words->first)) return;
    if (!align(f, words, anchor, at, &fit)) continue;
    fit.is_head = words != name;
    if ((!fit.is_head || is_own_head(f, &fit)) && !keep(f, labels, name, &fit)) return;
    at = fit.end - 1;
  }
}

/* A head is its option's own only if one of its words is in few others. This spares a long list
 * whose labels all start alike. */
static bool may_be_own_head(const rf_catalog *catalog, const rf_name *head) {
  for (uint32_t use = head->first; use < head->end; use++)
    if (rf_term_of_use(catalog, use)->holders <= RF_SHORT_LIST) return true;
  return false;
}

rf_alignment *rf_align_labels(rf_finder *f) {
  const rf_catalog *catalog = f->catalog;
  rf_alignment *labels = RF_NEW_ZEROED(f->work->arena, rf_alignment, f->line->count);
  if (!labels) return NULL;
  for (const rf_name *name = catalog->names;
       name < catalog->names + catalog->name_count && !f->work->overwhelmed; name++) {
    if (all_in_reply(f, name)) align_everywhere(f, labels, name, name);
    if (!name->head_end) continue;
    const rf_name head = {.first = name->first, .end = name->head_end};
    if (all_in_reply(f, &head) && may_be_own_head(catalog, &head))
      align_everywhere(f, labels, name, &head);
  }
  drop_overlaps(labels, f->line->count);
  return labels;
}
