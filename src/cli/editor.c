#include "cli/editor.h"

#include "cli/cli.h"
#include "cli/files.h"
#include "net/loader.h"

#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <unistd.h>

struct rf_editor {
  const char *prompt;
  bool is_live;
  EditLine *terminal; /* NULL for a pipe, and without libedit */
  History *history;
  rf_lines lines;
};

static struct {
  __typeof__(el_init) *el_init;
  __typeof__(el_end) *el_end;
  __typeof__(el_get) *el_get;
  __typeof__(el_set) *el_set;
  __typeof__(el_gets) *el_gets;
  __typeof__(el_source) *el_source;
  __typeof__(history_init) *history_init;
  __typeof__(history_end) *history_end;
  __typeof__(history) *history;
} libedit;

#define SYMBOL(name)                                                                               \
  { #name, &libedit.name }

static bool load_libedit(void) {
  const rf_symbol symbols[] = {
      SYMBOL(el_init),      SYMBOL(el_end),      SYMBOL(el_get),
      SYMBOL(el_set),       SYMBOL(el_gets),     SYMBOL(el_source),
      SYMBOL(history_init), SYMBOL(history_end), SYMBOL(history),
  };
  const char *problem = rf_load_library(RF_LIBEDIT, symbols, RF_COUNT(symbols));
  if (problem) rf_cli_error("for line editing and history, %s", problem);
  return !problem;
}

/* libedit drops whatever its locale cannot spell, and replyfit's text is always UTF-8. */
static void use_utf8(void) {
  static const char *const LOCALES[] = {"", "C.UTF-8", "en_US.UTF-8", "UTF-8"};
  for (size_t i = 0; i < RF_COUNT(LOCALES); i++)
    if (setlocale(LC_CTYPE, LOCALES[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) return;
  rf_cli_error("no UTF-8 locale is installed, so only ASCII can be typed");
}

static const char *prompt_of(EditLine *terminal) {
  void *editor = NULL;
  libedit.el_get(terminal, EL_CLIENTDATA, &editor);
  return ((const rf_editor *)editor)->prompt;
}

rf_editor *rf_editor_new(rf_arena *arena, const char *prompt) {
  enum { HISTORY_LINES = 200 };
  rf_editor *editor = rf_cli_need(RF_NEW_ZEROED(arena, rf_editor, 1));
  editor->prompt = prompt;
  editor->is_live = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
  if (!editor->is_live || !load_libedit()) {
    rf_lines_open(&editor->lines, arena, "-");
    return editor;
  }
  use_utf8();
  editor->terminal = rf_cli_need(libedit.el_init("replyfit", stdin, stdout, stderr));
  editor->history = rf_cli_need(libedit.history_init());
  HistEvent event;
  libedit.history(editor->history, &event, H_SETSIZE, HISTORY_LINES);
  libedit.el_set(editor->terminal, EL_CLIENTDATA, editor);
  libedit.el_set(editor->terminal, EL_PROMPT, prompt_of);
  libedit.el_set(editor->terminal, EL_EDITOR, "emacs");
  libedit.el_set(editor->terminal, EL_SIGNAL, 1);
  libedit.el_set(editor->terminal, EL_HIST, libedit.history, editor->history);
  libedit.el_source(editor->terminal, NULL);
  return editor;
}

void rf_editor_delete(rf_editor *editor) {
  if (!editor->terminal) return;
  libedit.el_end(editor->terminal);
  libedit.history_end(editor->history);
}

bool rf_editor_is_live(const rf_editor *editor) { return editor->is_live; }

static bool read_piped(rf_editor *editor, rf_str *line) {
  if (!rf_lines_next(&editor->lines, line)) return false;
  fputs(editor->prompt, stdout);
  rf_cli_style(RF_BOLD);
  rf_cli_write(stdout, *line);
  rf_cli_style(RF_PLAIN);
  putchar('\n');
  return true;
}

static bool read_plain(rf_editor *editor, rf_str *line) {
  fputs(editor->prompt, stdout);
  return rf_lines_next(&editor->lines, line);
}

static bool read_edited(rf_editor *editor, rf_str *line) {
  rf_cli_flush();
  const char *typed;
  int count;
  while ((typed = libedit.el_gets(editor->terminal, &count)) && count > 0) {
    if (!typed[strspn(typed, " \t\r\n")]) continue;
    HistEvent event;
    libedit.history(editor->history, &event, H_ENTER, typed);
    *line = rf_str_of(typed);
    line->length -= typed[line->length - 1] == '\n';
    return true;
  }
  return false;
}

bool rf_editor_read(rf_editor *editor, rf_str *line) {
  if (!editor->is_live) return read_piped(editor, line);
  bool has_line = editor->terminal ? read_edited(editor, line) : read_plain(editor, line);
  if (!has_line) putchar('\n');
  return has_line;
}
