/* One decision through the JSON API. The request is the first argument, or else a sample. */
#include <replyfit.h>
#include <stdio.h>
#include <string.h>

static const char SAMPLE[] =
    "{\"ask\": {\"options\": [\"Tea\", \"Coffee\"]}, \"reply\": \"the second one\"}";

int main(int argc, char **argv) {
  const char *request = argc > 1 ? argv[1] : SAMPLE;
  replyfit_engine *engine = NULL;
  if (replyfit_engine_new(NULL, &engine) != REPLYFIT_OK) return 1;

  /* For a bad request, the decision holds the error. */
  replyfit_decision *decision = NULL;
  replyfit_status status = replyfit_decide_json(engine, request, strlen(request), &decision);
  const char *json = decision ? replyfit_decision_json(decision, NULL) : NULL;
  if (json) puts(json);
  int exit_code = json && status == REPLYFIT_OK ? 0 : 1;

  replyfit_decision_delete(decision);
  replyfit_engine_delete(engine);
  return exit_code;
}
