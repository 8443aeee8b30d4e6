/* Sets of roles and traits. The macros take their names without RF_ROLE_, as in RF_HAS(phrase, YES,
 * LINK_BOUND), and also macros that stand for a list of names. Each test compiles to a mask. */
#ifndef RF_PACK_ROLE_SET_H
#define RF_PACK_ROLE_SET_H

#include <stdbool.h>
#include <stdint.h>

#include "pack/roles.h"

typedef struct rf_roles {
  uint64_t a, b, c, d;
} rf_roles;

_Static_assert(RF_ROLE_COUNT <= 4 * 64, "a set of roles needs another word");

#define RF_ROLES(...) ((rf_roles)RF_ROLES_INIT(__VA_ARGS__))
#define RF_ROLES_INIT(...)                                                                         \
  {                                                                                                \
    RF_BITS(0, __VA_ARGS__), RF_BITS(1, __VA_ARGS__), RF_BITS(2, __VA_ARGS__),                     \
        RF_BITS(3, __VA_ARGS__)                                                                    \
  }

/* `holder` points to anything with a field `roles`. */
#define RF_HAS(holder, ...) rf_roles_meet((holder)->roles, RF_ROLES(__VA_ARGS__))
/* Whether it has no other role than these, whatever its traits. It may have none. */
#define RF_HAS_ONLY(holder, ...) rf_roles_within((holder)->roles, RF_ROLES(__VA_ARGS__))
/* Whether it has this role and no other. */
#define RF_HAS_JUST(holder, role) (RF_HAS(holder, role) && RF_HAS_ONLY(holder, role))

static inline bool rf_roles_any(rf_roles set) { return (set.a | set.b | set.c | set.d) != 0; }

static inline bool rf_roles_meet(rf_roles x, rf_roles y) {
  return ((x.a & y.a) | (x.b & y.b) | (x.c & y.c) | (x.d & y.d)) != 0;
}

static inline rf_roles rf_roles_union(rf_roles x, rf_roles y) {
  return (rf_roles){x.a | y.a, x.b | y.b, x.c | y.c, x.d | y.d};
}

static inline rf_roles rf_roles_common(rf_roles x, rf_roles y) {
  return (rf_roles){x.a & y.a, x.b & y.b, x.c & y.c, x.d & y.d};
}

static inline rf_roles rf_roles_minus(rf_roles x, rf_roles y) {
  return (rf_roles){x.a & ~y.a, x.b & ~y.b, x.c & ~y.c, x.d & ~y.d};
}

static inline bool rf_roles_equal(rf_roles x, rf_roles y) {
  return x.a == y.a && x.b == y.b && x.c == y.c && x.d == y.d;
}

/* The bits of one word that stand below `count`. */
static inline uint64_t rf_bits_below(int count) {
  return count <= 0 ? 0 : count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}

static inline bool rf_roles_within(rf_roles set, rf_roles allowed) {
  const rf_roles every_role = {rf_bits_below(RF_FIRST_TRAIT), rf_bits_below(RF_FIRST_TRAIT - 64),
                               rf_bits_below(RF_FIRST_TRAIT - 128),
                               rf_bits_below(RF_FIRST_TRAIT - 192)};
  return !rf_roles_meet(set, rf_roles_minus(every_role, allowed));
}

#define RF_BIT_AT(word, index) ((uint64_t)((index) / 64 == (word)) << (index) % 64)

static inline rf_roles rf_roles_of(unsigned role) {
  return (rf_roles){RF_BIT_AT(0, role), RF_BIT_AT(1, role), RF_BIT_AT(2, role), RF_BIT_AT(3, role)};
}

static inline bool rf_roles_have(rf_roles set, unsigned role) {
  return rf_roles_meet(set, rf_roles_of(role));
}

/* `set` without `roles`, and without their traits. */
rf_roles rf_roles_drop(rf_roles set, rf_roles roles);

/* One word of a set of up to 24 names. */
#define RF_BIT(word, role) RF_BIT_AT(word, RF_ROLE_##role)
#define RF_BITS(word, ...)                                                                         \
  (RF_25TH(__VA_ARGS__, RF_BITS_24, RF_BITS_23, RF_BITS_22, RF_BITS_21, RF_BITS_20, RF_BITS_19,    \
           RF_BITS_18, RF_BITS_17, RF_BITS_16, RF_BITS_15, RF_BITS_14, RF_BITS_13, RF_BITS_12,     \
           RF_BITS_11, RF_BITS_10, RF_BITS_9, RF_BITS_8, RF_BITS_7, RF_BITS_6, RF_BITS_5,          \
           RF_BITS_4, RF_BITS_3, RF_BITS_2, RF_BITS_1, )(word, __VA_ARGS__))
#define RF_25TH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, name, ...) \
  name
#define RF_BITS_1(word, role) RF_BIT(word, role)
#define RF_BITS_2(word, role, ...) RF_BIT(word, role) | RF_BITS_1(word, __VA_ARGS__)
#define RF_BITS_3(word, role, ...) RF_BIT(word, role) | RF_BITS_2(word, __VA_ARGS__)
#define RF_BITS_4(word, role, ...) RF_BIT(word, role) | RF_BITS_3(word, __VA_ARGS__)
#define RF_BITS_5(word, role, ...) RF_BIT(word, role) | RF_BITS_4(word, __VA_ARGS__)
#define RF_BITS_6(word, role, ...) RF_BIT(word, role) | RF_BITS_5(word, __VA_ARGS__)
#define RF_BITS_7(word, role, ...) RF_BIT(word, role) | RF_BITS_6(word, __VA_ARGS__)
#define RF_BITS_8(word, role, ...) RF_BIT(word, role) | RF_BITS_7(word, __VA_ARGS__)
#define RF_BITS_9(word, role, ...) RF_BIT(word, role) | RF_BITS_8(word, __VA_ARGS__)
#define RF_BITS_10(word, role, ...) RF_BIT(word, role) | RF_BITS_9(word, __VA_ARGS__)
#define RF_BITS_11(word, role, ...) RF_BIT(word, role) | RF_BITS_10(word, __VA_ARGS__)
#define RF_BITS_12(word, role, ...) RF_BIT(word, role) | RF_BITS_11(word, __VA_ARGS__)
#define RF_BITS_13(word, role, ...) RF_BIT(word, role) | RF_BITS_12(word, __VA_ARGS__)
#define RF_BITS_14(word, role, ...) RF_BIT(word, role) | RF_BITS_13(word, __VA_ARGS__)
#define RF_BITS_15(word, role, ...) RF_BIT(word, role) | RF_BITS_14(word, __VA_ARGS__)
#define RF_BITS_16(word, role, ...) RF_BIT(word, role) | RF_BITS_15(word, __VA_ARGS__)
#define RF_BITS_17(word, role, ...) RF_BIT(word, role) | RF_BITS_16(word, __VA_ARGS__)
#define RF_BITS_18(word, role, ...) RF_BIT(word, role) | RF_BITS_17(word, __VA_ARGS__)
#define RF_BITS_19(word, role, ...) RF_BIT(word, role) | RF_BITS_18(word, __VA_ARGS__)
#define RF_BITS_20(word, role, ...) RF_BIT(word, role) | RF_BITS_19(word, __VA_ARGS__)
#define RF_BITS_21(word, role, ...) RF_BIT(word, role) | RF_BITS_20(word, __VA_ARGS__)
#define RF_BITS_22(word, role, ...) RF_BIT(word, role) | RF_BITS_21(word, __VA_ARGS__)
#define RF_BITS_23(word, role, ...) RF_BIT(word, role) | RF_BITS_22(word, __VA_ARGS__)
#define RF_BITS_24(word, role, ...) RF_BIT(word, role) | RF_BITS_23(word, __VA_ARGS__)

#endif
