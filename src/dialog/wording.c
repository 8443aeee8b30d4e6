#include "dialog/approval.h"
#include "dialog/speakable.h"

typedef struct speech {
  const rf_turn *turn;
  const rf_ask *ask;
  rf_buffer text;
  bool names_options;
  bool falls_back; /* some of it is English, which was not asked for */
} speech;

/* The packs that may word something, in the order that they are asked. */
enum { OWN_VOICES = 2, VOICES = 4 };
enum { LETTERS = 26 };

static const rf_pack *voice(const rf_scene *scene, size_t i) {
  const rf_language *language = i < OWN_VOICES ? scene->language : &scene->library->languages[0];
  return !language ? NULL : i % 2 ? rf_shipped_pack_of(language) : language->loaded;
}

static rf_str text_of(speech *s, rf_template which) {
  const rf_turn *turn = s->turn;
  const rf_str *replaced = turn->config->templates;
  if (replaced && replaced[which].data) return replaced[which];
  for (size_t i = 0; i < VOICES; i++) {
    const rf_pack *pack = voice(&turn->scene, i);
    if (pack && pack->templates[which].length) {
      s->falls_back |= i >= OWN_VOICES;
      return rf_pack_str(pack, pack->templates[which]);
    }
    /* A pack from before this template is still heard in its own language. */
    rf_template stand_in = rf_template_stand_in(which);
    if (pack && pack->templates[stand_in].length && (i % 2 || !voice(&turn->scene, i + 1)))
      return text_of(s, stand_in);
  }
  return RF_STR("");
}

rf_str rf_template_text(const rf_turn *turn, rf_template which) {
  return text_of(&(speech){.turn = turn}, which);
}

static void add_sentence(speech *s, rf_str text) {
  if (s->text.length && s->text.data[s->text.length - 1] != '\n') rf_buffer_add_char(&s->text, ' ');
  rf_buffer_add(&s->text, text);
}

static void add_filled(speech *s, rf_template which, rf_str first, rf_str second) {
  add_sentence(s, RF_STR(""));
  rf_template_fill(&s->text, which, text_of(s, which), first, second);
}

static void add(speech *s, rf_template which) { add_filled(s, which, RF_STR(""), RF_STR("")); }

static void add_own_or(speech *s, rf_str own, rf_template neutral) {
  if (own.length) add_sentence(s, own);
  else add(s, neutral);
}

/* The letter or number of a place, counted from 0. */
static void add_place(const speech *s, rf_buffer *out, size_t place) {
  if (s->turn->scene.first_letter == 'a' && place < LETTERS)
    rf_buffer_add_char(out, (char)('A' + place));
  else rf_buffer_add_number(out, place + 1);
}

/* The labels of `picks`, or of the whole list if that is empty. */
static rf_str labels_of(const speech *s, rf_indexes picks, size_t most, bool with_places) {
  rf_options options = s->ask->options;
  size_t count = picks.count ? picks.count : options.count;
  const rf_pack *pack =
      voice(&s->turn->scene, 0) ? voice(&s->turn->scene, 0) : voice(&s->turn->scene, 1);
  rf_str separator =
      pack && pack->separator.length ? rf_pack_str(pack, pack->separator) : RF_STR(", ");
  rf_buffer list = rf_buffer_make(s->turn->arena);
  for (size_t i = 0; i < count && i < most; i++) {
    size_t option = picks.count ? picks.items[i] : i;
    if (i) rf_buffer_add(&list, separator);
    /* A label that the matcher reads without its marker shows its place already. */
    if (with_places && s->turn->scene.options.items == options.items) {
      add_place(s, &list, option);
      rf_buffer_add(&list, RF_STR(". "));
    }
    rf_buffer_add(&list, options.items[option].label);
  }
  if (count > most && !s->ask->spoken) {
    rf_buffer_add(&list, separator);
    rf_buffer_add(&list, RF_STR("\xE2\x80\xA6"));
  }
  return rf_buffer_text(&list);
}

/* Someone who sees no list must hear it. Part of one needs its places, which count in the whole. */
static void add_spoken_options(speech *s, const rf_outcome *outcome) {
  const rf_scene *scene = &s->turn->scene;
  rf_indexes left = outcome->listing == RF_LIST_PICKS   ? outcome->picks
                    : outcome->listing == RF_LIST_WHOLE ? (rf_indexes){0}
                                                        : s->turn->state->lists[RF_NARROWED];
  bool is_long = (left.count ? left.count : scene->options.count) > RF_MAX_SPOKEN_OPTIONS;
  add_filled(s, is_long ? RF_SAY_SPOKEN_SOME : RF_SAY_SPOKEN_OPTIONS,
             labels_of(s, left, RF_MAX_SPOKEN_OPTIONS,
                       left.count || scene->numbers_shown || scene->first_letter),
             RF_STR(""));
}

static void add_explanation(speech *s, rf_template first, rf_template second, rf_str labels) {
  size_t times = s->turn->state->counters[RF_EXPLANATIONS];
  size_t texts = s->ask->explain_count;
  rf_str own = texts ? s->ask->explain[(times < texts ? times : texts) - 1] : (rf_str){0};
  if (own.length && times > texts && (times - texts) % 2) add(s, RF_SAY_AGAIN);
  if (own.length) add_sentence(s, own);
  if (!own.length || labels.data) add_filled(s, times % 2 ? first : second, labels, RF_STR(""));
}

/* Each time it asks in other words: the first, the second, and then the last two by turns. */
static rf_template by_attempt(const speech *s, rf_template first) {
  uint32_t attempts = s->turn->state->counters[RF_ATTEMPTS];
  return (rf_template)(first + (attempts < 2 ? 0U : 1U + attempts % 2));
}

static void word_consent(speech *s, rf_template say) {
  const uint32_t *counters = s->turn->state->counters;
  switch (say) {
  case RF_SAY_ASK_HOW: add(s, by_attempt(s, RF_SAY_CONSENT_ASK)); break;
  case RF_SAY_HESITATE:
    add(s, RF_SAY_CONSENT_HESITATE);
    if (counters[RF_HESITATIONS] % 2 == 0) add(s, RF_SAY_CONSENT_HINT);
    break;
  case RF_SAY_NOISE:
    add(s, say);
    if (counters[RF_NOISES] > 1) add(s, RF_SAY_CONSENT_HINT);
    break;
  case RF_SAY_CONSENT_EXPLAIN:
    add_explanation(s, say, RF_SAY_CONSENT_EXPLAIN_AGAIN, (rf_str){0});
    break;
  case RF_SAY_CONSENT_DURATION: add_own_or(s, s->ask->duration, say); break;
  case RF_SAY_CONSENT_EXAMPLES: add_own_or(s, s->ask->examples, say); break;
  default: add(s, say);
  }
  add_own_or(s, s->ask->prompt, RF_SAY_CONSENT_PROMPT);
}

/* On a line of its own. Nothing in it can start another line, and so pass for another call. */
static void add_call(speech *s, rf_index call, bool with_description) {
  const rf_option *option = &s->ask->options.items[call];
  if (s->text.length) rf_buffer_add_char(&s->text, '\n');
  if (s->ask->options.count > 1 && s->turn->scene.options.items == s->ask->options.items) {
    add_place(s, &s->text, call);
    rf_buffer_add(&s->text, RF_STR(". "));
  }
  rf_add_as_one_line(&s->text, option->label);
  if (!with_description || !option->description.length) return;
  rf_buffer_add(&s->text, RF_STR(" \xE2\x80\x94 "));
  rf_add_as_one_line(&s->text, option->description);
}

/* Returns whether a call has been described. */
static bool add_descriptions(speech *s, rf_indexes calls) {
  size_t described = 0;
  for (size_t i = 0; i < calls.count && described < RF_MAX_NAMED_OPTIONS; i++) {
    if (!s->ask->options.items[calls.items[i]].description.length) continue;
    add_call(s, calls.items[i], true);
    described++;
  }
  return described > 0;
}

/* It ends with all that a yes would approve. */
static void word_approval(speech *s, const rf_outcome *outcome) {
  rf_indexes calls =
      outcome->action == REPLYFIT_ACTION_CONFIRM ? outcome->picks : rf_calls_left(s->turn, outcome);
  switch (outcome->say) {
  case RF_SAY_APPROVAL_ASK:
  case RF_SAY_CONSENT_CONFIRM: break;
  case RF_SAY_ASK_HOW:
    add(s, calls.count > 1 ? RF_SAY_APPROVAL_HOW : by_attempt(s, RF_SAY_CONSENT_ASK));
    break;
  case RF_SAY_HESITATE: add(s, RF_SAY_CONSENT_HESITATE); break;
  case RF_SAY_CONSENT_EXPLAIN:
    if (add_descriptions(s, outcome->picks.count ? outcome->picks : calls))
      rf_buffer_add(&s->text, RF_STR("\n\n"));
    else add_explanation(s, RF_SAY_CONSENT_EXPLAIN, RF_SAY_CONSENT_EXPLAIN_AGAIN, (rf_str){0});
    break;
  default: add(s, outcome->say);
  }
  add(s, RF_SAY_APPROVAL_ASK);
  for (size_t i = 0; i < calls.count; i++) add_call(s, calls.items[i], false);
  s->names_options = true;
}

static void add_either(speech *s, rf_indexes picks) {
  rf_str first = s->ask->options.items[picks.items[0]].label;
  rf_str second = s->ask->options.items[picks.items[1]].label;
  s->names_options = !rf_str_equal(first, second);
  add_filled(s, s->names_options ? RF_SAY_EITHER : RF_SAY_SEVERAL, first, second);
}

static void word_choice(speech *s, const rf_outcome *outcome) {
  const rf_state *state = s->turn->state;
  rf_indexes shown = state->lists[RF_SHOWN];
  rf_template say = outcome->say;
  rf_buffer count = rf_buffer_make(s->turn->arena);
  switch (say) {
  case RF_SAY_ASK_HOW: add(s, by_attempt(s, say)); return;
  case RF_SAY_HESITATE:
    add(s, state->counters[RF_HESITATIONS] % 2 ? say : RF_SAY_HESITATE_AGAIN);
    return;
  case RF_SAY_NOISE:
    add(s, say);
    if (state->counters[RF_NOISES] > 1) add(s, RF_SAY_NOISE_HINT);
    return;
  case RF_SAY_EXPLAIN:
    if (shown.count < s->ask->options.count) shown.count = 0;
    s->names_options = true;
    add_explanation(
        s, say, RF_SAY_EXPLAIN_AGAIN,
        labels_of(s, shown, s->ask->spoken ? RF_MAX_SPOKEN_OPTIONS : RF_MAX_NAMED_OPTIONS, false));
    return;
  case RF_SAY_CONSENT_DURATION:
  case RF_SAY_CONSENT_EXAMPLES:
    add_sentence(s, say == RF_SAY_CONSENT_DURATION ? s->ask->duration : s->ask->examples);
    add_own_or(s, s->ask->prompt, RF_SAY_WHICH);
    return;
  case RF_SAY_OUT_OF_RANGE:
    add_place(s, &count, (shown.count ? shown.count : s->ask->options.count) - 1);
    add_filled(s, say, rf_buffer_text(&count), RF_STR(""));
    break;
  case RF_SAY_EITHER:
    if (outcome->picks.count == 2) add_either(s, outcome->picks);
    break;
  default:
    /* All that a yes would execute must be named. */
    add_filled(s, say,
               outcome->action == REPLYFIT_ACTION_CONFIRM
                   ? labels_of(s, outcome->picks, RF_MAX_OPTIONS, false)
                   : RF_STR(""),
               RF_STR(""));
  }
  bool repeated = outcome->attempt == RF_ATTEMPT_COUNTS && state->counters[RF_ATTEMPTS] > 1;
  if (repeated && outcome->action == REPLYFIT_ACTION_CLARIFY)
    add(s, state->counters[RF_ATTEMPTS] % 2 ? RF_SAY_ASK_DESCRIBE : RF_SAY_NOISE_HINT);
}

static rf_str word(speech *s, const rf_outcome *outcome) {
  const rf_turn *turn = s->turn;
  replyfit_action action = outcome->action;
  if (outcome->say == RF_SAY_NOTHING) return (rf_str){0};
  if (action != REPLYFIT_ACTION_CONFIRM && action != REPLYFIT_ACTION_CLARIFY &&
      action != REPLYFIT_ACTION_EXPLAIN)
    return text_of(s, outcome->say);
  if (rf_asks_consent(turn)) word_consent(s, outcome->say);
  else if (rf_asks_approval(turn)) word_approval(s, outcome);
  else word_choice(s, outcome);
  if (!s->ask->spoken) return rf_buffer_text(&s->text);
  if (!rf_asks_consent(turn) && action != REPLYFIT_ACTION_CONFIRM && !s->names_options)
    add_spoken_options(s, outcome);
  return rf_without_markup(turn->arena, rf_buffer_text(&s->text));
}

void rf_word_decision(const rf_turn *turn, const rf_outcome *outcome, rf_decision *decision) {
  speech s = {.turn = turn, .ask = &turn->state->ask, .text = rf_buffer_make(turn->arena)};
  decision->say = word(&s, outcome);
  if (s.falls_back && !decision->warning.data)
    decision->warning = RF_STR("lang: this language's pack has no wording for this, so `say` is in "
                               "English; `templates` or a pack of your own can give it");
}
