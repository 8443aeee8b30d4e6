/* A pack with something in every table, small enough that a change to any byte is soon tried. */
#ifndef TESTS_SMALL_PACK_H
#define TESTS_SMALL_PACK_H

#include "api/handles.h"

#define SMALL_PACK                                                                                 \
  "[pack]\nformat = 2\ntag = zz\nname = Z\nscript = latin\nvowels = aeiou\nkeyboard = qwe asd "    \
  "zxc\n"                                                                                          \
  "endings = s, ies>y\nprefixes = al\nsuffixes = ma\naccented = sí\nsame_sounds = ph>f\n"         \
  "[yes]\nsí | ^ zorp $ | certo zorp\n[no]\nnix\n[negation_after]\nma\n[cardinal]\n2 = du\n"      \
  "[ordinal]\n1 = primo\n[numbered]\nnumero {n}\n[clock]\n0 = ora {n}\n[weekday]\n1 = luni\n"      \
  "[currency]\n€ = euri\n[least]\nprice = minimo\n[allow]\nvada\n[which]\nquale\n"               \
  "[wording]\nconfirm = {option}?\n"

/* Each takes up some of those phrases. */
#define SMALL_PACK_MENU                                                                            \
  "{\"lang\":\"zz\",\"now\":\"2027-01-06T12:00:00Z\",\"trace\":true,\"ask\":{\"spoken\":true,"     \
  "\"options\":[\"Phil, 2 euri, luni\",\"Berry, 5 euri, ora 3\"]},\"reply\":"
static const char *const SMALL_PACK_REQUESTS[] = {
    SMALL_PACK_MENU "\"numero du\"}",
    SMALL_PACK_MENU "\"primo alberries filma\"}",
    SMALL_PACK_MENU "\"minimo luni ora 3 du euri\"}",
    SMALL_PACK_MENU "\"fil\"}",
    "{\"lang\":\"zz\",\"ask\":{\"kind\":\"consent\",\"prompt\":\"Luni ora du?\"},\"reply\":\"sí, "
    "cetro zorp nix asdasd\"}",
    "{\"lang\":\"zz\",\"ask\":{\"kind\":\"approval\",\"id\":\"a\",\"options\":[\"A\",\"B\"]},"
    "\"reply\":\"vada numero du, zorp\"}",
    "{\"lang\":\"zz\",\"ask\":{\"said\":\"Quale?\\n1. luni\\n2. ora 3\"},\"reply\":\"primo\"}",
};

static inline replyfit_engine *small_pack_engine(void) {
  replyfit_setup *setup = replyfit_setup_new();
  replyfit_engine *engine = NULL;
  if (replyfit_setup_add_pack(setup, "zz", SMALL_PACK, strlen(SMALL_PACK)) == REPLYFIT_OK)
    replyfit_engine_new(setup, &engine);
  replyfit_setup_delete(setup);
  return engine;
}

/* Where that engine keeps its pack, so that another can be put there. */
static inline const rf_pack **small_pack_of(replyfit_engine *engine) {
  return &((rf_language *)rf_library_find(&engine->library, RF_STR("zz")))->loaded;
}

#endif
