/* Adds a host's packs to a library. */
#ifndef RF_PACK_LOADING_H
#define RF_PACK_LOADING_H

#include "pack/source.h"

/* Makes `*library` one in `arena` that also has the packs of `sources`. Only the languages that
 * they are for are compiled, each from those sources alone. Returns REPLYFIT_INVALID_PACK with one
 * "name:line: cause" line for each mistake in `errors`. With `whole`, it is also a mistake for a
 * language to lack a required role or a template. */
replyfit_status rf_library_load(rf_arena *arena, const rf_pack_source *sources, size_t count,
                                bool whole, rf_buffer *errors, rf_library *library);

/* A copy in `arena`, with copies of the loaded packs that `lasting` does not have too. Its
 * `languages` are NULL if memory ran out. */
rf_library rf_library_copy(rf_arena *arena, const rf_library *library, const rf_library *lasting);

/* Copies to `chosen` the files for `tag` and for its ancestors, the most general first. */
size_t rf_choose_pack_files(rf_str tag, const rf_pack_file *files, size_t count,
                            rf_pack_file *chosen);

/* A digest of the first subtag of the file's language. Files of two families never meet. */
uint32_t rf_pack_family(rf_arena *scratch, const rf_pack_source *source);

#endif
