/* A small host. A demo (demos/NAME.json) gives it, for each language, `stages` to ask one after
 * another, `targets`, and under an action's name what the bot says on taking that action. */
#include "cli/decider.h"
#include "cli/display.h"
#include "cli/editor.h"
#include "cli/embedded.h"
#include "cli/fields.h"
#include "cli/question.h"
#include "pack/templates.h"

#include <strings.h>

enum { DEMO = RF_QUESTION_FLAG_COUNT };

static const rf_cli_flag FLAGS[] = {
    RF_QUESTION_FLAGS,
    [DEMO] = {"demo", "NAME", "workspace or coach, with --lang en or he"},
};

#define COMMANDS "/again starts over, /why shows how replies are read, /quit or Ctrl-D leaves."

static const rf_cli_syntax SYNTAX = {
    .name = "chat",
    .usage = "[--option LABEL... | --consent | --demo NAME] [FLAGS]",
    .about =
        "Holds a conversation over your own question or a demo (by default, workspace),\n"
        "showing each decision. Piped input is played as if it had been typed.\n" COMMANDS "\n",
    .examples = "replyfit chat --option Tea --option Coffee --prompt \"What can I get you?\"\n"
                "replyfit chat --demo workspace\n"
                "replyfit chat --demo coach --lang he\n",
    .flags = FLAGS,
    .flag_count = RF_COUNT(FLAGS),
};

static const char INDENT[] = "     ";

typedef struct conversation {
  rf_decider decider;
  rf_json script;
  size_t stage;
  rf_question next;        /* its `ask` is set until the engine has heard it */
  replyfit_decision *last; /* holds the state */
  rf_arena turn;
} conversation;

/* The user's own question is a script of one stage and no words. */
static rf_str own_script(rf_arena *arena, const rf_question *question) {
  rf_buffer script = rf_put_open(arena, '{');
  rf_buffer_add_text(&script, "\"stages\":[{");
  rf_put_json(&script, "ask", question->ask);
  rf_buffer_add_text(&script, "}]");
  rf_put_json(&script, "targets", question->targets);
  return rf_put_close(&script, '}');
}

static rf_str demo_script(rf_cli *cli, const char *name, const char *lang) {
  bool coach = strcmp(name, "coach") == 0;
  if (!coach && strcmp(name, "workspace") != 0)
    rf_cli_usage_error(cli, "--demo must be workspace or coach, not '%s'", name);
  rf_json demo = rf_json_open(&cli->arena, coach ? rf_embedded_coach : rf_embedded_workspace);
  size_t length = strcspn(lang, "-_");
  rf_json_enter_object(&demo);
  for (rf_str tag; rf_json_next_key(&demo, &tag); rf_json_skip(&demo))
    if (tag.length == length && strncasecmp(tag.data, lang, length) == 0)
      return rf_json_skip(&demo);
  rf_cli_usage_error(cli, "the demos speak en and he, not '%s'; use --option or --consent", lang);
}

static void bot_says(rf_str text) {
  if (!text.length) return;
  rf_cli_style(RF_CYAN);
  fputs("bot> ", stdout);
  rf_cli_style(RF_PLAIN);
  rf_cli_write(stdout, text);
  putchar('\n');
}

static void hint(const char *indent, const char *text) {
  rf_cli_style(RF_DIM);
  printf("%s%s\n", indent, text);
  rf_cli_style(RF_PLAIN);
}

static rf_json stage_of(const conversation *chat, size_t index) {
  return rf_json_item(rf_json_member(chat->script, "stages"), index);
}

/* Returns false if the script has no such stage. */
static bool start_stage(conversation *chat, size_t index) {
  rf_json stage = stage_of(chat, index), ask = rf_json_member(stage, "ask");
  chat->next.ask = rf_field_json(stage, "ask");
  if (!chat->next.ask.data) return false;
  chat->stage = index;

  rf_json options = rf_json_member(ask, "options");
  bool choice = rf_json_enter_array(&options);
  rf_str prompt = rf_field_text(ask, "prompt"), label;
  bot_says(prompt.length ? prompt : rf_str_of(choice ? "Which one?" : "Yes or no?"));
  if (!choice) return true;
  for (size_t i = 0; rf_json_next_item(&options) && rf_json_string(&options, &label); i++)
    rf_display_option(i, label.data, label.length, INDENT);
  putchar('\n');
  return true;
}

static rf_str text_of(const replyfit_decision *decision, replyfit_decision_text field) {
  rf_str text = {0};
  text.data = replyfit_decision_get(decision, field, &text.length);
  return text;
}

static void act(conversation *chat, const replyfit_decision *decision, bool live) {
  replyfit_action action = replyfit_decision_action(decision);
  bot_says(text_of(decision, REPLYFIT_DECISION_SAY));
  rf_display_options(decision, INDENT);

  rf_str subject = text_of(decision, action == REPLYFIT_ACTION_OPEN ? REPLYFIT_DECISION_TARGET
                                                                    : REPLYFIT_DECISION_CHOICE);
  rf_buffer words = rf_buffer_make(&chat->turn);
  /* A demo's texts take {option}, as this template does. */
  rf_template_fill(&words, RF_SAY_CONFIRM,
                   rf_field_text(chat->script, replyfit_action_name(action)), subject, subject);
  bot_says((rf_str){words.data, words.length});

  bool answered = action == REPLYFIT_ACTION_EXECUTE || action == REPLYFIT_ACTION_ADVANCE;
  bool dropped = action == REPLYFIT_ACTION_DECLINE || action == REPLYFIT_ACTION_EXIT ||
                 action == REPLYFIT_ACTION_REFINE;
  if (answered && start_stage(chat, chat->stage + 1)) return;
  if (live && (answered || dropped)) hint(INDENT, "The question is closed; /again asks it anew.");
}

static replyfit_decision *decide(conversation *chat, rf_str reply) {
  rf_arena_free(&chat->turn);
  chat->turn = rf_arena_make(&rf_system_allocator);
  rf_str request = rf_question_request(&chat->turn, &chat->next, reply);
  return rf_cli_need(rf_decider_decide(&chat->decider, request.data, request.length));
}

/* Returns whether the reply was decided. One that was refused leaves the conversation as it was. */
static bool take_turn(conversation *chat, rf_str reply, bool live) {
  replyfit_decision *decision = decide(chat, reply);
  if (replyfit_decision_status(decision) != REPLYFIT_OK) {
    rf_cli_flush();
    rf_cli_error("%s", text_of(decision, REPLYFIT_DECISION_ERROR).data);
    replyfit_decision_delete(decision);
    return false;
  }
  replyfit_decision_delete(chat->last);
  chat->last = decision;
  chat->next.state = text_of(decision, REPLYFIT_DECISION_STATE);
  chat->next.ask = (rf_str){0};
  rf_display_decision(decision, INDENT);
  rf_display_trace(decision, INDENT);
  act(chat, decision, live);
  return true;
}

/* Finds a bad question before the person has typed anything. No model hears of an empty reply. */
static void check_question(const rf_cli *cli, conversation *chat) {
  chat->last = decide(chat, RF_STR(""));
  if (replyfit_decision_status(chat->last) != REPLYFIT_OK)
    rf_cli_usage_error(cli, "%s", text_of(chat->last, REPLYFIT_DECISION_ERROR).data);
}

static bool converse(conversation *chat, rf_editor *editor) {
  bool live = rf_editor_is_live(editor), all_decided = true;
  if (live) hint("", COMMANDS);
  start_stage(chat, 0);
  for (rf_str line; rf_editor_read(editor, &line) && !rf_str_equal(line, RF_STR("/quit"));) {
    if (rf_str_equal(line, RF_STR("/again"))) {
      chat->next.state = (rf_str){0};
      start_stage(chat, 0);
    } else if (rf_str_equal(line, RF_STR("/why"))) {
      chat->next.trace = !chat->next.trace;
      hint(INDENT,
           chat->next.trace ? "Showing why, from the next reply." : "No longer showing why.");
    } else if (rf_str_equal(line, RF_STR("/help"))) {
      hint(INDENT, COMMANDS);
    } else if (!take_turn(chat, line, live)) {
      all_decided = false;
    }
  }
  return all_decided;
}

int rf_cli_chat(int argc, char **argv) {
  rf_cli cli;
  rf_cli_start(&cli, &SYNTAX, argc, argv);
  rf_question_flags flags = rf_question_flags_make(&cli.arena);
  const char *demo = NULL;
  for (int flag; (flag = rf_cli_next(&cli)) >= 0;) {
    if (flag == DEMO) demo = cli.value;
    else rf_question_flags_take(&flags, flag, cli.value);
  }
  conversation chat = {.next = rf_question_from_flags(&cli, &flags),
                       .turn = rf_arena_make(&rf_system_allocator)};
  bool own = chat.next.ask.data || chat.next.targets.data;
  if (own && demo) rf_cli_usage_error(&cli, "give --demo or a question of your own, not both");
  rf_str script =
      own ? own_script(&cli.arena, &chat.next)
          : demo_script(&cli, demo ? demo : "workspace", flags.lang ? flags.lang : "en");
  rf_cli_need(script.data);
  chat.script = rf_json_open(&cli.arena, script);
  chat.next.targets = rf_field_json(chat.script, "targets");
  chat.decider = rf_decider_make(rf_cli_engine(&cli), true);
  check_question(&cli, &chat);

  rf_editor *editor = rf_editor_new(&cli.arena, "you> ");
  bool all_decided = converse(&chat, editor);

  rf_editor_delete(editor);
  replyfit_decision_delete(chat.last);
  rf_arena_free(&chat.turn);
  rf_decider_free(&chat.decider);
  rf_cli_finish(&cli);
  return all_decided ? RF_EXIT_OK : RF_EXIT_FAILED;
}
