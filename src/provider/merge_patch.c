#include "provider/merge_patch.h"

#include "json/writer.h"

static rf_json member_named(rf_json object, rf_str key) {
  const char *name = rf_arena_copy(object.arena, key).data;
  return rf_json_member(object, name ? name : "");
}

static void begin_member(rf_buffer *out, size_t first, rf_str key) {
  rf_json_write_member(out, out->length == first ? RF_STR("") : RF_STR(","), key);
  rf_buffer_add_char(out, ':');
}

void rf_merge_patch(rf_buffer *out, rf_json target, rf_json patch) {
  rf_json kept = target, changed = patch;
  if (!rf_json_enter_object(&changed)) {
    rf_json_write_line(out, rf_json_skip(&changed));
    return;
  }
  rf_buffer_add_char(out, '{');
  size_t first = out->length;
  rf_str key;
  for (bool entered = rf_json_enter_object(&kept); entered && rf_json_next_key(&kept, &key);) {
    rf_json change = member_named(patch, key);
    rf_str value = rf_json_skip(&kept);
    if (rf_json_peek(&change) != RF_JSON_NONE) continue;
    begin_member(out, first, key);
    rf_buffer_add(out, value);
  }
  while (rf_json_next_key(&changed, &key)) {
    if (rf_json_null(&changed)) continue;
    begin_member(out, first, key);
    rf_merge_patch(out, member_named(target, key), changed);
    rf_json_skip(&changed);
  }
  rf_buffer_add_char(out, '}');
}
