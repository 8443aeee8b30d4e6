/* Files that are built into the command. CMakeLists.txt names them. */
#ifndef RF_CLI_EMBEDDED_H
#define RF_CLI_EMBEDDED_H

#include "base/str.h"

extern const rf_str rf_embedded_workspace, rf_embedded_coach, rf_embedded_flights,
    rf_embedded_agent;
extern const rf_str rf_embedded_english_pack, rf_embedded_english_said_pack, rf_embedded_examples;
extern const rf_str rf_embedded_addition_pack, rf_embedded_addition_examples;
extern const rf_str rf_embedded_report_style, rf_embedded_language_names;

/* Every language's cldr.pack, end to end. */
rf_str rf_embedded_cldr_packs(void);

#endif
