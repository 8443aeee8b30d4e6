#include "cli/files.h"

#include "base/buffer.h"
#include "cli/cli.h"
#include "text/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { CHUNK = 256 * 1024 };

static int open_input(const char *path) {
  return strcmp(path, "-") == 0 ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
}

static void close_input(int descriptor) {
  if (descriptor > STDIN_FILENO) close(descriptor);
}

/* A host may hand over a pipe that does not block. */
static ssize_t read_some(int descriptor, void *into, size_t room) {
  for (;;) {
    ssize_t count = read(descriptor, into, room);
    if (count >= 0 || (errno != EINTR && errno != EAGAIN)) return count;
    poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, -1);
  }
}

rf_str rf_read_file(rf_arena *arena, const char *path, size_t limit) {
  int descriptor = open_input(path);
  rf_buffer bytes = rf_buffer_make(arena);
  ssize_t count = descriptor < 0 ? -1 : 1;
  while (count > 0 && bytes.length <= limit) {
    rf_cli_need(rf_buffer_reserve(&bytes, CHUNK) ? bytes.data : NULL);
    count = read_some(descriptor, bytes.data + bytes.length, CHUNK);
    if (count > 0) bytes.length += (size_t)count;
  }
  if (count < 0) rf_cli_error("cannot read %s: %s", path, strerror(errno));
  if (count > 0) rf_cli_error("%s is larger than the limit of %zu bytes", path, limit);
  close_input(descriptor);
  return count == 0 ? rf_buffer_text(&bytes) : (rf_str){0};
}

bool rf_write_file(const char *path, rf_str text, bool is_new) {
  FILE *file = fopen(path, is_new ? "wx" : "w");
  if (!file) return false;
  bool written = fwrite(text.data, 1, text.length, file) == text.length;
  if (fclose(file) == 0 && written) return true;
  int cause = errno;
  if (is_new) unlink(path);
  errno = cause;
  return false;
}

const char *rf_path(rf_arena *arena, const char *folder, const char *name, const char *suffix) {
  rf_buffer path = rf_buffer_make(arena);
  rf_buffer_add_text(&path, folder);
  if (path.length && path.data[path.length - 1] != '/') rf_buffer_add_char(&path, '/');
  rf_buffer_add_text(&path, name);
  rf_buffer_add_text(&path, suffix);
  return rf_cli_need(rf_buffer_text(&path).data);
}

static _Noreturn void cannot_read(const rf_lines *lines, const char *cause) {
  const char *name = strcmp(lines->path, "-") == 0 ? "standard input" : lines->path;
  rf_cli_die(RF_EXIT_USAGE, "cannot read %s: %s", name, cause);
}

void rf_lines_open(rf_lines *lines, rf_arena *arena, const char *path) {
  *lines = (rf_lines){.path = path, .descriptor = open_input(path)};
  if (lines->descriptor < 0) cannot_read(lines, strerror(errno));
  /* Room for the longest line and one more chunk, which grows by half if it is UTF-16. Pages that
   * no line reaches are never touched. */
  lines->text = rf_cli_need(rf_arena_take(arena, REPLYFIT_MAX_REQUEST_BYTES + 2 * CHUNK));
  lines->raw = rf_cli_need(rf_arena_take(arena, CHUNK));
}

void rf_lines_close(rf_lines *lines) { close_input(lines->descriptor); }

/* JSON starts with ASCII, so without a BOM the place of the zero byte gives UTF-16 away. */
static rf_encoding detect_encoding(const rf_lines *lines) {
  const unsigned char *b = lines->raw;
  if (lines->raw_length < 2) return lines->ended ? RF_UTF8 : RF_ENCODING_UNKNOWN;
  bool little = (b[0] == 0xFF && b[1] == 0xFE) || (b[0] && !b[1]);
  if (lines->raw_length >= 4 && (little ? !b[2] && !b[3] : !b[0] && !b[1] && b[3]))
    cannot_read(lines, "it is UTF-32; save it as UTF-8");
  if (little) return RF_UTF16_LE;
  return (b[0] == 0xFE && b[1] == 0xFF) || (!b[0] && b[1]) ? RF_UTF16_BE : RF_UTF8;
}

static uint32_t unit_at(const rf_lines *lines, size_t at) {
  uint32_t first = lines->raw[at], second = lines->raw[at + 1];
  return lines->encoding == RF_UTF16_LE ? second << 8 | first : first << 8 | second;
}

/* Half a character stays in `raw` for the next read. */
static void convert_utf16(rf_lines *lines) {
  size_t at = 0;
  for (; at + 2 <= lines->raw_length; at += 2) {
    uint32_t c = unit_at(lines, at);
    if ((c & 0xFC00) == 0xD800) {
      bool has_next = at + 4 <= lines->raw_length;
      if (!has_next && !lines->ended) break;
      if (has_next && (unit_at(lines, at + 2) & 0xFC00) == 0xDC00) {
        at += 2;
        c = 0x10000 + ((c & 0x3FF) << 10 | (unit_at(lines, at) & 0x3FF));
      }
    }
    lines->end += rf_utf8_put(lines->text + lines->end, c >= 0xD800 && c <= 0xDFFF ? 0xFFFD : c);
  }
  lines->raw_length -= at;
  memmove(lines->raw, lines->raw + at, lines->raw_length);
}

/* A lone CR may be a space within a request. Between `}` and `{` it can only end a line. */
static void mend_line_ends(rf_lines *lines) {
  char *end = lines->text + lines->end;
  char *at = lines->text + (lines->searched > 1 ? lines->searched - 1 : 1);
  for (; at + 1 < end && (at = memchr(at, '\r', (size_t)(end - at - 1))); at++) {
    if (at[-1] != '}' || at[1] != '{') continue;
    *at = '\n';
    if (at < lines->text + lines->searched) lines->searched--;
  }
}

static void fill(rf_lines *lines) {
  if (lines->start) memmove(lines->text, lines->text + lines->start, lines->end - lines->start);
  lines->searched = lines->end -= lines->start;
  lines->start = 0;

  rf_cli_flush();
  bool direct = lines->encoding == RF_UTF8;
  void *into = direct ? (void *)(lines->text + lines->end) : lines->raw + lines->raw_length;
  ssize_t count = read_some(lines->descriptor, into, CHUNK - lines->raw_length);
  if (count < 0) cannot_read(lines, strerror(errno));
  lines->ended = count == 0;
  *(direct ? &lines->end : &lines->raw_length) += (size_t)count;

  if (lines->encoding == RF_ENCODING_UNKNOWN) lines->encoding = detect_encoding(lines);
  if (lines->encoding == RF_UTF8) {
    memcpy(lines->text + lines->end, lines->raw, lines->raw_length);
    lines->end += lines->raw_length;
    lines->raw_length = 0;
  } else if (lines->encoding != RF_ENCODING_UNKNOWN) {
    convert_utf16(lines);
  }
  mend_line_ends(lines);
}

/* Any line may start with a BOM, since people join files. */
static rf_str trimmed(const char *start, const char *end) {
  if (end - start >= 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0) start += 3;
  if (end > start && end[-1] == '\r') end--;
  return (rf_str){start, (size_t)(end - start)};
}

static bool is_blank(rf_str line) {
  for (size_t i = 0; i < line.length; i++)
    if (line.data[i] != ' ' && line.data[i] != '\t' && line.data[i] != '\r') return false;
  return line.length <= REPLYFIT_MAX_REQUEST_BYTES;
}

bool rf_lines_next(rf_lines *lines, rf_str *line) {
  while (!lines->ended || lines->start < lines->end) {
    const char *text = lines->text;
    const char *newline = memchr(text + lines->searched, '\n', lines->end - lines->searched);
    *line = trimmed(text + lines->start, newline ? newline : text + lines->end);
    bool skipped = lines->skipping;
    if (newline || lines->ended || skipped || line->length > REPLYFIT_MAX_REQUEST_BYTES) {
      lines->searched = lines->start = newline ? (size_t)(newline - text) + 1 : lines->end;
      lines->skipping = !newline;
      lines->number += !skipped;
      if (!skipped && !is_blank(*line)) return true;
    }
    if (!newline && !lines->ended) fill(lines);
  }
  return false;
}
