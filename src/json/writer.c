#include "json/writer.h"

#include "text/utf8.h"
#include "json/scan.h"

enum { DELETE = 0x7F, C1_LEAD = 0xC2, PUNCTUATION_LEAD = 0xE2 };

/* Marks the bytes that may start something to escape. The two leads differ in one bit. */
static inline uint64_t mark_suspects(uint64_t word) {
  uint64_t marks = rf_mark_syntax(word) | rf_mark_equal(word, DELETE);
  if (word & RF_EACH_BYTE(0x80))
    marks |= rf_mark_equal(word | RF_EACH_BYTE(0x20), PUNCTUATION_LEAD);
  return marks;
}

static inline size_t count_plain(const char *text, size_t length) {
  size_t at = 0;
  for (; length - at >= RF_WORD_BYTES; at += RF_WORD_BYTES) {
    uint64_t marks = mark_suspects(rf_word_at(text + at));
    if (marks) return at + rf_first_mark(marks);
  }
  /* The zeros that fill the last word are marked too. */
  return at + rf_first_mark(mark_suspects(rf_short_word_at(text + at, length - at)));
}

static void write_escape(rf_buffer *out, unsigned code_point) {
  static const char HEX[] = "0123456789abcdef";
  switch (code_point) {
  case '"': RF_JSON_PUT(out, "\\\""); break;
  case '\\': RF_JSON_PUT(out, "\\\\"); break;
  case '\n': RF_JSON_PUT(out, "\\n"); break;
  case '\r': RF_JSON_PUT(out, "\\r"); break;
  case '\t': RF_JSON_PUT(out, "\\t"); break;
  default:
    RF_JSON_PUT(out, "\\u");
    for (int shift = 12; shift >= 0; shift -= 4)
      rf_buffer_add_char(out, HEX[code_point >> shift & 15]);
  }
}

/* Line separators, and the bidi embeddings, overrides and isolates. */
static bool breaks_or_reorders(unsigned code_point) {
  return (code_point >= 0x2028 && code_point <= 0x202E) ||
         (code_point >= 0x2066 && code_point <= 0x2069);
}

/* Writes the suspect that starts `text`, and returns how many bytes it took. */
static size_t write_suspect(rf_buffer *out, const char *text, size_t length) {
  const unsigned char *b = (const unsigned char *)text;
  if (b[0] <= DELETE) {
    write_escape(out, b[0]);
    return 1;
  }
  if (b[0] == C1_LEAD && length >= 2 && b[1] >= 0x80 && b[1] < 0xA0) {
    write_escape(out, b[1]);
    return 2;
  }
  if (b[0] == PUNCTUATION_LEAD && length >= 3 && (b[1] & b[2] & 0x80) && !((b[1] | b[2]) & 0x40)) {
    unsigned code_point = 0x2000 | (b[1] & 0x3FU) << 6 | (b[2] & 0x3FU);
    if (breaks_or_reorders(code_point)) {
      write_escape(out, code_point);
      return 3;
    }
  }
  rf_buffer_add_char(out, text[0]);
  return 1;
}

/* Escapes can make a text six times as long, and a buffer that doubles its way there leaves as much
 * again behind in the arena. So a long text gets its room at once, with some for what follows. */
static void reserve_for_escapes(rf_buffer *out, rf_str text) {
  enum { LONG_TEXT_BYTES = 64 * 1024 };
  if (text.length < LONG_TEXT_BYTES) return;
  size_t most = 0;
  for (size_t i = 0; i < text.length; i++) {
    unsigned char byte = (unsigned char)text.data[i];
    most += byte < ' ' || byte == DELETE  ? 6
            : byte > DELETE               ? 3
            : byte == '"' || byte == '\\' ? 2
                                          : 1;
  }
  rf_buffer_reserve(out, most + most / 4);
}

static void write_with_suspects(rf_buffer *out, rf_str text) {
  reserve_for_escapes(out, text);
  rf_buffer_add_char(out, '"');
  for (size_t at = 0; at < text.length;) {
    size_t plain = count_plain(text.data + at, text.length - at);
    rf_buffer_add(out, (rf_str){text.data + at, plain});
    at += plain;
    if (at < text.length) at += write_suspect(out, text.data + at, text.length - at);
  }
  rf_buffer_add_char(out, '"');
}

static inline void put_word(char *to, uint64_t word) {
  for (size_t i = 0; i < RF_WORD_BYTES; i++) to[i] = (char)(word >> i * 8);
}

/* Copies while it checks, since most text needs no escape. */
void rf_json_write_string(rf_buffer *out, rf_str text) {
  if (!rf_buffer_reserve(out, text.length + 2 + RF_WORD_BYTES)) return;
  char *to = out->data + out->length + 1;
  uint64_t marks = 0;
  size_t at = 0;
  for (; text.length - at >= RF_WORD_BYTES; at += RF_WORD_BYTES) {
    marks |= mark_suspects(rf_word_at(text.data + at));
    memcpy(to + at, text.data + at, RF_WORD_BYTES);
  }
  uint64_t last = rf_word_within(text, at);
  if (marks || rf_first_mark(mark_suspects(last)) < text.length - at) {
    write_with_suspects(out, text);
    return;
  }
  put_word(to + at, last);
  to[-1] = to[text.length] = '"';
  out->length += text.length + 2;
}

#define PARTS_OF_ONE 1000000000000000ULL

static uint64_t parts_of(double fraction) {
  double scaled = fraction * (double)PARTS_OF_ONE + 0.5;
  return scaled >= (double)PARTS_OF_ONE ? PARTS_OF_ONE : scaled >= 1 ? (uint64_t)scaled : 0;
}

void rf_json_write_fraction(rf_buffer *out, double fraction) {
  uint64_t parts = parts_of(fraction);
  rf_buffer_add_char(out, parts == PARTS_OF_ONE ? '1' : '0');
  parts %= PARTS_OF_ONE;
  if (parts) rf_buffer_add_char(out, '.');
  for (; parts; parts = parts * 10 % PARTS_OF_ONE)
    rf_buffer_add_char(out, (char)('0' + parts * 10 / PARTS_OF_ONE));
}

/* Both numbers are exact, so their quotient is the double nearest to the decimal. */
double rf_json_rounded_fraction(double fraction) {
  return (double)parts_of(fraction) / (double)PARTS_OF_ONE;
}

void rf_json_write_line(rf_buffer *out, rf_str json) {
  size_t at = 0;
  while (at < json.length && json.data[at] >= ' ' && json.data[at] <= '~') at++;
  rf_buffer_add(out, (rf_str){json.data, at});
  reserve_for_escapes(out, (rf_str){json.data + at, json.length - at});
  while (at < json.length) {
    char bytes[4];
    uint32_t code_point = rf_utf8_step(json, &at);
    /* In valid JSON, a raw character below the space is only ever white space between tokens. */
    if (code_point < ' ') continue;
    if ((code_point >= DELETE && code_point < 0xA0) || breaks_or_reorders(code_point))
      write_escape(out, code_point);
    else rf_buffer_add(out, (rf_str){bytes, rf_utf8_put(bytes, code_point)});
  }
}

void rf_json_write_comma(rf_buffer *out) {
  if (out->length && !strchr("{[", out->data[out->length - 1])) rf_buffer_add_char(out, ',');
}
