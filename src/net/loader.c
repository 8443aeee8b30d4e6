#include "net/loader.h"

#include "base/str.h"

#include <dlfcn.h>
#include <stdio.h>

enum { MAX_FILE_NAMES = 3, MAX_PATH_BYTES = 128 };

typedef struct library_names {
  const char *package;
  const char *files[MAX_FILE_NAMES];
} library_names;

typedef struct folder {
  const char *prefix;
  bool is_keg; /* Homebrew keeps a formula that the system also has in PREFIX/FORMULA/lib */
} folder;

#if defined __APPLE__
#define INSTALL "run `brew install %s`"
/* A bare name would be looked for in the current folder too. */
static const folder FOLDERS[] = {
    {"/usr/lib/", false},       {"/opt/homebrew/lib/", false}, {"/opt/homebrew/opt/", true},
    {"/usr/local/lib/", false}, {"/usr/local/opt/", true},     {"/opt/local/lib/", false},
};
static const library_names LIBRARIES[] = {
    [RF_LIBCURL] = {"curl", {"libcurl.4.dylib"}},
    [RF_LIBEDIT] = {"libedit", {"libedit.3.dylib", "libedit.0.dylib"}},
    [RF_LIBMICROHTTPD] = {"libmicrohttpd", {"libmicrohttpd.12.dylib"}},
};
#elif defined __FreeBSD__
#define INSTALL "run `pkg install %s`"
static const folder FOLDERS[] = {{"", false}, {"/usr/local/lib/", false}};
static const library_names LIBRARIES[] = {
    [RF_LIBCURL] = {"curl", {"libcurl.so.4"}},
    [RF_LIBEDIT] = {"libedit", {"libedit.so.8", "libedit.so.7", "libedit.so.0"}},
    [RF_LIBMICROHTTPD] = {"libmicrohttpd", {"libmicrohttpd.so.12"}},
};
#else
#define INSTALL "install the package %s"
static const folder FOLDERS[] = {{"", false}, {"/usr/local/lib/", false}};
static const library_names LIBRARIES[] = {
    [RF_LIBCURL] = {"libcurl (Debian's libcurl4)", {"libcurl.so.4", "libcurl-gnutls.so.4"}},
    [RF_LIBEDIT] = {"libedit (Debian's libedit2)", {"libedit.so.2", "libedit.so.0"}},
    [RF_LIBMICROHTTPD] = {"libmicrohttpd (Debian's libmicrohttpd12)", {"libmicrohttpd.so.12"}},
};
#endif

/* What has been tried so far. */
typedef struct search {
  char paths[640], first_error[200];
} search;

static bool find_symbols(void *handle, const rf_symbol *symbols, size_t count) {
  for (size_t i = 0; i < count; i++) {
    void *address = dlsym(handle, symbols[i].name);
    if (!address) return false;
    memcpy(symbols[i].function, &address, sizeof address);
  }
  return true;
}

static bool try_path(search *tried, const char *path, const rf_symbol *symbols, size_t count) {
  void *handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
  if (handle && find_symbols(handle, symbols, count)) return true;
  const char *error = dlerror();
  size_t length = strlen(tried->paths);
  if (!length && error) snprintf(tried->first_error, sizeof tried->first_error, "%s", error);
  snprintf(tried->paths + length, sizeof tried->paths - length, "%s%s", length ? ", " : "", path);
  if (handle) dlclose(handle);
  return false;
}

const char *rf_load_library(rf_shared_library library, const rf_symbol *symbols, size_t count) {
  static char problems[RF_COUNT(LIBRARIES)][sizeof(search) + MAX_PATH_BYTES];
  const library_names *names = &LIBRARIES[library];
  search tried = {"", ""};
  for (const folder *place = FOLDERS; place < FOLDERS + RF_COUNT(FOLDERS); place++)
    for (size_t i = 0; i < MAX_FILE_NAMES && names->files[i]; i++) {
      char path[MAX_PATH_BYTES];
      snprintf(path, sizeof path, "%s%s%s%s", place->prefix, place->is_keg ? names->package : "",
               place->is_keg ? "/lib/" : "", names->files[i]);
      if (try_path(&tried, path, symbols, count)) return NULL;
    }
  snprintf(problems[library], sizeof problems[library], INSTALL "; tried %s (%s)", names->package,
           tried.paths, tried.first_error);
  return problems[library];
}
