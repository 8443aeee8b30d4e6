/* Compiles the files of one language. */
#ifndef RF_PACK_COMPILE_H
#define RF_PACK_COMPILE_H

#include "pack/source.h"

/* Sets `language->loaded`, in `arena`, from one file or more, of which the later override the
 * earlier. It is NULL once the report has a mistake or either arena has failed. */
void rf_pack_compile(rf_arena *arena, rf_report *report, const rf_pack_file *files, size_t count,
                     bool whole, rf_language *language);

#endif
