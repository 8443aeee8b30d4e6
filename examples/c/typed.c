/* A two-turn conversation through the typed API. */
#include <replyfit.h>
#include <stdio.h>

/* Decides one reply. `earlier` is the last turn's decision, or NULL on the first turn. */
static replyfit_decision *decide(const replyfit_engine *engine, const replyfit_decision *earlier,
                                 const char *reply) {
  replyfit_request *request = replyfit_request_new(engine);
  if (!request) return NULL;
  if (earlier) {
    const char *state = replyfit_decision_get(earlier, REPLYFIT_DECISION_STATE, NULL);
    replyfit_request_set_text(request, REPLYFIT_REQUEST_STATE, state);
  } else {
    replyfit_request_add_option(request, "tea", "Green tea");
    replyfit_request_add_option(request, "coffee", "Black coffee");
  }
  replyfit_request_set_text(request, REPLYFIT_REQUEST_REPLY, reply);

  /* A setter's failure is reported here too, so this is the only status to check. */
  replyfit_decision *decision = NULL;
  replyfit_status status = replyfit_decide(engine, request, &decision);
  replyfit_request_delete(request);
  if (status == REPLYFIT_OK) return decision;
  fprintf(stderr, "%s\n",
          decision ? replyfit_decision_get(decision, REPLYFIT_DECISION_ERROR, NULL)
                   : replyfit_status_name(status));
  replyfit_decision_delete(decision);
  return NULL;
}

static void show(const replyfit_decision *decision) {
  replyfit_action action = replyfit_decision_action(decision);
  replyfit_decision_text field =
      action == REPLYFIT_ACTION_EXECUTE ? REPLYFIT_DECISION_CHOICE : REPLYFIT_DECISION_SAY;
  const char *text = replyfit_decision_get(decision, field, NULL);
  printf("%s: %s\n", replyfit_action_name(action), text ? text : "");
}

int main(void) {
  replyfit_engine *engine = NULL;
  if (replyfit_engine_new(NULL, &engine) != REPLYFIT_OK) return 1;

  replyfit_decision *first = decide(engine, NULL, "not the first one");
  replyfit_decision *second = first ? decide(engine, first, "yes please") : NULL;
  int exit_code = second ? 0 : 1;
  if (first) show(first);
  if (second) show(second);

  replyfit_decision_delete(second);
  replyfit_decision_delete(first);
  replyfit_engine_delete(engine);
  return exit_code;
}
