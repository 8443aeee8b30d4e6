#include "cli/embedded.h"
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
    .about = "Writes TAG.pack and examples.csv into FOLDER (lang/TAG), to be filled in. Every\n"
             "section comes with its explanation and English lines. Nothing is overwritten.\n",
    .examples = "replyfit pack new sv\n"
                "replyfit pack new pt-BR packs/brazil\n",
    .max_operands = 2,
};

static void add_line(rf_buffer *out, const char *before, rf_str text, const char *after) {
  rf_buffer_add_text(out, before);
  rf_buffer_add(out, text);
  rf_buffer_add_text(out, after);
  rf_buffer_add_char(out, '\n');
}

static void add_settings(rf_buffer *out, rf_str tag) {
  rf_buffer_add_text(out, "[pack]\nformat = ");
  rf_buffer_add_number(out, RF_PACK_FORMAT);
  add_line(out, "\ntag = ", tag, "");
}

/* Returns the section's role, if it has one. */
static rf_roles add_section(rf_buffer *out, rf_str section) {
  add_line(out, "[", section, "]");
  for (unsigned role = 0; role < RF_SECTION_COUNT; role++) {
    if (!rf_str_equal(section, rf_str_of(rf_role_table[role].section))) continue;
    if (rf_role_table[role].flags & RF_REQUIRED) rf_buffer_add_text(out, "# Required.\n");
    return rf_roles_of(role);
  }
  return (rf_roles){0};
}

/* Adds an English pack without its opening comment, and with its lines turned into comments. Only
 * the first has a `tag`, and keeps its settings. Returns the roles of its sections. */
static rf_roles add_english(rf_buffer *out, rf_str english, rf_str tag) {
  rf_roles written = {0};
  size_t copied = 0;
  bool is_left_out = false;
  for (rf_pack_line line = {0}; rf_pack_line_next(english, &line); copied = line.next) {
    const char *comments = english.data + copied;
    const bool opens_settings = rf_str_equal(line.section, RF_STR("pack"));
    if (line.section.data) is_left_out = opens_settings && !tag.data;
    if (is_left_out) continue;
    if (copied) rf_buffer_add(out, (rf_str){comments, (size_t)(line.text.data - comments)});
    if (opens_settings) add_settings(out, tag);
    else if (line.section.data) written = rf_roles_union(written, add_section(out, line.section));
    else add_line(out, "#> ", line.text, "");
  }
  return written;
}

static rf_str scaffold(rf_arena *arena, rf_str tag) {
  const rf_str english[] = {rf_embedded_english_pack, rf_embedded_english_said_pack};
  rf_buffer out = rf_buffer_make(arena);
  rf_buffer_add_text(
      &out, "# Under each heading, write what people say in your language. The lines that\n"
            "# start with \"#>\" are English's, to learn from and then delete. Run\n"
            "# `replyfit pack check` on this folder to see what is still missing.\n\n");
  rf_roles written = {0};
  for (size_t i = 0; i < RF_COUNT(english); i++)
    written = rf_roles_union(written, add_english(&out, english[i], i ? (rf_str){0} : tag));
  for (unsigned role = 0; role < RF_SECTION_COUNT; role++) {
    if (rf_roles_have(written, role)) continue;
    rf_buffer_add_char(&out, '\n');
    add_section(&out, rf_str_of(rf_role_table[role].section));
    rf_buffer_add_text(&out, "# English has no use for this section.\n");
  }
  rf_str text = rf_buffer_text(&out);
  if (arena->failed) rf_cli_need(NULL);
  return text;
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
  FILE *file = fopen(path, "wx");
  bool written = file && fwrite(text.data, 1, text.length, file) == text.length;
  if (file && fclose(file) != 0) written = false;
  if (written) return true;
  rf_cli_error("cannot create %s: %s", path, strerror(errno));
  if (file) unlink(path);
  return false;
}

int rf_cli_pack_new(int argc, char **argv) {
  rf_cli cli;
  rf_cli_start(&cli, &SYNTAX, argc, argv);
  rf_cli_next(&cli);
  if (!cli.operand_count) rf_cli_usage_error(&cli, "give a language tag, such as sv or pt-BR");
  const char *tag = cli.operands[0];
  rf_str text = scaffold(&cli.arena, rf_str_of(tag));
  if (rf_cli_pack_tag(&cli.arena, text).length != strlen(tag) || !*tag)
    rf_cli_usage_error(&cli, "'%s' is not a language tag such as sv or pt-BR", tag);

  const char *folder =
      cli.operand_count > 1 ? cli.operands[1] : rf_path(&cli.arena, "lang", tag, "");
  const char *pack = rf_path(&cli.arena, folder, tag, ".pack");
  const char *examples = rf_path(&cli.arena, folder, "examples", ".csv");
  make_folders(&cli.arena, pack);
  bool created = create(pack, text);
  if (created && !create(examples, rf_embedded_examples)) {
    unlink(pack);
    created = false;
  }
  if (created) {
    rf_cli_printf(stdout, "Wrote %s and %s.\n", pack, examples);
    rf_cli_printf(stdout, "Fill them in, then run: replyfit pack check %s\n", folder);
  }
  rf_cli_finish(&cli);
  return created ? RF_EXIT_OK : RF_EXIT_FAILED;
}
