/* The ways in which a language puts its words together. A pack names its own under `grammar`. */
#ifndef RF_PACK_GRAMMAR_H
#define RF_PACK_GRAMMAR_H

#include <stdint.h>

/* X(constant, name) */
#define RF_EACH_GRAMMAR(X)                                                                         \
  X(VERB_LAST, "verb_last")         /* an order's verb may follow its object */                    \
  X(VERB_FIRST, "verb_first")       /* an unknown word before an article opens an order */         \
  X(INVERSION, "inversion")         /* a helping verb before its subject asks */                   \
  X(CAPITAL_NAMES, "capital_names") /* a capital inside a sentence marks a name */                 \
  X(FIRST_DEFERS, "first_defers")   /* the ordinal "first" also means "before that" */             \
  X(ARTICLE_SUPERLATIVES, "article_superlatives") /* "the more cheap" is the cheapest */           \
  X(BARE_COMPARISONS, "bare_comparisons")         /* no word for "than" need stand apart */        \
  X(DAY_FIRST, "day_first")                       /* 3/4 is likelier 3 April */                    \
  X(DECIMAL_COMMA, "decimal_comma")               /* "1,250" is less than two */                   \
  X(SPACED_THOUSANDS, "spaced_thousands")         /* "1 250" is one number */                      \
  X(CASE_ENDINGS, "case_endings")                 /* a name needs no link to be the one sent to */ \
  X(POSTPOSITIONS, "postpositions")               /* a link follows its object */                  \
  X(DISTINCT_ACCENTS, "distinct_accents") /* words that differ only in accents are unrelated */    \
  X(SPOKEN_TIMES, "spoken_times")         /* two numbers in words are a time: "seven thirty" */

enum {
#define X(constant, name) RF_GRAMMAR_INDEX_##constant,
  RF_EACH_GRAMMAR(X)
#undef X
      RF_GRAMMAR_COUNT
};

enum {
#define X(constant, name) RF_##constant = 1 << RF_GRAMMAR_INDEX_##constant,
  RF_EACH_GRAMMAR(X)
#undef X
};

/* A set of them. */
typedef uint16_t rf_grammar;

#endif
