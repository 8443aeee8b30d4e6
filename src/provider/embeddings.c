#include "provider/embeddings.h"

#include <float.h>

#include "json/writer.h"

static const char NOT_ONE_EACH[] = "bad_answer: there is not one vector for each text";
static const char NOT_ALIKE[] = "bad_answer: the vectors are not lists of numbers of one size";

/* As numbers, the vectors of a large model would not fit in a body. A server may still send those.
 */
void rf_embeddings_write(rf_buffer *out, rf_str model, const rf_batch *batch) {
  rf_json_write_member(out, RF_STR("{\"model\":"), model);
  for (size_t i = 0; i < batch->count; i++)
    rf_json_write_member(out, i ? RF_STR(",") : RF_STR(",\"input\":["), batch->texts[i]);
  RF_JSON_PUT(out, "],\"encoding_format\":\"base64\"}");
}

/* These two count the values, and store those that there is room for. 0 if there is a mistake. */

static size_t read_base64(rf_str text, float *values, size_t room) {
  static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uint32_t pending = 0, word = 0;
  size_t bits = 0, bytes = 0;
  for (size_t i = 0; i < text.length && text.data[i] != '='; i++) {
    const char *digit = memchr(DIGITS, text.data[i], sizeof DIGITS - 1);
    if (!digit) return 0;
    pending = (pending & 0xFF) << 6 | (uint32_t)(digit - DIGITS);
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    word = word >> 8 | (pending >> bits & 0xFF) << 24; /* little-endian */
    if (++bytes % sizeof word == 0 && bytes / sizeof word <= room)
      memcpy(&values[bytes / sizeof word - 1], &word, sizeof word);
  }
  return bytes % sizeof word ? 0 : bytes / sizeof word;
}

static size_t read_values(rf_json json, float *values, size_t room) {
  rf_str text;
  if (rf_json_string(&json, &text)) return read_base64(text, values, room);
  size_t count = 0;
  for (bool entered = rf_json_enter_array(&json); entered && rf_json_next_item(&json); count++) {
    double value;
    if (!rf_json_number(&json, &value) || value > FLT_MAX || value < -FLT_MAX) return 0;
    if (count < room) values[count] = (float)value;
  }
  return count;
}

static bool is_fair_size(size_t dimensions) {
  return dimensions && dimensions <= RF_MAX_DIMENSIONS;
}

static const char *accept(float *values, size_t dimensions, rf_batch *batch) {
  for (size_t i = 0; i < batch->count; i++)
    if (!rf_normalise(values + i * dimensions, dimensions))
      return "bad_answer: a vector is zero or not finite";
  batch->values = values;
  batch->dimensions = dimensions;
  return NULL;
}

/* Where an item belongs among `count`, or `count`. One without an index is in its place. */
static size_t place_of(rf_json item, size_t place, size_t count) {
  rf_json member = rf_json_member(item, "index");
  double index = (double)place;
  rf_json_number(&member, &index);
  return index >= 0 && index < (double)count ? (size_t)index : count;
}

const char *rf_embeddings_read(rf_json body, rf_batch *batch) {
  rf_json data = rf_json_member(body, "data"), first = rf_json_item(data, 0);
  if (rf_json_peek(&first) == RF_JSON_NONE) return "empty_answer: the body holds no vectors";
  size_t dimensions = read_values(rf_json_member(first, "embedding"), NULL, 0), count = 0;
  float *values =
      is_fair_size(dimensions) ? RF_NEW(body.arena, float, batch->count *dimensions) : NULL;
  if (!values) return NOT_ALIKE;
  bool filled[RF_MAX_EMBEDDED_TEXTS] = {0};
  for (rf_json_enter_array(&data); rf_json_next_item(&data); rf_json_skip(&data)) {
    size_t place = place_of(data, count++, batch->count);
    if (place == batch->count || filled[place]) return NOT_ONE_EACH;
    filled[place] = true;
    rf_json embedding = rf_json_member(data, "embedding");
    if (read_values(embedding, values + place * dimensions, dimensions) != dimensions)
      return NOT_ALIKE;
  }
  return count == batch->count ? accept(values, dimensions, batch) : NOT_ONE_EACH;
}

const char *rf_embeddings_take(rf_arena *arena, const float *values, size_t count,
                               size_t dimensions, rf_batch *batch) {
  if (!count || count != batch->count) return NOT_ONE_EACH;
  float *copy = is_fair_size(dimensions) ? RF_NEW(arena, float, count *dimensions) : NULL;
  if (!copy) return NOT_ALIKE;
  memcpy(copy, values, count * dimensions * sizeof *copy);
  return accept(copy, dimensions, batch);
}
