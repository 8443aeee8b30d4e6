#include "cli/cli.h"
#include "cli/decider.h"
#include "cli/files.h"

static const rf_cli_syntax SYNTAX = {
    .name = "run",
    .usage = "[FLAGS] [FILE]",
    .about = "Reads one JSON request a line from FILE or standard input, and writes one JSON\n"
             "decision a line, in order. No decision waits for more input, so a host can keep\n"
             "the process open. A bad request gets an error line, and exit code 1 at the end.\n",
    .examples = "echo '{\"ask\": {\"options\": [\"Tea\", \"Coffee\"]}, \"reply\": \"2nd\"}' | "
                "replyfit run\n"
                "replyfit run --config replyfit.json requests.jsonl > decisions.jsonl\n",
    .max_operands = 1,
};

/* Returns whether the request was decided. */
static bool answer(const rf_decider *decider, rf_str request) {
  rf_str json = RF_STR("{\"error\":{\"code\":\"out_of_memory\",\"message\":\"out of memory\"}}");
  replyfit_decision *decision = rf_decider_decide(decider, request.data, request.length);
  if (decision) json.data = replyfit_decision_json(decision, &json.length);
  if (fwrite(json.data, 1, json.length, stdout) < json.length || putchar_unlocked('\n') == EOF)
    rf_cli_flush();
  bool decided = decision && replyfit_decision_status(decision) == REPLYFIT_OK;
  replyfit_decision_delete(decision);
  return decided;
}

int rf_cli_run(int argc, char **argv) {
  static char output[64 * 1024];
  setvbuf(stdout, output, _IOFBF, sizeof output);

  rf_cli cli;
  rf_cli_start(&cli, &SYNTAX, argc, argv);
  rf_cli_next(&cli);
  rf_decider decider = rf_decider_make(rf_cli_engine(&cli), true);
  rf_lines lines;
  rf_lines_open(&lines, &cli.arena, cli.operand_count ? cli.operands[0] : "-");

  size_t requests = 0, failures = 0, first_failure = 0;
  for (rf_str line; rf_lines_next(&lines, &line); requests++)
    if (!answer(&decider, line) && !failures++) first_failure = lines.number;
  rf_cli_flush();
  if (failures)
    rf_cli_error("%zu of %zu requests failed, the first on line %zu", failures, requests,
                 first_failure);

  rf_lines_close(&lines);
  rf_decider_free(&decider);
  rf_cli_finish(&cli);
  return failures ? RF_EXIT_FAILED : RF_EXIT_OK;
}
