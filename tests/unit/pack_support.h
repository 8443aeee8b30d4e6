/* Compiles packs from text, and looks phrases up in them. */
#ifndef TESTS_PACK_SUPPORT_H
#define TESTS_PACK_SUPPORT_H

#include "arena_support.h"
#include "pack/loading.h"

/* Four lines that start a language which is not shipped. */
#define NEW_PACK "[pack]\ntag = zz\nname = Zed\nscript = latin\n"

static rf_library library;
static const char *errors;

static inline replyfit_status build_sources(const rf_pack_source *sources, size_t count,
                                            bool whole) {
  rf_buffer buffer = rf_buffer_make(&test_arena);
  library = rf_shipped_library;
  replyfit_status status = rf_library_load(&test_arena, sources, count, whole, &buffer, &library);
  errors = rf_buffer_text(&buffer).data;
  return status;
}

/* Builds a.pack, and b.pack unless `second` is NULL. */
static inline replyfit_status build(const char *first, const char *second) {
  rf_pack_source sources[] = {{.name = RF_STR("a.pack"), .text = rf_str_of(first)},
                              {.name = RF_STR("b.pack"), .text = rf_str_of(second)}};
  return build_sources(sources, second ? 2 : 1, false);
}

static inline const rf_language *language(const char *tag) {
  return rf_library_find(&library, rf_str_of(tag));
}

static inline const rf_pack *loaded(const char *tag) {
  assert_string_equal(errors, "");
  assert_non_null(language(tag));
  return language(tag)->loaded;
}

static inline const rf_pack *compile(const char *text) {
  build(text, NULL);
  return loaded("zz");
}

static inline rf_word_id word_id(const rf_pack *pack, rf_str text) {
  static const char *const symbols[RF_WORD_FIRST] = {"", "^", "$", "{n}", "{nth}"};
  for (unsigned id = RF_WORD_START; id < RF_WORD_FIRST; id++)
    if (rf_str_equal(text, rf_str_of(symbols[id]))) return (rf_word_id)id;
  rf_tokens tokens = {0};
  assert_true(rf_tokenize(&test_arena, text, 2, &tokens));
  assert_int_equal(tokens.count, 1);
  const rf_token *token = tokens.items;
  return rf_pack_find_word(pack, rf_token_text(token), token->hash, token->accents);
}

/* `words` has a space between each two tokens or symbols. */
static inline rf_node_id walk(const rf_pack *pack, rf_node_id node, const char *words) {
  while (*words) {
    size_t length = strcspn(words, " ");
    node = rf_pack_step(pack, node, word_id(pack, (rf_str){words, length}));
    words += length + (words[length] ? 1 : 0);
  }
  return node;
}

static inline rf_roles roles(const rf_pack *pack, const char *words) {
  return rf_pack_meaning_at(pack, walk(pack, pack->roots[RF_ROOT_PHRASES], words))->roles;
}

static inline bool is_phrase(const rf_pack *pack, const char *words) {
  return rf_roles_any(roles(pack, words));
}

#define assert_roles(found, expected) assert_true(rf_roles_equal(found, expected))

static inline const char *text_of(const rf_pack *pack, rf_pack_text text) {
  assert_int_equal(strlen(rf_pack_str(pack, text).data), text.length);
  return rf_pack_str(pack, text).data;
}

#endif
