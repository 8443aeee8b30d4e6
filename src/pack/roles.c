#include "pack/role_set.h"

#define ROLE(constant, section, value, side, flags)                                                \
  {section, RF_ROLE_##constant, RF_VALUE_##value, RF_SIDE_##side, flags},
#define TRAIT(constant, name, parent) {.section = (name), .role = RF_ROLE_##parent},

const rf_role_info rf_role_table[RF_ROLE_COUNT] = {RF_EACH_ROLE(ROLE) RF_EACH_TRAIT(TRAIT) TRAIT(
    LONG, "long", LONG) TRAIT(VERDICT, "verdict", VERDICT)};

_Static_assert(RF_FIRST_TRAIT >= 128, "the first two words of a set hold no trait");

rf_roles rf_roles_drop(rf_roles set, rf_roles roles) {
  if (!rf_roles_meet(set, roles)) return set;
  bool has_traits = (set.c & ~rf_bits_below(RF_FIRST_TRAIT - 128)) | set.d;
  for (unsigned trait = RF_FIRST_TRAIT; has_traits && trait < RF_ROLE_COUNT; trait++)
    if (rf_roles_have(roles, rf_role_table[trait].role))
      set = rf_roles_minus(set, rf_roles_of(trait));
  set = rf_roles_minus(set, roles);
  return rf_roles_equal(set, RF_ROLES(LONG)) ? (rf_roles){0} : set;
}
