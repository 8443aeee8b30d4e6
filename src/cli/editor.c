#include "cli/editor.h"

#include "cli/cli.h"
#include "cli/files.h"

#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <unistd.h>

struct rf_editor {
  const char *prompt;
  EditLine *terminal; /* NULL for a pipe */
  History *history;
  rf_lines lines;
};

/* libedit drops whatever its locale cannot spell, and replyfit's text is always UTF-8. */
static void use_utf8(void) {
  static const char *const LOCALES[] = {"", "C.UTF-8", "en_US.UTF-8", "UTF-8"};
  for (size_t i = 0; i < RF_COUNT(LOCALES); i++)
    if (setlocale(LC_CTYPE, LOCALES[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) return;
  rf_cli_error("no UTF-8 locale is installed, so only ASCII can be typed");
}

static const char *prompt_of(EditLine *terminal) {
  void *editor = NULL;
  el_get(terminal, EL_CLIENTDATA, &editor);
  return ((const rf_editor *)editor)->prompt;
}

rf_editor *rf_editor_new(rf_arena *arena, const char *prompt) {
  enum { HISTORY_LINES = 200 };
  rf_editor *editor = rf_cli_need(RF_NEW_ZEROED(arena, rf_editor, 1));
  editor->prompt = prompt;
  if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
    rf_lines_open(&editor->lines, arena, "-");
    return editor;
  }
  use_utf8();
  editor->terminal = rf_cli_need(el_init("replyfit", stdin, stdout, stderr));
  editor->history = rf_cli_need(history_init());
  HistEvent event;
  history(editor->history, &event, H_SETSIZE, HISTORY_LINES);
  el_set(editor->terminal, EL_CLIENTDATA, editor);
  el_set(editor->terminal, EL_PROMPT, prompt_of);
  el_set(editor->terminal, EL_EDITOR, "emacs");
  el_set(editor->terminal, EL_SIGNAL, 1);
  el_set(editor->terminal, EL_HIST, history, editor->history);
  el_source(editor->terminal, NULL);
  return editor;
}

void rf_editor_delete(rf_editor *editor) {
  if (!editor->terminal) return;
  el_end(editor->terminal);
  history_end(editor->history);
}

bool rf_editor_is_live(const rf_editor *editor) { return editor->terminal != NULL; }

static bool read_piped(rf_editor *editor, rf_str *line) {
  if (!rf_lines_next(&editor->lines, line)) return false;
  fputs(editor->prompt, stdout);
  rf_cli_style(RF_BOLD);
  rf_cli_write(stdout, *line);
  rf_cli_style(RF_PLAIN);
  putchar('\n');
  return true;
}

bool rf_editor_read(rf_editor *editor, rf_str *line) {
  if (!editor->terminal) return read_piped(editor, line);
  rf_cli_flush();
  const char *typed;
  int count;
  while ((typed = el_gets(editor->terminal, &count)) && count > 0) {
    if (!typed[strspn(typed, " \t\r\n")]) continue;
    HistEvent event;
    history(editor->history, &event, H_ENTER, typed);
    *line = rf_str_of(typed);
    line->length -= typed[line->length - 1] == '\n';
    return true;
  }
  putchar('\n');
  return false;
}
