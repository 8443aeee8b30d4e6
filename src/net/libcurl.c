#include "net/libcurl.h"

#include <pthread.h>

#include "net/symbol.h"

static rf_libcurl functions;
static bool is_loaded;

#define FIND(name) rf_find_symbol(library, "curl_" #name, &functions.name)

static void load(void) {
  void *library = RF_OPEN_LIBRARY("libcurl", "4");
  is_loaded = library && FIND(global_init) && FIND(easy_init) && FIND(easy_setopt) &&
              FIND(easy_perform) && FIND(easy_getinfo) && FIND(easy_strerror) && FIND(easy_reset) &&
              FIND(easy_cleanup) && FIND(slist_append) && FIND(slist_free_all) &&
              functions.global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
}

const rf_libcurl *rf_libcurl_load(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, load);
  return is_loaded ? &functions : NULL;
}
