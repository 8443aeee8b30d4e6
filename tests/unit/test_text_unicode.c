/* The generated tables against ICU, for every code point that both know. */
#include "text_support.h"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>

#include "pack/source.h"
#include "text/unicode.h"

enum { UNICODE_VERSION = 15, LONGEST_FORM = 64 };

typedef const UNormalizer2 *normal_form(UErrorCode *);

static bool is_known(UChar32 code) {
  UVersionInfo age;
  u_charAge(code, age);
  int8_t type = u_charType(code);
  return type != U_UNASSIGNED && type != U_SURROGATE && type != U_PRIVATE_USE_CHAR &&
         (age[0] < UNICODE_VERSION || (age[0] == UNICODE_VERSION && age[1] == 0));
}

static rf_str encode(rf_arena *arena, UChar32 code) {
  rf_buffer text = rf_buffer_make(arena);
  add_code_point(&text, (uint32_t)code);
  return rf_buffer_text(&text);
}

static rf_str normalize(rf_arena *arena, normal_form *form, rf_str text) {
  UErrorCode status = U_ZERO_ERROR;
  UChar source[LONGEST_FORM], normal[LONGEST_FORM];
  char bytes[3 * LONGEST_FORM];
  int32_t length;
  u_strFromUTF8(source, LONGEST_FORM, &length, text.data, (int32_t)text.length, &status);
  length = unorm2_normalize(form(&status), source, length, normal, LONGEST_FORM, &status);
  u_strToUTF8(bytes, sizeof bytes, &length, normal, length, &status);
  assert_true(U_SUCCESS(status));
  return rf_arena_copy(arena, (rf_str){bytes, (size_t)length});
}

static void decomposed_text_reads_like_composed_text(void **state) {
  for (UChar32 code = 0; code <= UCHAR_MAX_VALUE; code++) {
    if (!is_known(code) || !u_getIntPropertyValue(code, UCHAR_DECOMPOSITION_TYPE)) continue;
    if (!u_isalpha(code) && u_charType(code) != U_MATH_SYMBOL) continue;
    rf_str text = encode(*state, code), parts = normalize(*state, unorm2_getNFDInstance, text);
    if (!tokenize_alike(*state, text, parts) ||
        rf_spelling_of(text, RF_SPELLING_SPACES) != rf_spelling_of(parts, RF_SPELLING_SPACES))
      fail_msg("U+%04X", code);
  }
}

/* The iota subscript is an accent here, but ICU makes a letter of it. */
static bool has_iota_subscript(rf_arena *arena, rf_str text) {
  return strstr(normalize(arena, unorm2_getNFDInstance, text).data, "\u0345");
}

static void letters_fold_as_in_icu(void **state) {
  for (UChar32 code = 0; code <= UCHAR_MAX_VALUE; code++) {
    if (!is_known(code) || !u_isalpha(code) || code == U'ͺ') continue;
    if (!u_hasBinaryProperty(code, UCHAR_CHANGES_WHEN_NFKC_CASEFOLDED)) continue;
    rf_str text = encode(*state, code);
    rf_str folded = normalize(*state, unorm2_getNFKCCasefoldInstance, text);
    if (has_iota_subscript(*state, text) || u_hasBinaryProperty(code, UCHAR_EMOJI)) continue;
    if (rf_spelling_of(text, RF_SPELLING_SYMBOLS) != rf_spelling_of(folded, RF_SPELLING_SYMBOLS))
      fail_msg("U+%04X", code);
  }
}

static rf_script script_in_icu(UChar32 code) {
  UScriptCode script = (UScriptCode)u_getIntPropertyValue(code, UCHAR_SCRIPT);
  if (script == USCRIPT_COMMON) return RF_SCRIPT_NONE;
  if (script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA) return RF_SCRIPT_KANA;
  rf_str name = rf_str_of(uscript_getName(script));
  for (rf_script ours = RF_SCRIPT_LATIN; ours < RF_SCRIPT_COUNT; ours++)
    if (rf_script_names[ours][0] == (name.data[0] | ' ') &&
        strcmp(rf_script_names[ours] + 1, name.data + 1) == 0)
      return ours;
  return RF_SCRIPT_OTHER;
}

static bool is_classed_as_in_icu(UChar32 code) {
  rf_char ours = rf_char_of((uint32_t)code);
  if (u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT))
    return ours.kind <= RF_CLASS_MODIFIER;
  if (u_isUWhiteSpace(code)) return rf_char_is_space(ours);
  if (u_isdigit(code))
    return ours.kind == RF_CLASS_DIGIT && (int32_t)ours.code - '0' == u_charDigitValue(code);
  if (u_hasBinaryProperty(code, UCHAR_EMOJI_MODIFIER)) return ours.kind == RF_CLASS_ACCENT;
  if (u_hasBinaryProperty(code, UCHAR_EMOJI_PRESENTATION))
    return ours.kind == RF_CLASS_EMOJI || code == U'🔟';
  if (u_charType(code) == U_CURRENCY_SYMBOL) return rf_sign_of((uint32_t)code);
  if (u_getIntPropertyValue(code, UCHAR_DECOMPOSITION_TYPE)) return true;
  if (!u_isalpha(code)) return !rf_char_is_letter(ours) || u_charType(code) == U_LETTER_NUMBER;
  return script_in_icu(code) == RF_SCRIPT_NONE ||
         (rf_char_is_letter(ours) && ours.script == script_in_icu(code) &&
          ours.capital == u_isUUppercase(code));
}

static void classes_and_scripts_are_as_in_icu(void **state) {
  (void)state;
  for (UChar32 code = 0; code <= UCHAR_MAX_VALUE; code++)
    if (is_known(code) && !is_classed_as_in_icu(code)) fail_msg("U+%04X", code);
}

static void reads_the_longest_expansion(void **state) {
  assert_true(tokenize_alike(*state, RF_STR("ﷺ"), RF_STR("صلى الله عليه وسلم")));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(decomposed_text_reads_like_composed_text),
      WITH_ARENA(letters_fold_as_in_icu),
      cmocka_unit_test(classes_and_scripts_are_as_in_icu),
      WITH_ARENA(reads_the_longest_expansion),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
