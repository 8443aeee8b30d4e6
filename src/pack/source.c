#include "pack/source.h"

#include "base/ascii.h"

#include "base/tuning.h"
#include "text/utf8.h"

static bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
static rf_str header_name(rf_str line) {
  if (line.length < 3 || line.data[0] != '[' || line.data[line.length - 1] != ']')
    return (rf_str){0};
  for (size_t i = 1; i + 1 < line.length; i++)
    if (!is_lower(line.data[i]) && line.data[i] != '_' && line.data[i] != '.') return (rf_str){0};
  return (rf_str){line.data + 1, line.length - 2};
}

static void split_at_equals(rf_str raw, rf_pack_line *line) {
  const char *equals = memchr(raw.data, '=', raw.length);
  line->key = line->value = line->literal = (rf_str){0};
  if (!equals) return;
  const char *start = equals + 1, *end = raw.data + raw.length;
  while (start < end && rf_ascii_is_blank(*start)) start++;
  while (start < end && rf_ascii_is_blank(end[-1])) end--;
  line->key = rf_trim((rf_str){raw.data, (size_t)(equals - raw.data)});
  line->literal = (rf_str){start, (size_t)(end - start)};
  line->value = rf_trim(line->literal);
}

bool rf_pack_line_next(rf_str text, rf_pack_line *line) {
  while (line->next < text.length) {
    rf_str raw = rf_ascii_take_line(text, &line->next);
    line->place.line++;
    line->text = rf_trim(raw);
    if (!line->text.length || line->text.data[0] == '#') continue;
    line->section = header_name(line->text);
    split_at_equals(raw, line);
    return true;
  }
  return false;
}

bool rf_pack_integer(rf_str text, int32_t *number) {
  size_t at = text.length && text.data[0] == '-' ? 1 : 0;
  if (at == text.length || text.length - at > 9) return false;
  for (*number = 0; at < text.length; at++) {
    if (!rf_ascii_is_digit(text.data[at])) return false;
    *number = *number * 10 + (text.data[at] - '0');
  }
  if (text.data[0] == '-') *number = -*number;
  return true;
}

static bool has_control(rf_str line) {
  for (size_t at = 0; at < line.length;) {
    uint32_t code = rf_utf8_next(line, &at);
    if ((code < 0x20 && code != '\t') || (code >= 0x7F && code < 0xA0)) return true;
  }
  return false;
}

/* Stops at the first line in another encoding, since the rest would all say the same. */
static bool check_characters(rf_report *report, rf_place place, rf_str text) {
  for (size_t at = 0; at < text.length; place.line++) {
    rf_str line = rf_ascii_take_line(text, &at);
    if (rf_utf8_check(line) < line.length)
      return rf_mistake(report, place, "this line is not valid UTF-8; save the file as UTF-8");
    if (has_control(line))
      return rf_mistake(report, place, "a control character stands in %q", line);
  }
  return true;
}

static bool read_format(rf_report *report, const rf_pack_line *line, int32_t *format) {
  if (!rf_pack_integer(line->value, format) || *format < 1)
    return rf_mistake(report, line->place, "format must be a number from 1, not %q", line->value);
  if (*format <= RF_PACK_FORMAT) return true;
  return rf_mistake(report, line->place,
                    "format %u needs a newer replyfit; this one reads up to format %u",
                    (unsigned)*format, (unsigned)RF_PACK_FORMAT);
}

/* Two or more letters, then subtags of letters and digits. */
static bool is_tag(rf_str tag) {
  size_t subtag = 0;
  for (size_t i = 0; i < tag.length; i++) {
    char byte = tag.data[i];
    if (byte == '-' && subtag && i >= 2) subtag = 0;
    else if (is_lower(byte) || (rf_ascii_is_digit(byte) && subtag < i)) subtag++;
    else return false;
  }
  return subtag && tag.length >= 2 && tag.length < RF_TAG_BYTES;
}

static rf_str read_tag(rf_report *report, const rf_pack_line *line) {
  rf_buffer folded = rf_buffer_make(report->arena);
  for (size_t i = 0; i < line->value.length; i++)
    rf_buffer_add_char(&folded, rf_tag_character(line->value.data[i]));
  rf_str tag = rf_buffer_text(&folded);
  if (tag.data && is_tag(tag)) return tag;
  rf_mistake(report, line->place, "%q is not a language tag such as es or pt-BR", line->value);
  return (rf_str){0};
}

rf_pack_file rf_pack_file_open(rf_report *report, uint32_t index) {
  rf_pack_file file = {.text = report->sources[index].text, .place = {index, 1}, .format = 1};
  if (file.text.length > RF_MAX_PACK_BYTES) {
    rf_mistake(report, file.place, "the file is over %u bytes", (unsigned)RF_MAX_PACK_BYTES);
    return file;
  }
  if (file.text.length) file.text = rf_utf8_from_file(report->arena, file.text);
  if (report->arena->failed || !check_characters(report, file.place, file.text)) return file;

  rf_pack_line line = {.place.file = index}, tag = {0};
  bool in_settings = false;
  while (rf_pack_line_next(file.text, &line)) {
    if (line.section.data) in_settings = rf_str_equal(line.section, RF_STR("pack"));
    if (!in_settings) continue;
    if (rf_str_equal(line.key, RF_STR("format")) && !read_format(report, &line, &file.format))
      return file;
    if (rf_str_equal(line.key, RF_STR("tag")) && !tag.key.data) tag = line;
  }
  if (!tag.key.data) {
    rf_mistake(report, file.place, "a pack needs a [pack] section with a line such as tag = es");
    return file;
  }
  file.place = tag.place;
  file.tag = read_tag(report, &tag);
  return file;
}
