/* The writing systems that replyfit tells apart. */
#ifndef RF_TEXT_SCRIPT_H
#define RF_TEXT_SCRIPT_H

/* X(constant, its name in a pack, the tag of its default language). tools/folding.py has the same
 * order. */
#define RF_EACH_SCRIPT(X)                                                                          \
  X(LATIN, "latin", "en")                                                                          \
  X(GREEK, "greek", "el")                                                                          \
  X(CYRILLIC, "cyrillic", "ru")                                                                    \
  X(HEBREW, "hebrew", "he")                                                                        \
  X(ARABIC, "arabic", "ar")                                                                        \
  X(DEVANAGARI, "devanagari", "hi")                                                                \
  X(THAI, "thai", "th")                                                                            \
  X(HANGUL, "hangul", "ko")                                                                        \
  X(KANA, "kana", "ja")                                                                            \
  X(HAN, "han", "zh")                                                                              \
  X(OTHER, "other", "")                                                                            \
  X(ARMENIAN, "armenian", "hy")                                                                    \
  X(GEORGIAN, "georgian", "ka")                                                                    \
  X(BENGALI, "bengali", "bn")                                                                      \
  X(GURMUKHI, "gurmukhi", "pa")                                                                    \
  X(GUJARATI, "gujarati", "gu")                                                                    \
  X(ORIYA, "oriya", "or")                                                                          \
  X(TAMIL, "tamil", "ta")                                                                          \
  X(TELUGU, "telugu", "te")                                                                        \
  X(KANNADA, "kannada", "kn")                                                                      \
  X(MALAYALAM, "malayalam", "ml")                                                                  \
  X(SINHALA, "sinhala", "si")                                                                      \
  X(LAO, "lao", "lo")                                                                              \
  X(TIBETAN, "tibetan", "bo")                                                                      \
  X(MYANMAR, "myanmar", "my")                                                                      \
  X(ETHIOPIC, "ethiopic", "am")                                                                    \
  X(KHMER, "khmer", "km")                                                                          \
  X(CHEROKEE, "cherokee", "chr")

typedef enum rf_script {
  RF_SCRIPT_NONE, /* numbers and emoji */
#define X(constant, name, language) RF_SCRIPT_##constant,
  RF_EACH_SCRIPT(X)
#undef X
      RF_SCRIPT_COUNT
} rf_script;

_Static_assert(RF_SCRIPT_COUNT < 32, "a set of scripts is 32 bits");

#endif
