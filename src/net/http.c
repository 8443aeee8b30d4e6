#include "net/http.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

#include "api/call.h"
#include "base/buffer.h"
#include "net/libcurl.h"

typedef struct exchange {
  replyfit_call *call;
  rf_buffer body;
  bool out_of_memory;
} exchange;

static bool is_too_large(const exchange *state) {
  return state->body.length > REPLYFIT_MAX_MODEL_BODY_BYTES;
}

static size_t take_body(char *bytes, size_t size, size_t count, void *context) {
  exchange *state = context;
  rf_buffer_add(&state->body, (rf_str){bytes, size * count});
  return state->body.arena->failed || is_too_large(state) ? 0 : size * count;
}

static size_t take_header(char *bytes, size_t size, size_t count, void *context) {
  exchange *state = context;
  size_t length = size * count;
  char line[128]; /* the headers that a call reads are short */
  if (length >= sizeof line) return length;
  memcpy(line, bytes, length);
  line[length] = '\0';
  char *colon = strchr(line, ':');
  if (!colon) return length;
  *colon = '\0';
  if (replyfit_call_read_header(state->call, line, colon + 1) != REPLYFIT_OK)
    state->out_of_memory = true;
  return length;
}

static bool is_loopback(const char *url) {
  static const char *const HOSTS[] = {"localhost", "127.0.0.1", "[::1]"};
  const char *host = strchr(url, ':') + strlen("://");
  for (size_t i = 0; i < RF_COUNT(HOSTS); i++) {
    size_t length = strlen(HOSTS[i]);
    if (strncasecmp(host, HOSTS[i], length) == 0 && strchr(":/", host[length])) return true;
  }
  return false;
}

static struct curl_slist *list_headers(const rf_libcurl *curl, const replyfit_call *call) {
  /* Waiting for "100 Continue" would spend the budget. */
  struct curl_slist *headers = curl->slist_append(NULL, "Expect:");
  const char *line;
  for (size_t i = 0; headers && (line = replyfit_call_header(call, i)); i++) {
    if (curl->slist_append(headers, line)) continue;
    curl->slist_free_all(headers);
    return NULL;
  }
  return headers;
}

#define SET(option, value) (curl->easy_setopt(handle, CURLOPT_##option, value) == CURLE_OK)

/* libcurl's defaults verify TLS and follow no redirect. */
static bool set_policy(const rf_libcurl *curl, CURL *handle, const char *url) {
  const char *authorities = getenv("SSL_CERT_FILE");
#if LIBCURL_VERSION_NUM >= 0x075700
  /* Neither is known to older libraries. The first ends a stuck name look-up at the timeout. */
  (void)SET(QUICK_EXIT, 1L);
  (void)SET(PROTOCOLS_STR, "http,https");
#endif
  return SET(NOSIGNAL, 1L) && SET(USERAGENT, "replyfit/" REPLYFIT_VERSION) &&
         (!authorities || !*authorities || SET(CAINFO, authorities)) &&
         (!is_loopback(url) || SET(PROXY, ""));
}

static CURLcode perform(const rf_libcurl *curl, CURL *handle, exchange *state, uint32_t timeout_ms,
                        long *http_status) {
  size_t length;
  const char *body = replyfit_call_body(state->call, &length);
  const char *url = replyfit_call_url(state->call);
  struct curl_slist *headers = list_headers(curl, state->call);
  if (!headers) return CURLE_OUT_OF_MEMORY;
  bool is_ready = set_policy(curl, handle, url) && SET(URL, url) && SET(HTTPHEADER, headers) &&
                  SET(POSTFIELDSIZE, (long)length) && SET(POSTFIELDS, body) &&
                  SET(TIMEOUT_MS, (long)timeout_ms) && SET(WRITEFUNCTION, take_body) &&
                  SET(WRITEDATA, state) && SET(HEADERFUNCTION, take_header) &&
                  SET(HEADERDATA, state);
  CURLcode code = is_ready ? curl->easy_perform(handle) : CURLE_FAILED_INIT;
  curl->easy_getinfo(handle, CURLINFO_RESPONSE_CODE, http_status);
  curl->easy_reset(handle); /* keeps the connections */
  curl->slist_free_all(headers);
  return code;
}

/* libcurl's fixed texts, unlike its detailed ones, hold nothing of the URL. */
static replyfit_status fail(const rf_libcurl *curl, replyfit_call *call, CURLcode code) {
  if (code == CURLE_OPERATION_TIMEDOUT) return replyfit_call_fail(call, "timeout");
  bool is_tls = code == CURLE_PEER_FAILED_VERIFICATION || code == CURLE_SSL_CONNECT_ERROR ||
                code == CURLE_SSL_CACERT_BADFILE;
  char cause[160];
  snprintf(cause, sizeof cause, "%s: %s", is_tls ? "tls_failed" : "connection_failed",
           curl->easy_strerror(code));
  return replyfit_call_fail(call, cause);
}

static replyfit_status fail_without_libcurl(replyfit_call *call) {
  char cause[400];
  snprintf(cause, sizeof cause, "no_libcurl: %s", rf_libcurl_problem());
  return replyfit_call_fail(call, cause);
}

replyfit_status rf_http_post(rf_http *http, replyfit_call *call, uint32_t timeout_ms) {
  const rf_libcurl *curl = rf_libcurl_load();
  if (!curl) return fail_without_libcurl(call);
  if (!http->handle) http->handle = curl->easy_init();
  if (!http->handle) return REPLYFIT_OUT_OF_MEMORY;

  rf_arena arena = rf_arena_make(&call->arena.allocator);
  exchange state = {.call = call, .body = rf_buffer_make(&arena)};
  long answered = 0;
  CURLcode code = perform(curl, http->handle, &state, timeout_ms, &answered);
  replyfit_status status;
  if (arena.failed || state.out_of_memory) {
    status = REPLYFIT_OUT_OF_MEMORY;
  } else if (code == CURLE_OK || is_too_large(&state)) {
    status = replyfit_call_read(call, (int)answered, state.body.data, state.body.length);
  } else {
    status = fail(curl, call, code);
  }
  rf_arena_free(&arena);
  return status;
}

void rf_http_close(rf_http *http) {
  if (http->handle) rf_libcurl_load()->easy_cleanup(http->handle);
  http->handle = NULL;
}
