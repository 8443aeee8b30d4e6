#include "net/libcurl.h"

#include <pthread.h>

#include "base/str.h"
#include "net/loader.h"

static rf_libcurl functions;
static const char *problem;

#define SYMBOL(name)                                                                               \
  { "curl_" #name, &functions.name }

static void load(void) {
  const rf_symbol symbols[] = {
      SYMBOL(global_init),  SYMBOL(easy_init),      SYMBOL(easy_setopt), SYMBOL(easy_perform),
      SYMBOL(easy_getinfo), SYMBOL(easy_strerror),  SYMBOL(easy_reset),  SYMBOL(easy_cleanup),
      SYMBOL(slist_append), SYMBOL(slist_free_all),
  };
  problem = rf_load_library(RF_LIBCURL, symbols, RF_COUNT(symbols));
  if (!problem && functions.global_init(CURL_GLOBAL_DEFAULT) != CURLE_OK)
    problem = "libcurl could not be initialised";
}

const rf_libcurl *rf_libcurl_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return problem ? NULL : &functions;
}

const char *rf_libcurl_problem(void) { return problem; }
