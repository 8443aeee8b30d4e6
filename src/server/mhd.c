#include "server/mhd.h"

#include "base/str.h"
#include "net/loader.h"

rf_mhd_functions rf_mhd;

#define SYMBOL(name)                                                                               \
  { "MHD_" #name, &rf_mhd.name }

const char *rf_mhd_load(void) {
  const rf_symbol symbols[] = {
      SYMBOL(add_connection),   SYMBOL(add_response_header), SYMBOL(create_response_from_buffer),
      SYMBOL(destroy_response), SYMBOL(get_connection_info), SYMBOL(lookup_connection_value),
      SYMBOL(queue_response),   SYMBOL(resume_connection),   SYMBOL(start_daemon),
      SYMBOL(stop_daemon),      SYMBOL(suspend_connection),
  };
  return rf_load_library(RF_LIBMICROHTTPD, symbols, RF_COUNT(symbols));
}
