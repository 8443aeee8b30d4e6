#include "packc/emit.h"

#include <inttypes.h>

#include "packc/squeeze.h"

static void open_table(FILE *out, const char *type, const char *name, size_t number) {
  fprintf(out, "static const %s %s%zu[] = {\n", type, name, number);
}

static void close_table(FILE *out) { fputs("};\n", out); }

static void emit_text(FILE *out, rf_pack_text text) {
  fprintf(out, "{%" PRIu32 ",%" PRIu32 "},", text.offset, text.length);
}

static void emit_bytes(FILE *out, const char *name, size_t number, const void *bytes,
                       size_t count) {
  open_table(out, "unsigned char", name, number);
  for (size_t i = 0; i < count; i++)
    fprintf(out, "%d,%s", ((const unsigned char *)bytes)[i], i % 24 == 23 ? "\n" : "");
  close_table(out);
}

/* The npm package compresses each section apart, so tables of one kind should share one. */
static void emit_section(FILE *out, const char *name) {
  fprintf(out, "__attribute__((section(\"%s\")))\n", name);
}

static void emit_word_lists(FILE *out, bool squeezed) {
  const rf_word_list *lists = rf_shipped_word_lists;
  for (size_t i = 0; lists[i].name; i++) {
    if (squeezed) emit_section(out, "word_list_slots");
    emit_bytes(out, "word_list", i, lists[i].slots, lists[i].slot_count);
  }
  fputs("static const rf_word_list word_lists[] = {\n", out);
  for (size_t i = 0; lists[i].name; i++)
    fprintf(out, "{\"%s\",%d,%" PRIu32 ",%" PRIu32 ",word_list%zu},\n", lists[i].name,
            (int)lists[i].script, lists[i].seed, lists[i].slot_count, i);
  fputs("{0}};\nconst rf_word_list *const rf_shipped_word_lists = word_lists;\n", out);
}

/* The pool ends with the last word. */
static uint32_t pool_size(const rf_pack *pack) {
  const rf_pack_word *last = &pack->words[pack->word_count - 1];
  return last->offset + last->length;
}

/* A C array may not be empty, so the affixes end with a blank. */
static void emit_affixes(FILE *out, const rf_pack *pack, size_t number) {
  open_table(out, "rf_pack_affix", "affixes", number);
  for (size_t i = 0; i < pack->affix_starts[RF_AFFIX_KIND_COUNT]; i++) {
    fputs("{", out);
    emit_text(out, pack->affixes[i].text);
    emit_text(out, pack->affixes[i].replacement);
    fputs("},\n", out);
  }
  fputs("{{0,0},{0,0}}", out);
  close_table(out);
}

static void emit_large_tables(FILE *out, const rf_pack *pack, size_t number) {
  emit_bytes(out, "pool", number, pack->pool, pool_size(pack));

  open_table(out, "rf_pack_meaning", "meanings", number);
  for (size_t i = 0; i < pack->meaning_count; i++) {
    rf_roles roles = pack->meanings[i].roles;
    fprintf(out, "{{%" PRIu64 "ULL,%" PRIu64 "ULL,%" PRIu64 "ULL,%" PRIu64 "ULL},%" PRId32 "},\n",
            roles.a, roles.b, roles.c, roles.d, pack->meanings[i].value);
  }
  close_table(out);

  open_table(out, "rf_pack_word", "words", number);
  for (const rf_pack_word *word = pack->words; word < pack->words + pack->word_count; word++)
    fprintf(out, "{%" PRIu32 "U,%" PRIu32 ",%d,%d,%d,%d},\n", word->hash, word->offset,
            word->length, word->flags, word->first, word->first_at_start);
  close_table(out);

  open_table(out, "rf_word_id", "word_slots", number);
  for (size_t i = 0; i <= pack->word_mask; i++) fprintf(out, "%d,\n", pack->word_slots[i]);
  close_table(out);

  open_table(out, "rf_pack_correctable", "correctables", number);
  for (size_t i = 0; i < pack->correctable_count; i++)
    fprintf(out, "{%" PRIu32 "U,%d,%d},\n", pack->correctables[i].letter_bits,
            pack->correctables[i].word, pack->correctables[i].characters);
  fputs("{0,0,0}", out);
  close_table(out);

  open_table(out, "rf_pack_node", "nodes", number);
  for (size_t i = 0; i < pack->node_count; i++)
    fprintf(out, "{%" PRIu32 "U,%d},\n", pack->nodes[i].exits, pack->nodes[i].meaning);
  close_table(out);

  open_table(out, "rf_pack_edge", "edges", number);
  for (size_t i = 0; i <= pack->edge_mask; i++)
    fprintf(out, "{%d,%d,%d},\n", pack->edges[i].from, pack->edges[i].word, pack->edges[i].to);
  close_table(out);
}

static void emit_room(FILE *out, const char *type, const char *name, size_t number,
                      uint32_t count) {
  fprintf(out, "static %s %s%zu[%" PRIu32 "];\n", type, name, number, count);
}

static void emit_columns(FILE *out, const rf_pack *pack, size_t number, rf_squeezing *squeezing) {
  for (int i = 0; i < RF_COLUMN_COUNT; i++) {
    char name[32];
    snprintf(name, sizeof name, "column%d_", i);
    emit_section(out, name);
    /* With the NUL after it, since a C array may not be empty. */
    rf_str column = rf_buffer_text(&squeezing->columns[i]);
    emit_bytes(out, name, number, column.data, column.length + 1);
  }
  fprintf(out, "static const rf_squeezed_pack squeezed%zu = {{", number);
  for (int i = 0; i < RF_COLUMN_COUNT; i++) fprintf(out, "column%d_%zu,", i, number);
  fprintf(out, "},%" PRIu32 ",%" PRIu32 ",%" PRIu32, pack->words[RF_WORD_START].offset,
          squeezing->root_count, squeezing->edge_count);
  close_table(out);
}

/* Gives the `roots` their new numbers. */
static void emit_squeezed_tables(FILE *out, const rf_pack *pack, size_t number, rf_node_id *roots) {
  emit_room(out, "char", "pool", number, pool_size(pack));
  emit_room(out, "rf_pack_meaning", "meanings", number, pack->meaning_count);
  emit_room(out, "rf_pack_word", "words", number, pack->word_count);
  emit_room(out, "rf_word_id", "word_slots", number, pack->word_mask + 1);
  emit_room(out, "rf_pack_correctable", "correctables", number, pack->correctable_count + 1);
  emit_room(out, "rf_pack_node", "nodes", number, pack->node_count);
  emit_room(out, "rf_pack_edge", "edges", number, pack->edge_mask + 1);
  rf_arena arena = rf_arena_make(&rf_system_allocator);
  rf_squeezing squeezing;
  if (rf_squeeze_pack(&arena, pack, &squeezing)) emit_columns(out, pack, number, &squeezing);
  else fputs("#error a word holds a control character, or packc ran out of memory\n", out);
  memcpy(roots, squeezing.roots, sizeof squeezing.roots);
  rf_arena_free(&arena);
}

#define EMIT_TABLE(field) fprintf(out, "." #field " = " #field "%zu,\n", number)
#define EMIT_NUMBER(field) fprintf(out, "." #field " = %" PRIu32 ",\n", (uint32_t)pack->field)
#define EMIT_TEXT(field) (fputs("." #field " = ", out), emit_text(out, pack->field))

static void emit_pack(FILE *out, const rf_pack *pack, size_t number, bool squeezed) {
  emit_affixes(out, pack, number);
  rf_node_id roots[RF_ROOT_COUNT];
  memcpy(roots, pack->roots, sizeof roots);
  if (squeezed) emit_squeezed_tables(out, pack, number, roots);
  else emit_large_tables(out, pack, number);

  fprintf(out, "static const rf_pack pack%zu = {\n.pool = (const char *)pool%zu,\n", number,
          number);
  EMIT_TEXT(tag);
  EMIT_TEXT(name);
  EMIT_TEXT(vowels);
  EMIT_TEXT(keyboard);
  EMIT_TEXT(separator);
  fputs("\n.sounds = {", out);
  for (size_t i = 0; i < RF_LIKENESS_COUNT; i++) emit_text(out, pack->sounds[i]);
  fputs("},\n.templates = {", out);
  for (size_t i = 0; i < RF_TEMPLATE_COUNT; i++) emit_text(out, pack->templates[i]);
  fputs("},\n.affix_starts = {", out);
  for (size_t i = 0; i <= RF_AFFIX_KIND_COUNT; i++) fprintf(out, "%d,", pack->affix_starts[i]);
  fputs("},\n", out);
  EMIT_NUMBER(scripts);
  EMIT_NUMBER(grammar);
  if (pack->word_list)
    fprintf(out, ".word_list = &word_lists[%td],\n", pack->word_list - rf_shipped_word_lists);
  EMIT_TABLE(affixes);
  EMIT_TABLE(words);
  EMIT_TABLE(word_slots);
  EMIT_NUMBER(word_count);
  EMIT_NUMBER(word_mask);
  EMIT_TABLE(correctables);
  EMIT_NUMBER(correctable_count);
  EMIT_TABLE(nodes);
  EMIT_TABLE(meanings);
  EMIT_TABLE(edges);
  EMIT_NUMBER(node_count);
  EMIT_NUMBER(meaning_count);
  EMIT_NUMBER(edge_mask);
  fputs(".roots = {", out);
  for (size_t i = 0; i < RF_ROOT_COUNT; i++) fprintf(out, "%d,", roots[i]);
  fputs("},\n", out);
  close_table(out);
}

/* The index of the language that comes at `place`, with `first` moved to the front. */
static size_t index_at(size_t place, size_t first) {
  return place == 0 ? first : place - (place <= first);
}

void rf_emit_library(FILE *out, const rf_library *library, const rf_language *first,
                     bool squeezed) {
  fputs("/* Written by packc from the files in lang/. */\n#include \"pack/library.h\"\n", out);
  if (squeezed) fputs("#include \"packc/squeezed.h\"\n", out);
  emit_word_lists(out, squeezed);
  const rf_language *languages = library->languages;
  size_t front = (size_t)(first - languages);
  for (size_t i = 0; i < library->count; i++)
    emit_pack(out, languages[index_at(i, front)].loaded, i, squeezed);
  fputs("static const rf_language languages[] = {\n", out);
  for (size_t i = 0; i < library->count; i++) {
    const rf_language *language = &languages[index_at(i, front)];
    fprintf(out, "{.tag = \"%s\", .shipped = &pack%zu, .own_scripts = %" PRIu32 "},\n",
            language->tag, i, language->own_scripts);
  }
  close_table(out);
  fputs("const rf_library rf_shipped_library = {languages, RF_COUNT(languages)};\n", out);
  if (!squeezed) return;
  fputs("const rf_squeezed_pack *const rf_squeezed_packs[] = {\n", out);
  for (size_t i = 0; i < library->count; i++) fprintf(out, "&squeezed%zu,\n", i);
  close_table(out);
}
