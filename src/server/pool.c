#include "server/pool.h"

#include "server/threads.h"

#include <stdlib.h>

struct rf_worker {
  rf_pool *pool;
  rf_carrier *carrier;
  pthread_t thread;
  pthread_cond_t woken;
  rf_job_fn *job;
  void *context;
  rf_worker *next_idle;
};

struct rf_pool {
  pthread_mutex_t lock;
  rf_net *net;
  rf_worker *idle; /* a stack, so that the warmest connection is used first */
  unsigned bound, count, busy;
  bool stopping;
  rf_worker workers[];
};

static void *work(void *argument) {
  rf_worker *worker = argument;
  rf_pool *pool = worker->pool;
  pthread_mutex_lock(&pool->lock);
  for (;;) {
    while (!worker->job && !pool->stopping) pthread_cond_wait(&worker->woken, &pool->lock);
    if (!worker->job) break;
    pthread_mutex_unlock(&pool->lock);
    worker->job(worker->context, worker->carrier);
    pthread_mutex_lock(&pool->lock);
    worker->job = NULL;
    worker->next_idle = pool->idle;
    pool->idle = worker;
    pool->busy--;
  }
  pthread_mutex_unlock(&pool->lock);
  return NULL;
}

rf_pool *rf_pool_new(rf_net *net, unsigned bound) {
  rf_pool *pool = malloc(sizeof *pool + bound * sizeof(rf_worker));
  if (pool) *pool = (rf_pool){.lock = PTHREAD_MUTEX_INITIALIZER, .net = net, .bound = bound};
  return pool;
}

void rf_pool_delete(rf_pool *pool) {
  if (!pool) return;
  pthread_mutex_lock(&pool->lock);
  pool->stopping = true;
  pthread_mutex_unlock(&pool->lock);
  for (unsigned i = 0; i < pool->count; i++) {
    pthread_cond_signal(&pool->workers[i].woken);
    pthread_join(pool->workers[i].thread, NULL);
    rf_carrier_delete(pool->workers[i].carrier);
  }
  free(pool);
}

static rf_worker *grow(rf_pool *pool) {
  if (pool->count == pool->bound) return NULL;
  rf_carrier *carrier = rf_carrier_new(pool->net);
  if (!carrier) return NULL;
  rf_worker *worker = &pool->workers[pool->count];
  *worker = (rf_worker){.pool = pool, .carrier = carrier, .woken = PTHREAD_COND_INITIALIZER};
  if (!rf_thread_start(&worker->thread, work, worker)) {
    rf_carrier_delete(carrier);
    return NULL;
  }
  pool->count++;
  return worker;
}

rf_worker *rf_pool_reserve(rf_pool *pool) {
  pthread_mutex_lock(&pool->lock);
  rf_worker *worker = pool->idle ? pool->idle : grow(pool);
  if (worker) {
    pool->idle = worker->next_idle;
    pool->busy++;
  }
  pthread_mutex_unlock(&pool->lock);
  return worker;
}

void rf_worker_start(rf_worker *worker, rf_job_fn *job, void *context) {
  pthread_mutex_lock(&worker->pool->lock);
  worker->job = job;
  worker->context = context;
  pthread_cond_signal(&worker->woken);
  pthread_mutex_unlock(&worker->pool->lock);
}

unsigned rf_pool_busy_count(rf_pool *pool) {
  pthread_mutex_lock(&pool->lock);
  unsigned busy = pool->busy;
  pthread_mutex_unlock(&pool->lock);
  return busy;
}
