#include "cli/eval/remedies.h"

#include "cli/eval/gold.h"
#include "text/token.h"

/* Roles as the trace names them. */
#define NAMES_AN_OPTION "label|position|value|recommendation"
#define GIVES_A_VERDICT "yes|agree|okay|approve|no|refuse"
#define MAY_BE_IN_A_NAME "hint|description|number"
#define ADDS_NOTHING "filler|hum|polite|courtesy"
/* The engine understood these, and was right to ask. */
#define HOLDS_BACK                                                                                 \
  "hesitate|defer|condition|contrast|change|question|question_anywhere|confused|except|exit|"      \
  "reject|repair|other|retract|or"
#define NEGATES "negation|negation_after|dislike|no|refuse"

typedef const rf_trace_word *word;

/* From `first` up to `end`. */
typedef struct stretch {
  word first, end;
} stretch;

typedef struct thinking {
  rf_remedies remedies;
  rf_str lang;
  stretch reply;
} thinking;

static bool has_role(word w, const char *roles) { return rf_is_one_of(rf_str_of(w->role), roles); }

/* Or NULL. */
static word first_with(stretch words, const char *roles) {
  for (word w = words.first; w < words.end; w++)
    if (has_role(w, roles)) return w;
  return NULL;
}

/* Under any of its roles, not just the one that says most. */
static bool is_negated(stretch words) {
  for (word w = words.first; w < words.end; w++)
    for (size_t i = 0; i < w->roles.count; i++)
      if (rf_is_one_of(rf_str_of(w->roles.items[i]), NEGATES)) return true;
  return first_with(words, NEGATES);
}

static stretch without(stretch words, const char *roles) {
  while (words.first < words.end && has_role(words.first, roles)) words.first++;
  while (words.first < words.end && has_role(words.end - 1, roles)) words.end--;
  return words;
}

static bool is_unknown_or(word w, const char *roles) {
  return rf_was_not_understood(w) || has_role(w, roles);
}

/* From the first to the last word that is unknown or has one of the roles. */
static stretch around_unknown(stretch words, const char *roles) {
  while (words.first < words.end && !is_unknown_or(words.first, roles)) words.first++;
  while (words.first < words.end && !is_unknown_or(words.end - 1, roles)) words.end--;
  return words;
}

/* Short, of one clause, and with nothing that a pack or a terminal would read as more than words.
 */
static bool may_be_listed(rf_str text) {
  enum { MOST_BYTES = 60, MOST_SPACES = 4 };
  size_t spaces = 0;
  for (size_t i = 0; i < text.length; i++) {
    if ((unsigned char)text.data[i] < ' ' || strchr("|()[]<>{}^$#=\\\",;:?!\x7F", text.data[i]))
      return false;
    spaces += text.data[i] == ' ';
  }
  return text.length && text.length <= MOST_BYTES && spaces <= MOST_SPACES;
}

static void think_of(thinking *t, stretch words, rf_remedy remedy) {
  if (words.first == words.end) return;
  const rf_str last = words.end[-1].text;
  const char *start = words.first->text.data;
  remedy.phrase = (rf_str){start, (size_t)(last.data + last.length - start)};
  remedy.lang = t->lang;
  if (may_be_listed(remedy.phrase)) t->remedies.items[t->remedies.count++] = remedy;
}

static void think_of_line(thinking *t, stretch words, const char *section) {
  think_of(t, words, (rf_remedy){.section = section});
}

/* An unknown word that ends the reply straight after its answer, such as a form of address. Any
 * other may well mean something, and a filler would hide that in every reply. */
static stretch tag_after(const thinking *t, word answer) {
  stretch rest = without((stretch){answer + 1, t->reply.end}, ADDS_NOTHING);
  bool is_tag = rest.end - rest.first == 1 && rf_was_not_understood(rest.first) &&
                !memchr(rest.first->text.data, ' ', rest.first->text.length);
  return is_tag ? rest : (stretch){0};
}

static rf_str label_of(rf_options options, rf_str id) {
  for (size_t i = 0; i < options.count; i++)
    if (rf_str_equal(options.items[i].id, id)) return options.items[i].label;
  return (rf_str){0};
}

/* Where the option was named, the fault lies in the words around it. */
static void think_of_choice(thinking *t, rf_str label) {
  word named = first_with(t->reply, NAMES_AN_OPTION);
  if (named && !named->read_as.data) {
    stretch before = without((stretch){t->reply.first, named}, ADDS_NOTHING "|article");
    stretch unknown = around_unknown(before, "");
    if (unknown.first < unknown.end) think_of_line(t, before, "want");
    think_of_line(t, tag_after(t, named), "filler");
    return;
  }
  if (!label.data) return;
  const rf_remedy alias = {.label = label};
  think_of(t, around_unknown(t->reply, MAY_BE_IN_A_NAME "|label"), alias);
  think_of(t, without(t->reply, ADDS_NOTHING "|want|article"), alias);
}

static void think_of_verdict(thinking *t, bool is_approval, bool is_no) {
  /* Neither yes is enough for what is risky. */
  static const char *const SECTIONS[2][2] = {{"approve", "refuse"}, {"allow.casual", "deny"}};
  stretch unknown = around_unknown(t->reply, "");
  if (unknown.first == unknown.end) return;
  word verdict = first_with(t->reply, GIVES_A_VERDICT);
  if (verdict) think_of_line(t, tag_after(t, verdict), is_approval ? "courtesy" : "filler");
  think_of_line(t, without(t->reply, ADDS_NOTHING), SECTIONS[is_approval][is_no]);
}

static bool tried_to_answer(const rf_result *miss) {
  switch (miss->intent) {
  case REPLYFIT_INTENT_SELECT:
  case REPLYFIT_INTENT_SOFT_REJECT:
  case REPLYFIT_INTENT_ASK_CLARIFY:
  case REPLYFIT_INTENT_NEW_TOPIC:
  case REPLYFIT_INTENT_NOISE:
  case REPLYFIT_INTENT_AFFIRM:
  case REPLYFIT_INTENT_NONE: return true;
  default: return false;
  }
}

rf_remedies rf_remedies_for(rf_arena *scratch, const replyfit_engine *engine, const rf_result *miss,
                            rf_str answer) {
  if (!tried_to_answer(miss)) return (rf_remedies){0};
  const rf_request request = rf_request_of(scratch, engine, miss);
  const rf_trace *trace = rf_trace_again(scratch, &engine->library, request);
  const rf_language *language = rf_library_find(&engine->library, request.lang);
  if (!trace->word_count) return (rf_remedies){0};
  thinking t = {.lang = rf_str_of((language ? language : engine->library.languages)->tag),
                .reply = {trace->words, trace->words + trace->word_count}};
  const bool is_no = rf_str_equal(answer, RF_STR("no"));
  if (first_with(t.reply, HOLDS_BACK) || (!is_no && is_negated(t.reply))) return t.remedies;

  const rf_ask *ask = rf_ask_of_request(&request);
  rf_str label = label_of(ask->options, answer);
  if (!label.data) label = label_of(request.targets, answer);
  if (ask->kind == RF_ASK_APPROVAL) think_of_verdict(&t, true, is_no);
  else if (trace->option_count) think_of_choice(&t, label);
  else think_of_verdict(&t, false, is_no);
  return t.remedies;
}
