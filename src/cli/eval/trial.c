#include "api/setup.h"
#include "cli/cli.h"
#include "cli/eval/gold.h"
#include "cli/eval/remedies.h"
#include "cli/fields.h"

rf_request rf_request_of(rf_arena *scratch, const replyfit_engine *engine, const rf_result *turn) {
  rf_request request;
  rf_str id, error;
  if (rf_request_from_json(scratch, (rf_request_text){.json = turn->request}, &engine->config,
                           &request, &id, &error) != REPLYFIT_OK)
    rf_cli_need(NULL);
  return request;
}

bool rf_trial_start(rf_trial *trial, rf_arena *scratch, replyfit_setup *setup,
                    const replyfit_engine *engine, const rf_remedy *remedy) {
  *trial = (rf_trial){engine, remedy, engine->library};
  if (!remedy->section) return true;
  rf_str pack =
      rf_cli_format(scratch, "[pack]\nformat = %d\ntag = %.*s\n[%s]\n%.*s\n", RF_PACK_FORMAT,
                    RF_SHOW(remedy->lang), remedy->section, RF_SHOW(remedy->phrase));
  replyfit_status status = rf_setup_try_pack(setup, "proposal", pack, false, &trial->library);
  if (status == REPLYFIT_OUT_OF_MEMORY) rf_cli_need(NULL);
  return status == REPLYFIT_OK;
}

static void add_alias(rf_arena *scratch, rf_options *options, const rf_remedy *remedy) {
  for (size_t i = 0; i < options->count; i++) {
    const rf_option *option = &options->items[i];
    if (!rf_str_equal(option->label, remedy->label)) continue;
    rf_str *aliases = rf_cli_need(RF_NEW(scratch, rf_str, option->alias_count + 1));
    for (size_t alias = 0; alias < option->alias_count; alias++)
      aliases[alias] = option->aliases[alias];
    rf_option *copies = rf_cli_need(RF_NEW(scratch, rf_option, options->count));
    options->items = memcpy(copies, options->items, options->count * sizeof *copies);
    copies[i].aliases = aliases;
    aliases[copies[i].alias_count++] = remedy->phrase;
  }
}

static rf_str acted_on(rf_arena *scratch, const rf_library *library, const rf_request *request) {
  rf_decision decision;
  rf_str error;
  replyfit_status status = rf_decide(scratch, library, request, &decision, &error);
  rf_str answer = status == REPLYFIT_OK ? rf_acted_on(scratch, &decision) : (rf_str){0};
  if (scratch->failed) rf_cli_need(NULL);
  return answer;
}

rf_str rf_trial_play(const rf_trial *trial, rf_arena *scratch, const rf_result *turn) {
  const rf_request as_it_was = rf_request_of(scratch, trial->engine, turn);
  rf_request request = as_it_was;
  if (!trial->remedy->section) {
    if (turn->options_were_found) return (rf_str){0};
    add_alias(scratch, &request.ask.options, trial->remedy);
    add_alias(scratch, &request.state.ask.options, trial->remedy);
    add_alias(scratch, &request.targets, trial->remedy);
  }
  rf_str answer = acted_on(scratch, &trial->library, &request);
  bool is_new =
      answer.data && !rf_str_equal(answer, acted_on(scratch, &trial->engine->library, &as_it_was));
  return is_new ? answer : (rf_str){0};
}
