#include "net/carrier.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "api/call.h"
#include "api/decision.h"
#include "net/http.h"
#include "net/libcurl.h"

struct rf_net {
  const replyfit_engine *engine;
  rf_call_observer *observer;
  void *context;
  pthread_mutex_t lock; /* of the caller and its engine */
  replyfit_caller *caller;
  replyfit_engine callers_engine; /* a copy whose allocator may change */
};

struct rf_carrier {
  rf_net *net;
  rf_http http;
};

static double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

rf_net *rf_net_new(const replyfit_engine *engine, rf_call_observer *observer, void *context) {
  rf_net *net = malloc(sizeof *net);
  if (!net) return NULL;
  *net = (rf_net){.engine = engine, .observer = observer, .context = context};
  net->callers_engine = *engine;
  net->caller = replyfit_caller_new(&net->callers_engine);
  if (net->caller && pthread_mutex_init(&net->lock, NULL) == 0) return net;
  replyfit_caller_delete(net->caller);
  free(net);
  return NULL;
}

void rf_net_delete(rf_net *net) {
  if (!net) return;
  pthread_mutex_destroy(&net->lock);
  replyfit_caller_delete(net->caller);
  free(net);
}

rf_carrier *rf_carrier_new(rf_net *net) {
  rf_carrier *carrier = malloc(sizeof *carrier);
  if (carrier) *carrier = (rf_carrier){.net = net};
  return carrier;
}

void rf_carrier_delete(rf_carrier *carrier) {
  if (carrier) rf_http_close(&carrier->http);
  free(carrier);
}

bool rf_net_is_wanted(const rf_net *net, const replyfit_decision *decision) {
  replyfit_job job;
  return rf_call_is_wanted(net->engine, decision, &job);
}

static int64_t ms_now(void) { return (int64_t)(seconds_now() * 1e3); }

/* A call takes its memory where its decision does. The vectors keep the engine's allocator. */
static replyfit_status next_call(rf_net *net, const replyfit_decision *decision,
                                 replyfit_call **call) {
  pthread_mutex_lock(&net->lock);
  net->callers_engine.arena.allocator = decision->arena.allocator;
  replyfit_status status = replyfit_caller_next(net->caller, decision, call);
  pthread_mutex_unlock(&net->lock);
  return status;
}

/* `since` is when the call's time budget began. */
static replyfit_status send_call(rf_carrier *carrier, replyfit_call *call, double since) {
  rf_net *net = carrier->net;
  rf_libcurl_load(); /* the first call pays for this out of its budget */
  double left_ms = replyfit_call_timeout_ms(call) - (seconds_now() - since) * 1e3;
  if (left_ms < 1) return replyfit_call_fail(call, "timeout");
  pthread_mutex_lock(&net->lock);
  bool is_admitted = replyfit_caller_admit(net->caller, call, ms_now());
  pthread_mutex_unlock(&net->lock);
  if (!is_admitted) return REPLYFIT_OK;

  replyfit_status status = rf_http_post(&carrier->http, call, (uint32_t)left_ms);
  if (status != REPLYFIT_OK) return status; /* our lack of memory says nothing of the provider */
  pthread_mutex_lock(&net->lock);
  replyfit_caller_record(net->caller, call, ms_now(), (int64_t)time(NULL));
  pthread_mutex_unlock(&net->lock);
  return status;
}

replyfit_status rf_carrier_complete(rf_carrier *carrier, replyfit_decision *decision,
                                    uint32_t waited_ms) {
  rf_net *net = carrier->net;
  const double turn_start = seconds_now() - waited_ms / 1e3;
  for (;;) {
    replyfit_call *call;
    replyfit_status status = next_call(net, decision, &call);
    if (!call) return status;
    double start = seconds_now();
    if (!replyfit_call_error(call))
      status = send_call(carrier, call,
                         replyfit_call_job(call) == REPLYFIT_JOB_ANSWER ? start : turn_start);
    if (status == REPLYFIT_OK) {
      if (net->observer) net->observer(net->context, call, seconds_now() - start);
      status = replyfit_call_apply(call, decision);
    }
    replyfit_call_delete(call);
    if (status != REPLYFIT_OK) return status;
  }
}
