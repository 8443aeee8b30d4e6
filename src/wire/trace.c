#include "wire/trace.h"

static void write_word(rf_emitter *out, const char *key, const char *word) {
  rf_emit_text(out, key, rf_str_of(word));
}

static void write_names(rf_emitter *out, const char *key, rf_trace_names names) {
  if (names.count == 0) return;
  rf_begin_array(out, key);
  for (size_t i = 0; i < names.count; i++) write_word(out, NULL, names.items[i]);
  rf_end_array(out);
}

static void write_offsets(rf_emitter *out, rf_str slice, rf_str reply) {
  uint32_t start = (uint32_t)(slice.data - reply.data);
  rf_emit_whole(out, "start", start);
  rf_emit_whole(out, "end", start + (uint32_t)slice.length);
}

static void write_left_out(rf_emitter *out, const rf_trace *trace, rf_str reply) {
  if (trace->left_out_count == 0) return;
  rf_begin_array(out, "left_out");
  for (size_t i = 0; i < trace->left_out_count; i++) {
    rf_begin_object(out, NULL);
    rf_emit_text_or_null(out, "text", trace->left_out[i].text);
    write_word(out, "why", trace->left_out[i].why);
    write_offsets(out, trace->left_out[i].text, reply);
    rf_end_object(out);
  }
  rf_end_array(out);
}

static void write_reply_word(rf_emitter *out, const rf_trace_word *word, rf_str reply) {
  rf_begin_object(out, NULL);
  rf_emit_text_or_null(out, "text", word->text);
  write_word(out, "role", word->role);
  write_offsets(out, word->text, reply);
  rf_emit_text(out, "sound", word->sound);
  rf_emit_text(out, "read_as", word->read_as);
  rf_emit_text(out, "option", word->option);
  write_names(out, "roles", word->roles);
  write_names(out, "traits", word->traits);
  write_word(out, "setting", word->setting);
  if (word->negated) rf_emit_bool(out, "negated", true);
  write_names(out, "doubts", word->doubts);
  rf_end_object(out);
}

static void write_values(rf_emitter *out, rf_trace_values values) {
  if (values.count == 0) return;
  rf_begin_array(out, "values");
  for (size_t i = 0; i < values.count; i++) {
    const rf_trace_value *value = &values.items[i];
    rf_begin_object(out, NULL);
    rf_emit_text_or_null(out, "text", value->text);
    write_word(out, "kind", value->kind);
    rf_emit_text(out, "value", value->value);
    rf_emit_text(out, "attribute", value->attribute);
    rf_end_object(out);
  }
  rf_end_array(out);
}

static void write_option(rf_emitter *out, const rf_trace_option *option, bool was_compared) {
  rf_begin_object(out, NULL);
  rf_emit_text_or_null(out, "id", option->id);
  rf_emit_text(out, "label", option->label);
  write_word(out, "evidence", option->evidence);
  rf_emit_fraction(out, "score", option->score);
  if (was_compared && option->similarity != RF_NO_COSINE) {
    rf_json_write_number(rf_begin_json(out, "similarity"), option->similarity);
    rf_end_json(out, "similarity");
  }
  rf_emit_bool(out, "negated", option->negated);
  write_word(out, "verdict", option->verdict);
  write_values(out, option->values);
  rf_emit_text(out, "ruled_out_by", option->ruled_out_by);
  rf_end_object(out);
}

void rf_trace_write(rf_emitter *out, const rf_request *request, const rf_trace *trace) {
  rf_begin_object(out, "trace");
  rf_emit_text_or_null(out, "rule", rf_str_of(trace->rule));
  write_word(out, "said_rule", trace->said_rule);
  rf_emit_fraction(out, "execute_confidence", request->config.execute_confidence);
  rf_emit_fraction(out, "confirm_confidence", request->config.confirm_confidence);
  if (trace->was_compared) {
    rf_emit_fraction(out, "suggest_similarity", request->config.suggest_similarity);
    rf_emit_fraction(out, "suggest_margin", request->config.suggest_margin);
  }
  write_names(out, "doubts", trace->doubts);
  write_left_out(out, trace, request->reply);
  write_values(out, trace->values);
  rf_begin_array(out, "words");
  for (size_t i = 0; i < trace->word_count; i++)
    write_reply_word(out, &trace->words[i], request->reply);
  rf_end_array(out);
  rf_begin_array(out, "options");
  for (size_t i = 0; i < trace->option_count; i++)
    write_option(out, &trace->options[i], trace->was_compared);
  rf_end_array(out);
  rf_end_object(out);
}
