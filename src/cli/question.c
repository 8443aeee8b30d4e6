#include "cli/question.h"

#include "cli/fields.h"

rf_question_flags rf_question_flags_make(rf_arena *arena) {
  return (rf_question_flags){.options = rf_put_open(arena, '['),
                             .explain = rf_put_open(arena, '['),
                             .targets = rf_put_open(arena, '[')};
}

void rf_question_flags_take(rf_question_flags *flags, int flag, const char *value) {
  flags->given[flag] = true;
  switch (flag) {
  case RF_FLAG_OPTION: rf_put_item(&flags->options, rf_str_of(value)); break;
  case RF_FLAG_EXPLAIN: rf_put_item(&flags->explain, rf_str_of(value)); break;
  case RF_FLAG_TARGET: rf_put_item(&flags->targets, rf_str_of(value)); break;
  case RF_FLAG_PROMPT: flags->prompt = value; break;
  case RF_FLAG_LANG: flags->lang = value; break;
  default: break;
  }
}

static rf_str closed(rf_buffer *out, char bracket) {
  rf_str json = rf_put_close(out, bracket);
  rf_cli_need(json.data);
  return json;
}

rf_question rf_question_from_flags(const rf_cli *cli, rf_question_flags *flags) {
  const bool *given = flags->given;
  bool choice = given[RF_FLAG_OPTION], consent = given[RF_FLAG_CONSENT];
  if (choice && consent) rf_cli_usage_error(cli, "give --option or --consent, not both");
  if (given[RF_FLAG_RISKY] && !consent) rf_cli_usage_error(cli, "--risky needs --consent");
  if (given[RF_FLAG_MULTI] && !choice) rf_cli_usage_error(cli, "--multi needs --option");
  for (int flag = RF_FLAG_PROMPT; flag <= RF_FLAG_REQUIRED; flag++)
    if (given[flag] && !choice && !consent)
      rf_cli_usage_error(cli, "--%s needs --option or --consent", cli->syntax->flags[flag].name);

  rf_question question = {.lang = rf_str_of(flags->lang), .trace = given[RF_FLAG_WHY]};
  if (given[RF_FLAG_TARGET]) question.targets = closed(&flags->targets, ']');
  if (!choice && !consent) return question;

  rf_buffer ask = rf_put_open(flags->options.arena, '{');
  rf_put_text(&ask, "kind", rf_str_of(choice ? "choice" : "consent"));
  rf_put_text(&ask, "prompt", rf_str_of(flags->prompt));
  if (choice) rf_put_json(&ask, "options", closed(&flags->options, ']'));
  if (given[RF_FLAG_EXPLAIN]) rf_put_json(&ask, "explain", closed(&flags->explain, ']'));
  for (int flag = RF_FLAG_MULTI; flag <= RF_FLAG_RISKY; flag++)
    rf_put_flag(&ask, cli->syntax->flags[flag].name, given[flag]);
  question.ask = closed(&ask, '}');
  return question;
}

rf_str rf_question_request(rf_arena *arena, const rf_question *question, rf_str reply) {
  rf_buffer request = rf_put_open(arena, '{');
  rf_put_text(&request, "reply", reply);
  rf_put_text(&request, "lang", question->lang);
  rf_put_json(&request, "ask", question->ask);
  rf_put_json(&request, "targets", question->targets);
  rf_put_json(&request, "state", question->state);
  rf_put_flag(&request, "trace", question->trace);
  return closed(&request, '}');
}
