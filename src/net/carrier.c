#include "net/carrier.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "api/call.h"
#include "net/http.h"
#include "net/libcurl.h"

/* How one job's model has been doing. */
typedef struct health {
  unsigned failures;    /* in a row */
  double resting_until; /* 0 once a call has worked again */
  double probing_until; /* while the first call after a rest is out */
  char cause[32];       /* the name of the failure that began the rest */
} health;

struct rf_net {
  const replyfit_engine *engine;
  rf_call_observer *observer;
  void *context;
  pthread_mutex_t lock;
  health jobs[RF_JOB_COUNT];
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
  if (pthread_mutex_init(&net->lock, NULL) == 0) return net;
  free(net);
  return NULL;
}

void rf_net_delete(rf_net *net) {
  if (net) pthread_mutex_destroy(&net->lock);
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

/* After a rest one call goes alone, so that a provider that is still down delays only that one. */
static bool admit(rf_net *net, const replyfit_call *call, char *refusal, size_t size) {
  health *job = &net->jobs[replyfit_call_job(call)];
  pthread_mutex_lock(&net->lock);
  double now = seconds_now();
  bool is_resting = now < job->resting_until || now < job->probing_until;
  if (is_resting) snprintf(refusal, size, "resting: after %s", job->cause);
  else if (job->resting_until > 0) job->probing_until = now + replyfit_call_timeout_ms(call) / 1e3;
  pthread_mutex_unlock(&net->lock);
  return !is_resting;
}

static void record(rf_net *net, const replyfit_call *call, bool is_up) {
  health *job = &net->jobs[replyfit_call_job(call)];
  pthread_mutex_lock(&net->lock);
  double now = seconds_now();
  job->probing_until = 0;
  /* Calls that were already out when a rest began neither shorten nor lengthen it. */
  if (now >= job->resting_until && is_up) {
    *job = (health){0};
  } else if (now >= job->resting_until) {
    const char *error = replyfit_call_error(call);
    uint32_t rest_ms = replyfit_call_rest_ms(call, ++job->failures, (int64_t)time(NULL));
    job->resting_until = rest_ms ? now + rest_ms / 1e3 : 0;
    snprintf(job->cause, sizeof job->cause, "%.*s", (int)strcspn(error, ":"), error);
  }
  pthread_mutex_unlock(&net->lock);
}

static replyfit_status send_call(rf_carrier *carrier, replyfit_call *call, uint32_t waited_ms) {
  double start = seconds_now();
  rf_libcurl_load(); /* the first call pays for this out of its budget */
  double budget_ms = replyfit_call_timeout_ms(call);
  double left_ms = budget_ms - waited_ms - (seconds_now() - start) * 1e3;
  if (left_ms < 1) return replyfit_call_fail(call, "timeout");
  char refusal[64];
  if (!admit(carrier->net, call, refusal, sizeof refusal)) return replyfit_call_fail(call, refusal);

  int http_status;
  replyfit_status status = rf_http_post(&carrier->http, call, (uint32_t)left_ms, &http_status);
  /* A refusal or a cut-off answer comes of one reply, and must not cost others the model. */
  if (status == REPLYFIT_OK) record(carrier->net, call, http_status / 100 == 2);
  return status;
}

replyfit_status rf_carrier_complete(rf_carrier *carrier, replyfit_decision *decision,
                                    uint32_t waited_ms) {
  rf_net *net = carrier->net;
  for (;; waited_ms = 0) {
    replyfit_call *call;
    replyfit_status status = replyfit_call_new(net->engine, decision, &call);
    if (!call) return status;
    double start = seconds_now();
    if (!replyfit_call_error(call)) status = send_call(carrier, call, waited_ms);
    if (status == REPLYFIT_OK) {
      if (net->observer) net->observer(net->context, call, seconds_now() - start);
      status = replyfit_call_apply(call, decision);
    }
    replyfit_call_delete(call);
    if (status != REPLYFIT_OK) return status;
  }
}
