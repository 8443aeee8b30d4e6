/* libmicrohttpd, opened only to serve. */
#ifndef RF_SERVER_MHD_H
#define RF_SERVER_MHD_H

#include <microhttpd.h>
#include <stdbool.h>

#if MHD_VERSION < 0x00097500
#error replyfit needs libmicrohttpd 0.9.75 or later
#endif

typedef struct rf_mhd_functions {
  __typeof__(MHD_add_connection) *add_connection;
  __typeof__(MHD_add_response_header) *add_response_header;
  __typeof__(MHD_create_response_from_buffer) *create_response_from_buffer;
  __typeof__(MHD_destroy_response) *destroy_response;
  __typeof__(MHD_get_connection_info) *get_connection_info;
  __typeof__(MHD_lookup_connection_value) *lookup_connection_value;
  __typeof__(MHD_queue_response) *queue_response;
  __typeof__(MHD_resume_connection) *resume_connection;
  __typeof__(MHD_start_daemon) *start_daemon;
  __typeof__(MHD_stop_daemon) *stop_daemon;
  __typeof__(MHD_suspend_connection) *suspend_connection;
} rf_mhd_functions;

extern rf_mhd_functions rf_mhd;

/* Fills rf_mhd. Returns NULL, or why it could not. Call it before any thread starts. */
const char *rf_mhd_load(void);

#endif
