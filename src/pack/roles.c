#include "pack/roles.h"

const rf_role_info rf_role_table[RF_ROLE_COUNT] = {
#define X(constant, section, value, side, traits)                                                  \
  {section, RF_VALUE_##value, RF_SIDE_##side, traits},
    RF_ROLES(X)
#undef X
};
