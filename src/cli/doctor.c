/* replyfit doctor: shows the settings in force, and tries each model that is named. */
#include "api/handles.h"
#include "cli/cli.h"
#include "cli/fields.h"
#include "net/carrier.h"
#include "pack/source.h"
#include "provider/model.h"

#include <stdlib.h>

static const rf_cli_syntax SYNTAX = {
    .name = "doctor",
    .usage = "[FLAGS]",
    .about = "Shows each setting and where it came from, makes one call to each model that is\n"
             "named, and says what is wrong. Exits with 1 if a model does not work.\n\n"
             "Variables:\n"
             "  REPLYFIT_EMBEDDING_MODEL        a model that suggests options by their meaning\n"
             "  REPLYFIT_EMBEDDING_BASE_URL     its server, ending in /v1 (OpenAI's, below)\n"
             "  REPLYFIT_EMBEDDING_API_KEY      that server's key\n"
             "  CLARIFICATION_CLASSIFIER_MODEL  gemini:NAME or openai:NAME, for unsure replies\n"
             "  ANSWER_MODEL                    the same, for requests with \"answer\": true\n"
             "  OPENAI_BASE_URL, OPENAI_API_KEY\n"
             "  GEMINI_BASE_URL, GEMINI_API_KEY or GOOGLE_GEMINI_BASE_URL, GOOGLE_API_KEY\n"
             "  REPLYFIT_MODEL_TIMEOUT_MS       for a turn's embeddings and verdict (2000)\n"
             "  REPLYFIT_ANSWER_TIMEOUT_MS      for an answer (30000)\n"
             "  REPLYFIT_EMBEDDING_EXTRA_BODY   JSON to merge into that model's requests\n"
             "  REPLYFIT_CLASSIFIER_EXTRA_BODY, REPLYFIT_ANSWER_EXTRA_BODY\n",
    .examples = "replyfit doctor --config replyfit.json\n"
                "CLARIFICATION_CLASSIFIER_MODEL=gemini:gemini-3.5-flash-lite replyfit doctor\n",
};

#define ASK "\"ask\":{\"prompt\":\"What shall I open?\",\"options\":[\"Calendar\",\"Bookmarks\"]}"
#define UNSURE(config) "{" ASK ",\"reply\":\"my saved web pages\",\"config\":{" config "}}"

typedef struct job {
  const char *title, *model_variable, *timeout_variable, *extra_body_variable;
  const char *setting; /* that turns it on, or NULL */
  const char *request; /* one that needs this model and no other */
  replyfit_job id;
  replyfit_decision_text error_field;
} job;

/* In the order of a turn. */
static const job JOBS[] = {
    {"Embedding model", "REPLYFIT_EMBEDDING_MODEL", "REPLYFIT_MODEL_TIMEOUT_MS",
     "REPLYFIT_EMBEDDING_EXTRA_BODY", "suggest", UNSURE("\"suggest\":true,\"classifier\":false"),
     REPLYFIT_JOB_EMBED, REPLYFIT_DECISION_MODEL_ERROR},
    {"Classifier", "CLARIFICATION_CLASSIFIER_MODEL", "REPLYFIT_MODEL_TIMEOUT_MS",
     "REPLYFIT_CLASSIFIER_EXTRA_BODY", "classifier",
     UNSURE("\"suggest\":false,\"classifier\":true"), REPLYFIT_JOB_CLASSIFY,
     REPLYFIT_DECISION_MODEL_ERROR},
    {"Answering model", "ANSWER_MODEL", "REPLYFIT_ANSWER_TIMEOUT_MS", "REPLYFIT_ANSWER_EXTRA_BODY",
     NULL, "{" ASK ",\"picked\":\"Calendar\",\"answer\":true}", REPLYFIT_JOB_ANSWER,
     REPLYFIT_DECISION_ANSWER_ERROR},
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
    rf_json member = rf_json_member(settings, "value");
    rf_str value = rf_json_skip(&member), origin = rf_json_member_text(settings, "origin");
    rf_cli_printf(stdout, "  %-24.*s %-27.*s %.*s\n", RF_SHOW(key), RF_SHOW(value),
                  RF_SHOW(origin));
    rf_json_skip(&settings);
  }
  if (rf_field_flag(description, "auto_execute_forbidden"))
    puts("  No request can turn auto_execute on.");
}

static void print_languages_at(rf_json description, const char *level) {
  enum { INDENT = 8, WIDTH = 80 };
  rf_cli_printf(stdout, "  %-*s", INDENT - 2, level);
  size_t column = INDENT;
  rf_json languages = rf_json_member(description, "languages");
  for (rf_json_enter_array(&languages); rf_json_next_item(&languages); rf_json_skip(&languages)) {
    if (!rf_str_equal(rf_json_member_text(languages, "level"), rf_str_of(level))) continue;
    rf_str tag = rf_json_member_text(languages, "tag");
    if (column + 1 + tag.length > WIDTH) {
      rf_cli_printf(stdout, "\n%*s", INDENT, "");
      column = INDENT;
    }
    rf_cli_printf(stdout, " %.*s", RF_SHOW(tag));
    column += 1 + tag.length;
  }
  putchar('\n');
}

static void print_languages(rf_json description) {
  print_styled(RF_BOLD, "\nLanguages\n");
  for (size_t level = 0; level < RF_LEVEL_COUNT; level++)
    print_languages_at(description, rf_level_names[level]);
}

static const char *origin_of(const char *variable) {
  const char *value = getenv(variable);
  return value && value[strspn(value, " \t\r\n")] ? variable : "default";
}

/* A URL's query and an extra body may hold secrets, so neither is shown. */
static void print_model(rf_arena *arena, const job *which, const rf_model *model) {
  rf_buffer url = rf_buffer_make(arena);
  rf_model_write_public_url(model, &url);
  if (model->query.length) rf_buffer_add_text(&url, "?...");
  rf_cli_printf(stdout, "  model     %s:%.*s (%s)\n", model->provider->name, RF_SHOW(model->name),
                which->model_variable);
  rf_cli_printf(stdout, "  base URL  %s (%s)\n", (char *)rf_cli_need(rf_buffer_text(&url).data),
                origin_of(model->base_url_variable));
  printf("  key       %s (%s)\n", model->key.length ? "set" : "not set", model->key_variable);
  printf("  timeout   %u ms (%s)\n", (unsigned)model->timeout_ms,
         origin_of(which->timeout_variable));
  if (model->extra_body.length) printf("  extra     set (%s)\n", which->extra_body_variable);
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
  const rf_models *models = cli->engine->models;
  if (!models || !models->jobs[which->id].provider) {
    printf("  none: %s is not set\n", which->model_variable);
    return true;
  }
  print_model(&cli->arena, which, &models->jobs[which->id]);
  rf_json settings = rf_json_member(description, "settings");
  if (which->setting && !rf_field_flag(rf_json_member(settings, which->setting), "value"))
    printf("  note      %s is false, so only a request that turns it on uses this model\n",
           which->setting);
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
