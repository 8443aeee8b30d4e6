/* libcurl, opened on first use. */
#ifndef RF_NET_LIBCURL_H
#define RF_NET_LIBCURL_H

#include <curl/curl.h>

#if LIBCURL_VERSION_NUM < 0x073e00
#error replyfit needs libcurl 7.62 or later
#endif

typedef struct rf_libcurl {
  CURLcode (*global_init)(long flags);
  CURL *(*easy_init)(void);
  CURLcode (*easy_setopt)(CURL *handle, CURLoption option, ...);
  CURLcode (*easy_perform)(CURL *handle);
  CURLcode (*easy_getinfo)(CURL *handle, CURLINFO info, ...);
  const char *(*easy_strerror)(CURLcode code);
  void (*easy_reset)(CURL *handle);
  void (*easy_cleanup)(CURL *handle);
  struct curl_slist *(*slist_append)(struct curl_slist *list, const char *line);
  void (*slist_free_all)(struct curl_slist *list);
} rf_libcurl;

/* NULL if the library cannot be loaded. Any thread may call it. */
const rf_libcurl *rf_libcurl_load(void);
/* After such a NULL, why. */
const char *rf_libcurl_problem(void);

#endif
