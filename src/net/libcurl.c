#include "net/libcurl.h"

#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <string.h>

#ifdef __APPLE__
#define LIBRARY_NAME "libcurl.4.dylib"
#else
#define LIBRARY_NAME "libcurl.so.4"
#endif

static rf_libcurl functions;
static bool is_loaded;

static bool find(void *library, const char *name, void *function) {
  void *address = dlsym(library, name);
  memcpy(function, &address, sizeof address);
  return address != NULL;
}

#define FIND(name) find(library, "curl_" #name, &functions.name)

static void load(void) {
  void *library = dlopen(LIBRARY_NAME, RTLD_LAZY | RTLD_LOCAL);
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
