/* libmicrohttpd, opened only to serve. */
#ifndef RF_SERVER_MHD_H
#define RF_SERVER_MHD_H

#include <microhttpd.h>
#include <stdbool.h>

#define RF_MHD_FUNCTIONS(X)                                                                        \
  X(add_connection)                                                                                \
  X(add_response_header) X(create_response_from_buffer) X(destroy_response) X(get_connection_info) \
      X(lookup_connection_value) X(queue_response) X(resume_connection) X(start_daemon)            \
          X(stop_daemon) X(suspend_connection)

typedef struct rf_mhd_functions {
#define X(name) __typeof__(MHD_##name) *(name);
  RF_MHD_FUNCTIONS(X)
#undef X
} rf_mhd_functions;

extern rf_mhd_functions rf_mhd;

/* Fills rf_mhd. Returns NULL, or why it could not. Call it before any thread starts. */
const char *rf_mhd_load(void);

#endif
