/* Compiles the files of one language. */
#ifndef RF_PACK_COMPILE_H
#define RF_PACK_COMPILE_H

#include "pack/source.h"

/* Copies to `chosen` the files for `tag` and for its ancestors, the most general first. */
size_t rf_choose_pack_files(rf_str tag, const rf_pack_file *files, size_t count,
                            rf_pack_file *chosen);

/* Sets `language->loaded`, in `arena`, from one file or more, of which the later override the
 * earlier. It is NULL once the report has a mistake or either arena has failed. */
void rf_pack_compile(rf_arena *arena, rf_report *report, const rf_pack_file *files, size_t count,
                     bool whole, rf_language *language);

#endif
