/* Traits and grammar as format 2 names them, and as format 1 implied them. */
#include "pack_support.h"

#define FORMAT_1 NEW_PACK "format = 1\n"
#define FORMAT_2 NEW_PACK "format = 2\n"

typedef struct pair {
  const char *section, *partner;
  rf_roles in_format_1, in_format_2;
} pair;

/* [vague] only marked the pair, so it does not stay. */
#define PAIR(role, partner, trait) RF_ROLES_INIT(role, partner, trait), RF_ROLES_INIT(role, partner)
#define MARKED(role, trait) RF_ROLES_INIT(role, trait), RF_ROLES_INIT(role, VAGUE)

static const pair PAIRS[] = {
    {"okay", "polite", PAIR(OKAY, POLITE, OKAY_ALONE)},
    {"okay", "understood", PAIR(OKAY, UNDERSTOOD, OKAY_AMBIVALENT)},
    {"except", "link", PAIR(EXCEPT, LINK, EXCEPT_DETAIL)},
    {"exit", "polite", PAIR(EXIT, POLITE, EXIT_FAREWELL)},
    {"question", "glue", PAIR(QUESTION, GLUE, QUESTION_HELPER)},
    {"question_anywhere", "glue", PAIR(QUESTION_ANYWHERE, GLUE, QUESTION_SOFT)},
    {"want", "negation", PAIR(WANT, NEGATION, WANT_NEGATED)},
    {"want", "negation_after", PAIR(WANT, NEGATION_AFTER, WANT_NEGATED)},
    {"command", "want", PAIR(COMMAND, WANT, COMMAND_AMENDING)},
    {"condition", "vague", MARKED(CONDITION, CONDITION_ASKING)},
    {"all", "vague", MARKED(ALL, ALL_TWO)},
    {"link", "vague", MARKED(LINK, LINK_BOUND)},
    {"glue", "vague", MARKED(GLUE, GLUE_SUBJECT)},
    {"filler", "vague", MARKED(FILLER, FILLER_GRUDGING)},
};

/* The roles of a word that a pack lists under `section`, and under `partner` unless that is NULL.
 */
static rf_roles listed_under(const char *start, const char *section, const char *partner) {
  rf_buffer text = rf_buffer_make(&test_arena);
  const char *const parts[] = {start,     "[", section, "]\nzed\n[", partner ? partner : section,
                               "]\nzed\n"};
  for (size_t i = 0; i < RF_COUNT(parts); i++) rf_buffer_add_text(&text, parts[i]);
  return roles(compile(rf_buffer_text(&text).data), "zed");
}

static rf_roles roles_of_number(const char *text, const char *word) {
  const rf_pack *pack = compile(text);
  return rf_pack_meaning_at(pack, walk(pack, pack->roots[RF_ROOT_NUMBERS], word))->roles;
}

static void expect_mistake(const char *text, const char *part) {
  assert_int_equal(build(text, NULL), REPLYFIT_INVALID_PACK);
  if (!strstr(errors, part)) fail_msg("wanted %s\nin %s", part, errors);
}

static void a_pair_of_roles_in_format_1_becomes_its_trait(void **state) {
  (void)state;
  for (const pair *p = PAIRS; p < PAIRS + RF_COUNT(PAIRS); p++)
    if (!rf_roles_equal(listed_under(FORMAT_1, p->section, p->partner), p->in_format_1))
      fail_msg("[%s] with [%s]", p->section, p->partner);
}

static void the_same_pair_in_format_2_stays_two_roles(void **state) {
  (void)state;
  for (const pair *p = PAIRS; p < PAIRS + RF_COUNT(PAIRS); p++)
    if (!rf_roles_equal(listed_under(FORMAT_2, p->section, p->partner), p->in_format_2))
      fail_msg("[%s] with [%s]", p->section, p->partner);
}

static void half_of_a_pair_is_no_trait(void **state) {
  (void)state;
  for (const pair *p = PAIRS; p < PAIRS + RF_COUNT(PAIRS); p++) {
    rf_roles expected = listed_under(FORMAT_2, p->section, NULL);
    if (!rf_roles_equal(listed_under(FORMAT_1, p->section, NULL), expected))
      fail_msg("[%s] alone", p->section);
  }
}

static void a_pack_that_names_no_format_is_in_format_1(void **state) {
  (void)state;
  assert_roles(listed_under(NEW_PACK, "all", "vague"), RF_ROLES(ALL, ALL_TWO));
}

static void each_file_is_read_in_its_own_format(void **state) {
  (void)state;
  build(FORMAT_1 "[all]\nold\n[vague]\nold\n",
        "[pack]\nformat = 2\ntag = zz\n[all]\nnew\n[vague]\nnew\n");
  assert_roles(roles(loaded("zz"), "old"), RF_ROLES(ALL, ALL_TWO));
  assert_roles(roles(loaded("zz"), "new"), RF_ROLES(ALL, VAGUE));
}

static void some_pairs_hold_only_for_some_phrases(void **state) {
  (void)state;
  const rf_pack *pack = compile(FORMAT_1 "[except]\napart from\n[link]\napart from | about\n"
                                         "[question]\ndo\n[glue]\ndo\n[open]\ndo\n"
                                         "[filler]\nabout\n[vague]\nabout | {n} cups | stuff\n");
  assert_roles(roles(pack, "apart from"), RF_ROLES(EXCEPT, LINK));
  assert_roles(roles(pack, "do"), RF_ROLES(QUESTION, GLUE, OPEN));
  assert_roles(roles(pack, "about"), RF_ROLES(FILLER, LINK, LINK_BOUND));
  assert_roles(roles(pack, "{n} cups"), RF_ROLES(VAGUE, VAGUE_AMOUNT));
  assert_roles(roles(pack, "stuff"), RF_ROLES(VAGUE));
  assert_roles(roles(compile(FORMAT_2 "[vague]\n{n} cups\n"), "{n} cups"), RF_ROLES(VAGUE));
}

static void format_1_implies_its_scales(void **state) {
  (void)state;
#define NUMBERS "[cardinal]\n10 = ten\n100 = hundred\n1000 = thousand\n200 = twohundred\n"
  const rf_roles scale = RF_ROLES(CARDINAL, CARDINAL_SCALE), plain = RF_ROLES(CARDINAL);
  assert_roles(roles_of_number(FORMAT_1 NUMBERS, "hundred"), scale);
  assert_roles(roles_of_number(FORMAT_1 NUMBERS, "thousand"), scale);
  assert_roles(roles_of_number(FORMAT_1 NUMBERS, "twohundred"), plain);
  assert_roles(roles_of_number(FORMAT_1 NUMBERS, "ten"), plain);
  assert_roles(roles_of_number(FORMAT_1 "script = han\n" NUMBERS, "ten"), scale);
  assert_roles(roles_of_number(FORMAT_2 NUMBERS, "hundred"), plain);
  assert_roles(roles_of_number(FORMAT_2 "[cardinal.scale]\n12 = dozen\n", "dozen"), scale);
}

static void format_1_implies_its_grammar(void **state) {
  (void)state;
  const unsigned implied =
      RF_VERB_FIRST | RF_INVERSION | RF_CAPITAL_NAMES | RF_FIRST_DEFERS | RF_SPOKEN_TIMES;
  assert_int_equal(compile(FORMAT_1)->grammar, implied);
  assert_int_equal(compile(FORMAT_1 "verb_last = true\n")->grammar, implied | RF_VERB_LAST);
  assert_int_equal(compile(FORMAT_1 "verb_last = false\n")->grammar, implied);
}

static void format_2_has_only_the_grammar_that_it_names(void **state) {
  (void)state;
  assert_int_equal(compile(FORMAT_2)->grammar, 0);
  assert_int_equal(
      compile(FORMAT_2 "grammar = verb_last, inversion\ngrammar = spoken_times\n")->grammar,
      RF_VERB_LAST | RF_INVERSION | RF_SPOKEN_TIMES);
}

static void an_addition_to_a_shipped_language_keeps_its_grammar(void **state) {
  (void)state;
  build("[pack]\nformat = 1\ntag = ja\n", NULL);
  assert_int_equal(loaded("ja")->grammar, rf_shipped_pack_of(language("ja"))->grammar);
}

static void a_traits_section_gives_its_role_too(void **state) {
  (void)state;
  static const char *const VALUES[] = {[RF_VALUE_NONE] = "",
                                       [RF_VALUE_INTEGER] = "1 = ",
                                       [RF_VALUE_SIGN] = "% = ",
                                       [RF_VALUE_KINDS] = "price = ",
                                       [RF_VALUE_CURRENCY] = "$ = "};
  for (unsigned trait = RF_FIRST_TRAIT; trait < RF_SECTION_COUNT; trait++) {
    const rf_role_info *info = &rf_role_table[trait];
    rf_buffer text = rf_buffer_make(&test_arena);
    rf_buffer_add_text(&text, FORMAT_2 "[");
    rf_buffer_add_text(&text, info->section);
    rf_buffer_add_text(&text, "]\n");
    rf_buffer_add_text(&text, VALUES[rf_role_table[info->role].value]);
    rf_buffer_add_text(&text, "{n} zed\n");
    const rf_pack *pack = compile(rf_buffer_text(&text).data);
    rf_node_id root = pack->roots[rf_root_of(&rf_role_table[info->role])];
    if (!rf_roles_equal(rf_pack_meaning_at(pack, walk(pack, root, "{n} zed"))->roles,
                        rf_roles_union(rf_roles_of(trait), rf_roles_of(info->role))))
      fail_msg("[%s]", info->section);
  }
}

static void names_mistakes_in_traits_and_grammar(void **state) {
  (void)state;
  expect_mistake(FORMAT_2 "[link.bond]\na\n",
                 ":6: unknown section \"link.bond\"; did you mean \"link.bound\"?");
  expect_mistake(FORMAT_2 "[yes.bound]\na\n", "unknown section \"yes.bound\"");
  expect_mistake(FORMAT_2 "[long]\na\n", "unknown section \"long\"");
  expect_mistake(FORMAT_2 "[verdict]\na\n", "unknown section \"verdict\"");
  expect_mistake(FORMAT_2 "[cardinal.scale]\ndozen\n", "has the form \"value = pattern\"");
  expect_mistake(FORMAT_2 "[vague.amount]\ncups\n",
                 "needs {n} or {nth} to stand under [vague.amount]");
  expect_mistake(FORMAT_2 "[okay.alone]\na\n[no]\na\n",
                 "opposes the same phrase under [okay.alone]");
  expect_mistake(FORMAT_2 "grammar = verb_lst\n",
                 ":6: unknown grammar \"verb_lst\"; did you mean \"verb_last\"?");
  expect_mistake(FORMAT_2 "grammar = verb_last inversion\n", "unknown grammar");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_pair_of_roles_in_format_1_becomes_its_trait),
      cmocka_unit_test(the_same_pair_in_format_2_stays_two_roles),
      cmocka_unit_test(half_of_a_pair_is_no_trait),
      cmocka_unit_test(a_pack_that_names_no_format_is_in_format_1),
      cmocka_unit_test(each_file_is_read_in_its_own_format),
      cmocka_unit_test(some_pairs_hold_only_for_some_phrases),
      cmocka_unit_test(format_1_implies_its_scales),
      cmocka_unit_test(format_1_implies_its_grammar),
      cmocka_unit_test(format_2_has_only_the_grammar_that_it_names),
      cmocka_unit_test(an_addition_to_a_shipped_language_keeps_its_grammar),
      cmocka_unit_test(a_traits_section_gives_its_role_too),
      cmocka_unit_test(names_mistakes_in_traits_and_grammar),
  };
  return cmocka_run_group_tests(tests, open_arena, close_arena);
}
