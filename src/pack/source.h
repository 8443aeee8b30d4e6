/* A pack file as lines: its encoding, comments, section headers and tag. */
#ifndef RF_PACK_SOURCE_H
#define RF_PACK_SOURCE_H

#include "pack/report.h"

/* The newest format that this version reads. */
enum { RF_PACK_FORMAT = 2 };

/* As a pack spells them. RF_SCRIPT_NONE has none. */
extern const char *const rf_script_names[RF_SCRIPT_COUNT];
extern const char *const rf_level_names[RF_LEVEL_COUNT];

typedef struct rf_pack_file {
  rf_str text;    /* in UTF-8 */
  rf_str tag;     /* in lower case, with hyphens; its data is NULL if the file cannot be used */
  rf_place place; /* of the tag */
  int32_t format; /* 1 if it does not say */
} rf_pack_file;

/* Reads the source at `index` of the report's far enough to know its language. */
rf_pack_file rf_pack_file_open(rf_report *report, uint32_t index);

typedef struct rf_pack_line {
  rf_place place;
  rf_str text;       /* trimmed */
  rf_str section;    /* the name, if the line is a header */
  rf_str key, value; /* around the first `=`, trimmed; the key is empty if there is none */
  rf_str literal;    /* the value with any marks of direction at its ends */
  size_t next;       /* where the following line starts */
} rf_pack_line;

/* Moves to the next line that is neither blank nor a comment. Start with only `place.file` set. */
bool rf_pack_line_next(rf_str text, rf_pack_line *line);

/* Reads a whole number of up to nine digits, which may be negative. */
bool rf_pack_integer(rf_str text, int32_t *number);

#endif
