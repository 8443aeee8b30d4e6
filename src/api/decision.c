#include "api/decision.h"

#include "text/utf8.h"
#include "wire/ask.h"
#include "wire/decision.h"
#include "wire/request.h"
#include "wire/similarities.h"
#include "wire/verdict.h"

/* The first guess at a decision's size. */
enum { USUAL_JSON_BYTES = 1536, USUAL_OPTION_BYTES = 24, USUAL_STEPS = 96 };

/* So that the decision holds the largest block, whatever its request took. See arena.c. */
enum { SECOND_BLOCK_BYTES = 512 * 1024 };

static const char **new_list(replyfit_decision *handle, replyfit_decision_list list, size_t count) {
  handle->view.counts[list] = count;
  return handle->view.items[list] = count ? RF_NEW(&handle->arena, const char *, count) : NULL;
}

static void view_ids(replyfit_decision *handle, replyfit_decision_list list, rf_indexes places) {
  const char **ids = new_list(handle, list, places.count);
  for (size_t i = 0; ids && i < places.count; i++)
    ids[i] = rf_arena_copy(&handle->arena, handle->decision.listed.items[places.items[i]].id).data;
}

static inline rf_str terminated(rf_arena *arena, rf_str text) {
  return text.data ? rf_arena_copy(arena, text) : text;
}

static rf_str compare_as_json(rf_arena *arena, const rf_compare *compare) {
  if (!compare->reply.data) return (rf_str){0};
  rf_buffer json = rf_buffer_make(arena);
  rf_compare_write(&json, compare);
  return rf_buffer_text(&json);
}

static void view_texts(rf_arena *arena, const rf_decision *decision, rf_str *texts) {
  texts[REPLYFIT_DECISION_CHOICE] = terminated(arena, decision->choice);
  texts[REPLYFIT_DECISION_SUGGESTED] = terminated(arena, decision->suggested);
  texts[REPLYFIT_DECISION_TARGET] = terminated(arena, decision->target);
  texts[REPLYFIT_DECISION_SAY] = terminated(arena, decision->say);
  texts[REPLYFIT_DECISION_REST] = terminated(arena, decision->rest);
  texts[REPLYFIT_DECISION_SOURCE] = rf_str_of(rf_decision_source(decision));
  texts[REPLYFIT_DECISION_REASON] = rf_str_of(decision->reason);
  texts[REPLYFIT_DECISION_ASK_ID] = terminated(arena, decision->ask_id);
  texts[REPLYFIT_DECISION_AMBIGUITY] = rf_str_of(rf_ambiguity_name(decision->ambiguity));
  texts[REPLYFIT_DECISION_CONSULT_SYSTEM] = terminated(arena, decision->consult.system);
  texts[REPLYFIT_DECISION_CONSULT_USER] = terminated(arena, decision->consult.user);
  texts[REPLYFIT_DECISION_CONSULT_SCHEMA] = terminated(arena, decision->consult.schema);
  texts[REPLYFIT_DECISION_ANSWER] = terminated(arena, decision->answer);
  texts[REPLYFIT_DECISION_ANSWER_ERROR] = terminated(arena, decision->answer_error);
  texts[REPLYFIT_DECISION_MODEL_ERROR] = terminated(arena, decision->model_error);
  texts[REPLYFIT_DECISION_WARNING] = terminated(arena, decision->warning);
  texts[REPLYFIT_DECISION_ERROR] = (rf_str){0};
  texts[REPLYFIT_DECISION_SCOPE] = rf_str_of(rf_decision_scope(decision));
  texts[REPLYFIT_DECISION_COMPARE] = compare_as_json(arena, &decision->compare);
}

static void view_found_ask(replyfit_decision *handle) {
  rf_arena *arena = &handle->arena;
  const rf_ask *ask = handle->decision.found;
  rf_str *texts = handle->view.texts;
  size_t count = ask ? ask->options.count : 0;
  const char **ids = new_list(handle, REPLYFIT_DECISION_ASK_IDS, count);
  const char **labels = new_list(handle, REPLYFIT_DECISION_ASK_LABELS, count);
  for (size_t i = 0; ids && labels && i < count; i++) {
    ids[i] = rf_arena_copy(arena, ask->options.items[i].id).data;
    labels[i] = rf_arena_copy(arena, ask->options.items[i].label).data;
  }
  texts[REPLYFIT_DECISION_ASK] = texts[REPLYFIT_DECISION_ASK_KIND] =
      texts[REPLYFIT_DECISION_ASK_PROMPT] = (rf_str){0};
  if (!ask) return;
  rf_emitter json = rf_text_emitter(arena);
  rf_found_ask_write(&json, NULL, ask);
  texts[REPLYFIT_DECISION_ASK] = rf_emitted_text(&json);
  texts[REPLYFIT_DECISION_ASK_KIND] = rf_str_of(rf_ask_kind_name(ask->kind));
  texts[REPLYFIT_DECISION_ASK_PROMPT] = terminated(arena, ask->prompt);
}

/* Makes now all that an accessor may be asked for, so that none can fail. */
static void fill_view(replyfit_decision *handle, size_t state_start) {
  rf_arena *arena = &handle->arena;
  const rf_decision *decision = &handle->decision;
  rf_decision_view *view = &handle->view;
  view_texts(arena, decision, view->texts);
  view->texts[REPLYFIT_DECISION_STATE] =
      rf_arena_copy(arena, rf_str_between(view->json, state_start, view->json.length - 1));
  view_ids(handle, REPLYFIT_DECISION_CHOICES, decision->choices);
  view_ids(handle, REPLYFIT_DECISION_OPTIONS, decision->options);
  view_ids(handle, REPLYFIT_DECISION_REJECTED, decision->rejected);
  view_ids(handle, REPLYFIT_DECISION_SUGGESTIONS, decision->suggestions);
  view_ids(handle, REPLYFIT_DECISION_POSITIONS, decision->positions);
  view_found_ask(handle);
}

static rf_emitter begin_output(replyfit_decision *handle, size_t option_count) {
  rf_arena *arena = &handle->arena;
  rf_emitter out = handle->is_on_tape ? rf_tape_emitter(arena) : rf_text_emitter(arena);
  rf_buffer_reserve(&out.text, USUAL_JSON_BYTES + USUAL_OPTION_BYTES * option_count);
  if (handle->is_on_tape) rf_buffer_reserve(&out.steps, USUAL_STEPS * sizeof(rf_tape_step));
  return out;
}

static void end_output(replyfit_decision *handle, rf_emitter *out) {
  if (handle->is_on_tape) handle->tape = rf_emitted_tape(out);
  else handle->view.json = rf_emitted_text(out);
}

static replyfit_status publish(replyfit_decision *handle) {
  const rf_decision *decision = &handle->decision;
  rf_emitter out = begin_output(handle, decision->state.ask.options.count);
  size_t state_start = rf_decision_write(&out, handle->id, &handle->request, decision);
  end_output(handle, &out);
  if (!handle->is_on_tape && !handle->arena.failed) fill_view(handle, state_start);
  return handle->arena.failed ? REPLYFIT_OUT_OF_MEMORY : REPLYFIT_OK;
}

static replyfit_status decide(replyfit_decision *handle, rf_str *error) {
  rf_decision *decision = &handle->decision;
  replyfit_status status =
      rf_decide(&handle->arena, &handle->engine->library, &handle->request, decision, error);
  if (status != REPLYFIT_OK) return status;
  if (decision->found && rf_ask_excess(decision->found)) {
    *error = RF_STR("ask.said: its question and the ask's other texts are too large together");
    return REPLYFIT_LIMIT_EXCEEDED;
  }
  /* Targets may hold more text than an ask, until some of them become one. */
  if (handle->request.targets.count && rf_ask_excess(&decision->state.ask)) {
    *error = RF_STR("targets: those that fit the reply hold too much text to be asked about");
    return REPLYFIT_LIMIT_EXCEEDED;
  }
  return publish(handle);
}

static replyfit_decision *new_handle(const replyfit_engine *engine, bool is_on_tape) {
  rf_arena arena = rf_arena_make(&engine->arena.allocator);
  arena.second_block = SECOND_BLOCK_BYTES;
  replyfit_decision *handle = RF_NEW(&arena, replyfit_decision, 1);
  if (!handle) return NULL;
  handle->arena = arena;
  handle->engine = engine;
  handle->is_on_tape = is_on_tape;
  handle->id = (rf_str){0};
  handle->comparison = (rf_comparison){0};
  return handle;
}

static void hold_error(replyfit_decision *handle, replyfit_status status, rf_str message) {
  rf_emitter out = begin_output(handle, 0);
  rf_error_write(&out, handle->id, status, message);
  handle->decision = (rf_decision){0};
  handle->view = (rf_decision_view){0};
  end_output(handle, &out);
  handle->view.texts[REPLYFIT_DECISION_ERROR] = rf_arena_copy(&handle->arena, message);
}

static replyfit_status hand_over(replyfit_decision *handle, replyfit_status status, rf_str error,
                                 replyfit_decision **decision) {
  *decision = NULL;
  if (!handle) return REPLYFIT_OUT_OF_MEMORY;
  if (status != REPLYFIT_OK && status != REPLYFIT_OUT_OF_MEMORY) hold_error(handle, status, error);
  if (status == REPLYFIT_OUT_OF_MEMORY || handle->arena.failed) {
    replyfit_decision_delete(handle);
    return REPLYFIT_OUT_OF_MEMORY;
  }
  handle->status = status;
  *decision = handle;
  return status;
}

static replyfit_status make(const replyfit_engine *engine, rf_request_text text, bool is_on_tape,
                            replyfit_decision **decision) {
  replyfit_decision *handle = new_handle(engine, is_on_tape);
  replyfit_status status = REPLYFIT_OUT_OF_MEMORY;
  rf_str error = {0};
  if (handle)
    status = rf_request_from_json(&handle->arena, text, &engine->config, &handle->request,
                                  &handle->id, &error);
  if (status == REPLYFIT_OK) status = decide(handle, &error);
  return hand_over(handle, status, error, decision);
}

replyfit_status rf_decision_make(const replyfit_engine *engine, rf_request_text text,
                                 replyfit_decision **decision) {
  return make(engine, text, false, decision);
}

replyfit_status rf_decide_on_tape(const replyfit_engine *engine, const char *json, size_t length,
                                  replyfit_decision **decision) {
  return make(engine, (rf_request_text){.json = {json, length}}, true, decision);
}

const rf_tape *rf_decision_tape(const replyfit_decision *decision) { return &decision->tape; }

replyfit_status replyfit_decide_json(const replyfit_engine *engine, const char *json, size_t length,
                                     replyfit_decision **decision) {
  return rf_decision_make(engine, (rf_request_text){.json = {json, length}}, decision);
}

replyfit_status rf_decision_refuse(const replyfit_engine *engine, replyfit_status status,
                                   rf_str message, replyfit_decision **decision) {
  return hand_over(new_handle(engine, false), status, message, decision);
}

/* The arena only grows, so all that the handle held before is still there. */
static replyfit_status roll_back(replyfit_decision *handle, const replyfit_decision *before) {
  rf_arena arena = handle->arena;
  arena.failed = false;
  *handle = *before;
  handle->arena = arena;
  return REPLYFIT_OUT_OF_MEMORY;
}

static replyfit_status decide_again(replyfit_decision *handle, const replyfit_decision *before) {
  rf_str error;
  bool is_decided = !handle->arena.failed && decide(handle, &error) == REPLYFIT_OK;
  return is_decided ? REPLYFIT_OK : roll_back(handle, before);
}

replyfit_status replyfit_decision_revise(replyfit_decision *decision, replyfit_request_text field,
                                         const char *json, size_t length) {
  if (field != REPLYFIT_REQUEST_VERDICT && field != REPLYFIT_REQUEST_SIMILARITIES)
    return REPLYFIT_INVALID_REQUEST;
  if (length > REPLYFIT_MAX_REQUEST_BYTES) return REPLYFIT_LIMIT_EXCEEDED;
  if (decision->status != REPLYFIT_OK) return REPLYFIT_OK;
  replyfit_decision before = *decision;
  rf_arena *arena = &decision->arena;
  rf_str text = json ? (rf_str){json, length} : RF_STR("");
  if (field == REPLYFIT_REQUEST_VERDICT)
    decision->request.verdict = rf_verdict_from_json(arena, text);
  else decision->request.similarities = rf_similarities_from_text(arena, text);
  return decide_again(decision, &before);
}

replyfit_status rf_decision_apply_step(replyfit_decision *decision, const rf_comparison_step *step,
                                       rf_str error) {
  replyfit_decision before = *decision;
  rf_arena *arena = &decision->arena;
  if (error.data) {
    decision->request.similarities =
        (rf_similarities){.given = true, .error = rf_model_failure(arena, error)};
    return decide_again(decision, &before);
  }
  rf_str json = rf_comparison_add(arena, &decision->decision.compare, &decision->comparison, step);
  if (!json.data && !arena->failed) return REPLYFIT_OK;
  if (json.data) decision->request.similarities = rf_similarities_from_text(arena, json);
  return decide_again(decision, &before);
}

replyfit_status rf_decision_apply_verdict(replyfit_decision *decision, rf_str text, rf_str error) {
  if (decision->status != REPLYFIT_OK) return REPLYFIT_OK;
  replyfit_decision before = *decision;
  rf_arena *arena = &decision->arena;
  decision->request.verdict =
      error.data ? rf_verdict_from_error(arena, error) : rf_verdict_from_text(arena, text);
  return decide_again(decision, &before);
}

replyfit_status rf_decision_apply_answer(replyfit_decision *decision, rf_str text, rf_str error) {
  if (decision->status != REPLYFIT_OK) return REPLYFIT_OK;
  replyfit_decision before = *decision;
  rf_arena *arena = &decision->arena;
  rf_str copy = rf_arena_copy(arena, rf_utf8_mend(arena, error.data ? error : text));
  decision->decision.answer = error.data ? (rf_str){0} : copy;
  decision->decision.answer_error = error.data ? copy : (rf_str){0};
  return publish(decision) == REPLYFIT_OK ? REPLYFIT_OK : roll_back(decision, &before);
}

void replyfit_decision_delete(replyfit_decision *decision) {
  if (decision) rf_arena_free(&decision->arena);
}

replyfit_status replyfit_decision_status(const replyfit_decision *decision) {
  return decision->status;
}

replyfit_intent replyfit_decision_intent(const replyfit_decision *decision) {
  return decision->decision.intent;
}

replyfit_action replyfit_decision_action(const replyfit_decision *decision) {
  return decision->decision.action;
}

double replyfit_decision_confidence(const replyfit_decision *decision) {
  return decision->decision.confidence;
}

unsigned replyfit_decision_reasks(const replyfit_decision *decision) {
  return decision->decision.reasks;
}

bool replyfit_decision_flag(const replyfit_decision *decision, replyfit_telemetry_flag flag) {
  return replyfit_telemetry_flag_name(flag) && decision->decision.flags & 1U << flag;
}

static const char *hand_out(rf_str text, size_t *length) {
  if (length) *length = text.length;
  return text.data;
}

const char *replyfit_decision_get(const replyfit_decision *decision, replyfit_decision_text field,
                                  size_t *length) {
  bool known = (unsigned)field < RF_DECISION_TEXT_COUNT;
  return hand_out(known ? decision->view.texts[field] : (rf_str){0}, length);
}

size_t replyfit_decision_count(const replyfit_decision *decision, replyfit_decision_list list) {
  return (unsigned)list < RF_DECISION_LIST_COUNT ? decision->view.counts[list] : 0;
}

const char *replyfit_decision_item(const replyfit_decision *decision, replyfit_decision_list list,
                                   size_t index) {
  return index < replyfit_decision_count(decision, list) ? decision->view.items[list][index] : NULL;
}

const char *replyfit_decision_json(const replyfit_decision *decision, size_t *length) {
  return hand_out(decision->view.json, length);
}
