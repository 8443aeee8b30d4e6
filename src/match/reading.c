#include "match/reading.h"

#include "base/tuning.h"
#include "match/links.h"
#include "match/passes.h"

static bool take_catalog(rf_reading *reading) {
  rf_groundwork *shared = reading->scene->groundwork;
  const rf_catalog *catalog = &shared->catalog;
  if (!shared->readings) {
    if (!rf_catalog_build(reading->arena, &reading->lexicon, reading->scene->options,
                          &shared->catalog))
      return false;
    shared->work_left =
        RF_WORK_AT_LEAST + RF_WORK_PER_LABEL_WORD * catalog->use_count + catalog->bytes;
  }
  shared->work_left += RF_WORK_PER_TRANSCRIPT;
  reading->number = ++shared->readings;
  reading->catalog = *catalog;
  reading->overwhelmed = catalog->crowded;
  return true;
}

bool rf_read(rf_arena *arena, const rf_scene *scene, rf_str reply, rf_reading *reading) {
  *reading = (rf_reading){.arena = arena, .scene = scene};
  reading->text = rf_strip_addressees(reply, scene->options);
  rf_tokens tokens = {0};
  if (!rf_tokenize(
          arena, scene->multi ? rf_part_lists(arena, reading->text, scene->options) : reading->text,
          RF_MAX_REPLY_WORDS, &tokens))
    return false;
  reading->lexicon = rf_lexicon_for(scene->library, scene->language, tokens.scripts);
  reading->line.lexicon = &reading->lexicon;
  reading->overwhelmed = tokens.cut;
  if (tokens.cut) return true;
  if (!rf_line_read(arena, &tokens, &reading->line)) return false;
  if (scene->options.count && !take_catalog(reading)) return false;
  if (!rf_link_words(reading) || !rf_cut_pieces(reading)) return false;
  if (scene->options.count && !reading->exact) {
    if (!scene->no_positions) rf_find_positions(reading);
    rf_find_hints(reading);
  }
  if (!rf_group_clauses(reading)) return false;
  if (reading->mentions) rf_weigh_mentions(reading);
  return !arena->failed;
}

rf_str rf_text_between(const rf_reading *reading, size_t first, size_t end) {
  if (first >= end) return (rf_str){0};
  const rf_word *word = rf_first_word(reading, &reading->pieces[first]);
  size_t from = word->token.start;
  size_t to = end < reading->piece_count
                  ? rf_first_word(reading, &reading->pieces[end])->token.start
                  : reading->text.length;
  /* Take along what opens the first word, such as a quote or a currency sign. */
  size_t gap = first ? word[-1].token.end : 0;
  size_t opening = from;
  while (opening > gap && reading->text.data[opening - 1] != ' ') opening--;
  if (opening > gap || !first) from = opening;
  return rf_trim((rf_str){reading->text.data + from, to > from ? to - from : 0});
}

rf_mention *rf_mention_new(rf_reading *reading, rf_evidence evidence, size_t count,
                           rf_index **options) {
  rf_mention *mention = RF_NEW(reading->arena, rf_mention, 1);
  *options = RF_NEW(reading->arena, rf_index, count);
  if (!mention || !*options) return NULL;
  *mention = (rf_mention){.options = {*options, count}, .evidence = evidence};
  return mention;
}

bool rf_is_other_matter(const rf_reading *reading, const rf_clause *answer, const rf_clause *clause,
                        bool insisted) {
  enum { FARTHEST_CLAUSE = 8, OWN_WORDS = 2 };
  if (clause->is_question) return true;
  if (clause == answer || (clause->sentence == answer->sentence && !insisted)) return false;
  const rf_clause *opening = clause;
  while (opening > reading->clauses && opening - 1 != answer &&
         opening[-1].sentence == clause->sentence && clause - opening < FARTHEST_CLAUSE)
    opening--;
  /* A sentence that opens with a "but" or a "not" speaks of the one before it. */
  const rf_roles looking_back = RF_IS(CONTRAST) | RF_IS(CONDITION) | RF_IS(CHANGE) | RF_IS(DEFER) |
                                RF_IS(EXCEPT) | RF_NEGATING | RF_WAVERING;
  bool after_talk = opening > answer + 1 && opening[-1].sentence != answer->sentence &&
                    opening[-1].unexplained + opening[-1].is_question >= OWN_WORDS;
  for (size_t at = opening->first; !after_talk && at <= opening->head && at < opening->end; at++)
    if (reading->pieces[at].roles & looking_back) return false;
  size_t own_words = after_talk || (insisted && clause->sentence != answer->sentence);
  for (const rf_clause *part = opening;
       part < reading->clauses + reading->clause_count && part->sentence == clause->sentence &&
       part - clause < FARTHEST_CLAUSE;
       part++)
    own_words += part->unexplained;
  bool only_objects =
      clause->roles & (RF_NEGATING | RF_IS(DEFER) | RF_DISMISSING) && !clause->unexplained;
  return own_words >= OWN_WORDS && !only_objects;
}

bool rf_indexes_have(rf_indexes indexes, rf_index option) {
  for (size_t i = 0; i < indexes.count; i++)
    if (indexes.items[i] == option) return true;
  return false;
}
