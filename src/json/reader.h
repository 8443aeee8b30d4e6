/* A strict JSON reader that the caller pulls values from, so what is skipped takes no memory.
 *
 * A read of the wrong type returns false and stays where it is. A mistake in the text sets
 * `status`, after which every read returns false. Copy the struct to look ahead or to come back.
 * Strings are valid UTF-8, with U+FFFD for bad bytes and lone surrogates. They live in the arena,
 * may hold NUL and do not end in one. */
#ifndef RF_JSON_READER_H
#define RF_JSON_READER_H

#include "base/buffer.h"

typedef enum rf_json_type {
  RF_JSON_NONE, /* no value starts here */
  RF_JSON_NULL,
  RF_JSON_BOOL,
  RF_JSON_NUMBER,
  RF_JSON_STRING,
  RF_JSON_ARRAY,
  RF_JSON_OBJECT
} rf_json_type;

typedef struct rf_json {
  const char *at, *start, *end;
  rf_arena *arena;
  unsigned depth;
  bool just_entered;
  bool met_mixed; /* set by any string that is not plain ASCII, for the caller to clear */
  /* REPLYFIT_OK, REPLYFIT_INVALID_JSON, REPLYFIT_LIMIT_EXCEEDED (depth), REPLYFIT_OUT_OF_MEMORY */
  replyfit_status status;
  const char *error;
  size_t error_offset;
} rf_json;

/* Reads a copy of `text`, made in the arena. */
rf_json rf_json_open(rf_arena *arena, rf_str text);

/* True if all was well and only white space is left. */
bool rf_json_finish(rf_json *json);

/* True if the rest of the text is exactly one value. Otherwise `json` holds the mistake. It does
 * not move, so a caller may check first and then read only what it wants. */
bool rf_json_check(rf_json *json);

/* Appends the mistake, such as "expected ':' at byte 12". */
void rf_json_describe_error(const rf_json *json, rf_buffer *out);

rf_json_type rf_json_peek(rf_json *json);

bool rf_json_null(rf_json *json);
bool rf_json_bool(rf_json *json, bool *value);
bool rf_json_string(rf_json *json, rf_str *value);
/* A number too large for a double reads as infinity. */
bool rf_json_number(rf_json *json, double *value);

/* Moves past a value and returns its text; its data is NULL after a mistake. */
rf_str rf_json_skip(rf_json *json);

/* After entering, call `next` until it returns false, reading or skipping one value each time. */
bool rf_json_enter_object(rf_json *json);
bool rf_json_next_key(rf_json *json, rf_str *key);
bool rf_json_enter_array(rf_json *json);
bool rf_json_next_item(rf_json *json);

/* A reader at a member of the object, or an item of the array, that `json` is at. If there is no
 * such value, or the key appears twice, the result reads as RF_JSON_NONE, so calls can be nested.
 */
rf_json rf_json_member(rf_json json, const char *key);
rf_json rf_json_item(rf_json json, size_t index);

/* NULL data if the member is missing or no string. */
rf_str rf_json_member_text(rf_json object, const char *key);

#endif
