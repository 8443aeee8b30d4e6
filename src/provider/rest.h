/* How long to leave a provider alone after it has failed. */
#ifndef RF_PROVIDER_REST_H
#define RF_PROVIDER_REST_H

#include "base/str.h"

/* A better hint replaces a worse. */
typedef enum rf_hint_kind {
  RF_HINT_NONE,
  RF_HINT_DATE,
  RF_HINT_SECONDS,
  RF_HINT_MILLISECONDS
} rf_hint_kind;

typedef struct rf_retry_hint {
  rf_hint_kind kind;
  int64_t ms; /* since 1970 for a date */
} rf_retry_hint;

/* Both ignore what they cannot read. */
void rf_hint_read_header(rf_retry_hint *hint, rf_str name, rf_str value);
void rf_hint_read_seconds(rf_retry_hint *hint, rf_str seconds);

uint32_t rf_rest_ms(rf_retry_hint hint, bool is_rate_limited, unsigned failures,
                    int64_t unix_seconds);

#endif
