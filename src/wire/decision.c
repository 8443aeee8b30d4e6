#include "wire/decision.h"

#include "wire/similarities.h"
#include "wire/state.h"
#include "json/writer.h"

/* What comes before the value of a member that is not the first. */
#define KEY(name) RF_STR(",\"" name "\":")

/* A name of our own, which needs no escapes. */
static inline void write_name(rf_buffer *out, rf_str lead, rf_str name) {
  size_t length = lead.length + name.length + 2;
  if (!name.data || !rf_buffer_reserve(out, length)) return;
  char *at = out->data + out->length;
  out->length += length;
  memcpy(at, lead.data, lead.length);
  memcpy(at + lead.length + 1, name.data, name.length);
  at[lead.length] = at[length - 1] = '"';
}

static inline void write_fraction(rf_buffer *out, rf_str lead, double fraction) {
  rf_buffer_add(out, lead);
  rf_json_write_fraction(out, fraction);
}

static inline void write_number(rf_buffer *out, rf_str lead, size_t number) {
  rf_buffer_add(out, lead);
  rf_buffer_add_number(out, number);
}

static inline void write_bool(rf_buffer *out, rf_str lead, bool value) {
  rf_buffer_add(out, lead);
  if (value) RF_JSON_PUT(out, "true");
  else RF_JSON_PUT(out, "false");
}

static inline void write_text_or_null(rf_buffer *out, rf_str lead, rf_str text) {
  rf_buffer_add(out, lead);
  if (text.data) rf_json_write_string(out, text);
  else RF_JSON_PUT(out, "null");
}

static inline void write_ids(rf_buffer *out, rf_str lead, rf_options options, rf_indexes list) {
  if (list.count == 0) return;
  rf_buffer_add(out, lead);
  for (size_t i = 0; i < list.count; i++) {
    rf_buffer_add_char(out, i ? ',' : '[');
    rf_json_write_string(out, options.items[list.items[i]].id);
  }
  rf_buffer_add_char(out, ']');
}

static void write_found_option(rf_buffer *out, const rf_option *option) {
  write_text_or_null(out, RF_STR("{\"id\":"), option->id);
  rf_json_write_member(out, KEY("label"), option->label);
  rf_json_write_member(out, KEY("description"), option->description);
  if (option->recommended) write_bool(out, KEY("recommended"), true);
  if (option->risky) write_bool(out, KEY("risky"), true);
  rf_buffer_add_char(out, '}');
}

void rf_found_ask_write(rf_buffer *out, const rf_ask *ask) {
  write_name(out, RF_STR("{\"kind\":"), rf_str_of(rf_ask_kind_name(ask->kind)));
  rf_json_write_member(out, KEY("prompt"), ask->prompt);
  if (ask->numbered) write_bool(out, KEY("numbered"), ask->numbered == RF_NUMBERED_YES);
  if (ask->lettered) write_bool(out, KEY("lettered"), true);
  if (ask->multi) write_bool(out, KEY("multi"), true);
  if (ask->risky) write_bool(out, KEY("risky"), true);
  for (size_t i = 0; i < ask->options.count; i++) {
    rf_buffer_add(out, i ? RF_STR(",") : RF_STR(",\"options\":["));
    write_found_option(out, &ask->options.items[i]);
  }
  rf_buffer_add(out, ask->options.count ? RF_STR("]}") : RF_STR("}"));
}

static void write_approval_fields(rf_buffer *out, const rf_decision *decision) {
  write_ids(out, KEY("rejected"), decision->listed, decision->rejected);
  if (decision->settles_calls && !decision->rejected.count) RF_JSON_PUT(out, ",\"rejected\":[]");
  write_name(out, KEY("scope"), rf_decision_scope(decision));
}

static void begin(rf_buffer *out, rf_str id) {
  rf_buffer_add_char(out, '{');
  if (!id.data) return;
  RF_JSON_PUT(out, "\"id\":");
  rf_json_write_line(out, id);
  rf_buffer_add_char(out, ',');
}

static void write_model_fields(rf_buffer *out, const rf_decision *decision) {
  write_name(out, KEY("ambiguity"), rf_str_of(rf_ambiguity_name(decision->ambiguity)));
  if (decision->compare.reply.data) {
    rf_buffer_add(out, KEY("compare"));
    rf_compare_write(out, &decision->compare);
  }
  if (decision->consult.user.data) {
    write_text_or_null(out, RF_STR(",\"consult\":{\"system\":"), decision->consult.system);
    rf_json_write_member(out, KEY("user"), decision->consult.user);
    rf_buffer_add(out, KEY("schema"));
    rf_buffer_add(out, decision->consult.schema);
    rf_buffer_add_char(out, '}');
  }
  rf_json_write_member(out, KEY("answer"), decision->answer);
  rf_json_write_member(out, KEY("answer_error"), decision->answer_error);
}

static void write_flags(rf_buffer *out, unsigned flags) {
  write_bool(out, KEY("prevented_low_confidence_execute"),
             flags & 1U << REPLYFIT_PREVENTED_LOW_CONFIDENCE_EXECUTE);
  write_bool(out, KEY("negative_overrode_label_match"),
             flags & 1U << REPLYFIT_NEGATIVE_OVERRODE_LABEL_MATCH);
  write_bool(out, KEY("asked_confirm_instead_of_execute"),
             flags & 1U << REPLYFIT_ASKED_CONFIRM_INSTEAD_OF_EXECUTE);
  write_bool(out, KEY("clarification_fit_fallback_used"),
             flags & 1U << REPLYFIT_CLARIFICATION_FIT_FALLBACK_USED);
}

static void write_telemetry(rf_buffer *out, rf_str intent, const rf_verdict *verdict,
                            const rf_decision *decision) {
  write_name(out, RF_STR(",\"telemetry\":{\"response_fit_intent\":"), intent);
  write_fraction(out, KEY("response_fit_confidence"), decision->confidence);
  write_flags(out, decision->flags);
  if (decision->verdict_valid) {
    write_name(out, KEY("clarification_fit_intent"),
               rf_str_of(replyfit_intent_name(verdict->intent)));
    write_fraction(out, KEY("clarification_fit_confidence"), verdict->confidence);
    write_text_or_null(out, KEY("clarification_fit_choiceId"), decision->verdict_choice);
  }
  rf_json_write_member(out, KEY("model_error"), decision->model_error);
  rf_buffer_add_char(out, '}');
}

static void write_names(rf_buffer *out, rf_str lead, rf_trace_names names) {
  if (names.count == 0) return;
  rf_buffer_add(out, lead);
  for (size_t i = 0; i < names.count; i++)
    write_name(out, i ? RF_STR(",") : RF_STR("["), rf_str_of(names.items[i]));
  rf_buffer_add_char(out, ']');
}

static void write_offsets(rf_buffer *out, rf_str slice, rf_str reply) {
  size_t start = (size_t)(slice.data - reply.data);
  write_number(out, KEY("start"), start);
  write_number(out, KEY("end"), start + slice.length);
}

static void write_left_out(rf_buffer *out, const rf_trace *trace, rf_str reply) {
  if (trace->left_out_count == 0) return;
  rf_buffer_add(out, KEY("left_out"));
  for (size_t i = 0; i < trace->left_out_count; i++) {
    rf_buffer_add_char(out, i ? ',' : '[');
    write_text_or_null(out, RF_STR("{\"text\":"), trace->left_out[i].text);
    write_name(out, KEY("why"), rf_str_of(trace->left_out[i].why));
    write_offsets(out, trace->left_out[i].text, reply);
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static void write_trace_word(rf_buffer *out, const rf_trace_word *word, rf_str reply) {
  write_text_or_null(out, RF_STR("{\"text\":"), word->text);
  rf_json_write_member(out, KEY("role"), rf_str_of(word->role));
  write_offsets(out, word->text, reply);
  rf_json_write_member(out, KEY("sound"), word->sound);
  rf_json_write_member(out, KEY("read_as"), word->read_as);
  rf_json_write_member(out, KEY("option"), word->option);
  write_names(out, KEY("roles"), word->roles);
  write_names(out, KEY("traits"), word->traits);
  write_name(out, KEY("setting"), rf_str_of(word->setting));
  if (word->negated) write_bool(out, KEY("negated"), true);
  write_names(out, KEY("doubts"), word->doubts);
  rf_buffer_add_char(out, '}');
}

static void write_values(rf_buffer *out, rf_trace_values values) {
  if (values.count == 0) return;
  rf_buffer_add(out, KEY("values"));
  for (size_t i = 0; i < values.count; i++) {
    const rf_trace_value *value = &values.items[i];
    rf_buffer_add_char(out, i ? ',' : '[');
    write_text_or_null(out, RF_STR("{\"text\":"), value->text);
    write_name(out, KEY("kind"), rf_str_of(value->kind));
    rf_json_write_member(out, KEY("value"), value->value);
    rf_json_write_member(out, KEY("attribute"), value->attribute);
    rf_buffer_add_char(out, '}');
  }
  rf_buffer_add_char(out, ']');
}

static void write_trace_option(rf_buffer *out, const rf_trace_option *option, bool was_compared) {
  write_text_or_null(out, RF_STR("{\"id\":"), option->id);
  rf_json_write_member(out, KEY("label"), option->label);
  rf_json_write_member(out, KEY("evidence"), rf_str_of(option->evidence));
  write_fraction(out, KEY("score"), option->score);
  if (was_compared && option->similarity != RF_NO_COSINE) {
    rf_buffer_add(out, KEY("similarity"));
    rf_json_write_number(out, option->similarity);
  }
  write_bool(out, KEY("negated"), option->negated);
  write_name(out, KEY("verdict"), rf_str_of(option->verdict));
  write_values(out, option->values);
  rf_json_write_member(out, KEY("ruled_out_by"), option->ruled_out_by);
  rf_buffer_add_char(out, '}');
}

static void write_trace(rf_buffer *out, const rf_request *request, const rf_trace *trace) {
  write_text_or_null(out, RF_STR(",\"trace\":{\"rule\":"), rf_str_of(trace->rule));
  write_name(out, KEY("said_rule"), rf_str_of(trace->said_rule));
  write_fraction(out, KEY("execute_confidence"), request->config.execute_confidence);
  write_fraction(out, KEY("confirm_confidence"), request->config.confirm_confidence);
  if (trace->was_compared) {
    write_fraction(out, KEY("suggest_similarity"), request->config.suggest_similarity);
    write_fraction(out, KEY("suggest_margin"), request->config.suggest_margin);
  }
  write_names(out, KEY("doubts"), trace->doubts);
  write_left_out(out, trace, request->reply);
  write_values(out, trace->values);
  RF_JSON_PUT(out, ",\"words\":[");
  for (size_t i = 0; i < trace->word_count; i++) {
    if (i) rf_buffer_add_char(out, ',');
    write_trace_word(out, &trace->words[i], request->reply);
  }
  RF_JSON_PUT(out, "],\"options\":[");
  for (size_t i = 0; i < trace->option_count; i++) {
    if (i) rf_buffer_add_char(out, ',');
    write_trace_option(out, &trace->options[i], trace->was_compared);
  }
  RF_JSON_PUT(out, "]}");
}

size_t rf_decision_write(rf_buffer *out, rf_str id, const rf_request *request,
                         const rf_decision *decision) {
  rf_str intent = rf_str_of(replyfit_intent_name(decision->intent));
  begin(out, id);
  write_name(out, RF_STR("\"intent\":"), intent);
  write_name(out, KEY("action"), rf_str_of(replyfit_action_name(decision->action)));
  write_text_or_null(out, KEY("choice"), decision->choice);
  write_ids(out, KEY("choices"), decision->listed, decision->choices);
  write_approval_fields(out, decision);
  rf_json_write_member(out, KEY("suggested"), decision->suggested);
  write_ids(out, KEY("suggestions"), decision->listed, decision->suggestions);
  rf_json_write_member(out, KEY("target"), decision->target);
  write_ids(out, KEY("options"), decision->listed, decision->options);
  write_ids(out, KEY("positions"), decision->listed, decision->positions);
  rf_json_write_member(out, KEY("say"), decision->say);
  rf_json_write_member(out, KEY("rest"), decision->rest);
  write_fraction(out, KEY("confidence"), decision->confidence);
  write_name(out, KEY("source"), rf_decision_source(decision));
  write_name(out, KEY("reason"), rf_str_of(decision->reason));
  rf_json_write_member(out, KEY("ask_id"), decision->ask_id);
  write_number(out, KEY("reasks"), decision->reasks);
  rf_json_write_member(out, KEY("warning"), decision->warning);
  if (decision->found) {
    rf_buffer_add(out, KEY("ask"));
    rf_found_ask_write(out, decision->found);
  }
  write_model_fields(out, decision);
  write_telemetry(out, intent, &request->verdict, decision);
  if (decision->trace) write_trace(out, request, decision->trace);
  rf_buffer_add(out, KEY("state"));
  size_t state_start = out->length;
  rf_state_write(out, &decision->state);
  rf_buffer_add_char(out, '}');
  return state_start;
}

void rf_error_write(rf_buffer *out, rf_str id, replyfit_status status, rf_str message) {
  begin(out, id);
  write_name(out, RF_STR("\"error\":{\"code\":"), rf_str_of(replyfit_status_name(status)));
  rf_json_write_member(out, KEY("message"), message);
  RF_JSON_PUT(out, "}}");
}
