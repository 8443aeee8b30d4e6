#include "server/account.h"

#include <stdlib.h>

enum { LARGEST_MALLOC_BYTES = 64 << 10 };

typedef union header {
  size_t size; /* of the whole block */
  max_align_t alignment;
} header;

bool rf_account_cover(rf_account *account, size_t bytes) {
  if (bytes <= account->allowance || rf_claim_raise(&account->claim, bytes)) return true;
  account->denied = bytes;
  return false;
}

void rf_account_settle(rf_account *account) {
  rf_claim_lower(&account->claim, account->held > account->allowance ? account->held : 0);
}

void *rf_account_allocate(void *context, size_t size) {
  rf_account *account = context;
  size += sizeof(header);
  bool is_large = size > LARGEST_MALLOC_BYTES;
  if (is_large) size = rf_pages_round(size);
  if (!rf_account_cover(account, account->held + size)) return NULL;
  header *block = is_large ? rf_pages_take(account->pages, size) : malloc(size);
  if (!block) return NULL;
  block->size = size;
  account->held += size;
  return block + 1;
}

void rf_account_release(void *context, void *memory) {
  if (!memory) return;
  rf_account *account = context;
  header *block = (header *)memory - 1;
  account->held -= block->size;
  if (block->size > LARGEST_MALLOC_BYTES) rf_pages_give_back(account->pages, block, block->size);
  else free(block);
}
