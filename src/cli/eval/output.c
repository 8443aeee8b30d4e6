#include "cli/eval/output.h"

#include "cli/cli.h"
#include "cli/eval/load.h"
#include "cli/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static rf_str last_line_for(const rf_output *output, rf_arena *arena, rf_str text) {
  return rf_cli_format(arena, "%s replyfit eval %016" PRIx64 "%s\n", output->comment_start,
                       rf_fingerprint(text), output->comment_end);
}

static bool is_untouched(const rf_output *output, rf_arena *arena) {
  const rf_str all = rf_read_file(arena, output->path, RF_MAX_EVAL_FILE_BYTES);
  const size_t last = last_line_for(output, arena, RF_STR("")).length;
  if (all.length < last) return false;
  const rf_str text = {all.data, all.length - last};
  return rf_str_equal((rf_str){all.data + text.length, last}, last_line_for(output, arena, text));
}

/* What takes the path's place once it is whole; NULL for a link, a pipe or a device. */
static const char *draft_for(rf_arena *arena, const char *path) {
  struct stat status;
  if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) return NULL;
  return rf_cli_format(arena, "%s.%ld.part", path, (long)getpid()).data;
}

void rf_output_check(const rf_output *output, rf_arena *arena) {
  const char *path = output->path;
  struct stat status = {0};
  if (strcmp(path, "-") == 0 || !*path)
    rf_cli_die(RF_EXIT_USAGE, "give the name of a file to write, not '%s'", path);
  if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
    rf_cli_die(RF_EXIT_USAGE, "cannot write %s: it is a folder", path);
  if (S_ISREG(status.st_mode) && status.st_size && !is_untouched(output, arena))
    rf_cli_die(RF_EXIT_USAGE, "%s was edited or is not eval's; remove it, or name another file",
               path);
  const char *draft = draft_for(arena, path);
  if (!draft) return;
  FILE *trial = fopen(draft, "wx");
  if (!trial) rf_cli_die(RF_EXIT_USAGE, "cannot write %s: %s", path, strerror(errno));
  fclose(trial);
  unlink(draft);
}

void rf_output_open(rf_output *output) {
  output->stream = rf_cli_need(open_memstream(&output->text, &output->length));
}

void rf_output_close(rf_output *output, rf_arena *arena) {
  if (fflush(output->stream) != 0) rf_cli_need(NULL);
  const rf_str last = last_line_for(output, arena, (rf_str){output->text, output->length});
  bool is_whole = fputs(last.data, output->stream) != EOF && !ferror(output->stream);
  if (fclose(output->stream) != 0 || !is_whole) rf_cli_need(NULL);
  const rf_str text = {output->text, output->length};
  const char *path = output->path, *draft = draft_for(arena, path);
  bool written = draft ? rf_write_file(draft, text, true) && rename(draft, path) == 0
                       : rf_write_file(path, text, false);
  int cause = errno;
  free(output->text);
  if (written) return;
  if (draft) unlink(draft);
  rf_cli_die(RF_EXIT_FAILED, "cannot write %s: %s", path, strerror(cause));
}
