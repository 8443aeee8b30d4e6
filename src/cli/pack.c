#include "cli/pack.h"

#include "pack/source.h"

static const rf_cli_syntax SYNTAX = {
    .name = "pack",
    .usage = "new TAG [FOLDER]\n       replyfit pack check FILE|FOLDER...",
    .about = "Starts a pack of your own phrases or of a new language, or checks packs and\n"
             "plays their examples.\n",
    .examples = "replyfit pack new en team\n"
                "replyfit pack check team\n"
                "replyfit chat --consent --pack team/en.pack\n",
    .max_operands = SIZE_MAX,
};

rf_str rf_cli_pack_tag(rf_arena *arena, rf_str text) {
  rf_pack_source source = {.name = RF_STR(""), .text = text};
  rf_str tag = rf_pack_file_open(&(rf_report){.arena = arena, .sources = &source}, 0).tag;
  if (arena->failed) rf_cli_need(NULL);
  return tag;
}

int rf_cli_pack(int argc, char **argv) {
  if (argc > 1 && strcmp(argv[1], "new") == 0) return rf_cli_pack_new(argc - 1, argv + 1);
  if (argc > 1 && strcmp(argv[1], "check") == 0) return rf_cli_pack_check(argc - 1, argv + 1);
  rf_cli cli;
  rf_cli_start(&cli, &SYNTAX, argc, argv);
  rf_cli_next(&cli);
  rf_cli_usage_error(&cli, "pack must be followed by new or check");
}
