/* Turns and their causes in words. */
#include "cli/cli.h"
#include "cli/eval/page.h"
#include "cli/fields.h"

/* The reasons that misses usually have. docs/decisions.md has them all. */
static const struct {
  const char *reasons, *meaning;
} MEANINGS[] = {
    {"no_match|noise", "nothing in it was read as an answer"},
    {"new_topic|nothing_open", "it was taken for another matter"},
    {"side_question|list_question", "it was taken for a question"},
    {"label|position|badge|telling_words|value|low_confidence",
     "an option was named, but not surely chosen"},
    {"hint", "only part of a label was named"},
    {"description", "it only fits a description"},
    {"typo|near_label|sounds_alike", "it only comes close to a label"},
    {"several_fit|several_named|several_targets", "it fits more than one option"},
    {"weak_yes|understood_only", "it was too weak a yes"},
    {"consent_condition", "it sets a condition or changes a detail"},
    {"risky_option|risky_consent", "what is risky needs a plainer answer"},
};

rf_str rf_describe_reason(rf_arena *arena, rf_str reason) {
  for (size_t i = 0; i < RF_COUNT(MEANINGS); i++)
    if (rf_is_one_of(reason, MEANINGS[i].reasons))
      return rf_cli_format(arena, "%s: %s", reason.data, MEANINGS[i].meaning);
  return reason;
}

rf_str rf_describe_decision(rf_arena *arena, const rf_result *turn) {
  if (turn->error.data) return turn->error;
  const char *action = replyfit_action_name(turn->action);
  const char *intent = replyfit_intent_name(turn->intent);
  if (!turn->request.data)
    return rf_cli_format(arena, "%s (%s, %s)", action, intent, turn->reason.data);
  rf_str subject = rf_subject_of(turn);
  if (subject.data) subject = rf_cli_format(arena, " \"%.*s\"", RF_SHOW(subject));
  return rf_cli_format(arena, "%s%.*s (%s, %.2f, %s)", action, RF_SHOW(subject), intent,
                       turn->confidence, turn->reason.data);
}

static void add_set(rf_buffer *out, const char *title, unsigned set, bool intents) {
  if (set) rf_buffer_add_text(out, title);
  for (unsigned value = 0; set; value++, set >>= 1) {
    if (!(set & 1U)) continue;
    rf_buffer_add_text(out, intents ? replyfit_intent_name((replyfit_intent)value)
                                    : replyfit_action_name((replyfit_action)value));
    if (set > 1) rf_buffer_add_char(out, '|');
  }
}

rf_str rf_describe_expected(rf_arena *arena, const rf_result *turn) {
  const rf_case *item = turn->item;
  if (!item->is_labelled || turn->error.data) return (rf_str){0};
  rf_buffer out = rf_buffer_make(arena);
  rf_buffer_add(&out, item->expected.data
                          ? rf_cli_format(arena, "\"%.*s\"", RF_SHOW(item->expected))
                          : RF_STR("nothing acted on"));
  add_set(&out, ", intent ", item->intents, true);
  add_set(&out, ", action ", item->actions, false);
  return rf_buffer_text(&out);
}

rf_str rf_describe_kind(rf_arena *arena, rf_result_kind kind) {
  char *name = rf_cli_need(rf_arena_copy(arena, rf_str_of(rf_result_kind_names[kind])).data);
  for (char *joint = name; (joint = strchr(joint, '_'));) *joint = ' ';
  return rf_str_of(name);
}
