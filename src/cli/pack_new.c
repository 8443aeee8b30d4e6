#include "cli/embedded.h"
#include "cli/eval/language.h"
#include "cli/fields.h"
#include "cli/files.h"
#include "cli/pack.h"
#include "pack/source.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static const rf_cli_syntax SYNTAX = {
    .name = "pack new",
    .usage = "TAG [FOLDER]",
    .about = "Writes TAG.pack and examples.csv into FOLDER (lang/TAG), to be filled in. For a\n"
             "language that replyfit has in full, it is a short pack that adds your phrases. For\n"
             "any other, every section comes with its explanation, English lines, and those of\n"
             "the language's basic pack if it has one. Nothing is overwritten.\n",
    .examples = "replyfit pack new en team\n"
                "replyfit pack new da\n",
    .max_operands = 2,
};

static void add_line(rf_buffer *out, const char *before, rf_str text, const char *after) {
  rf_buffer_add_text(out, before);
  rf_buffer_add(out, text);
  rf_buffer_add_text(out, after);
  rf_buffer_add_char(out, '\n');
}

/* The text of the basic pack that a tag means, from its first key on; or none. */
static rf_str basic_pack_for(rf_str tag) {
  const rf_language *language = rf_library_find(&rf_shipped_library, tag);
  if (!language || language->level != RF_LEVEL_BASIC) return (rf_str){0};
  rf_str all = rf_embedded_cldr_packs(), found = {0};
  for (rf_pack_line line = {0}; rf_pack_line_next(all, &line);) {
    if (found.data && rf_str_equal(line.section, RF_STR("pack"))) break;
    if (found.data) found.length = (size_t)(all.data + line.next - found.data);
    else if (rf_str_equal(line.key, RF_STR("tag")) &&
             rf_library_find(&rf_shipped_library, line.value) == language)
      found.data = all.data + line.next;
  }
  return found;
}

typedef struct scaffold {
  rf_buffer text;
  rf_str tag, basic_pack;
} scaffold;

static void add_basic_lines(scaffold *s, rf_str section) {
  rf_str within = RF_STR("pack");
  for (rf_pack_line line = {0}; rf_pack_line_next(s->basic_pack, &line);) {
    if (line.section.data) within = line.section;
    else if (rf_str_equal(within, section) && !rf_str_equal(line.key, RF_STR("level")))
      add_line(&s->text, "", line.text, "");
  }
}

static void add_settings(scaffold *s) {
  rf_buffer_add_text(&s->text, "[pack]\nformat = ");
  rf_buffer_add_number(&s->text, RF_PACK_FORMAT);
  add_line(&s->text, "\ntag = ", s->tag, "");
  add_basic_lines(s, RF_STR("pack"));
}

/* Returns the section's role, if it has one. */
static rf_roles add_section(scaffold *s, rf_str section) {
  add_line(&s->text, "[", section, "]");
  for (unsigned role = 0; role < RF_SECTION_COUNT; role++) {
    if (!rf_str_equal(section, rf_str_of(rf_role_table[role].section))) continue;
    if (rf_role_table[role].flags & RF_REQUIRED) rf_buffer_add_text(&s->text, "# Required.\n");
    add_basic_lines(s, section);
    return rf_roles_of(role);
  }
  return (rf_roles){0};
}

/* Adds an English pack without its opening comment, and with its lines turned into comments. Only
 * the first keeps its settings. Returns the roles of its sections. */
static rf_roles add_english(scaffold *s, rf_str english, bool is_first) {
  rf_buffer *out = &s->text;
  rf_roles written = {0};
  size_t copied = 0;
  bool is_left_out = false;
  for (rf_pack_line line = {0}; rf_pack_line_next(english, &line); copied = line.next) {
    const char *comments = english.data + copied;
    const bool opens_settings = rf_str_equal(line.section, RF_STR("pack"));
    if (line.section.data) is_left_out = opens_settings && !is_first;
    if (is_left_out) continue;
    if (copied) rf_buffer_add(out, (rf_str){comments, (size_t)(line.text.data - comments)});
    if (opens_settings) add_settings(s);
    else if (line.section.data) written = rf_roles_union(written, add_section(s, line.section));
    else add_line(out, "#> ", line.text, "");
  }
  return written;
}

static rf_str scaffold_for(rf_arena *arena, rf_str tag) {
  const rf_str english[] = {rf_embedded_english_pack, rf_embedded_english_said_pack};
  scaffold s = {rf_buffer_make(arena), tag, basic_pack_for(tag)};
  rf_buffer_add_text(
      &s.text, "# Under each heading, write what people say in your language. The lines that\n"
               "# start with \"#>\" are English's, to learn from and then delete. Run\n"
               "# `replyfit pack check` on this folder to see what is still missing.\n\n");
  rf_roles written = {0};
  for (size_t i = 0; i < RF_COUNT(english); i++)
    written = rf_roles_union(written, add_english(&s, english[i], !i));
  for (unsigned role = 0; role < RF_SECTION_COUNT; role++) {
    if (rf_roles_have(written, role)) continue;
    rf_buffer_add_char(&s.text, '\n');
    add_section(&s, rf_str_of(rf_role_table[role].section));
    rf_buffer_add_text(&s.text, "# en.pack has no lines here.\n");
  }
  rf_str text = rf_buffer_text(&s.text);
  if (arena->failed) rf_cli_need(NULL);
  return text;
}

static bool is_shipped_in_full(rf_str tag) {
  const rf_language *language = rf_library_find(&rf_shipped_library, tag);
  return language && language->level == RF_LEVEL_FULL;
}

static rf_str addition_for(rf_arena *arena, const char *tag) {
  return rf_cli_format(arena, "[pack]\nformat = %d\ntag = %s\n\n%.*s", RF_PACK_FORMAT, tag,
                       RF_SHOW(rf_embedded_addition_pack));
}

static void make_folders(rf_arena *arena, const char *file) {
  char *path = rf_cli_need(rf_arena_copy(arena, rf_str_of(file)).data);
  for (char *slash = path + 1; (slash = strchr(slash, '/')); *slash++ = '/') {
    *slash = '\0';
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
      rf_cli_die(RF_EXIT_FAILED, "cannot create %s: %s", path, strerror(errno));
  }
}

static bool create(const char *path, rf_str text) {
  if (rf_write_file(path, text, true)) return true;
  rf_cli_error("cannot create %s: %s", path, strerror(errno));
  return false;
}

int rf_cli_pack_new(int argc, char **argv) {
  rf_cli cli;
  rf_cli_start(&cli, &SYNTAX, argc, argv);
  rf_cli_next(&cli);
  if (!cli.operand_count) rf_cli_usage_error(&cli, "give a language tag, such as da or pt-BR");
  const char *tag = cli.operands[0];
  const rf_str meant = rf_tag_of_language_name(&rf_shipped_library, rf_str_of(tag));
  if (meant.data && !rf_looks_like_a_tag(rf_str_of(tag)))
    rf_cli_usage_error(&cli, "'%s' is not a language tag; its tag is %.*s", tag, RF_SHOW(meant));
  const bool adds = is_shipped_in_full(rf_str_of(tag));
  rf_str text = adds ? addition_for(&cli.arena, tag) : scaffold_for(&cli.arena, rf_str_of(tag));
  if (rf_cli_pack_tag(&cli.arena, text).length != strlen(tag) || !*tag)
    rf_cli_usage_error(&cli, "'%s' is not a language tag such as da or pt-BR", tag);

  const char *folder =
      cli.operand_count > 1 ? cli.operands[1] : rf_path(&cli.arena, "lang", tag, "");
  const char *pack = rf_path(&cli.arena, folder, tag, ".pack");
  const char *examples = rf_path(&cli.arena, folder, "examples", ".csv");
  make_folders(&cli.arena, pack);
  bool created = create(pack, text);
  if (created && !create(examples, adds ? rf_embedded_addition_examples : rf_embedded_examples)) {
    unlink(pack);
    created = false;
  }
  if (created) {
    rf_cli_printf(stdout, "Wrote %s and %s.\n", pack, examples);
    rf_cli_printf(stdout, "Fill them in, then run: replyfit pack check %s\n", folder);
    rf_cli_printf(stdout, "To use it, pass: --pack %s\n", pack);
  }
  rf_cli_finish(&cli);
  return created ? RF_EXIT_OK : RF_EXIT_FAILED;
}
