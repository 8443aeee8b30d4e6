#include "cli/question.h"

#include "cli/fields.h"
#include "cli/now.h"

rf_question_flags rf_question_flags_make(rf_arena *arena) {
  return (rf_question_flags){.options = rf_put_open(arena, '['),
                             .explain = rf_put_open(arena, '['),
                             .targets = rf_put_open(arena, '[')};
}

static rf_str closed(rf_buffer *out, char bracket) {
  rf_str json = rf_put_close(out, bracket);
  rf_cli_need(json.data);
  return json;
}

static void close_option(rf_question_flags *flags) {
  rf_buffer *list = flags->open_list;
  if (!list) return;
  rf_buffer option = rf_put_open(list->arena, '{');
  rf_put_text(&option, "label", rf_str_of(flags->open_label));
  rf_put_flag(&option, "recommended", flags->is_recommended);
  rf_put_flag(&option, "risky", flags->is_risky);
  if (flags->attributes.length > 1)
    rf_put_json(&option, "attributes", closed(&flags->attributes, '}'));
  if (flags->examples.length > 1) rf_put_json(&option, "examples", closed(&flags->examples, ']'));
  rf_json_write_comma(list);
  rf_buffer_add(list, closed(&option, '}'));
}

static void open_option(rf_question_flags *flags, rf_buffer *list, const char *label) {
  close_option(flags);
  flags->open_list = list;
  flags->open_label = label;
  flags->is_recommended = flags->is_risky = false;
  flags->attributes = rf_put_open(list->arena, '{');
  flags->examples = rf_put_open(list->arena, '[');
}

static bool is_number_or_flag(rf_arena *arena, rf_str text) {
  rf_json json = rf_json_open(arena, text);
  rf_json_type type = rf_json_peek(&json);
  return (type == RF_JSON_NUMBER || type == RF_JSON_BOOL) &&
         rf_json_skip(&json).length == text.length;
}

static void add_attribute(const rf_cli *cli, rf_question_flags *flags, const char *pair) {
  const char *equals = strchr(pair, '=');
  if (!flags->open_list)
    rf_cli_usage_error(cli, "--attribute must follow an --option or a --target");
  if (!equals || equals == pair)
    rf_cli_usage_error(cli, "--attribute must be NAME=VALUE, not '%s'", pair);
  rf_arena *arena = flags->attributes.arena;
  const char *name =
      rf_cli_need(rf_arena_copy(arena, (rf_str){pair, (size_t)(equals - pair)}).data);
  rf_str value = rf_str_of(equals + 1);
  if (is_number_or_flag(arena, value)) rf_put_json(&flags->attributes, name, value);
  else rf_put_text(&flags->attributes, name, value);
}

static void check_follows_option(const rf_cli *cli, const rf_question_flags *flags) {
  if (flags->open_list != &flags->options)
    rf_cli_usage_error(cli, "--%s must follow an --option", cli->flag);
}

/* After a call it is that call's, and else the whole question's. */
static void mark_risky(rf_question_flags *flags) {
  flags->is_risky = flags->given[RF_FLAG_CALL] && flags->open_list == &flags->options;
  flags->given[RF_FLAG_RISKY] = !flags->is_risky;
}

void rf_question_flags_take(const rf_cli *cli, rf_question_flags *flags, int flag) {
  const char *value = cli->value;
  flags->given[flag] = true;
  switch (flag) {
  case RF_FLAG_OPTION:
  case RF_FLAG_CALL: open_option(flags, &flags->options, value); break;
  case RF_FLAG_TARGET: open_option(flags, &flags->targets, value); break;
  case RF_FLAG_ATTRIBUTE: add_attribute(cli, flags, value); break;
  case RF_FLAG_EXAMPLE:
    check_follows_option(cli, flags);
    rf_put_item(&flags->examples, rf_str_of(value));
    break;
  case RF_FLAG_RECOMMENDED:
    check_follows_option(cli, flags);
    flags->is_recommended = true;
    break;
  case RF_FLAG_EXPLAIN: rf_put_item(&flags->explain, rf_str_of(value)); break;
  case RF_FLAG_PROMPT: flags->prompt = value; break;
  case RF_FLAG_RISKY: mark_risky(flags); break;
  case RF_FLAG_SAID: flags->said = value; break;
  case RF_FLAG_ID: flags->id = value; break;
  case RF_FLAG_EXPIRES: flags->expires = rf_now_of_flag(cli, value); break;
  case RF_FLAG_LANG: flags->lang = value; break;
  case RF_FLAG_NOW: flags->now = rf_now_of_flag(cli, value); break;
  default: break;
  }
}

/* The flag that says what kind of question it is, or -1. */
static int checked_kind(const rf_cli *cli, const bool *given) {
  const rf_cli_flag *names = cli->syntax->flags;
  int kind = -1;
  for (int flag = RF_FLAG_OPTION; flag <= RF_FLAG_SAID; flag++) {
    if (given[flag] && kind >= 0)
      rf_cli_usage_error(cli, "give --%s or --%s, not both", names[kind].name, names[flag].name);
    if (given[flag]) kind = flag;
  }
  if (given[RF_FLAG_RISKY] && kind != RF_FLAG_CONSENT && kind != RF_FLAG_SAID)
    rf_cli_usage_error(cli, "--risky needs --consent or --said, or must follow a --call");
  if (given[RF_FLAG_PROMPT] && kind == RF_FLAG_SAID)
    rf_cli_usage_error(cli, "give --said or --prompt, not both");
  bool may_list = kind == RF_FLAG_OPTION || kind == RF_FLAG_SAID;
  if (given[RF_FLAG_MULTI] && !may_list) rf_cli_usage_error(cli, "--multi needs --option");
  if (given[RF_FLAG_LETTERED] && !may_list) rf_cli_usage_error(cli, "--lettered needs --option");
  if (given[RF_FLAG_TOPICS] && !may_list) rf_cli_usage_error(cli, "--topics needs --option");
  for (int flag = RF_FLAG_PROMPT; flag <= RF_FLAG_REQUIRED; flag++)
    if (given[flag] && kind < 0)
      rf_cli_usage_error(cli, "--%s needs --option or --consent", names[flag].name);
  return kind;
}

rf_question rf_question_from_flags(const rf_cli *cli, rf_question_flags *flags) {
  static const char *const KINDS[] = {[RF_FLAG_OPTION] = "choice",
                                      [RF_FLAG_CONSENT] = "consent",
                                      [RF_FLAG_CALL] = "approval",
                                      [RF_FLAG_SAID] = NULL};
  const bool *given = flags->given;
  int kind = checked_kind(cli, given);
  close_option(flags);
  rf_question question = {
      .lang = rf_str_of(flags->lang), .now = flags->now, .trace = given[RF_FLAG_WHY]};
  if (given[RF_FLAG_TARGET]) question.targets = closed(&flags->targets, ']');
  if (kind < 0) return question;

  rf_buffer ask = rf_put_open(flags->options.arena, '{');
  rf_put_text(&ask, "kind", rf_str_of(KINDS[kind]));
  rf_put_text(&ask, "said", rf_str_of(flags->said));
  rf_put_text(&ask, "id", rf_str_of(flags->id || kind != RF_FLAG_CALL ? flags->id : "calls"));
  rf_put_text(&ask, "expires", flags->expires);
  rf_put_text(&ask, "prompt", rf_str_of(flags->prompt));
  if (kind == RF_FLAG_OPTION || kind == RF_FLAG_CALL)
    rf_put_json(&ask, "options", closed(&flags->options, ']'));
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
  rf_put_text(&request, "now", question->now);
  rf_put_json(&request, "ask", question->ask);
  rf_put_json(&request, "targets", question->targets);
  rf_put_json(&request, "state", question->state);
  rf_put_flag(&request, "trace", question->trace);
  return closed(&request, '}');
}
