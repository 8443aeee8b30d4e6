/* The input is a file for `replyfit eval` and, after a line "--- baseline", an earlier report. It
 * is also read as the lines of `replyfit run`, the first three of which are a request's Host,
 * Origin and Authorization. No model is called, and no socket is opened. */
#include <unistd.h>

#include "cli/cli.h"
#include "cli/fields.h"
#include "cli/files.h"
#include "fuzz.h"
#include "server/guard.h"

#define TOKEN "zq-81f3"

typedef enum file { CASES, BASELINE, OUTPUT, FILE_COUNT } file;

/* The files have no names, so a crash leaves none behind. */
static int descriptors[FILE_COUNT];
static char paths[FILE_COUNT][32];

static void open_files(void) {
  for (file which = 0; which < FILE_COUNT; which++) {
    FILE *stream = tmpfile();
    REQUIRE(stream);
    descriptors[which] = fileno(stream);
    snprintf(paths[which], sizeof paths[which], "/dev/fd/%d", descriptors[which]);
  }
  REQUIRE(dup2(descriptors[OUTPUT], STDOUT_FILENO) >= 0);
}

/* Outside Linux, whoever opens the path shares our place in the file. */
static char *from_start(file which) {
  REQUIRE(lseek(descriptors[which], 0, SEEK_SET) == 0);
  return paths[which];
}

static void fill(file which, rf_str bytes) {
  REQUIRE(ftruncate(descriptors[which], 0) == 0);
  REQUIRE(pwrite(descriptors[which], bytes.data, bytes.length, 0) == (ssize_t)bytes.length);
  from_start(which);
}

/* What eval prints with up to two more flags; NULL data if it refuses a file. */
static rf_str evaluate(rf_arena *arena, rf_str baseline, char *flag, char *other_flag) {
  char *arguments[7] = {"eval", from_start(CASES), flag, other_flag};
  int count = other_flag ? 4 : 3;
  if (baseline.length) {
    fill(BASELINE, baseline);
    arguments[count++] = "--no-worse";
    arguments[count++] = "--baseline";
    arguments[count++] = paths[BASELINE];
  }
  fill(OUTPUT, RF_STR(""));
  if (rf_cli_eval(count, arguments) == RF_EXIT_USAGE) return (rf_str){0};
  rf_str printed = rf_read_file(arena, from_start(OUTPUT), SIZE_MAX);
  REQUIRE(printed.data && is_utf8(printed));
  return printed;
}

static void require_no_change(rf_arena *arena, rf_str json) {
  static const char *const NOTHING[][2] = {
      {"new", "0"}, {"gone", "0"}, {"worse", "[]"}, {"better", "[]"}, {"changed", "[]"}};
  REQUIRE(is_json(json));
  rf_str again = evaluate(arena, json, "--json", "--failures");
  REQUIRE(again.data && is_json(again));
  rf_json since = rf_json_member(rf_json_open(arena, again), "baseline");
  for (size_t i = 0; i < RF_COUNT(NOTHING); i++)
    REQUIRE(rf_str_equal(rf_field_json(since, NOTHING[i][0]), rf_str_of(NOTHING[i][1])));
}

static void evaluate_all_ways(rf_arena *arena, rf_str input) {
  fill(CASES, take_until(&input, "\n--- baseline\n"));
  const rf_str baseline = input, json = evaluate(arena, baseline, "--json", NULL);
  if (!json.data) return;
  REQUIRE(is_json(json));
  /* A baseline can make turns void, which the report then leaves out. */
  if (!baseline.length) require_no_change(arena, json);
  /* The page decides every case again for each threshold, so only some inputs get one. */
  bool with_page = rf_hash(json.data, json.length) % 8 == 0;
  REQUIRE(evaluate(arena, baseline, "--failures", with_page ? "--html=/dev/null" : NULL).data);
}

/* `run` exits at the sight of UTF-32. */
static bool may_be_utf32(rf_str bytes) {
  return bytes.length >= 4 && (!memcmp(bytes.data, "\0", 2) || !memcmp(bytes.data + 2, "\0", 2));
}

static void read_lines(rf_arena *arena, rf_str input) {
  fill(CASES, input);
  rf_lines lines;
  rf_lines_open(&lines, arena, paths[CASES]);
  size_t before = 0;
  for (rf_str line; rf_lines_next(&lines, &line); before = lines.number) {
    REQUIRE(lines.number > before && line.length && !memchr(line.data, '\n', line.length));
    REQUIRE(lines.encoding == RF_UTF8 || is_utf8(line));
  }
  rf_lines_close(&lines);
}

/* In memory of its own, so that reading past its end is seen. */
static char *take_header(rf_str *input) {
  rf_str line = take_until(input, "\n");
  char *header = calloc(line.length + 1, 1);
  REQUIRE(header);
  return memcpy(header, line.data, line.length);
}

static void check_headers(rf_str input) {
  const char *origins[] = {"https://shop.example"}, *hosts[] = {"bot.example"};
  const rf_guard guard = {TOKEN, {origins, 1}, {hosts, 1}, .checks_host = true};
  char *host = take_header(&input), *origin = take_header(&input), *key = take_header(&input);
  if (rf_guard_accepts_host(&guard, host)) REQUIRE(*host);
  if (rf_is_origin(origin) || rf_guard_accepts_origin(&guard, origin, host))
    REQUIRE(strstr(origin, "://"));
  if (rf_guard_accepts_token(&guard, key)) REQUIRE(strcmp(strrchr(key, ' '), " " TOKEN) == 0);
  free(host);
  free(origin);
  free(key);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!*paths[CASES]) open_files();
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  const rf_str input = {(const char *)data, size};
  evaluate_all_ways(&arena, input);
  if (!may_be_utf32(input)) read_lines(&arena, input);
  check_headers(input);
  rf_arena_free(&arena);
  return 0;
}
