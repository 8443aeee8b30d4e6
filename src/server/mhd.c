#include "server/mhd.h"

#include "net/symbol.h"

rf_mhd_functions rf_mhd;

const char *rf_mhd_load(void) {
  void *library = RF_OPEN_LIBRARY("libmicrohttpd", "12");
  bool found = library != NULL;
#define X(name) found = found && rf_find_symbol(library, "MHD_" #name, &rf_mhd.name);
  RF_MHD_FUNCTIONS(X)
#undef X
  return found ? NULL : dlerror();
}
