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

/* How one job's model has been doing. Starts zeroed. Times are in milliseconds. */
typedef struct rf_health {
  unsigned failures; /* in a row */
  bool is_rested;    /* until a call has worked again */
  int64_t resting_until;
  int64_t probing_until; /* while the first call after a rest is out */
  char refusal[48];      /* for the calls that are not admitted */
} rf_health;

bool rf_health_admits(rf_health *health, int64_t now, uint32_t timeout_ms);

/* For a call that was admitted. `failure` is NULL if the provider did its part. */
void rf_health_record(rf_health *health, int64_t now, const char *failure, uint32_t rest_ms);

#endif
