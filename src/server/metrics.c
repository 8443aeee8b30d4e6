#include "server/metrics.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

/* Room for the public enums to grow. */
enum { MAX_INTENTS = 32, MAX_ACTIONS = 16, MAX_FLAGS = 16, MAX_STATUS = 600 };

static const uint64_t bucket_microseconds[] = {25,      50,      100,     250,      1000,
                                               5000,    25000,   100000,  250000,   500000,
                                               1000000, 2500000, 5000000, 10000000, 30000000};
static const char *const source_names[] = {"rule", "model"};
static const char *const job_labels[] = {[REPLYFIT_JOB_CLASSIFY] = "job=\"classify\"",
                                         [REPLYFIT_JOB_ANSWER] = "job=\"answer\"",
                                         [REPLYFIT_JOB_EMBED] = "job=\"embed\""};
/* The last stands for any that is not listed. */
static const char *const model_reasons[] = {"similar",
                                            "auto_execute",
                                            "low_confidence",
                                            "auto_execute_off",
                                            "below_auto_execute_confidence",
                                            "reason_not_allowed",
                                            "risky_option",
                                            "list_cut",
                                            "topic",
                                            "question_lapsed",
                                            "model_intent",
                                            "other"};
static const char *const waited_labels[] = {"model_call=\"false\"", "model_call=\"true\""};

enum { BUCKETS = RF_COUNT(bucket_microseconds), JOBS = RF_COUNT(job_labels) };

typedef _Atomic uint64_t counter;

typedef struct histogram {
  counter buckets[BUCKETS + 1]; /* the last has no upper bound */
  counter microseconds;
} histogram;

struct rf_metrics {
  counter responses[MAX_STATUS];
  counter decisions[MAX_INTENTS][MAX_ACTIONS][RF_COUNT(source_names)];
  counter flags[MAX_FLAGS];
  counter model_decisions[RF_COUNT(model_reasons)];
  counter calls[JOBS], call_errors[JOBS], unusable_verdicts;
  histogram decision_time[RF_COUNT(waited_labels)], call_time[JOBS];
};

rf_metrics *rf_metrics_new(void) { return calloc(1, sizeof(rf_metrics)); }

void rf_metrics_delete(rf_metrics *metrics) { free(metrics); }

static void add(counter *total, uint64_t amount) {
  atomic_fetch_add_explicit(total, amount, memory_order_relaxed);
}

static void observe(histogram *times, uint64_t microseconds) {
  size_t bucket = 0;
  while (bucket < BUCKETS && microseconds > bucket_microseconds[bucket]) bucket++;
  add(&times->buckets[bucket], 1);
  add(&times->microseconds, microseconds);
}

void rf_metrics_count_response(rf_metrics *metrics, unsigned status) {
  if (status < MAX_STATUS) add(&metrics->responses[status], 1);
}

static size_t model_reason_of(const replyfit_decision *decision) {
  const char *reason = replyfit_decision_get(decision, REPLYFIT_DECISION_REASON, NULL);
  size_t place = 0;
  while (place + 1 < RF_COUNT(model_reasons) && strcmp(reason, model_reasons[place]) != 0) place++;
  return place;
}

void rf_metrics_count_decision(rf_metrics *metrics, const replyfit_decision *decision, bool waited,
                               uint64_t microseconds) {
  unsigned intent = replyfit_decision_intent(decision), action = replyfit_decision_action(decision);
  const char *source = replyfit_decision_get(decision, REPLYFIT_DECISION_SOURCE, NULL);
  bool from_model = strcmp(source, source_names[1]) == 0;
  if (intent < MAX_INTENTS && action < MAX_ACTIONS)
    add(&metrics->decisions[intent][action][from_model], 1);
  if (from_model) add(&metrics->model_decisions[model_reason_of(decision)], 1);
  for (unsigned flag = 0; flag < MAX_FLAGS && replyfit_telemetry_flag_name(flag); flag++)
    if (replyfit_decision_flag(decision, flag)) add(&metrics->flags[flag], 1);
  if (replyfit_decision_get(decision, REPLYFIT_DECISION_MODEL_ERROR, NULL))
    add(&metrics->unusable_verdicts, 1);
  observe(&metrics->decision_time[waited], microseconds);
}

void rf_metrics_count_call(void *context, const replyfit_call *call, double seconds) {
  rf_metrics *metrics = context;
  replyfit_job job = replyfit_call_job(call);
  add(&metrics->calls[job], 1);
  if (replyfit_call_error(call)) add(&metrics->call_errors[job], 1);
  observe(&metrics->call_time[job], (uint64_t)(seconds * 1e6));
}

/* A metric whose samples are being written. */
typedef struct family {
  rf_buffer *out;
  const char *name;
} family;

__attribute__((format(printf, 2, 3))) static void print(rf_buffer *out, const char *format, ...) {
  char line[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  rf_buffer_add_text(out, line);
}

static family begin(rf_buffer *out, const char *name, const char *type, const char *help) {
  print(out, "# HELP replyfit_%s %s\n# TYPE replyfit_%s %s\n", name, help, name, type);
  return (family){out, name};
}

static void write_sample(family metric, const char *labels, uint64_t value) {
  print(metric.out, "replyfit_%s", metric.name);
  if (labels) print(metric.out, "{%s}", labels);
  print(metric.out, " %" PRIu64 "\n", value);
}

static void write_histogram(family metric, const char *label, const histogram *times) {
  uint64_t count = 0;
  for (size_t i = 0; i <= BUCKETS; i++) {
    char bound[16] = "+Inf";
    if (i < BUCKETS) snprintf(bound, sizeof bound, "%g", (double)bucket_microseconds[i] / 1e6);
    count += times->buckets[i];
    print(metric.out, "replyfit_%s_bucket{%s,le=\"%s\"} %" PRIu64 "\n", metric.name, label, bound,
          count);
  }
  print(metric.out, "replyfit_%s_sum{%s} %.6f\n", metric.name, label,
        (double)times->microseconds / 1e6);
  print(metric.out, "replyfit_%s_count{%s} %" PRIu64 "\n", metric.name, label, count);
}

static void write_decisions(const rf_metrics *metrics, rf_buffer *out) {
  char labels[128];
  family metric = begin(out, "decisions_total", "counter", "Decisions made.");
  for (unsigned intent = 0; intent < MAX_INTENTS; intent++)
    for (unsigned action = 0; action < MAX_ACTIONS; action++)
      for (size_t source = 0; source < RF_COUNT(source_names); source++) {
        uint64_t count = metrics->decisions[intent][action][source];
        if (!count) continue;
        snprintf(labels, sizeof labels, "intent=\"%s\",action=\"%s\",source=\"%s\"",
                 replyfit_intent_name(intent), replyfit_action_name(action), source_names[source]);
        write_sample(metric, labels, count);
      }

  metric = begin(out, "model_decisions_total", "counter", "Decisions that came from a model.");
  for (size_t i = 0; i < RF_COUNT(model_reasons); i++) {
    snprintf(labels, sizeof labels, "reason=\"%s\"", model_reasons[i]);
    write_sample(metric, labels, metrics->model_decisions[i]);
  }

  metric = begin(out, "telemetry_flags_total", "counter", "Decisions with a telemetry flag set.");
  for (unsigned flag = 0; flag < MAX_FLAGS && replyfit_telemetry_flag_name(flag); flag++) {
    snprintf(labels, sizeof labels, "flag=\"%s\"", replyfit_telemetry_flag_name(flag));
    write_sample(metric, labels, metrics->flags[flag]);
  }

  metric = begin(out, "decision_duration_seconds", "histogram",
                 "Time from a request's headers to its decision.");
  for (size_t i = 0; i < RF_COUNT(waited_labels); i++)
    write_histogram(metric, waited_labels[i], &metrics->decision_time[i]);
}

static void write_calls(const rf_metrics *metrics, rf_buffer *out) {
  family metric = begin(out, "model_calls_total", "counter", "Model calls, sent or not.");
  for (size_t job = 0; job < JOBS; job++)
    write_sample(metric, job_labels[job], metrics->calls[job]);

  metric =
      begin(out, "model_errors_total", "counter", "Model calls that brought no text or vectors.");
  for (size_t job = 0; job < JOBS; job++)
    write_sample(metric, job_labels[job], metrics->call_errors[job]);

  metric = begin(out, "unusable_verdicts_total", "counter",
                 "Decisions whose similarities or verdict were missing or invalid.");
  write_sample(metric, NULL, metrics->unusable_verdicts);

  metric = begin(out, "model_call_duration_seconds", "histogram", "Time that a model call took.");
  for (size_t job = 0; job < JOBS; job++)
    write_histogram(metric, job_labels[job], &metrics->call_time[job]);
}

static void write_memory(const rf_readings *readings, rf_buffer *out) {
  static const char bodies[] = "budget=\"bodies\"", decisions[] = "budget=\"decisions\"";
  family metric = begin(out, "memory_claimed_bytes", "gauge", "What is held of --max-memory.");
  write_sample(metric, bodies, readings->bodies.claimed_bytes);
  write_sample(metric, decisions, readings->decisions.claimed_bytes);

  metric = begin(out, "requests_waiting_for_memory", "gauge", "Requests queued for memory.");
  write_sample(metric, bodies, readings->bodies.waiting);
  write_sample(metric, decisions, readings->decisions.waiting);
}

void rf_metrics_write(const rf_metrics *metrics, const rf_readings *readings, rf_buffer *out) {
  write_decisions(metrics, out);
  write_calls(metrics, out);
  write_memory(readings, out);

  family metric = begin(out, "http_responses_total", "counter", "HTTP responses.");
  for (unsigned status = 0; status < MAX_STATUS; status++) {
    char label[16];
    if (!metrics->responses[status]) continue;
    snprintf(label, sizeof label, "code=\"%u\"", status);
    write_sample(metric, label, metrics->responses[status]);
  }
  write_sample(begin(out, "connections", "gauge", "Open connections."), NULL,
               readings->connections);
  write_sample(begin(out, "model_calls_in_flight", "gauge", "Requests waiting on a model."), NULL,
               readings->model_calls);
  write_sample(begin(out, "log_lines_dropped_total", "counter",
                     "Log lines lost because their reader fell behind."),
               NULL, readings->dropped_log_lines);
}
