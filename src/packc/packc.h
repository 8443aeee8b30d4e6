/* packc's two commands, and its files. Each function says what went wrong before it fails. */
#ifndef RF_PACKC_PACKC_H
#define RF_PACKC_PACKC_H

#include "pack/pack.h"

/* Compiles the text packs of a language, those of its ancestors and any word list. */
bool rf_packc_compile(rf_arena *arena, const char *tag, const char *output, char **paths,
                      size_t count);

/* Writes the C that lists compiled packs and the aliases, and one file that holds the packs. */
bool rf_packc_list(rf_arena *arena, const char *list, const char *bundle, const char *aliases,
                   char **paths, size_t count);

/* The bytes are aligned for a pack. Their data is NULL on failure. */
rf_str rf_packc_read(rf_arena *arena, const char *path);
bool rf_packc_write(const char *path, rf_str bytes);

/* Returns false. */
bool rf_packc_complain(const char *subject, const char *cause);

#endif
