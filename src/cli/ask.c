#include "cli/decider.h"
#include "cli/display.h"
#include "cli/now.h"
#include "cli/question.h"

#include <unistd.h>

enum { JSON = RF_QUESTION_FLAG_COUNT, TEXT };

static const rf_cli_flag FLAGS[] = {
    RF_QUESTION_FLAGS,
    [JSON] = {"json", NULL, "write JSON, even to a terminal"},
    [TEXT] = {"text", NULL, "write text, even to a pipe"},
};

static const rf_cli_syntax SYNTAX = {
    .name = "ask",
    .usage = "REPLY (--option LABEL... | --consent | --call LABEL... | --said TEXT) [FLAGS]",
    .about = "Decides one reply. The decision is text on a terminal, and JSON when piped.\n",
    .examples =
        "replyfit ask \"the second one\" --option Tea --option Coffee\n"
        "replyfit ask \"not tea, cofee pls\" --option Tea --option Coffee --why\n"
        "replyfit ask cheapest --option Tea --attribute price=3 --option Pie --attribute price=4\n"
        "replyfit ask \"1 yes, 2 no\" --call \"Email Bob\" --call \"Delete prod.db\" --risky\n"
        "replyfit ask staging --said \"The build passed. Staging or production?\"\n"
        "replyfit ask shawn --spoken --option Sean --option Priya --why\n"
        "replyfit ask \"where is it?\" --topics --option Billing --option Delivery --example "
        "\"it's late\"\n"
        "replyfit ask \"yes, but not today\" --consent --prompt \"Shall I send it?\"\n",
    .flags = FLAGS,
    .flag_count = RF_COUNT(FLAGS),
    .max_operands = 1,
};

static void show(const replyfit_decision *decision) {
  rf_display_decision(decision, "");
  const char *say = replyfit_decision_get(decision, REPLYFIT_DECISION_SAY, NULL);
  if (say && *say) {
    fputs("say: ", stdout);
    rf_display_speech(rf_str_of(say), rf_display_lists_calls(decision), "     ");
  }
  rf_display_options(decision, "");
  rf_display_trace(decision, "");
}

int rf_cli_ask(int argc, char **argv) {
  rf_cli cli;
  rf_cli_start(&cli, &SYNTAX, argc, argv);
  rf_question_flags flags = rf_question_flags_make(&cli.arena);
  bool as_json = !isatty(STDOUT_FILENO);
  for (int flag; (flag = rf_cli_next(&cli)) >= 0;) {
    if (flag == JSON || flag == TEXT) as_json = flag == JSON;
    else rf_question_flags_take(&cli, &flags, flag);
  }
  rf_question question = rf_question_from_flags(&cli, &flags);
  if (!cli.operand_count) rf_cli_usage_error(&cli, "give the reply to decide, in quotes");
  if (!question.ask.data && !question.targets.data)
    rf_cli_usage_error(&cli, "say what was asked, with --option or --consent, --call or --said");
  if (flags.expires.data && !question.now.data) question.now = rf_now_of_clock(&cli.arena);

  rf_decider decider = rf_decider_make(rf_cli_engine(&cli), true);
  rf_str request = rf_question_request(&cli.arena, &question, rf_str_of(cli.operands[0]));
  replyfit_decision *decision =
      rf_cli_need(rf_decider_decide(&decider, request.data, request.length));
  const char *error = replyfit_decision_get(decision, REPLYFIT_DECISION_ERROR, NULL);
  if (as_json) puts(replyfit_decision_json(decision, NULL));
  else if (error) rf_cli_error("%s", error);
  else show(decision);

  replyfit_decision_delete(decision);
  rf_decider_free(&decider);
  rf_cli_finish(&cli);
  return error ? RF_EXIT_FAILED : RF_EXIT_OK;
}
