#include <stdlib.h>

#include "../support/small_pack.h"
#include "pack/open.h"
#include "pack_support.h"

static rf_pack *copy_of(const rf_pack *pack) {
  return memcpy(rf_arena_take(&test_arena, pack->size), pack, pack->size);
}

static void every_shipped_pack_is_sound_and_as_listed(void **state) {
  (void)state;
  for (size_t i = 0; i < rf_shipped_library.count; i++) {
    const rf_pack *pack = rf_shipped_pack(i);
    const rf_language *listed = &rf_shipped_library.languages[i];
    assert_null(rf_pack_fault(pack, pack->size));
    assert_string_equal(text_of(pack, pack->tag), listed->tag);
    assert_string_equal(text_of(pack, pack->name), listed->name);
    assert_int_equal(pack->level, listed->level);
  }
}

#define EXPECT_FAULT(original, damage, fault)                                                      \
  do {                                                                                             \
    rf_pack *pack = copy_of(original);                                                             \
    (void)(damage);                                                                                \
    assert_string_equal(rf_pack_fault(pack, (original)->size), fault);                             \
  } while (0)

#define TABLE(type, name) ((type *)rf_pack_##name(pack))

static void damage_is_named(void **state) {
  (void)state;
  const rf_pack *small = compile(SMALL_PACK);
  assert_null(rf_pack_fault(small, small->size));
  assert_string_equal(rf_pack_fault(small, 8), "it is no compiled pack");
  EXPECT_FAULT(small, pack->magic[0] = '[', "it is no compiled pack");
  EXPECT_FAULT(small, pack->layout++, "another version of replyfit compiled it");
  EXPECT_FAULT(small, pack->size += 8, "it is not of the size that it states");
  EXPECT_FAULT(small, pack->edges.count = UINT32_MAX, "a table lies outside it");
  EXPECT_FAULT(small, pack->name.length++, "its settings are damaged");
  EXPECT_FAULT(small, pack->affix_starts[1] = 99, "its affixes are damaged");
  EXPECT_FAULT(small, TABLE(rf_pack_word, words)[RF_WORD_FIRST].length = 0,
               "its words are damaged");
  EXPECT_FAULT(small, pack->word_slots.count--, "its index is damaged");
  EXPECT_FAULT(small, TABLE(rf_pack_meaning, meanings)->roles.a = 1, "its meanings are damaged");
  EXPECT_FAULT(small, pack->roots[0] = UINT16_MAX, "its phrases are damaged");
  EXPECT_FAULT(rf_shipped_pack(0), pack->word_list = pack->size - 8, "its word list is damaged");
}

static void a_phrase_cannot_lose_its_slot(void **state) {
  (void)state;
  const rf_pack *numbered = compile(NEW_PACK "[numbered]\nnumero {n}\n");
  EXPECT_FAULT(numbered, TABLE(rf_pack_edge, edges)->word = RF_WORD_END, "its phrases are damaged");
}

/* Under the sanitizers, this shows that what passes is safe to read. */
static void a_pack_with_any_byte_changed_is_refused_or_decides(void **state) {
  (void)state;
  replyfit_engine *engine = small_pack_engine();
  const rf_pack *sound = *small_pack_of(engine);
  size_t passed = 0;
  for (size_t at = 0; at < sound->size; at++) {
    unsigned char *bytes = memcpy(malloc(sound->size), sound, sound->size);
    bytes[at] ^= (unsigned char)(1U << at * 5 / 3 % 8);
    if (!rf_pack_fault(bytes, sound->size)) {
      *small_pack_of(engine) = (const void *)bytes;
      const char *request = SMALL_PACK_REQUESTS[passed++ % RF_COUNT(SMALL_PACK_REQUESTS)];
      replyfit_decision *decision;
      assert_int_equal(replyfit_decide_json(engine, request, strlen(request), &decision),
                       REPLYFIT_OK);
      replyfit_decision_delete(decision);
    }
    free(bytes);
  }
  assert_in_range(passed, sound->size / 10, sound->size * 9 / 10);
  replyfit_engine_delete(engine);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_shipped_pack_is_sound_and_as_listed),
      cmocka_unit_test(damage_is_named),
      cmocka_unit_test(a_phrase_cannot_lose_its_slot),
      cmocka_unit_test(a_pack_with_any_byte_changed_is_refused_or_decides),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
