/* For libraries that are opened on first use, since linking one costs every start of the command
 * milliseconds and megabytes. */
#ifndef RF_NET_SYMBOL_H
#define RF_NET_SYMBOL_H

#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>

#ifdef __APPLE__
#define RF_OPEN_LIBRARY(name, version) dlopen(name "." version ".dylib", RTLD_LAZY | RTLD_LOCAL)
#else
#define RF_OPEN_LIBRARY(name, version) dlopen(name ".so." version, RTLD_LAZY | RTLD_LOCAL)
#endif

/* `function` is the address of a pointer to a function. */
static inline bool rf_find_symbol(void *library, const char *name, void *function) {
  void *address = dlsym(library, name);
  memcpy(function, &address, sizeof address);
  return address != NULL;
}

#endif
