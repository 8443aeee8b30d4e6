#include "api/setup.h"
#include "base/tuning.h"
#include "cli/eval/load.h"
#include "cli/eval/page.h"
#include "cli/files.h"
#include "cli/pack.h"
#include "cli/reach.h"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

/* What tools/generate_cldr.py writes beside a pack. It needs no examples of its own. */
static const char GENERATED[] = "cldr.pack";

static const rf_cli_flag FLAGS[] = {{"strict", NULL, "fail if a line is reached by no example"}};

static const rf_cli_syntax SYNTAX = {
    .name = "pack check",
    .usage = "[FLAGS] FILE|FOLDER...",
    .about = "Checks each NAME.pack, then plays the NAME.csv or else the examples.csv beside\n"
             "it in its language. Every mistake is given with its file and line, and so is\n"
             "every line that no example reaches. A folder stands for the *.pack files in it\n"
             "and in its own folders.\n",
    .examples = "replyfit pack check lang/sv\n"
                "replyfit pack check --strict team-phrases.pack\n",
    .flags = FLAGS,
    .flag_count = RF_COUNT(FLAGS),
    .max_operands = SIZE_MAX,
};

/* Returns whether --strict is among them. */
static bool read_flags(rf_cli *cli, int argc, char **argv) {
  bool strict = false;
  rf_cli_start(cli, &SYNTAX, argc, argv);
  while (rf_cli_next(cli) >= 0) strict = true;
  return strict;
}

static rf_str folder_of(const char *path) {
  const char *slash = strrchr(path, '/');
  return (rf_str){path, slash ? (size_t)(slash - path) + 1 : 0};
}

static const char *beside(rf_arena *arena, const char *pack, const char *name) {
  return rf_path(arena, rf_cli_need(rf_arena_copy(arena, folder_of(pack)).data), name, "");
}

static bool is_generated(const char *path) {
  return strcmp(path + folder_of(path).length, GENERATED) == 0;
}

static size_t list_unreached(rf_cli *cli, const char *pack, const rf_cases *cases) {
  if (is_generated(pack)) return 0;
  const replyfit_engine *engine = rf_cli_engine(cli);
  const rf_pack_source *sources = cli->setup->packs;
  size_t count = cli->setup->pack_count;
  /* Only the generated pack may have been added after this one. */
  size_t subject = count - (is_generated(sources[count - 1].name.data) ? 2 : 1);
  rf_reach *reach = rf_reach_new(&cli->arena, &engine->library, sources, count, subject);
  for (size_t i = 0; i < cases->count; i++)
    rf_reach_example(reach, engine, cases->items[i].request);
  return rf_reach_print(reach, pack);
}

/* NAME.pack may have a NAME.csv of its own. */
static const char *examples_of(rf_arena *arena, const char *pack) {
  const char *name = pack + folder_of(pack).length, *dot = strrchr(name, '.');
  rf_buffer own = rf_buffer_make(arena);
  rf_buffer_add(&own, (rf_str){pack, dot ? (size_t)(dot - pack) : strlen(pack)});
  rf_buffer_add_text(&own, ".csv");
  const char *path = rf_cli_need(rf_buffer_text(&own).data);
  return access(path, F_OK) == 0 ? path : beside(arena, pack, "examples.csv");
}

static bool load_examples(rf_cli *cli, rf_cases *cases, const char *path, rf_str tag) {
  if (!rf_load_cases(cases, &cli->arena, rf_cli_engine(cli), path, tag)) return false;
  if (cases->first_unlabelled_line) rf_cli_error("%s needs the column \"expected\"", path);
  return !cases->first_unlabelled_line;
}

static size_t list_failures(rf_cli *cli, const rf_cases *cases, const char *path) {
  const rf_decider rules = rf_decider_make(rf_cli_engine(cli), false);
  rf_results results = {rf_cli_need(RF_NEW(&cli->arena, rf_result, cases->count)), 0};
  size_t failures = 0;
  rf_score_file(&rules, &cli->arena, path, cases, &results, cases->count);
  RF_FOR_RESULTS (r, results) {
    if (!rf_result_failure(r)) continue;
    rf_print_turn(&cli->arena, r, (rf_str){0});
    failures++;
  }
  return failures;
}

static bool play_examples(rf_cli *cli, const char *pack, rf_str text, bool strict) {
  const char *path = examples_of(&cli->arena, pack);
  if (access(path, F_OK) != 0) {
    bool passed = !strict || !list_unreached(cli, pack, &(rf_cases){0});
    rf_cli_printf(stdout, "%s: %s, with no examples.csv beside it\n", pack,
                  passed ? "ok" : "fails --strict");
    return passed;
  }
  rf_cases cases;
  if (!load_examples(cli, &cases, path, rf_cli_pack_tag(&cli->arena, text))) return false;
  /* These come first, so that a long list of them pushes no failure off the screen. */
  bool falls_short = list_unreached(cli, pack, &cases) && strict;
  size_t failures = list_failures(cli, &cases, path);
  if (failures)
    rf_cli_printf(stdout, "%s: %zu of %zu examples failed\n", pack, failures, cases.count);
  else
    rf_cli_printf(stdout, "%s: %s all %zu examples pass\n", pack,
                  falls_short ? "fails --strict, though" : "ok, and", cases.count);
  return !failures && !falls_short;
}

/* Returns its text, or none if it has mistakes. A generated pack need not make a language whole. */
static rf_str add_checked(rf_cli *cli, const char *path) {
  rf_str text = rf_read_file(&cli->arena, path, RF_MAX_PACK_BYTES);
  if (!text.data ||
      ((is_generated(path) ||
        replyfit_setup_check_pack(cli->setup, path, text.data, text.length) == REPLYFIT_OK) &&
       replyfit_setup_add_pack(cli->setup, path, text.data, text.length) == REPLYFIT_OK))
    return text;
  rf_cli_print_lines(stdout, "", replyfit_setup_error(cli->setup));
  return (rf_str){0};
}

static bool add_generated_beside(rf_cli *cli, const char *pack) {
  const char *path = beside(&cli->arena, pack, GENERATED);
  return is_generated(pack) || access(path, F_OK) != 0 || add_checked(cli, path).data;
}

/* The flags are read afresh for each pack, so that one pack's phrases never help another. */
static bool check_pack(int argc, char **argv, const char *path) {
  rf_cli cli;
  bool strict = read_flags(&cli, argc, argv);
  rf_str text = add_checked(&cli, path);
  bool passed =
      text.data && add_generated_beside(&cli, path) && play_examples(&cli, path, text, strict);
  rf_cli_flush();
  rf_cli_finish(&cli);
  return passed;
}

static bool is_checked_with_another(const glob_t *found, const char *path) {
  for (size_t i = 0; is_generated(path) && i < found->gl_pathc; i++)
    if (found->gl_pathv[i] != path && rf_str_equal(folder_of(found->gl_pathv[i]), folder_of(path)))
      return true;
  return false;
}

static bool check_folder(int argc, char **argv, rf_arena *arena, const char *folder) {
  rf_buffer escaped = rf_buffer_make(arena);
  for (const char *c = folder; *c; c++) {
    if (strchr("*?[\\", *c)) rf_buffer_add_char(&escaped, '\\');
    rf_buffer_add_char(&escaped, *c);
  }
  const char *root = rf_cli_need(rf_buffer_text(&escaped).data);
  glob_t found = {0};
  glob(rf_path(arena, root, "*", ".pack"), 0, NULL, &found);
  glob(rf_path(arena, root, "*/*", ".pack"), GLOB_APPEND, NULL, &found);
  bool passed = found.gl_pathc > 0;
  if (!passed) rf_cli_error("%s holds no .pack file", folder);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    const char *path = found.gl_pathv[i];
    if (!is_checked_with_another(&found, path) && !check_pack(argc, argv, path)) passed = false;
  }
  globfree(&found);
  return passed;
}

int rf_cli_pack_check(int argc, char **argv) {
  rf_cli cli;
  read_flags(&cli, argc, argv);
  if (!cli.operand_count) rf_cli_usage_error(&cli, "give a pack file or a folder of them");
  bool passed = true;
  for (size_t i = 0; i < cli.operand_count; i++) {
    const char *path = cli.operands[i];
    struct stat status;
    bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    if (!(is_folder ? check_folder(argc, argv, &cli.arena, path) : check_pack(argc, argv, path)))
      passed = false;
  }
  rf_cli_finish(&cli);
  return passed ? RF_EXIT_OK : RF_EXIT_FAILED;
}
