#include "text/distance.h"

#include "text/utf8.h"

enum { LONGEST = 64 };

size_t rf_character_count(rf_str word) {
  size_t count = 0;
  for (size_t at = 0; at < word.length; count++) rf_utf8_step(word, &at);
  return count;
}

uint32_t rf_letter_bits(rf_str word) {
  uint32_t bits = 0;
  for (size_t at = 0; at < word.length;) bits |= 1U << (rf_utf8_step(word, &at) % 32);
  return bits;
}

/* Returns how many characters there are, or LONGEST + 1 if they do not fit. */
static size_t decode(rf_str word, uint32_t characters[LONGEST]) {
  size_t count = 0, at = 0;
  while (at < word.length && count < LONGEST) characters[count++] = rf_utf8_step(word, &at);
  return at < word.length ? LONGEST + 1 : count;
}

/* Hyyrö's bit-vector algorithm (2003). Bit i of `rises` and `falls` tells how row i + 1 of the
 * current column differs from row i. `a` must not be empty. A result within `limit` is exact: its
 * path never strays farther than that from the diagonal, so only those rows are compared. */
static size_t measure(const uint32_t *a, size_t a_count, const uint32_t *b, size_t b_count,
                      size_t limit) {
  uint64_t rises = UINT64_MAX, falls = 0, level = 0, matched_before = 0;
  size_t distance = a_count;
  for (size_t column = 0; column < b_count; column++) {
    uint64_t matched = 0;
    for (size_t row = column > limit ? column - limit : 0; row < a_count && row <= column + limit;
         row++)
      matched |= (uint64_t)(a[row] == b[column]) << row;
    uint64_t swapped = (~level & matched) << 1 & matched_before;
    level = (((matched & rises) + rises) ^ rises) | matched | falls | swapped;
    uint64_t grows = falls | ~(level | rises), shrinks = level & rises;
    distance += grows >> (a_count - 1) & 1;
    distance -= shrinks >> (a_count - 1) & 1;
    grows = grows << 1 | 1;
    rises = shrinks << 1 | ~(level | grows);
    falls = level & grows;
    matched_before = matched;
  }
  return distance;
}

static bool is_inside_character(rf_str text, size_t at) {
  return at < text.length && (text.data[at] & 0xC0) == 0x80;
}

/* Most of a misspelt word is right, and what both words start or end with costs no edit. */
static void drop_shared_ends(rf_str *a, rf_str *b) {
  size_t most = a->length < b->length ? a->length : b->length, head = 0, tail = 0;
  while (head < most && a->data[head] == b->data[head]) head++;
  while (head && is_inside_character(*a, head)) head--;
  while (head + tail < most && a->data[a->length - 1 - tail] == b->data[b->length - 1 - tail])
    tail++;
  while (tail && is_inside_character(*a, a->length - tail)) tail--;
  *a = (rf_str){a->data + head, a->length - head - tail};
  *b = (rf_str){b->data + head, b->length - head - tail};
}

unsigned rf_edit_distance(rf_str a, rf_str b, unsigned limit) {
  if (rf_str_equal(a, b)) return 0;
  if (a.length <= LONGEST && b.length <= LONGEST) drop_shared_ends(&a, &b);
  uint32_t left[LONGEST], right[LONGEST];
  size_t left_count = decode(a, left), right_count = decode(b, right);
  size_t distance = left_count > right_count ? left_count - right_count : right_count - left_count;
  if (distance > limit || left_count > LONGEST || right_count > LONGEST) return limit + 1;
  if (left_count) distance = measure(left, left_count, right, right_count, limit);
  return distance > limit ? limit + 1 : (unsigned)distance;
}
