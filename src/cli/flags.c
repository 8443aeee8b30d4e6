#include "base/tuning.h"
#include "cli/cli.h"
#include "cli/files.h"

#include <ctype.h>
#include <stdlib.h>

enum { CONFIG, PACK, FIRST_SETTING };

/* From FIRST_SETTING on, each is the config key of the same name. */
static const rf_cli_flag COMMON[] = {
    [CONFIG] = {"config", "FILE", "read settings from a JSON file"},
    [PACK] = {"pack", "FILE", "load a language, or add phrases to one; repeatable"},
    {"execute-confidence", "N", "a rule's selection executes from here (0.75)"},
    {"confirm-confidence", "N", "and is confirmed from here (0.55)"},
    {"suggest", NULL, "let an embedding model suggest an option"},
    {"suggest-similarity", "N", "if the reply is at least this similar to it (0.4)"},
    {"suggest-margin", "N", "and this much more than to the next (0.16)"},
    {"classifier", NULL, "let a model weigh unsure replies"},
    {"auto-execute", NULL, "let the model's choice execute"},
    {"auto-execute-confidence", "N", "if it is at least this sure (0.85)"},
    {"auto-execute-reasons", "A,B", "of these ambiguities (no_deterministic_match)"},
    {"repair-turns", "N", "turns in which a choice can be corrected (2)"},
    {"resume-turns", "N", "turns in which a list can be brought back (10)"},
    {"max-attempts", "N", "unclear replies in a row before giving up (4)"},
    {"templates", "JSON", "replacements for the wording, by name"},
};

void rf_cli_start(rf_cli *cli, const rf_cli_syntax *syntax, int argc, char **argv) {
  *cli = (rf_cli){.syntax = syntax,
                  .next = argv + 1,
                  .end = argv + argc,
                  .arena = rf_arena_make(&rf_system_allocator)};
  cli->setup = rf_cli_need(replyfit_setup_new());
  cli->operands = rf_cli_need(RF_NEW_ZEROED(&cli->arena, const char *, (size_t)argc));
}

void rf_cli_finish(rf_cli *cli) {
  replyfit_engine_delete(cli->engine);
  replyfit_setup_delete(cli->setup);
  rf_arena_free(&cli->arena);
}

static void list_flags(const char *title, const rf_cli_flag *flags, size_t count) {
  enum { HELP_COLUMN = 31 };
  if (count) printf("\n%s:\n", title);
  for (const rf_cli_flag *flag = flags; count--; flag++) {
    int width = printf("  --%s%s %s", flags == COMMON && !flag->value ? "[no-]" : "", flag->name,
                       flag->value ? flag->value : "");
    printf("%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", flag->help);
  }
}

static _Noreturn void show_help(rf_cli *cli) {
  const rf_cli_syntax *syntax = cli->syntax;
  printf("Usage: replyfit %s %s\n\n%s", syntax->name, syntax->usage, syntax->about);
  list_flags("Flags", syntax->flags, syntax->flag_count);
  list_flags("Settings", COMMON, RF_COUNT(COMMON));
  puts("\nExamples:");
  rf_cli_print_lines(stdout, "  ", syntax->examples);
  rf_cli_flush();
  rf_cli_finish(cli);
  exit(RF_EXIT_OK);
}

static void check(const rf_cli *cli, replyfit_status status) {
  if (status == REPLYFIT_OK) return;
  if (status == REPLYFIT_OUT_OF_MEMORY) rf_cli_need(NULL);
  rf_cli_print_lines(stderr, "replyfit: ", replyfit_setup_error(cli->setup));
  exit(RF_EXIT_USAGE);
}

static void apply_common(rf_cli *cli, int which, const char *value) {
  if (which >= FIRST_SETTING) {
    char key[32];
    snprintf(key, sizeof key, "%s", COMMON[which].name);
    for (char *dash = key; (dash = strchr(dash, '-'));) *dash = '_';
    if (replyfit_setup_set(cli->setup, key, value) != REPLYFIT_OK)
      rf_cli_usage_error(cli, "--%s: %s", cli->flag, replyfit_setup_error(cli->setup));
    return;
  }
  size_t limit = which == CONFIG ? RF_MAX_CONFIG_BYTES : RF_MAX_PACK_BYTES;
  rf_str file = rf_read_file(&cli->arena, value, limit);
  if (!file.data) exit(RF_EXIT_USAGE);
  if (which == CONFIG)
    check(cli, replyfit_setup_read_config(cli->setup, value, file.data, file.length));
  else check(cli, replyfit_setup_add_pack(cli->setup, value, file.data, file.length));
}

static int find(const rf_cli_flag *flags, size_t count, rf_str name) {
  for (size_t i = 0; i < count; i++)
    if (rf_str_equal(name, rf_str_of(flags[i].name))) return (int)i;
  return -1;
}

static int find_negated_switch(rf_str name) {
  if (name.length < 3 || memcmp(name.data, "no-", 3) != 0) return -1;
  int which = find(COMMON, RF_COUNT(COMMON), (rf_str){name.data + 3, name.length - 3});
  return which >= 0 && !COMMON[which].value ? which : -1;
}

static void take_value(rf_cli *cli, const rf_cli_flag *flag, const char *attached) {
  cli->flag = flag->name;
  cli->value = attached;
  if (!flag->value || attached) return;
  if (cli->next == cli->end) rf_cli_usage_error(cli, "--%s needs a value", flag->name);
  cli->value = *cli->next++;
}

/* "-" is standard input, and "-5" or "-_-" may be a reply. */
static bool is_flag(const char *argument) {
  return argument[0] == '-' && (argument[1] == '-' || isalpha((unsigned char)argument[1]));
}

int rf_cli_next(rf_cli *cli) {
  const rf_cli_syntax *syntax = cli->syntax;
  while (cli->next < cli->end) {
    const char *argument = *cli->next++;
    if (cli->flags_ended || !is_flag(argument)) {
      if (cli->operand_count == syntax->max_operands)
        rf_cli_usage_error(cli, "unexpected argument '%s'", argument);
      cli->operands[cli->operand_count++] = argument;
      continue;
    }
    if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) show_help(cli);
    if (argument[1] != '-') rf_cli_usage_error(cli, "unknown flag '%s'", argument);
    cli->flags_ended = argument[2] == '\0';
    if (cli->flags_ended) continue;

    rf_str name = {argument + 2, strcspn(argument + 2, "=")};
    const char *attached = name.data[name.length] ? name.data + name.length + 1 : NULL;
    int which = find(syntax->flags, syntax->flag_count, name);
    if (which >= 0) {
      take_value(cli, &syntax->flags[which], attached);
      if (attached && !syntax->flags[which].value)
        rf_cli_usage_error(cli, "--%s takes no value", cli->flag);
      return which;
    }
    which = find(COMMON, RF_COUNT(COMMON), name);
    if (which < 0 && !attached) {
      which = find_negated_switch(name);
      attached = "false";
    }
    if (which < 0) rf_cli_usage_error(cli, "unknown flag '%s'", argument);
    take_value(cli, &COMMON[which], attached);
    apply_common(cli, which, cli->value ? cli->value : "true");
  }
  return -1;
}

long rf_cli_integer(const rf_cli *cli, long least, long most) {
  char *end;
  long number = strtol(cli->value, &end, 10);
  if (end == cli->value || *end || number < least || number > most)
    rf_cli_usage_error(cli, "--%s must be a whole number from %ld to %ld, not '%s'", cli->flag,
                       least, most, cli->value);
  return number;
}

double rf_cli_number(const rf_cli *cli, double least, double most) {
  char *end;
  double number = strtod(cli->value, &end);
  if (end == cli->value || *end || !(number >= least && number <= most))
    rf_cli_usage_error(cli, "--%s must be a number from %g to %g, not '%s'", cli->flag, least, most,
                       cli->value);
  return number;
}

const replyfit_engine *rf_cli_engine(rf_cli *cli) {
  if (cli->engine) return cli->engine;
  const char *name;
  for (size_t i = 0; (name = replyfit_variable_name(i)); i++) {
    const char *value = getenv(name);
    if (value) check(cli, replyfit_setup_set_variable(cli->setup, name, value));
  }
  check(cli, replyfit_engine_new(cli->setup, &cli->engine));
  return cli->engine;
}
