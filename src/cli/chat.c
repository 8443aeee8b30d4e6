/* A small host. A demo (demos/NAME.json) gives it, for each language, `stages` to ask one after
 * another, `targets`, a fixed `now` if it has dates, and under an action's name what the bot says
 * on taking that action. */
#include "cli/decider.h"
#include "cli/display.h"
#include "cli/editor.h"
#include "cli/embedded.h"
#include "cli/fields.h"
#include "cli/now.h"
#include "cli/question.h"
#include "pack/templates.h"

#include <strings.h>

enum { DEMO = RF_QUESTION_FLAG_COUNT };

static const rf_cli_flag FLAGS[] = {
    RF_QUESTION_FLAGS,
    [DEMO] = {"demo", "NAME", "workspace or coach (--lang en or he), flights or agent"},
};

#define COMMANDS "/again starts over, /why shows how replies are read, /quit or Ctrl-D leaves."

static const rf_cli_syntax SYNTAX = {
    .name = "chat",
    .usage =
        "[--option LABEL... | --consent | --call LABEL... | --said TEXT | --demo NAME] [FLAGS]",
    .about =
        "Holds a conversation over your own question or a demo (by default, workspace),\n"
        "showing each decision. Piped input is played as if it had been typed.\n" COMMANDS "\n",
    .examples = "replyfit chat --option Tea --option Coffee --prompt \"What can I get you?\"\n"
                "replyfit chat --demo flights\n"
                "replyfit chat --demo agent\n"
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

static rf_str demo_named(const rf_cli *cli, const char *name) {
  if (strcmp(name, "workspace") == 0) return rf_embedded_workspace;
  if (strcmp(name, "coach") == 0) return rf_embedded_coach;
  if (strcmp(name, "flights") == 0) return rf_embedded_flights;
  if (strcmp(name, "agent") == 0) return rf_embedded_agent;
  rf_cli_usage_error(cli, "--demo must be workspace, coach, flights or agent, not '%s'", name);
}

static rf_str demo_script(rf_cli *cli, const char *name, const char *lang) {
  rf_json demo = rf_json_open(&cli->arena, demo_named(cli, name));
  rf_buffer spoken = rf_buffer_make(&cli->arena);
  size_t length = strcspn(lang, "-_");
  rf_json_enter_object(&demo);
  for (rf_str tag; rf_json_next_key(&demo, &tag); rf_json_skip(&demo)) {
    if (tag.length == length && strncasecmp(tag.data, lang, length) == 0)
      return rf_json_skip(&demo);
    if (spoken.length) rf_buffer_add_text(&spoken, " and ");
    rf_buffer_add(&spoken, tag);
  }
  rf_cli_usage_error(cli, "the %s demo speaks %.*s, not '%s'; use --option or --consent", name,
                     RF_SHOW(spoken), lang);
}

static void bot_says(rf_str text, bool has_lines) {
  if (!text.length) return;
  rf_cli_style(RF_CYAN);
  fputs("bot> ", stdout);
  rf_cli_style(RF_PLAIN);
  rf_display_speech(text, has_lines, INDENT);
}

static void hint(const char *indent, const char *text) {
  rf_cli_style(RF_DIM);
  printf("%s%s\n", indent, text);
  rf_cli_style(RF_PLAIN);
}

static rf_json stage_of(const conversation *chat, size_t index) {
  return rf_json_item(rf_json_member(chat->script, "stages"), index);
}

/* A demo's texts take {option}, as this template does. */
static rf_str filled(rf_arena *arena, rf_str text, rf_str subject) {
  rf_buffer out = rf_buffer_make(arena);
  rf_template_fill(&out, RF_SAY_CONFIRM, text, subject, subject);
  if (arena->failed) rf_cli_need(NULL);
  return (rf_str){out.data, out.length};
}

/* Returns false if the script has no such stage. `chosen` is what the stage before it executed. */
static bool start_stage(conversation *chat, size_t index, rf_str chosen) {
  rf_arena *arena = chat->script.arena;
  rf_str asked = rf_field_json(stage_of(chat, index), "ask");
  if (!asked.data) return false;
  /* Only a demo has a second stage, and its labels need no escapes. */
  chat->next.ask = chosen.data ? filled(arena, asked, chosen) : asked;
  chat->stage = index;

  rf_json ask = rf_json_open(arena, chat->next.ask), options = rf_json_member(ask, "options");
  const char *usual = rf_str_equal(rf_json_member_text(ask, "kind"), RF_STR("approval"))
                          ? "Do you approve?"
                      : rf_json_peek(&options) == RF_JSON_ARRAY ? "Which one?"
                                                                : "Yes or no?";
  rf_str said = rf_json_member_text(ask, "said"), prompt = rf_json_member_text(ask, "prompt");
  bot_says(said.data ? said : prompt.length ? prompt : rf_str_of(usual), said.data != NULL);
  rf_display_list(chat->next.ask, INDENT);
  return true;
}

static rf_str text_of(const replyfit_decision *decision, replyfit_decision_text field) {
  rf_str text = {0};
  text.data = replyfit_decision_get(decision, field, &text.length);
  return text;
}

/* What a real host would do now, where the action alone does not say; or NULL. */
static const char *duty_after(const replyfit_decision *decision) {
  if (rf_str_equal(text_of(decision, REPLYFIT_DECISION_REASON), RF_STR("opt_out")))
    return "A bot would send this person no more messages.";
  if (replyfit_decision_action(decision) != REPLYFIT_ACTION_PASS) return NULL;
  switch (replyfit_decision_intent(decision)) {
  case REPLYFIT_INTENT_MORE: return "A bot would show more options; this list stays open.";
  case REPLYFIT_INTENT_HANDOFF: return "A bot would hand over to a person.";
  default: return NULL;
  }
}

static rf_str joined_choices(rf_arena *arena, const replyfit_decision *decision) {
  rf_buffer ids = rf_buffer_make(arena);
  const char *id;
  for (size_t i = 0; (id = replyfit_decision_item(decision, REPLYFIT_DECISION_CHOICES, i)); i++) {
    if (i) rf_buffer_add_text(&ids, ", ");
    rf_buffer_add_text(&ids, id);
  }
  return ids.length ? rf_buffer_text(&ids) : (rf_str){0};
}

/* What was opened, chosen or approved. */
static rf_str subject_of(rf_arena *arena, const replyfit_decision *decision) {
  rf_str choices = joined_choices(arena, decision);
  if (choices.length) return choices;
  bool opens = replyfit_decision_action(decision) == REPLYFIT_ACTION_OPEN;
  return text_of(decision, opens ? REPLYFIT_DECISION_TARGET : REPLYFIT_DECISION_CHOICE);
}

static void act(conversation *chat, const replyfit_decision *decision, bool live) {
  replyfit_action action = replyfit_decision_action(decision);
  bot_says(text_of(decision, REPLYFIT_DECISION_SAY), rf_display_lists_calls(decision));
  rf_display_options(decision, INDENT);

  rf_str subject = subject_of(&chat->turn, decision);
  const char *duty = duty_after(decision);
  rf_str scripted = rf_json_member_text(chat->script, replyfit_action_name(action));
  if (duty) hint(INDENT, duty);
  else bot_says(filled(&chat->turn, scripted, subject), false);

  bool answered = action == REPLYFIT_ACTION_EXECUTE || action == REPLYFIT_ACTION_ADVANCE;
  bool dropped = action == REPLYFIT_ACTION_DECLINE || action == REPLYFIT_ACTION_EXIT ||
                 action == REPLYFIT_ACTION_REFINE;
  if (answered && start_stage(chat, chat->stage + 1, subject)) return;
  if (live && (answered || dropped)) hint(INDENT, "The question is closed; /again asks it anew.");
}

static replyfit_decision *decide(conversation *chat, rf_str reply) {
  rf_arena_free(&chat->turn);
  chat->turn = rf_arena_make(&rf_system_allocator);
  rf_question question = chat->next;
  if (!question.now.data) question.now = rf_now_of_clock(&chat->turn);
  rf_str request = rf_question_request(&chat->turn, &question, reply);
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
  start_stage(chat, 0, (rf_str){0});
  for (rf_str line; rf_editor_read(editor, &line) && !rf_str_equal(line, RF_STR("/quit"));) {
    if (rf_str_equal(line, RF_STR("/again"))) {
      chat->next.state = (rf_str){0};
      start_stage(chat, 0, (rf_str){0});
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
    else rf_question_flags_take(&cli, &flags, flag);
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
  if (!chat.next.now.data) chat.next.now = rf_json_member_text(chat.script, "now");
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
