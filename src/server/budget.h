/* A number of bytes that requests share, and the queue of those that wait for some. The queue is
 * served strictly in order, so small claims never starve a large one. Only a claim that holds
 * nothing may wait, so none waits on another that waits. */
#ifndef RF_SERVER_BUDGET_H
#define RF_SERVER_BUDGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct rf_budget rf_budget;

/* Called once for each wait, on any thread. */
typedef void rf_wake_fn(void *context, bool is_granted);

/* One request's share. It starts zeroed but for its budget. */
typedef struct rf_claim {
  rf_budget *budget;
  size_t bytes;
  struct {
    size_t bytes;
    uint64_t since;
    rf_wake_fn *wake;
    void *context;
    struct rf_claim *next;
  } wait;
} rf_claim;

typedef struct rf_budget_use {
  size_t claimed_bytes, waiting;
} rf_budget_use;

rf_budget *rf_budget_new(size_t limit);
void rf_budget_delete(rf_budget *budget);

size_t rf_budget_limit(const rf_budget *budget);
rf_budget_use rf_budget_read(rf_budget *budget);

/* Refuses the claims that have waited for longer than these microseconds. */
void rf_budget_expire(rf_budget *budget, uint64_t patience);

/* Makes the claim at least this large, if that needs no wait. One that holds something may pass the
 * queue, since to finish is how it makes room. */
bool rf_claim_raise(rf_claim *claim, size_t bytes);
/* Makes it at most this large. */
void rf_claim_lower(rf_claim *claim, size_t bytes);
/* Queues an empty claim for `bytes` within the limit. `wake` may run before this returns. */
void rf_claim_await(rf_claim *claim, size_t bytes, rf_wake_fn *wake, void *context);

#endif
