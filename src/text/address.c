#include "text/address.h"

#include "base/ascii.h"

static bool is_address_byte(char byte) {
  return rf_ascii_is_alphanumeric(byte) || byte == '.' || byte == '_' || byte == '-' || byte == '+';
}

rf_str rf_next_address(rf_str text, size_t *at) {
  for (const char *sign;
       *at < text.length && (sign = memchr(text.data + *at, '@', text.length - *at));) {
    size_t middle = (size_t)(sign - text.data);
    size_t start = middle, end = middle + 1;
    while (start > *at &&
           (is_address_byte(text.data[start - 1]) || (unsigned char)text.data[start - 1] > 0x7F))
      start--;
    while (end < text.length && is_address_byte(text.data[end])) end++;
    *at = end;
    while (text.data[end - 1] == '.') end--;
    if (start < middle && end > middle + 1) return (rf_str){text.data + start, end - start};
  }
  return (rf_str){0};
}
