/* replyfit doctor: shows the settings in force, and tries each model that is named. */
#include "cli/cli.h"
#include "net/carrier.h"
#include "provider/provider.h"

#include <stdlib.h>

static const rf_cli_syntax SYNTAX = {
    .name = "doctor",
    .usage = "[FLAGS]",
    .about = "Shows each setting and where it came from, makes one call to each model that is\n"
             "named, and says what is wrong. Exits with 1 if a model does not work.\n",
    .examples = "replyfit doctor --config replyfit.json\n"
                "CLARIFICATION_CLASSIFIER_MODEL=gemini:gemini-3.5-flash-lite replyfit doctor\n",
};

#define TEXT(text) (int)(text).length, (text).data
#define ASK "\"ask\":{\"prompt\":\"What shall I open?\",\"options\":[\"Calendar\",\"Bookmarks\"]}"

typedef struct job {
  const char *key, *title, *model_variable, *timeout_variable;
  const char *request; /* one that needs this model and no other */
  replyfit_decision_text error_field;
} job;

static const job JOBS[] = {
    {"classifier", "Classifier", "CLARIFICATION_CLASSIFIER_MODEL", "REPLYFIT_MODEL_TIMEOUT_MS",
     "{" ASK ",\"reply\":\"my saved web pages\",\"config\":{\"classifier\":true}}",
     REPLYFIT_DECISION_MODEL_ERROR},
    {"answer", "Answering model", "ANSWER_MODEL", "REPLYFIT_ANSWER_TIMEOUT_MS",
     "{" ASK ",\"picked\":\"Calendar\",\"answer\":true}", REPLYFIT_DECISION_ANSWER_ERROR},
};

/* What came of the one call. */
typedef struct trial {
  rf_arena *arena;
  bool was_made, has_text;
  const char *detail;
  double seconds;
} trial;

static void observe(void *context, const replyfit_call *call, double seconds) {
  trial *seen = context;
  seen->was_made = true;
  seen->has_text = replyfit_call_text(call, NULL) != NULL;
  seen->detail = rf_arena_copy(seen->arena, rf_str_of(replyfit_call_error_detail(call))).data;
  seen->seconds = seconds;
}

static rf_str member_json(rf_json object, const char *key) {
  rf_json member = rf_json_member(object, key);
  return rf_json_skip(&member);
}

static bool is_true(rf_json object, const char *key) {
  return rf_str_equal(member_json(object, key), RF_STR("true"));
}

static void print_styled(rf_style style, const char *text) {
  rf_cli_style(style);
  fputs(text, stdout);
  rf_cli_style(RF_PLAIN);
}

static void print_settings(rf_json description) {
  print_styled(RF_BOLD, "Settings\n");
  rf_json settings = rf_json_member(description, "settings");
  rf_str key;
  for (rf_json_enter_object(&settings); rf_json_next_key(&settings, &key);) {
    rf_str value = member_json(settings, "value"), origin = rf_member_text(settings, "origin");
    rf_cli_printf(stdout, "  %-24.*s %-27.*s %.*s\n", TEXT(key), TEXT(value), TEXT(origin));
    rf_json_skip(&settings);
  }
  if (is_true(description, "auto_execute_forbidden"))
    puts("  No request can turn auto_execute on.");
}

static void print_languages(rf_json description) {
  print_styled(RF_BOLD, "\nLanguages\n ");
  rf_json languages = rf_json_member(description, "languages");
  for (rf_json_enter_array(&languages); rf_json_next_item(&languages); rf_json_skip(&languages)) {
    rf_str tag = rf_member_text(languages, "tag");
    rf_cli_printf(stdout, " %.*s", TEXT(tag));
  }
  putchar('\n');
}

static const char *origin_of(const char *variable) {
  const char *value = getenv(variable);
  return value && value[strspn(value, " \t\r\n")] ? variable : "default";
}

static void print_model(const job *which, rf_json model) {
  rf_str name = rf_member_text(model, "name"), url = rf_member_text(model, "base_url");
  rf_str timeout = member_json(model, "timeout_ms");
  bool is_gemini = rf_str_equal(rf_member_text(model, "provider"), rf_str_of(rf_gemini.name));
  const rf_provider *provider = is_gemini ? &rf_gemini : &rf_openai;
  rf_cli_printf(stdout, "  model     %s:%.*s (%s)\n", provider->name, TEXT(name),
                which->model_variable);
  rf_cli_printf(stdout, "  base URL  %.*s (%s)\n", TEXT(url),
                origin_of(provider->base_url_variable));
  rf_cli_printf(stdout, "  key       %s (%s)\n", is_true(model, "has_key") ? "set" : "not set",
                provider->key_variable);
  rf_cli_printf(stdout, "  timeout   %.*s ms (%s)\n", TEXT(timeout),
                origin_of(which->timeout_variable));
}

static bool report(const job *which, const trial *seen, const char *error) {
  bool works = seen->was_made && !error;
  print_styled(works ? RF_GREEN : RF_RED, works ? "  ok        " : "  FAILED    ");
  if (works) printf("it answered in %.0f ms\n", seen->seconds * 1e3);
  else if (!error) puts("not tried: a pack's own phrases answer the test question");
  else if (seen->has_text) rf_cli_printf(stdout, "schema not honoured: %s\n", error);
  else if (strcmp(error, "timeout") == 0)
    printf("timeout: no answer in time; raise %s\n", which->timeout_variable);
  else if (strncmp(error, "no_key", strlen("no_key")) == 0)
    rf_cli_printf(stdout, "no key%s\n", error + strlen("no_key"));
  else rf_cli_printf(stdout, "%s\n", error);
  if (seen->detail) rf_cli_printf(stdout, "            The provider says: %s\n", seen->detail);
  return works;
}

static bool try_model(rf_cli *cli, const job *which) {
  trial seen = {.arena = &cli->arena};
  rf_net *net = rf_cli_need(rf_net_new(cli->engine, observe, &seen));
  rf_carrier *carrier = rf_cli_need(rf_carrier_new(net));
  replyfit_decision *decision;
  replyfit_decide_json(cli->engine, which->request, strlen(which->request), &decision);
  rf_cli_flush(); /* the call may be slow */
  if (rf_carrier_complete(carrier, rf_cli_need(decision), 0) != REPLYFIT_OK) rf_cli_need(NULL);
  bool works = report(which, &seen, replyfit_decision_get(decision, which->error_field, NULL));
  replyfit_decision_delete(decision);
  rf_carrier_delete(carrier);
  rf_net_delete(net);
  return works;
}

static bool check_job(rf_cli *cli, const job *which, rf_json description) {
  putchar('\n');
  print_styled(RF_BOLD, which->title);
  putchar('\n');
  rf_json model = rf_json_member(rf_json_member(description, "models"), which->key);
  if (rf_json_null(&model)) {
    printf("  none: %s is not set\n", which->model_variable);
    return true;
  }
  print_model(which, model);
  rf_json classifier = rf_json_member(rf_json_member(description, "settings"), "classifier");
  if (which == &JOBS[REPLYFIT_JOB_CLASSIFY] && !is_true(classifier, "value"))
    puts("  note      classifier is false, so only a request that turns it on uses this model");
  return try_model(cli, which);
}

int rf_cli_doctor(int argc, char **argv) {
  rf_cli cli;
  rf_cli_start(&cli, &SYNTAX, argc, argv);
  rf_cli_next(&cli);
  rf_str text = rf_str_of(replyfit_engine_describe(rf_cli_engine(&cli)));
  rf_json description = rf_json_open(&cli.arena, text);
  if (cli.arena.failed) rf_cli_need(NULL);
  print_settings(description);
  print_languages(description);
  bool all_work = true;
  for (size_t i = 0; i < RF_COUNT(JOBS); i++) all_work &= check_job(&cli, &JOBS[i], description);
  rf_cli_finish(&cli);
  return all_work ? RF_EXIT_OK : RF_EXIT_FAILED;
}
