/* An allocator that counts what one request holds. Within its allowance it shares nothing with
 * other requests. Past that, all it holds is claimed from a budget, and it fails if there is no
 * room. */
#ifndef RF_SERVER_ACCOUNT_H
#define RF_SERVER_ACCOUNT_H

#include "base/arena.h"
#include "server/budget.h"
#include "server/pages.h"

typedef struct rf_account {
  rf_claim claim;
  rf_pages *pages;
  size_t allowance, held;
  size_t denied; /* what it would have held, had the budget last had room; otherwise 0 */
} rf_account;

void *rf_account_allocate(void *account, size_t size);
/* Takes NULL. The claim stays as it is, until rf_account_settle. */
void rf_account_release(void *account, void *memory);

static inline rf_allocator rf_account_allocator(rf_account *account) {
  return (rf_allocator){rf_account_allocate, rf_account_release, .context = account};
}

/* Makes sure that it may hold `bytes` in all. */
bool rf_account_cover(rf_account *account, size_t bytes);
/* Gives back the part of its claim that it does not use. */
void rf_account_settle(rf_account *account);

#endif
