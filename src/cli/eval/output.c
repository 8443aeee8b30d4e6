#include "cli/eval/output.h"

#include "cli/cli.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static _Noreturn void cannot_write(const rf_output *output, int exit_code) {
  int cause = errno;
  if (output->draft) unlink(output->draft);
  rf_cli_die(exit_code, "cannot write %s: %s", output->path, strerror(cause));
}

static rf_output open_output(rf_arena *arena, const char *path, int exit_code) {
  struct stat status;
  rf_output output = {.path = path};
  if (lstat(path, &status) != 0 || S_ISREG(status.st_mode))
    output.draft = rf_cli_format(arena, "%s.%ld.part", path, (long)getpid()).data;
  output.file = output.draft ? fopen(output.draft, "wx") : fopen(path, "w");
  if (!output.file) cannot_write(&(rf_output){.path = path}, exit_code);
  return output;
}

static bool starts_with(rf_arena *arena, const char *path, rf_str opening) {
  char *start = rf_cli_need(rf_arena_take(arena, opening.length));
  FILE *file = fopen(path, "r");
  size_t length = file ? fread(start, 1, opening.length, file) : 0;
  if (file) fclose(file);
  return rf_str_equal((rf_str){start, length}, opening);
}

void rf_output_check(rf_arena *arena, const char *path, const char *opening) {
  struct stat status;
  if (strcmp(path, "-") == 0 || !*path)
    rf_cli_die(RF_EXIT_USAGE, "give the name of a file to write, not '%s'", path);
  if (stat(path, &status) != 0) {
    rf_output trial = open_output(arena, path, RF_EXIT_USAGE);
    fclose(trial.file);
    if (trial.draft) unlink(trial.draft);
  } else if (S_ISDIR(status.st_mode)) {
    rf_cli_die(RF_EXIT_USAGE, "cannot write %s: it is a folder", path);
  } else if (S_ISREG(status.st_mode) && status.st_size &&
             !starts_with(arena, path, rf_str_of(opening))) {
    rf_cli_die(RF_EXIT_USAGE, "%s holds something else; remove it, or name another file", path);
  }
}

rf_output rf_output_open(rf_arena *arena, const char *path) {
  return open_output(arena, path, RF_EXIT_FAILED);
}

void rf_output_close(rf_output *output) {
  bool failed = ferror(output->file);
  if (fclose(output->file) != 0 || failed || (output->draft && rename(output->draft, output->path)))
    cannot_write(output, RF_EXIT_FAILED);
}
