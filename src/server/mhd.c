#include "server/mhd.h"

#include "net/symbol.h"

rf_mhd_functions rf_mhd;

#define FIND(name) rf_find_symbol(library, "MHD_" #name, &rf_mhd.name)

const char *rf_mhd_load(void) {
  void *library = RF_OPEN_LIBRARY("libmicrohttpd", "12");
  bool found = library && FIND(add_connection) && FIND(add_response_header) &&
               FIND(create_response_from_buffer) && FIND(destroy_response) &&
               FIND(get_connection_info) && FIND(lookup_connection_value) && FIND(queue_response) &&
               FIND(resume_connection) && FIND(start_daemon) && FIND(stop_daemon) &&
               FIND(suspend_connection);
  return found ? NULL : dlerror();
}
