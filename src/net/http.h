/* One HTTP exchange for a model call. */
#ifndef RF_NET_HTTP_H
#define RF_NET_HTTP_H

#include "replyfit.h"

/* Open connections. Zeroed, it has none. */
typedef struct rf_http {
  void *handle;
} rf_http;

void rf_http_close(rf_http *http);

/* Posts the call and gives it the answer, or the reason there is none. */
replyfit_status rf_http_post(rf_http *http, replyfit_call *call, uint32_t timeout_ms);

#endif
