/* Every limit and weight. */
#ifndef RF_BASE_TUNING_H
#define RF_BASE_TUNING_H

/* Limits on input, inclusive, with text in UTF-8 bytes. */
enum {
  RF_MAX_JSON_DEPTH = 64,
  RF_MAX_REPLY_BYTES = 16 * 1024,
  RF_MAX_ALTERNATIVES = 10,
  RF_MAX_OPTIONS = 10000,
  RF_MAX_LABEL_BYTES = 1024,
  RF_MAX_ASK_BYTES = 512 * 1024,
  RF_MAX_CONFIG_BYTES = 1024 * 1024,
  RF_MAX_PACK_BYTES = 1024 * 1024,
  RF_MAX_PACK_PHRASES = 500000, /* after its patterns are spelt out */
  RF_MAX_PHRASE_WORDS = 24,
};

/* What a conversation remembers. */
enum { RF_REMEMBERED_MESSAGES = 8, RF_REMEMBERED_CONSULTS = 8 };

#endif
