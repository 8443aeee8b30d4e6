/* cmocka, and an arena that lasts for one test or one group. */
#ifndef RF_TESTS_ARENA_SUPPORT_H
#define RF_TESTS_ARENA_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/arena.h"

/* A test also finds it in its state. */
static rf_arena test_arena;

static inline int open_arena(void **state) {
  test_arena = rf_arena_make(&rf_system_allocator);
  *state = &test_arena;
  return 0;
}

static inline int close_arena(void **state) {
  (void)state;
  rf_arena_free(&test_arena);
  return 0;
}

#define WITH_ARENA(test) cmocka_unit_test_setup_teardown(test, open_arena, close_arena)

#endif
