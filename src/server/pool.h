/* Threads that wait on models, so that those which serve HTTP never do. It starts empty and grows
 * to its bound. Nothing queues: a job that has a place starts at once. */
#ifndef RF_SERVER_POOL_H
#define RF_SERVER_POOL_H

#include "net/carrier.h"

typedef struct rf_pool rf_pool;
typedef struct rf_worker rf_worker;

/* `carrier` is the worker's own, and keeps its connections from one job to the next. */
typedef void rf_job_fn(void *context, rf_carrier *carrier);

rf_pool *rf_pool_new(rf_net *net, unsigned bound);
/* Waits for the jobs that are running. */
void rf_pool_delete(rf_pool *pool);

/* A worker for the caller alone, who must start it; NULL if all are busy. */
rf_worker *rf_pool_reserve(rf_pool *pool);
void rf_worker_start(rf_worker *worker, rf_job_fn *job, void *context);

unsigned rf_pool_busy_count(rf_pool *pool);

#endif
