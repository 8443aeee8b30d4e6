/* Times the library on the requests of standard input, one a line, with no I/O in the timing.
 *
 *   probe typed|json|parse MILLISECONDS < requests.jsonl
 *
 * `typed` builds and decides each request with the typed API, `json` calls replyfit_decide_json,
 * and `parse` only reads every value of the JSON. It prints the mean CPU time of a request, and the
 * most memory that one held. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is POSIX's */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "json/reader.h"

enum { MAX_REQUESTS = 256 };

typedef struct request {
  rf_str json;
  const char *reply, **ids, **labels;
  size_t count;
} request;

typedef struct probe {
  replyfit_engine *engine;
  size_t held, peak;
} probe;

typedef void job_fn(probe *p, const request *r);

static _Noreturn void fail(const char *cause) {
  fprintf(stderr, "probe: %s\n", cause);
  exit(EXIT_FAILURE);
}

typedef union header {
  size_t size;
  max_align_t alignment;
} header;

static void *allocate_counted(void *context, size_t size) {
  probe *p = context;
  header *block = malloc(sizeof *block + size);
  if (!block) return NULL;
  block->size = size;
  p->held += size;
  if (p->held > p->peak) p->peak = p->held;
  return block + 1;
}

static void release_counted(void *context, void *memory) {
  if (!memory) return;
  header *block = (header *)memory - 1;
  ((probe *)context)->held -= block->size;
  free(block);
}

static void finish(replyfit_status status, replyfit_decision *decision) {
  if (!decision) fail("out of memory");
  if (status != REPLYFIT_OK) fail(replyfit_decision_get(decision, REPLYFIT_DECISION_ERROR, NULL));
  replyfit_decision_delete(decision);
}

static void decide_typed(probe *p, const request *r) {
  replyfit_request *typed = replyfit_request_new(p->engine);
  if (!typed) fail("out of memory");
  for (size_t i = 0; i < r->count; i++) replyfit_request_add_option(typed, r->ids[i], r->labels[i]);
  replyfit_request_set_text(typed, REPLYFIT_REQUEST_REPLY, r->reply);
  replyfit_decision *decision;
  replyfit_status status = replyfit_decide(p->engine, typed, &decision);
  finish(status, decision);
  replyfit_request_delete(typed);
}

static void decide_json(probe *p, const request *r) {
  replyfit_decision *decision;
  replyfit_status status = replyfit_decide_json(p->engine, r->json.data, r->json.length, &decision);
  finish(status, decision);
}

static void read_value(rf_json *json) {
  rf_str text;
  if (rf_json_enter_object(json))
    while (rf_json_next_key(json, &text)) read_value(json);
  else if (rf_json_enter_array(json))
    while (rf_json_next_item(json)) read_value(json);
  else if (!rf_json_string(json, &text)) rf_json_skip(json);
}

static void parse(probe *p, const request *r) {
  (void)p;
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_json json = rf_json_open(&arena, r->json);
  read_value(&json);
  if (!rf_json_finish(&json)) fail("a request is not JSON");
  rf_arena_free(&arena);
}

static const char *text_of(rf_json object, const char *key) {
  rf_json member = rf_json_member(object, key);
  rf_str text;
  if (!rf_json_string(&member, &text)) fail("`typed` takes a reply and {id, label} options");
  return rf_arena_copy(object.arena, text).data;
}

/* Gives the request the C strings that a caller of the typed API would have. */
static void unpack(rf_arena *arena, request *r) {
  rf_json json = rf_json_open(arena, r->json);
  r->reply = text_of(json, "reply");
  rf_json options = rf_json_member(rf_json_member(json, "ask"), "options");
  rf_json_enter_array(&options);
  for (rf_json ahead = options; rf_json_next_item(&ahead); rf_json_skip(&ahead)) r->count++;
  r->ids = RF_NEW(arena, const char *, r->count);
  r->labels = RF_NEW(arena, const char *, r->count);
  if (!r->ids || !r->labels) fail("out of memory");
  for (size_t i = 0; rf_json_next_item(&options); rf_json_skip(&options), i++) {
    r->ids[i] = text_of(options, "id");
    r->labels[i] = text_of(options, "label");
  }
}

static size_t read_requests(rf_arena *arena, request *requests, bool typed) {
  char *line = NULL;
  size_t room = 0, count = 0;
  for (ssize_t length; (length = getline(&line, &room, stdin)) > 0; count++) {
    if (count == MAX_REQUESTS) fail("too many requests");
    requests[count].json = rf_arena_copy(arena, (rf_str){line, (size_t)length});
    if (typed) unpack(arena, &requests[count]);
  }
  free(line);
  if (arena->failed) fail("out of memory");
  if (!count) fail("no requests on standard input");
  return count;
}

static double cpu_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Makes at least one pass. Batches double, so that reading the clock costs next to nothing. */
static double mean_seconds(probe *p, job_fn *job, const request *requests, size_t count,
                           double budget) {
  double start = cpu_seconds(), spent;
  size_t passes = 0;
  do {
    for (size_t goal = 2 * passes + 1; passes < goal; passes++)
      for (size_t i = 0; i < count; i++) job(p, &requests[i]);
    spent = cpu_seconds() - start;
  } while (spent < budget);
  return spent / (double)(passes * count);
}

static job_fn *job_named(const char *name) {
  if (!strcmp(name, "typed")) return decide_typed;
  if (!strcmp(name, "json")) return decide_json;
  return strcmp(name, "parse") ? NULL : parse;
}

int main(int argc, char **argv) {
  static request requests[MAX_REQUESTS];
  job_fn *job = argc == 3 ? job_named(argv[1]) : NULL;
  if (!job) fail("usage: probe typed|json|parse MILLISECONDS < requests.jsonl");
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  size_t count = read_requests(&arena, requests, job == decide_typed);

  probe p = {0};
  replyfit_setup *setup = replyfit_setup_new_with_allocator(allocate_counted, release_counted, &p);
  if (!setup || replyfit_engine_new(setup, &p.engine) != REPLYFIT_OK) fail("out of memory");
  replyfit_setup_delete(setup);
  size_t idle = p.peak = p.held;

  double seconds = mean_seconds(&p, job, requests, count, strtod(argv[2], NULL) / 1e3);
  printf("{\"seconds\": %.6e, \"peak_bytes\": %zu}\n", seconds, p.peak - idle);
  replyfit_engine_delete(p.engine);
  rf_arena_free(&arena);
  return EXIT_SUCCESS;
}
