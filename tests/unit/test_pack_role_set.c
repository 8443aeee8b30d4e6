#include "pack_support.h"

typedef struct holder {
  rf_roles roles;
} holder;

static void each_role_has_a_bit_of_its_own(void **state) {
  (void)state;
  for (unsigned role = 0; role < RF_ROLE_COUNT; role++)
    for (unsigned other = 0; other < RF_ROLE_COUNT; other++)
      assert_int_equal(rf_roles_have(rf_roles_of(role), other), role == other);
}

static void the_macro_makes_the_set_of_up_to_24_names(void **state) {
  (void)state;
#define FIRST_SIX CARDINAL, ORDINAL, NTH, MORNING, EVENING, CLOCK
  const rf_roles set = RF_ROLES(FIRST_SIX, YES, AGREE, OKAY, APPROVE, NO, REFUSE, EXIT, REJECT,
                                WANT, OPEN, ALL, AND, OR, LINK, GLUE, OFFER, LINK_BOUND, VERDICT);
  size_t count = 0;
  for (unsigned role = 0; role < RF_ROLE_COUNT; role++) count += rf_roles_have(set, role);
  assert_int_equal(count, 24);
  assert_true(rf_roles_have(set, RF_ROLE_CARDINAL) && rf_roles_have(set, RF_ROLE_VERDICT));
  assert_roles(RF_ROLES(LINK_BOUND), rf_roles_of(RF_ROLE_LINK_BOUND));
}

static void sets_combine_across_their_words(void **state) {
  (void)state;
  const rf_roles x = RF_ROLES(YES, LINK_BOUND, VERDICT), y = RF_ROLES(NO, VERDICT);
  assert_roles(rf_roles_union(x, y), RF_ROLES(YES, NO, LINK_BOUND, VERDICT));
  assert_roles(rf_roles_common(x, y), RF_ROLES(VERDICT));
  assert_roles(rf_roles_minus(x, y), RF_ROLES(YES, LINK_BOUND));
  assert_true(rf_roles_meet(x, y));
  assert_false(rf_roles_meet(x, RF_ROLES(NO, LONG)));
  assert_false(rf_roles_equal(x, RF_ROLES(YES, LINK_BOUND)));
  assert_true(rf_roles_any(RF_ROLES(VERDICT)));
  assert_false(rf_roles_any(rf_roles_minus(x, x)));
}

static void only_and_just_overlook_traits(void **state) {
  (void)state;
  const holder none = {{0}}, bound = {RF_ROLES(LINK, LINK_BOUND)}, two = {RF_ROLES(LINK, GLUE)};
  assert_true(RF_HAS(&bound, YES, LINK_BOUND));
  assert_false(RF_HAS(&two, YES, LINK_BOUND));
  assert_true(RF_HAS_ONLY(&none, LINK) && RF_HAS_ONLY(&bound, LINK) &&
              RF_HAS_ONLY(&two, LINK, GLUE));
  assert_true(RF_HAS_JUST(&bound, LINK));
  assert_false(RF_HAS_JUST(&none, LINK) || RF_HAS_JUST(&two, LINK));
  for (unsigned role = 0; role < RF_ROLE_COUNT; role++)
    assert_int_equal(rf_roles_within(rf_roles_of(role), none.roles), role >= RF_FIRST_TRAIT);
}

static void dropping_a_role_drops_its_traits(void **state) {
  (void)state;
  const rf_roles set = RF_ROLES(LINK, LINK_BOUND, GLUE, GLUE_SUBJECT, LONG);
  assert_roles(rf_roles_drop(set, RF_ROLES(LINK)), RF_ROLES(GLUE, GLUE_SUBJECT, LONG));
  assert_roles(rf_roles_drop(set, RF_ROLES(LINK_BOUND)), RF_ROLES(LINK, GLUE, GLUE_SUBJECT, LONG));
  assert_roles(rf_roles_drop(set, RF_ROLES(YES)), set);
  assert_false(rf_roles_any(rf_roles_drop(set, RF_ROLES(LINK, GLUE))));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_role_has_a_bit_of_its_own),
      cmocka_unit_test(the_macro_makes_the_set_of_up_to_24_names),
      cmocka_unit_test(sets_combine_across_their_words),
      cmocka_unit_test(only_and_just_overlook_traits),
      cmocka_unit_test(dropping_a_role_drops_its_traits),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
