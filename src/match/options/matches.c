#include "match/options/steps.h"

#include "base/tuning.h"
#include "pack/correction.h"

static bool take_catalog(rf_work *work, const rf_lexicon *lexicon, rf_catalog *catalog) {
  if (!catalog->transcripts) {
    if (!rf_catalog_build(work->arena, lexicon, work->scene->options, catalog)) return false;
    size_t earned = RF_WORK_AT_LEAST + RF_WORK_PER_LABEL_WORD * catalog->use_count + catalog->bytes;
    work->budget->steps_left = earned < RF_WORK_AT_MOST ? earned : RF_WORK_AT_MOST;
  }
  work->budget->steps_left += RF_WORK_PER_TRANSCRIPT;
  work->overwhelmed = catalog->crowded;
  catalog->transcripts++;
  return true;
}

typedef struct stem_search {
  const rf_catalog *catalog;
  const rf_lexicon *lexicon;
} stem_search;

static bool is_in_a_label(const void *context, rf_word *stem) {
  const stem_search *search = context;
  const rf_line alone = {.lexicon = search->lexicon, .words = stem, .count = 1};
  return rf_match_forms(search->catalog, &alone, stem).count;
}

static bool cut_suffix(const rf_catalog *catalog, rf_line *line, size_t at) {
  const stem_search search = {catalog, line->lexicon};
  return line->lexicon->has_suffixes && rf_line_cut_suffix(line, at, is_in_a_label, &search);
}

/* A label's word only looked as if it had a suffix: Turkish "tema" negates nothing. */
static void rejoin_suffix(const rf_catalog *catalog, rf_line *line, size_t at) {
  const rf_word whole = rf_with_suffix(line, at);
  if (!whole.token.text || !rf_catalog_find(catalog, &whole.token)) return;
  rf_word *word = &line->words[at];
  *word = whole;
  memmove(word + 1, word + 2, (--line->count - at - 1) * sizeof *word);
}

static void match_each(rf_work *work, rf_catalog *catalog, rf_line *line, rf_matches *all) {
  size_t typos_left = line->count <= RF_MAX_TYPO_REPLY ? RF_MAX_TYPOS : 0;
  for (size_t at = 0; at < line->count; at++) {
    const rf_word *word = &line->words[at];
    rf_matches *matches = all ? &all[at] : NULL;
    if (matches) {
      if (line->lexicon->has_suffixes) rejoin_suffix(catalog, line, at);
      *matches = rf_match_forms(catalog, line, word);
      if (!matches->count &&
          (cut_suffix(catalog, line, at) || (typos_left && rf_split_run(catalog, line, at))))
        *matches = rf_match_forms(catalog, line, word);
      if (work->scene->spoken) rf_match_sounds(work, catalog, line, at, matches);
    }
    if (typos_left && !(matches && matches->count) && rf_may_be_typo(line->lexicon, word)) {
      typos_left--;
      rf_match_typo(work, catalog, line, at, matches);
    }
    for (size_t i = 0; matches && i < matches->count; i++)
      catalog->terms[matches->items[i].term].last_transcript = catalog->transcripts;
  }
}

rf_matched rf_match_words(rf_work *work, const rf_reply *reply, rf_catalog *catalog) {
  rf_matched matched = {.reply = *reply, .catalog = catalog};
  rf_line *line = &matched.reply.line;
  rf_matches *matches = NULL;
  if (work->scene->options.count && take_catalog(work, line->lexicon, catalog))
    matches = RF_NEW(work->arena, rf_matches, line->capacity);
  line->words = RF_NEW(work->arena, rf_word, line->capacity);
  if (work->arena->failed) return matched;
  memcpy(line->words, reply->line.words, line->count * sizeof(rf_word));
  match_each(work, catalog, line, matches);
  matched.matches = matches;
  matched.transcript = catalog->transcripts;
  return matched;
}
