#include "api/comparison.h"

#include "text/utf8.h"
#include "json/writer.h"

static const rf_option *compared(const rf_compare *compare, size_t index) {
  return &compare->listed.items[compare->options.items[index]];
}

static size_t count_texts(const rf_option *option) {
  size_t count = 0, at = 0;
  for (rf_str text; rf_next_text(option, &at, &text);) count++;
  return count;
}

static void add_to_batch(rf_arena *arena, rf_comparison_step *step, rf_str text, size_t place) {
  step->places[step->batch.count] = place;
  step->batch.texts[step->batch.count++] = rf_arena_copy(arena, text);
}

static void add_cached(rf_arena *arena, rf_comparison_step *step, size_t *capacity, rf_str text,
                       size_t place) {
  rf_compared_text *cached =
      rf_arena_extend(arena, step->cached, step->cached_count, capacity, sizeof *cached);
  if (!cached) return;
  step->cached = cached;
  cached[step->cached_count++] =
      (rf_compared_text){rf_arena_copy(arena, text), place, RF_NO_COSINE};
}

/* Only the first step draws on the cache, so what has left it by the end is asked for next. */
rf_comparison_step *rf_step_plan(rf_arena *arena, const rf_compare *compare,
                                 const rf_comparison *so_far, rf_vector_cache *cache) {
  rf_comparison_step *step = RF_NEW_ZEROED(arena, rf_comparison_step, 1);
  if (!step) return NULL;
  step->embeds_reply = !so_far->cosines;
  if (step->embeds_reply)
    add_to_batch(arena, step, rf_utf8_cut(compare->reply, RF_MAX_EMBEDDED_BYTES), 0);
  else step->reply = rf_vector_copy(arena, so_far->reply);
  size_t place = 0, capacity = 0;
  for (size_t i = 0; i < compare->options.count; i++) {
    size_t at = 0;
    for (rf_str text; rf_next_text(compared(compare, i), &at, &text); place++) {
      if (so_far->cosines && so_far->cosines[place] != RF_NO_COSINE) continue;
      text = rf_utf8_cut(text, RF_MAX_EMBEDDED_BYTES);
      if (step->embeds_reply && cache && rf_vector_cache_find(cache, text).values)
        add_cached(arena, step, &capacity, text, place);
      else if (step->batch.count < RF_MAX_EMBEDDED_TEXTS) add_to_batch(arena, step, text, place);
    }
  }
  return step;
}

const char *rf_step_check(rf_comparison_step *step) {
  if (step->embeds_reply) step->reply = rf_batch_vector(&step->batch, 0);
  return step->reply.dimensions == step->batch.dimensions
             ? NULL
             : "bad_answer: the vectors changed their size within a turn";
}

void rf_step_use_cache(rf_comparison_step *step, rf_vector_cache *cache) {
  for (size_t i = 0; i < step->cached_count; i++) {
    rf_vector vector = rf_vector_cache_find(cache, step->cached[i].text);
    if (vector.dimensions == step->reply.dimensions)
      step->cached[i].cosine = rf_cosine(vector, step->reply);
  }
  for (size_t i = step->embeds_reply; i < step->batch.count; i++)
    rf_vector_cache_keep(cache, step->batch.texts[i], rf_batch_vector(&step->batch, i));
}

/* Still zeroed if memory ran out. */
static rf_comparison begin(rf_arena *arena, const rf_compare *compare, rf_vector reply) {
  size_t count = 0;
  for (size_t i = 0; i < compare->options.count; i++) count += count_texts(compared(compare, i));
  float *cosines = RF_NEW(arena, float, count);
  reply = rf_vector_copy(arena, reply);
  if (!cosines || !reply.values) return (rf_comparison){0};
  for (size_t i = 0; i < count; i++) cosines[i] = RF_NO_COSINE;
  return (rf_comparison){reply, cosines, count};
}

static void learn(rf_comparison *so_far, size_t place, float cosine) {
  if (place < so_far->text_count && cosine != RF_NO_COSINE) so_far->cosines[place] = cosine;
}

/* Four places are more than two runs of a model agree on. */
static double rounded(double cosine) {
  const double scale = 10000;
  return (double)(int32_t)(cosine * scale + (cosine < 0 ? -0.5 : 0.5)) / scale;
}

static rf_str write_similarities(rf_arena *arena, const rf_compare *compare, const float *cosines) {
  rf_buffer out = rf_buffer_make(arena);
  for (size_t i = 0; i < compare->options.count; i++) {
    float best = RF_NO_COSINE;
    for (size_t left = count_texts(compared(compare, i)); left; left--, cosines++)
      if (*cosines > best) best = *cosines;
    rf_json_write_member(&out, i ? RF_STR(",") : RF_STR("{"), compared(compare, i)->id);
    rf_buffer_add_char(&out, ':');
    rf_json_write_number(&out, rounded(best));
  }
  rf_buffer_add_char(&out, '}');
  return rf_buffer_text(&out);
}

rf_str rf_comparison_add(rf_arena *arena, const rf_compare *compare, rf_comparison *so_far,
                         const rf_comparison_step *step) {
  if (!so_far->cosines) *so_far = begin(arena, compare, step->reply);
  if (!so_far->cosines) return (rf_str){0};
  for (size_t i = 0; i < step->cached_count; i++)
    learn(so_far, step->cached[i].place, step->cached[i].cosine);
  for (size_t i = step->embeds_reply; i < step->batch.count; i++)
    learn(so_far, step->places[i], rf_cosine(rf_batch_vector(&step->batch, i), step->reply));
  for (size_t i = 0; i < so_far->text_count; i++)
    if (so_far->cosines[i] == RF_NO_COSINE) return (rf_str){0};
  return write_similarities(arena, compare, so_far->cosines);
}
