/* Large blocks, taken straight from the system. malloc would keep each thread's largest blocks for
 * that thread, so the process would hold far more than its requests do. */
#ifndef RF_SERVER_PAGES_H
#define RF_SERVER_PAGES_H

#include <stddef.h>

typedef struct rf_pages rf_pages;

rf_pages *rf_pages_new(void);
void rf_pages_delete(rf_pages *pages);

/* The size of the block that holds `size` bytes. The next two take only such sizes. */
size_t rf_pages_round(size_t size);
/* NULL if the system has no memory. */
void *rf_pages_take(rf_pages *pages, size_t size);
void rf_pages_give_back(rf_pages *pages, void *block, size_t size);

/* Returns to the system what has lain unused since the last call. */
void rf_pages_trim(rf_pages *pages);

#endif
