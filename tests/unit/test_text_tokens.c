#include "text_support.h"

typedef struct example {
  const char *text, *expected;
} example;

/* The tokens between spaces, with "," and "." for pauses and a prefix for kinds of number. With a
 * `flag`, only the tokens that have it. */
static const char *describe(rf_arena *arena, rf_str text, unsigned flag) {
  static const char *const pauses[] = {" ", " , ", " . "};
  static const char *const kinds[] = {"", "e:", "", "n:", "t:"};
  rf_tokens tokens = tokens_of(arena, text);
  rf_buffer out = rf_buffer_make(arena);
  for (size_t i = 0; i < tokens.count; i++) {
    const rf_token *token = &tokens.items[i];
    if (flag && !(token->flags & flag)) continue;
    if (out.length) rf_buffer_add_text(&out, pauses[flag ? RF_PAUSE_NONE : token->pause]);
    rf_buffer_add_text(&out, kinds[token->kind]);
    rf_buffer_add(&out, rf_token_text(token));
  }
  return rf_buffer_text(&out).data;
}

#define EXPECT_FLAGGED(flag, ...) expect(*state, flag, (const example[]){__VA_ARGS__, {NULL, NULL}})
#define EXPECT(...) EXPECT_FLAGGED(0, __VA_ARGS__)

static void expect(rf_arena *arena, unsigned flag, const example *examples) {
  for (; examples->text; examples++)
    assert_string_equal(describe(arena, rf_str_of(examples->text), flag), examples->expected);
}

static void folds_case_width_and_accents(void **state) {
  EXPECT({"Café CRE\u0300ME", "cafe creme"}, {"ＹＥＳ 𝐧𝐨 ﬁne", "yes no fine"},
         {"Straße Øl Łódź Đa Æon cœur ılık İz", "strasse ol lodz da aeon coeur ilik iz"},
         {"Ёлка мой мои\u0306", "елка мой мой"}, {"ΟΔΌΣ οδός", "οδοσ οδοσ"}, {"שָׁלוֹם כן", "שלומ כנ"},
         {"نَعَـــم", "نعم"}, {"हाँ नहीं", "हां नहीं"});
}

static void cuts_scripts_without_spaces_into_characters(void **state) {
  EXPECT({"ｶﾞｰﾄﾞ", "ガ ー ド"}, {"か\u3099か゛", "が が"}, {"人々、はい。OK", "人 々 , は い . ok"},
         {"ใช่", "ใช่"}, {"네 \u1102\u1166 \u110B\u1173\u11BC", "네 네 응"});
  rf_tokens tokens = tokens_of(*state, RF_STR("ー々"));
  assert_int_equal(tokens.scripts, 1U << RF_SCRIPT_KANA | 1U << RF_SCRIPT_HAN);
}

static void ends_a_token_at_digits_and_other_scripts(void **state) {
  EXPECT({"2nd sample2", "2 nd sample 2"}, {"הPDF", "ה pdf"}, {"a_b **c**", "a b c"},
         {"Acme™ ©x®", "acme x"}, {"ab\xFFyz", "ab yz"}, {"№2", "2"});
}

static void drops_invisible_characters_without_a_split(void **state) {
  EXPECT({"\uFEFFy\u200Be\u00ADs\u200F 1\u200E2", "yes 12"}, {"\u200B\u0301", ""});
  assert_string_equal(describe(*state, RF_STR("yes\0not\x1Bnow"), 0), "yes not now");
}

static void joins_or_cuts_at_apostrophes(void **state) {
  EXPECT({"don't don’t don`t don´t", "dont dont dont dont"}, {"shouldn't've", "shouldntve"},
         {"l'entrée", "l entree"}, {"'yes' dogs' toys", "yes dogs toys"}, {"п'ять", "пять"},
         {"דו\"ח דו״ח צ׳יפס צ'יפס", "דוח דוח ציפס ציפס"});
}

static void reads_emoji_sequences_whole(void **state) {
  EXPECT({"👍🏽👍 ❤\uFE0F", "e:👍 e:👍 e:❤"}, {"🇮🇱🇫🇷", "e:🇮🇱 e:🇫🇷"},
         {"🤷🏽\u200D♀\uFE0Fok", "e:🤷\u200D♀ ok"}, {"✅✓✔✗❌⛔", "e:✅ e:✓ e:✔ e:✗ e:❌ e:⛔"},
         {"🏴\U000E0067\U000E007F", "e:🏴\U000E0067\U000E007F"}, {"2\uFE0F\u20E3 🔟", "2 10"});
}

static void gives_each_number_one_spelling(void **state) {
  EXPECT({"7 007 0 ٣ ２ ① ❷ ⑳", "7 7 0 3 2 1 2 20"}, {"①③ 1½", "1 3 1 1 , 2"},
         {"1,000 1,00,000 5.00 1,234.50", "1000 100000 5 n:1234.5"},
         {"1,3 1,50 .5 $.50 1.000,50", "n:1.3 n:1.5 n:0.5 n:0.5 n:1000.5"},
         {"1.2.30 1.000 0.500", "n:1.2.30 n:1.000 n:0.5"},
         {"999999999 1000000000", "999999999 n:1000000000"},
         {"-1 −2 -.5 (-3)", "n:-1 n:-2 n:-0.5 , n:-3"}, {"9-5 F-16 5%-10%", "9 5 f 16 5 10"},
         {"1, 3", "1 , 3"}, {"1,2,3", "1 , 2 , 3"}, {"1,2,300", "1 , 2 , 300"},
         {"1.5,2.5", "n:1.5 , n:2.5"}, {"2. 3) 4", "2 . 3 , 4"}, {"so...5", "so , 5"},
         {"7:30 07:30 0:05", "t:7:30 t:7:30 t:0:05"}, {"16:9 7:60 25:00", "16 , 9 7 , 60 25 , 0"},
         {"9:00 -10:00", "t:9:00 , t:10:00"});
  rf_tokens tokens = tokens_of(*state, RF_STR("42 1,000 19:05"));
  assert_int_equal(tokens.items[0].value, 42);
  assert_int_equal(tokens.items[1].value, 1000);
  assert_int_equal(tokens.items[2].value, 19 * 60 + 5);
}

static void tells_accents_apart_wherever_they_stand(void **state) {
  const rf_token *tokens = tokens_of(*state, RF_STR("hòa hoà hóa ø hoa ß й が İ")).items;
  assert_int_equal(tokens[0].accents, tokens[1].accents);
  assert_int_not_equal(tokens[0].accents, tokens[2].accents);
  for (size_t i = 0; i < 9; i++) assert_int_equal(tokens[i].accents != 0, i < 4);
}

static void cuts_hangul_into_syllables_and_thai_into_clusters(void **state) {
  EXPECT({"두번째 거", "두 번 째 거"}, {"ไม่เอาค่ะ", "ไม่ เอา ค่ะ"}, {"14 ก.พ. นะ", "14 ก พ นะ"},
         {"یکی يكى", "يكي يكي"});
}

static void keeps_the_strongest_pause(void **state) {
  EXPECT({"a, b: c (d) e/f… g - h—i--j", "a , b , c , d , e , f , g , h , i , j"},
         {"a. b; c\nd! e?, f", "a . b . c . d . e . f"},
         {"a！b？c¿d¡e،f؟g।h", "a . b . c . d . e , f . g . h"},
         {"pre-flight בית־ספר", "pre flight בית ספר"}, {"7 p.m. today", "7 p m today"},
         {"U.S. node.js. Go", "u s node js . go"}, {"ok.Do it", "ok . do it"},
         {"plan B. No", "plan b . no"});
}

static void sets_flags(void **state) {
  EXPECT_FLAGGED(RF_TOKEN_JOINED, {"pre-flight 2nd a, b", "flight nd"});
  EXPECT_FLAGGED(RF_TOKEN_CAPITAL, {"Yes iPhone Été да Нет", "yes ete нет"});
  EXPECT_FLAGGED(RF_TOKEN_ASKED, {"? a b ? c ¿d?! e؟ f？", "b d e f"});
  EXPECT_FLAGGED(RF_TOKEN_UNSPACED, {"ok好 네 да", "好 네"});
  EXPECT_FLAGGED(RF_TOKEN_ELIDED, {"l'eau we'll", "l"});
  EXPECT_FLAGGED(RF_TOKEN_STRETCHED, {"noOo good даааа 1000", "nooo даааа"});
  EXPECT_FLAGGED(RF_TOKEN_QUOTED, {"a \"b c\" d “e” « f » 「g」 „h“", "b c e f g h"},
                 {"a \"b c", ""}, {"13\" or 15\"", ""}, {"«a \"b\" c» d", "a b c"});
}

static void gives_signs_to_their_tokens(void **state) {
  static const struct {
    const char *text;
    uint16_t first, second;
  } examples[] = {
      {"C++ C#", RF_SIGN_PLUS, RF_SIGN_HASH},
      {"a&b", RF_SIGN_AMPERSAND, 0},
      {"a & b", 0, RF_SIGN_AMPERSAND},
      {"a 5 €", 0, RF_SIGN_EURO},
      {"a,＄5", 0, RF_SIGN_DOLLAR},
      {"a != b", 0, RF_SIGN_NOT_EQUAL},
      {"₹1 ≤2", RF_SIGN_OTHER_CURRENCY, RF_SIGN_LESS | RF_SIGN_EQUALS},
  };
  for (size_t i = 0; i < RF_COUNT(examples); i++) {
    rf_tokens tokens = tokens_of(*state, rf_str_of(examples[i].text));
    assert_int_equal(tokens.count, 2);
    assert_int_equal(tokens.items[0].signs, examples[i].first);
    assert_int_equal(tokens.items[1].signs, examples[i].second);
  }
  assert_int_equal(rf_sign_of(U'￥'), RF_SIGN_YEN);
  assert_int_equal(rf_sign_of(U'≠'), RF_SIGN_NOT_EQUAL);
  assert_int_equal(rf_sign_of('a'), 0);
}

static void appends_up_to_a_limit(void **state) {
  rf_tokens tokens = {0};
  assert_true(rf_tokenize(*state, RF_STR("a b!  "), 2, &tokens));
  assert_false(tokens.cut);
  assert_true(rf_tokenize(*state, RF_STR("+? Ét d e"), 2, &tokens));
  assert_true(tokens.cut);
  assert_int_equal(tokens.count, 4);
  assert_int_equal(tokens.items[1].flags | tokens.items[1].signs, 0);
  assert_int_equal(tokens.items[2].pause, RF_PAUSE_SENTENCE);
  assert_int_equal(tokens.items[2].start, 3);
  assert_int_equal(tokens.items[2].end, 6);
}

static void tells_spellings_apart_level_by_level(void **state) {
  (void)state;
  static const struct {
    const char *one, *other;
    rf_spelling first_to_differ;
  } examples[] = {
      {"C", "C++", RF_SPELLING_SYMBOLS},
      {"«", "»", RF_SPELLING_SYMBOLS},
      {"si", "sí", RF_SPELLING_MARKS},
      {"sì", "sí", RF_SPELLING_MARKS},
      {"Maße", "Masse", RF_SPELLING_MARKS},
      {"👍🏻", "👍🏿", RF_SPELLING_MARKS},
      {"US", "us", RF_SPELLING_CASE},
      {"a b", "ab", RF_SPELLING_SPACES},
      {" é \n ’", "e\u0301 '", RF_SPELLING_COUNT},
  };
  for (rf_spelling level = 0; level < RF_SPELLING_COUNT; level++) {
    assert_true(rf_spelling_of(RF_STR(" \u200B\n"), level) == RF_FINGERPRINT_START);
    for (size_t i = 0; i < RF_COUNT(examples); i++)
      assert_int_equal(rf_spelling_of(rf_str_of(examples[i].one), level) !=
                           rf_spelling_of(rf_str_of(examples[i].other), level),
                       level >= examples[i].first_to_differ);
  }
}

static void trims_and_counts_letters(void **state) {
  (void)state;
  assert_text(rf_trim(RF_STR("\uFEFF\u00A0a b\u200F\r\n")), RF_STR("a b"));
  assert_text(rf_trim(RF_STR(" ❤\uFE0F ")), RF_STR("❤\uFE0F"));
  assert_text(rf_trim(RF_STR("\uFE0F \t")), RF_STR(""));
  assert_null(rf_trim((rf_str){0}).data);
  assert_true(rf_is_mostly_letters(RF_STR("ok   !")));
  assert_true(rf_is_mostly_letters(RF_STR("हाँ!")));
  assert_false(rf_is_mostly_letters(RF_STR("ab12")));
  assert_false(rf_is_mostly_letters(RF_STR("")));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(folds_case_width_and_accents),
      WITH_ARENA(cuts_scripts_without_spaces_into_characters),
      WITH_ARENA(ends_a_token_at_digits_and_other_scripts),
      WITH_ARENA(drops_invisible_characters_without_a_split),
      WITH_ARENA(joins_or_cuts_at_apostrophes),
      WITH_ARENA(reads_emoji_sequences_whole),
      WITH_ARENA(gives_each_number_one_spelling),
      WITH_ARENA(tells_accents_apart_wherever_they_stand),
      WITH_ARENA(cuts_hangul_into_syllables_and_thai_into_clusters),
      WITH_ARENA(keeps_the_strongest_pause),
      WITH_ARENA(sets_flags),
      WITH_ARENA(gives_signs_to_their_tokens),
      WITH_ARENA(appends_up_to_a_limit),
      cmocka_unit_test(tells_spellings_apart_level_by_level),
      cmocka_unit_test(trims_and_counts_letters),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
