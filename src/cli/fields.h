/* Members of JSON objects, read and written one at a time. */
#ifndef RF_CLI_FIELDS_H
#define RF_CLI_FIELDS_H

#include "json/writer.h"

/* For printf's "%.*s". */
#define RF_SHOW(text) (int)(text).length, (text).data ? (text).data : ""

/* A member that is missing or of another type reads as 0 or false. */
double rf_field_number(rf_json object, const char *key);
bool rf_field_flag(rf_json object, const char *key);
/* The member's JSON text; null counts as missing. */
rf_str rf_field_json(rf_json object, const char *key);

/* Text that is not UTF-8 is mended. */
void rf_put_item(rf_buffer *out, rf_str text);
/* These leave a member out if its value's data is NULL. */
void rf_put_text(rf_buffer *out, const char *key, rf_str text);
void rf_put_json(rf_buffer *out, const char *key, rf_str json);
void rf_put_flag(rf_buffer *out, const char *key, bool set);

void rf_put_number(rf_buffer *out, const char *key, double number);
/* Starts an object that is an item of an array. */
void rf_put_open_item(rf_buffer *out);

/* A copy of a valid JSON object with `json` as its member `key`, or with none if that has no data.
 */
rf_str rf_with_member(rf_arena *arena, rf_str object, const char *key, rf_str json);

/* Starts and ends an object or array. The result's data is NULL if memory ran out. */
rf_buffer rf_put_open(rf_arena *arena, char bracket);
rf_str rf_put_close(rf_buffer *out, char bracket);

#endif
