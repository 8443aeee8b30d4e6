#include "server/budget.h"

#include "server/clock.h"

#include <pthread.h>
#include <stdlib.h>

struct rf_budget {
  pthread_mutex_t lock;
  size_t limit;
  rf_budget_use use;
  rf_claim *first, *last;
};

rf_budget *rf_budget_new(size_t limit) {
  rf_budget *budget = malloc(sizeof *budget);
  if (budget) *budget = (rf_budget){.lock = PTHREAD_MUTEX_INITIALIZER, .limit = limit};
  return budget;
}

void rf_budget_delete(rf_budget *budget) { free(budget); }

size_t rf_budget_limit(const rf_budget *budget) { return budget->limit; }

rf_budget_use rf_budget_read(rf_budget *budget) {
  pthread_mutex_lock(&budget->lock);
  rf_budget_use use = budget->use;
  pthread_mutex_unlock(&budget->lock);
  return use;
}

/* The caller holds the lock. */
static bool grant(rf_claim *claim, size_t bytes) {
  rf_budget *budget = claim->budget;
  if (bytes - claim->bytes > budget->limit - budget->use.claimed_bytes) return false;
  budget->use.claimed_bytes += bytes - claim->bytes;
  claim->bytes = bytes;
  return true;
}

/* Takes the first claim off the queue, if it fits now or has waited since before `cutoff`. */
static rf_claim *next_to_wake(rf_budget *budget, uint64_t cutoff) {
  pthread_mutex_lock(&budget->lock);
  rf_claim *claim = budget->first;
  if (claim && (grant(claim, claim->wait.bytes) || claim->wait.since < cutoff)) {
    budget->first = claim->wait.next;
    budget->use.waiting--;
  } else {
    claim = NULL;
  }
  pthread_mutex_unlock(&budget->lock);
  return claim;
}

static void serve_queue(rf_budget *budget, uint64_t cutoff) {
  for (rf_claim *claim; (claim = next_to_wake(budget, cutoff));)
    claim->wait.wake(claim->wait.context, claim->bytes > 0);
}

void rf_budget_expire(rf_budget *budget, uint64_t patience) {
  uint64_t now = rf_microseconds();
  if (now > patience) serve_queue(budget, now - patience);
}

bool rf_claim_raise(rf_claim *claim, size_t bytes) {
  if (bytes <= claim->bytes) return true;
  rf_budget *budget = claim->budget;
  pthread_mutex_lock(&budget->lock);
  bool is_granted = (claim->bytes || !budget->first) && grant(claim, bytes);
  pthread_mutex_unlock(&budget->lock);
  return is_granted;
}

void rf_claim_lower(rf_claim *claim, size_t bytes) {
  if (bytes >= claim->bytes) return;
  rf_budget *budget = claim->budget;
  pthread_mutex_lock(&budget->lock);
  budget->use.claimed_bytes -= claim->bytes - bytes;
  claim->bytes = bytes;
  pthread_mutex_unlock(&budget->lock);
  serve_queue(budget, 0);
}

void rf_claim_await(rf_claim *claim, size_t bytes, rf_wake_fn *wake, void *context) {
  rf_budget *budget = claim->budget;
  *claim = (rf_claim){.budget = budget, .wait = {bytes, rf_microseconds(), wake, context, NULL}};
  pthread_mutex_lock(&budget->lock);
  *(budget->first ? &budget->last->wait.next : &budget->first) = claim;
  budget->last = claim;
  budget->use.waiting++;
  pthread_mutex_unlock(&budget->lock);
  serve_queue(budget, 0);
}
