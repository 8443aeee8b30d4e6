/* What differs between one vendor's API and another's. */
#ifndef RF_PROVIDER_PROVIDER_H
#define RF_PROVIDER_PROVIDER_H

#include "json/reader.h"

typedef struct rf_prompt {
  rf_str system, user;
  rf_str schema;       /* JSON text; left out where the answer is free text */
  uint32_t max_tokens; /* a model's reasoning counts too */
  bool is_urgent;      /* there is no time to think */
} rf_prompt;

typedef enum rf_finish {
  RF_FINISH_STOP,
  RF_FINISH_REFUSED,
  RF_FINISH_CUT_OFF,
  RF_FINISH_MISSING, /* the body holds no answer at all */
  RF_FINISH_OTHER
} rf_finish;

/* What an error's body says. Each part may be left out. */
typedef struct rf_complaint {
  rf_str code, message;
  rf_str retry_seconds;
} rf_complaint;

typedef struct rf_model rf_model;

typedef struct rf_provider {
  const char *name, *default_base_url;
  const char *key_variable, *base_url_variable;
  const char *other_key_variable,
      *other_base_url_variable; /* read where those are unset, or NULL */
  const char *key_header;       /* up to the key */
  bool may_be_keyless;          /* at another base URL */
  void (*write_path)(rf_buffer *out, rf_str model);
  void (*write_body)(rf_buffer *out, const rf_model *model, const rf_prompt *prompt);
  rf_finish (*read_answer)(rf_json body, rf_buffer *text);
  rf_complaint (*read_complaint)(rf_json body);
} rf_provider;

extern const rf_provider rf_gemini, rf_openai;

/* The least thinking that some models take: a level that one does not know is a 400. */
typedef struct rf_least_thinking {
  const char *name_starts, *name_holds;
  const char *setting; /* JSON, or NULL where nothing may be sent */
} rf_least_thinking;

/* The first row that fits the name. The last must fit any. */
const rf_least_thinking *rf_least_thinking_of(const rf_least_thinking *rows, rf_str model);

#endif
