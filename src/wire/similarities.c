#include "wire/similarities.h"

#include "wire/verdict.h"
#include "json/writer.h"

static rf_similarities unusable(rf_str cause) {
  return (rf_similarities){.given = true, .error = cause};
}

rf_similarities rf_similarities_read(rf_json json) {
  if (!rf_json_enter_object(&json)) return unusable(RF_STR("similarities: must be an object"));
  rf_similarity *items = NULL;
  size_t count = 0, capacity = 0;
  for (rf_str id, error; rf_json_next_key(&json, &id);) {
    if (rf_json_null(&json)) continue;
    /* An option may have that id, but then it has a number. */
    if (rf_str_equal(id, RF_STR("error")) && rf_json_string(&json, &error))
      return unusable(rf_model_failure(json.arena, error));
    if (count == RF_MAX_OPTIONS) return unusable(RF_STR("similarities: has more than 10000 ids"));
    items = rf_arena_extend(json.arena, items, count, &capacity, sizeof *items);
    if (!items || !rf_json_number(&json, &items[count].cosine))
      return unusable(RF_STR("similarities: each must be a number"));
    items[count++].id = id;
  }
  return (rf_similarities){.given = true, .items = items, .count = count};
}

rf_similarities rf_similarities_from_text(rf_arena *arena, rf_str text) {
  rf_json json = rf_json_open(arena, text);
  return rf_json_check(&json) ? rf_similarities_read(json)
                              : unusable(RF_STR("similarities: not valid JSON"));
}

void rf_compare_write(rf_buffer *out, const rf_compare *compare) {
  rf_json_write_member(out, RF_STR("{\"reply\":"), compare->reply);
  RF_JSON_PUT(out, ",\"options\":{");
  for (size_t i = 0; i < compare->options.count; i++) {
    const rf_option *option = &compare->listed.items[compare->options.items[i]];
    rf_json_write_member(out, i ? RF_STR(",") : RF_STR(""), option->id);
    size_t at = 0;
    for (rf_str text, lead = RF_STR(":["); rf_next_text(option, &at, &text); lead = RF_STR(","))
      rf_json_write_member(out, lead, text);
    rf_buffer_add_char(out, ']');
  }
  RF_JSON_PUT(out, "}}");
}
