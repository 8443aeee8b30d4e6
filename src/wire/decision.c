#include "wire/decision.h"

#include "wire/similarities.h"
#include "wire/state.h"
#include "wire/trace.h"

static void write_ids(rf_emitter *out, const char *key, rf_options options, rf_indexes list) {
  rf_begin_array(out, key);
  for (size_t i = 0; i < list.count; i++) rf_emit_text(out, NULL, options.items[list.items[i]].id);
  rf_end_array(out);
}

static inline void write_any_ids(rf_emitter *out, const char *key, const rf_decision *decision,
                                 rf_indexes list) {
  if (list.count) write_ids(out, key, decision->listed, list);
}

static void write_found_option(rf_emitter *out, const rf_option *option) {
  rf_begin_object(out, NULL);
  rf_emit_text_or_null(out, "id", option->id);
  rf_emit_text(out, "label", option->label);
  rf_emit_text(out, "description", option->description);
  if (option->recommended) rf_emit_bool(out, "recommended", true);
  if (option->risky) rf_emit_bool(out, "risky", true);
  rf_end_object(out);
}

void rf_found_ask_write(rf_emitter *out, const char *key, const rf_ask *ask) {
  rf_begin_object(out, key);
  rf_emit_name(out, "kind", rf_ask_kind_name(ask->kind));
  rf_emit_text(out, "prompt", ask->prompt);
  if (ask->numbered) rf_emit_bool(out, "numbered", ask->numbered == RF_NUMBERED_YES);
  if (ask->lettered) rf_emit_bool(out, "lettered", true);
  if (ask->multi) rf_emit_bool(out, "multi", true);
  if (ask->risky) rf_emit_bool(out, "risky", true);
  if (ask->options.count) {
    rf_begin_array(out, "options");
    for (size_t i = 0; i < ask->options.count; i++) write_found_option(out, &ask->options.items[i]);
    rf_end_array(out);
  }
  rf_end_object(out);
}

static void begin(rf_emitter *out, rf_str id) {
  rf_begin_object(out, NULL);
  if (!id.data) return;
  rf_json_write_line(rf_begin_json(out, "id"), id);
  rf_end_json(out, "id");
}

static void write_model_fields(rf_emitter *out, const rf_decision *decision) {
  rf_emit_name(out, "ambiguity", rf_ambiguity_name(decision->ambiguity));
  if (decision->compare.reply.data) {
    rf_compare_write(rf_begin_json(out, "compare"), &decision->compare);
    rf_end_json(out, "compare");
  }
  if (decision->consult.user.data) {
    rf_begin_object(out, "consult");
    rf_emit_text_or_null(out, "system", decision->consult.system);
    rf_emit_text(out, "user", decision->consult.user);
    rf_buffer_add(rf_begin_json(out, "schema"), decision->consult.schema);
    rf_end_json(out, "schema");
    rf_end_object(out);
  }
  rf_emit_text(out, "answer", decision->answer);
  rf_emit_text(out, "answer_error", decision->answer_error);
}

static void write_flags(rf_emitter *out, unsigned flags) {
  rf_emit_bool(out, "prevented_low_confidence_execute",
               flags & 1U << REPLYFIT_PREVENTED_LOW_CONFIDENCE_EXECUTE);
  rf_emit_bool(out, "negative_overrode_label_match",
               flags & 1U << REPLYFIT_NEGATIVE_OVERRODE_LABEL_MATCH);
  rf_emit_bool(out, "asked_confirm_instead_of_execute",
               flags & 1U << REPLYFIT_ASKED_CONFIRM_INSTEAD_OF_EXECUTE);
  rf_emit_bool(out, "clarification_fit_fallback_used",
               flags & 1U << REPLYFIT_CLARIFICATION_FIT_FALLBACK_USED);
}

static void write_telemetry(rf_emitter *out, const rf_verdict *verdict,
                            const rf_decision *decision) {
  rf_begin_object(out, "telemetry");
  rf_emit_name(out, "response_fit_intent", replyfit_intent_name(decision->intent));
  rf_emit_fraction(out, "response_fit_confidence", decision->confidence);
  write_flags(out, decision->flags);
  if (decision->verdict_valid) {
    rf_emit_name(out, "clarification_fit_intent", replyfit_intent_name(verdict->intent));
    rf_emit_fraction(out, "clarification_fit_confidence", verdict->confidence);
    rf_emit_text_or_null(out, "clarification_fit_choiceId", decision->verdict_choice);
  }
  rf_emit_text(out, "model_error", decision->model_error);
  rf_end_object(out);
}

size_t rf_decision_write(rf_emitter *out, rf_str id, const rf_request *request,
                         const rf_decision *decision) {
  begin(out, id);
  rf_emit_name(out, "intent", replyfit_intent_name(decision->intent));
  rf_emit_name(out, "action", replyfit_action_name(decision->action));
  rf_emit_text_or_null(out, "choice", decision->choice);
  write_any_ids(out, "choices", decision, decision->choices);
  if (decision->settles_calls || decision->rejected.count)
    write_ids(out, "rejected", decision->listed, decision->rejected);
  rf_emit_name(out, "scope", rf_decision_scope(decision));
  rf_emit_text(out, "suggested", decision->suggested);
  write_any_ids(out, "suggestions", decision, decision->suggestions);
  rf_emit_text(out, "target", decision->target);
  write_any_ids(out, "options", decision, decision->options);
  write_any_ids(out, "positions", decision, decision->positions);
  rf_emit_text(out, "say", decision->say);
  rf_emit_text(out, "rest", decision->rest);
  rf_emit_fraction(out, "confidence", decision->confidence);
  rf_emit_name(out, "source", rf_decision_source(decision));
  rf_emit_name(out, "reason", decision->reason);
  rf_emit_text(out, "ask_id", decision->ask_id);
  rf_emit_whole(out, "reasks", decision->reasks);
  rf_emit_text(out, "warning", decision->warning);
  if (decision->found) rf_found_ask_write(out, "ask", decision->found);
  write_model_fields(out, decision);
  write_telemetry(out, &request->verdict, decision);
  if (decision->trace) rf_trace_write(out, request, decision->trace);
  size_t state_start = out->text.length + RF_STR("\"state\":").length;
  rf_state_write(out, "state", &decision->state);
  rf_end_object(out);
  return state_start;
}

void rf_error_write(rf_emitter *out, rf_str id, replyfit_status status, rf_str message) {
  begin(out, id);
  rf_begin_object(out, "error");
  rf_emit_name(out, "code", replyfit_status_name(status));
  rf_emit_text(out, "message", message);
  rf_end_object(out);
  rf_end_object(out);
}
