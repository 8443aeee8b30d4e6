/* Proposals as a file that a person reads, and copies from. */
#include "cli/cli.h"
#include "cli/eval/proposals.h"
#include "cli/fields.h"

enum { MOST_EXAMPLES = 3 };

static const char INTRODUCTION[] =
    "# Proposed by replyfit eval. None of this is in force until you copy it.\n"
    "# People change their minds, so keep only what the phrase really means. An alias goes into\n"
    "# its option's \"aliases\". The other lines go into your pack (`replyfit pack new TAG`), "
    "where\n"
    "# they hold for every question.\n";

static void write_turn(FILE *out, const rf_result *turn) {
  rf_cli_printf(out, "#   %s:%zu: \"%.*s\", to %.*s\n", turn->path, turn->item->line,
                RF_SHOW(turn->item->reply), RF_SHOW(turn->question));
}

static void write_alias(FILE *out, rf_arena *arena, const rf_remedy *remedy) {
  rf_buffer option = rf_put_open(arena, '{'), aliases = rf_put_open(arena, '[');
  rf_put_item(&aliases, remedy->phrase);
  rf_put_text(&option, "label", remedy->label);
  rf_put_json(&option, "aliases", rf_put_close(&aliases, ']'));
  fprintf(out, "%s\n", (char *)rf_cli_need(rf_put_close(&option, '}').data));
}

static void write_proposal(FILE *out, rf_arena *arena, const rf_proposal *proposal) {
  const rf_remedy *remedy = &proposal->remedy;
  fprintf(out, "\n# Saves %zu turn%s: ", proposal->saved_count,
          proposal->saved_count > 1 ? "s" : "");
  if (remedy->section) rf_cli_printf(out, "a line for the pack of %.*s\n", RF_SHOW(remedy->lang));
  else fputs("an alias\n", out);
  for (size_t i = 0; i < proposal->saved_count && i < MOST_EXAMPLES; i++)
    write_turn(out, proposal->saved[i]);
  if (proposal->misled) {
    fprintf(out, "# But it acts wrongly in %zu, such as:\n", proposal->misled_count);
    write_turn(out, proposal->misled);
  }
  if (proposal->unsure) {
    fprintf(out, "# It also acts in %zu whose answer is unknown, such as:\n",
            proposal->unsure_count);
    write_turn(out, proposal->unsure);
  }
  if (!remedy->section) {
    write_alias(out, arena, remedy);
    return;
  }
  fprintf(out, "[%s]\n", remedy->section);
  rf_cli_printf(out, "%.*s\n", RF_SHOW(remedy->phrase));
}

void rf_write_proposals(FILE *out, rf_arena *arena, const rf_proposals *proposals) {
  fputs(INTRODUCTION, out);
  if (!proposals->count) fputs("\n# There is nothing to propose.\n", out);
  for (size_t i = 0; i < proposals->count; i++) {
    const rf_proposal *proposal = &proposals->items[i];
    if (proposal->saved_count == 1 && (!i || proposal[-1].saved_count > 1))
      fputs("\n# ---- Each of the rest was seen once, and may well be chance. ----\n", out);
    write_proposal(out, arena, proposal);
  }
  fputc('\n', out);
}
