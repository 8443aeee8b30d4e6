/* The user's files, written whole, and read whole or a line at a time. To read, the path "-" is
 * standard input. */
#ifndef RF_CLI_FILES_H
#define RF_CLI_FILES_H

#include "base/arena.h"

/* A file's bytes. Its data is NULL, and the cause has been reported, if it cannot be read or holds
 * more than `limit`. */
rf_str rf_read_file(rf_arena *arena, const char *path, size_t limit);

/* If `is_new`, the file must not exist yet, and is removed again if it cannot be written whole. On
 * failure errno holds the cause. */
bool rf_write_file(const char *path, rf_str text, bool is_new);

/* FOLDER/NAMESUFFIX */
const char *rf_path(rf_arena *arena, const char *folder, const char *name, const char *suffix);

typedef enum rf_encoding { RF_ENCODING_UNKNOWN, RF_UTF8, RF_UTF16_LE, RF_UTF16_BE } rf_encoding;

/* JSON Lines, in bounded memory. */
typedef struct rf_lines {
  const char *path;
  size_t number; /* of the line returned last */
  int descriptor;
  rf_encoding encoding;
  char *text; /* UTF-8; no line ends between `start` and `searched` */
  size_t start, searched, end;
  unsigned char *raw; /* bytes that are not yet in `text` */
  size_t raw_length;
  bool skipping, ended;
} rf_lines;

/* Both exit if the file cannot be read. */
void rf_lines_open(rf_lines *lines, rf_arena *arena, const char *path);

/* The next line that is not blank, valid until the next call. A line longer than a request may be
 * is returned as soon as that is known, and its remainder is dropped. Standard output is flushed
 * before waiting for input. */
bool rf_lines_next(rf_lines *lines, rf_str *line);

void rf_lines_close(rf_lines *lines);

#endif
