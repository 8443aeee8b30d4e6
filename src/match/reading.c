#include "match/reading.h"

#include "base/tuning.h"

static bool may_say_yes_or_no(const rf_syntax *syntax) {
  const rf_scene *scene = syntax->scene;
  if (!scene->options.count) return true;
  return (scene->pending.count || !syntax->mentions) &&
         RF_HAS(syntax, RF_ASSENT, RF_DISMISSING, RF_NEGATING, NO, REPAIR);
}

/* Then its values change nothing: they go to the host with the rest of the correction. */
static bool opens_with_no(const rf_spans *spans) {
  return spans->first < spans->end && RF_HAS(spans->first, NO, REFUSE) && !rf_after(spans->first);
}

static void add_ruling(rf_work *work, const rf_matched *matched, rf_reading *reading) {
  rf_ruling *ruling = RF_NEW(work->arena, rf_ruling, 1);
  if (ruling && !work->arena->failed) *ruling = rf_read_ruling(work, &reading->own, matched);
  reading->ruling = ruling;
  reading->overwhelmed |= work->overwhelmed;
}

static rf_reading *read_own(rf_arena *arena, const rf_scene *scene, rf_groundwork *groundwork,
                            rf_own_words own) {
  rf_work work = {arena, scene, &groundwork->budget, false};
  rf_reading *reading = RF_NEW_ZEROED(arena, rf_reading, 1);
  const rf_reply reply = rf_read_reply(&work, own.text);
  if (!reading || arena->failed) return NULL;
  reading->own = own;
  reading->matched.reply = reply;
  reading->syntax = (rf_syntax){.scene = scene,
                                .matched = &reading->matched,
                                .conditions = &reading->conditions,
                                .line = &reading->matched.reply.line};
  reading->overwhelmed = work.overwhelmed;
  if (reading->overwhelmed) return reading;

  reading->matched = rf_match_words(&work, &reply, &groundwork->catalog);
  rf_prompt *prompt = rf_prompt_new(&work, reply.line.lexicon);
  if (arena->failed) return NULL;
  reading->conditions = rf_read_conditions(&work, &reading->matched, &groundwork->table);
  const rf_spans spans = rf_find_mentions(&work, &reading->matched, &reading->conditions);
  if (arena->failed) return NULL;
  if (!scene->options.count && !opens_with_no(&spans))
    reading->conditions = rf_read_stated_values(&work, &reading->matched);
  reading->exact = spans.exact;
  reading->syntax = rf_read_syntax(&work, &reading->matched, prompt, &spans);
  if (arena->failed) return NULL;

  const rf_syntax *syntax = &reading->syntax;
  if (scene->options.count) reading->named = rf_add_up_named(&work, syntax);
  if (rf_needs_descriptions(syntax, &reading->named))
    reading->described = rf_add_up_described(&work, syntax);
  if (may_say_yes_or_no(syntax)) reading->answer = rf_read_answer(syntax);
  reading->overwhelmed = work.overwhelmed;
  return arena->failed ? NULL : reading;
}

static rf_reading *read_without_options(rf_arena *arena, const rf_scene *scene, rf_own_words own) {
  struct nothing_asked {
    rf_scene scene;
    rf_groundwork groundwork;
  } *bare = RF_NEW_ZEROED(arena, struct nothing_asked, 1);
  if (!bare) return NULL;
  bare->scene = (rf_scene){.library = scene->library, .language = scene->language};
  return read_own(arena, &bare->scene, &bare->groundwork, own);
}

/* Calls are not chosen among, so the other stages read the reply as if there were none. */
static rf_reading *read_on_calls(rf_work *work, rf_catalog *catalog, rf_own_words own) {
  rf_reading *reading = read_without_options(work->arena, work->scene, own);
  if (!reading || reading->overwhelmed) return reading;
  const rf_reply reply = rf_read_reply(work, own.text);
  if (work->arena->failed) return NULL;
  const rf_matched matched = rf_match_words(work, &reply, catalog);
  add_ruling(work, &matched, reading);
  return reading;
}

/* The yes/no stage takes "always" for an unknown word, and "never" or "stop asking" for a no. */
static bool may_be_for_good(const rf_reading *reading) {
  const rf_syntax *syntax = &reading->syntax;
  return rf_answers_prompt(syntax) && !reading->overwhelmed &&
         syntax->line->count <= RF_LONGEST_LASTING_REPLY &&
         (syntax->unexplained || RF_HAS(syntax, RF_NEGATING, RF_DISMISSING)) &&
         rf_may_be_for_good(syntax->line);
}

const rf_reading *rf_read(rf_arena *arena, const rf_scene *scene, rf_groundwork *groundwork,
                          rf_str text) {
  rf_work work = {arena, scene, &groundwork->budget, false};
  const rf_own_words own = rf_find_own_words(arena, scene, text);
  rf_reading *reading = scene->of_calls ? read_on_calls(&work, &groundwork->catalog, own)
                                        : read_own(arena, scene, groundwork, own);
  if (reading && !scene->of_calls && may_be_for_good(reading)) {
    rf_budget budget = {.steps_left = RF_WORK_PER_TRANSCRIPT};
    add_ruling(&(rf_work){arena, scene, &budget, false}, &reading->matched, reading);
  }
  return arena->failed ? NULL : reading;
}

const rf_reading *rf_read_alone(rf_arena *arena, const rf_scene *scene, rf_str text) {
  return read_without_options(arena, scene, rf_all_own_words(text));
}
