#include "cli/eval/gold.h"

#include "text/token.h"

const rf_ask *rf_ask_of_request(const rf_request *request) {
  return request->ask.kind == RF_ASK_NONE ? &request->state.ask : &request->ask;
}

const rf_ask *rf_ask_in_force(const replyfit_decision *decision) {
  const rf_ask *found = decision->decision.found;
  return found ? found : rf_ask_of_request(&decision->request);
}

bool rf_ask_was_open(const replyfit_decision *decision) {
  const rf_state *state = &decision->request.state;
  return rf_ask_in_force(decision) != &state->ask || state->phase == RF_PHASE_OPEN;
}

/* From the loosest to the surest. */
typedef enum fit {
  NO_FIT,
  ALIAS,
  BUT_FOR_ACCENTS,
  BUT_FOR_CASE,
  BUT_FOR_ENCODING, /* as where one of the two is decomposed */
  LABEL,
  ID
} fit;

static bool is_spelt_alike(rf_str a, rf_str b, rf_spelling level) {
  return rf_spelling_of(a, level) == rf_spelling_of(b, level);
}

static fit loose_fit(rf_str name, rf_str text) {
  if (!is_spelt_alike(name, text, RF_SPELLING_SYMBOLS)) return NO_FIT;
  if (is_spelt_alike(name, text, RF_SPELLING_SPACES)) return BUT_FOR_ENCODING;
  return is_spelt_alike(name, text, RF_SPELLING_MARKS) ? BUT_FOR_CASE : BUT_FOR_ACCENTS;
}

static fit exact_fit(rf_str name, const rf_option *option) {
  return rf_str_equal(name, option->id) ? ID : rf_str_equal(name, option->label) ? LABEL : NO_FIT;
}

static fit inexact_fit(rf_str name, const rf_option *option) {
  fit best = loose_fit(name, option->label);
  if (!best) best = loose_fit(name, option->id);
  for (size_t i = 0; !best && i < option->alias_count; i++)
    if (loose_fit(name, option->aliases[i])) best = ALIAS;
  return best;
}

typedef struct match {
  fit fit;
  size_t place;
  bool is_tied;
} match;

static match best_by(fit (*fit_of)(rf_str, const rf_option *), rf_str name, rf_options options) {
  match best = {0};
  for (size_t i = 0; i < options.count && best.fit != ID; i++) {
    fit found = fit_of(name, &options.items[i]);
    if (found && found >= best.fit) best = (match){found, i, found == best.fit};
  }
  return best;
}

static match best_match(rf_str name, rf_options options) {
  match best = best_by(exact_fit, name, options);
  return best.fit ? best : best_by(inexact_fit, name, options);
}

static rf_str joined_ids(rf_arena *arena, rf_options options, const bool *is_among) {
  rf_buffer ids = rf_buffer_make(arena);
  for (size_t i = 0; is_among && i < options.count; i++) {
    if (!is_among[i]) continue;
    if (ids.length) rf_buffer_add_char(&ids, '|');
    rf_buffer_add(&ids, options.items[i].id);
  }
  return rf_buffer_text(&ids);
}

/* What a list makes of a case's names. */
typedef struct finding {
  rf_str ids;
  fit loosest;
  rf_str culprit; /* the name that fits none of the options, or several */
  bool is_tied;
} finding;

static bool take_name(finding *found, rf_str name, rf_options options, bool *is_among) {
  match best = best_match(name, options);
  if (best.fit < found->loosest) found->loosest = best.fit;
  if (!best.fit || best.is_tied) *found = (finding){.culprit = name, .is_tied = best.is_tied};
  else is_among[best.place] = true;
  return !found->culprit.data;
}

static finding look_among(rf_arena *arena, const rf_case *item, rf_options options) {
  finding found = {.loosest = ID};
  bool *is_among = RF_NEW_ZEROED(arena, bool, options.count + 1);
  for (size_t i = 0; is_among && i < item->gold_count; i++) {
    rf_str list = item->gold[i], name;
    bool is_several = memchr(list.data, '|', list.length) && !best_match(list, options).fit;
    if (!is_several && !take_name(&found, list, options, is_among)) return found;
    while (is_several && rf_next_part(&list, &name))
      if (!take_name(&found, name, options, is_among)) return found;
  }
  found.ids = joined_ids(arena, options, is_among);
  return found;
}

/* Of two lists that fit alike, the one that the reply is read against first counts. */
static finding look_in_request(rf_arena *arena, const rf_case *item,
                               const replyfit_decision *decision) {
  finding asked = look_among(arena, item, rf_ask_in_force(decision)->options);
  finding opened = look_among(arena, item, decision->request.targets);
  if (asked.loosest != opened.loosest) return asked.loosest > opened.loosest ? asked : opened;
  return asked.is_tied || (rf_ask_was_open(decision) && !opened.is_tied) ? asked : opened;
}

/* ADVANCE or DECLINE for a plain yes or no in the case's language, such as "ja". */
static replyfit_action read_as_consent(rf_arena *arena, const replyfit_decision *decision,
                                       rf_str name) {
  if (rf_is_one_of(name, RF_NO_WORDS)) return REPLYFIT_ACTION_DECLINE;
  if (rf_is_one_of(name, RF_YES_WORDS)) return REPLYFIT_ACTION_ADVANCE;
  const rf_ask_kind kind = rf_ask_in_force(decision)->kind;
  if ((kind != RF_ASK_CONSENT && kind != RF_ASK_APPROVAL) || name.length > RF_MAX_LABEL_BYTES)
    return REPLYFIT_ACTION_IGNORE;
  const rf_request request = {.reply = name,
                              .lang = decision->request.lang,
                              .ask = {.kind = RF_ASK_CONSENT},
                              .config = rf_default_config};
  rf_arena scratch = rf_arena_make(&arena->allocator);
  rf_decision read;
  rf_str error;
  bool is_plain =
      rf_decide(&scratch, &decision->engine->library, &request, &read, &error) == REPLYFIT_OK &&
      read.confidence >= RF_SCORE_EXACT && read.intent != REPLYFIT_INTENT_EXIT;
  arena->failed |= scratch.failed;
  rf_arena_free(&scratch);
  return is_plain ? read.action : REPLYFIT_ACTION_IGNORE;
}

static rf_str as_yes_or_no(rf_arena *arena, const rf_case *item,
                           const replyfit_decision *decision) {
  const rf_ask *ask = rf_ask_in_force(decision);
  if (item->gold_count != 1) return (rf_str){0};
  const replyfit_action action = read_as_consent(arena, decision, rf_trim(item->gold[0]));
  if (action == REPLYFIT_ACTION_DECLINE) return RF_STR("no");
  if (action != REPLYFIT_ACTION_ADVANCE) return (rf_str){0};
  if (ask->kind != RF_ASK_APPROVAL) return RF_STR("yes");
  bool *every_call = RF_NEW(arena, bool, ask->options.count);
  for (size_t i = 0; every_call && i < ask->options.count; i++) every_call[i] = true;
  return joined_ids(arena, ask->options, every_call);
}

static rf_str as_written(rf_arena *arena, const rf_case *item) {
  rf_buffer names = rf_buffer_make(arena);
  for (size_t i = 0; i < item->gold_count; i++) {
    if (i) rf_buffer_add_char(&names, '|');
    rf_buffer_add(&names, item->gold[i]);
  }
  return rf_buffer_text(&names);
}

bool rf_resolve_gold(rf_cases *cases, rf_case *item, const replyfit_decision *decision) {
  rf_arena *arena = cases->arena;
  const rf_ask *ask = rf_ask_in_force(decision);
  if (!item->gold_count) {
    if (item->gold_is_list && ask->kind == RF_ASK_APPROVAL) item->expected = RF_STR("no");
    return true;
  }
  finding found = look_in_request(arena, item, decision);
  bool is_choice = ask->kind == RF_ASK_CHOICE && rf_ask_was_open(decision);
  rf_str yes_or_no = as_yes_or_no(arena, item, decision);
  bool is_consent = ask->kind == RF_ASK_CONSENT && yes_or_no.data;
  item->expected = found.ids.data && !is_consent ? found.ids : is_choice ? (rf_str){0} : yes_or_no;
  if (item->expected.data || arena->failed) return !arena->failed;

  /* That the engine finds another question in a message, or none, is its miss and not the file's.
   */
  bool offers_nothing = ask->kind == RF_ASK_NONE && !decision->request.targets.count;
  if (!found.is_tied && (decision->request.said.data || offers_nothing)) {
    item->expected = yes_or_no.data ? yes_or_no : as_written(arena, item);
    return !arena->failed;
  }
  const char *message = found.is_tied ? "the expected answer \"%\" fits several options"
                        : ask->options.count || decision->request.targets.count
                            ? "the expected answer \"%\" is none of the options"
                            : "a case without options expects yes, no or nothing, not \"%\"";
  return rf_cases_fail(cases, item->line, message, found.culprit);
}

static rf_str one_or_several(rf_arena *arena, rf_str one, rf_options listed, rf_indexes several) {
  if (!several.count) return rf_arena_copy(arena, one);
  bool *is_among = RF_NEW_ZEROED(arena, bool, listed.count);
  for (size_t i = 0; is_among && i < several.count; i++) is_among[several.items[i]] = true;
  return joined_ids(arena, listed, is_among);
}

rf_str rf_acted_on(rf_arena *arena, const rf_decision *decision) {
  switch (decision->action) {
  case REPLYFIT_ACTION_ADVANCE: return RF_STR("yes");
  case REPLYFIT_ACTION_DECLINE: return RF_STR("no");
  case REPLYFIT_ACTION_OPEN: return rf_arena_copy(arena, decision->target);
  case REPLYFIT_ACTION_EXECUTE: break;
  default: return (rf_str){0};
  }
  return one_or_several(arena, decision->choice, decision->listed, decision->choices);
}

rf_str rf_suggested(rf_arena *arena, const rf_decision *decision) {
  return one_or_several(arena, decision->suggested, decision->listed, decision->suggestions);
}
