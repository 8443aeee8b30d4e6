/* Only the command links this. */
#include "cli/embedded.h"
#include "shipped/embed.h"

RF_EMBED(rf_cldr_texts, RF_EMBEDDED_FILE);

rf_str rf_embedded_cldr_packs(void) { return rf_str_of(rf_cldr_texts); }
