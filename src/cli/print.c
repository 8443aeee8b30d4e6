#include "cli/cli.h"
#include "dialog/speakable.h"
#include "text/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

void rf_cli_write(FILE *out, rf_str text) {
  for (size_t at = 0; at < text.length;) {
    uint32_t c = rf_utf8_next(text, &at);
    char bytes[4];
    if (c == '\n') fputs("\\n", out);
    else if (c == '\t') fputs("\\t", out);
    else if (rf_breaks_the_line(c)) fprintf(out, "\\u%04x", (unsigned)c);
    else fwrite(bytes, 1, rf_utf8_put(bytes, c), out);
  }
}

/* Needs no memory for a short message, so that it can report a lack of it. */
__attribute__((format(printf, 2, 0))) static void print(FILE *out, const char *format,
                                                        va_list arguments) {
  char small[1024];
  va_list again;
  va_copy(again, arguments);
  /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): misfires when given several files. */
  int printed = vsnprintf(small, sizeof small, format, arguments);
  size_t length = printed < 0 ? 0 : (size_t)printed;
  char *large = length < sizeof small ? NULL : malloc(length + 1);
  if (large) vsnprintf(large, length + 1, format, again);
  else if (length >= sizeof small) length = sizeof small - 1;
  va_end(again);

  const char *text = large ? large : small;
  size_t before = strspn(format, "\n"), after = 0;
  for (size_t end = strlen(format); end > before && format[end - 1] == '\n'; end--) after++;
  if (before + after <= length) {
    fwrite(text, 1, before, out);
    rf_cli_write(out, (rf_str){text + before, length - before - after});
    while (after--) fputc('\n', out);
  }
  free(large);
}

void rf_cli_printf(FILE *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print(out, format, arguments);
  va_end(arguments);
}

rf_str rf_cli_format(rf_arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  int length = vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  char *text = rf_cli_need(length < 0 ? NULL : rf_arena_take(arena, (size_t)length + 1));
  va_start(arguments, format);
  vsnprintf(text, (size_t)length + 1, format, arguments);
  va_end(arguments);
  return (rf_str){text, (size_t)length};
}

void rf_cli_print_lines(FILE *out, const char *prefix, const char *text) {
  while (*text) {
    size_t length = strcspn(text, "\n");
    rf_cli_printf(out, "%s%.*s\n", prefix, (int)length, text);
    text += length + (text[length] != '\0');
  }
}

__attribute__((format(printf, 1, 0))) static void report(const char *format, va_list arguments) {
  flockfile(stderr);
  fputs("replyfit: ", stderr);
  print(stderr, format, arguments);
  fputc('\n', stderr);
  funlockfile(stderr);
}

void rf_cli_error(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(format, arguments);
  va_end(arguments);
}

void rf_cli_die(int exit_code, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(format, arguments);
  va_end(arguments);
  exit(exit_code);
}

void rf_cli_usage_error(const rf_cli *cli, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(format, arguments);
  va_end(arguments);
  fprintf(stderr, "Try 'replyfit %s --help'.\n", cli->syntax->name);
  exit(RF_EXIT_USAGE);
}

void *rf_cli_need(const void *memory) {
  if (!memory) rf_cli_die(RF_EXIT_FAILED, "out of memory");
  return (void *)memory;
}

void rf_cli_flush(void) {
  if (fflush(stdout) != 0 || ferror(stdout))
    rf_cli_die(RF_EXIT_FAILED, "cannot write to standard output: %s", strerror(errno));
}

void rf_cli_style(rf_style style) {
  static const char *const CODES[] = {
      [RF_PLAIN] = "0",     [RF_BOLD] = "0;1", [RF_DIM] = "0;2",  [RF_GREEN] = "0;32",
      [RF_YELLOW] = "0;33", [RF_RED] = "0;31", [RF_CYAN] = "0;36"};
  const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
  if ((refusal && *refusal) || (terminal && strcmp(terminal, "dumb") == 0)) return;
  int cause = errno; /* of a failed write, which rf_cli_flush has yet to report */
  bool wanted = isatty(STDOUT_FILENO);
  errno = cause;
  if (wanted) printf("\033[%sm", CODES[style]);
}
