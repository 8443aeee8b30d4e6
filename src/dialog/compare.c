#include "dialog/compare.h"

#include "dialog/consult.h"
#include "dialog/outcomes.h"

/* What rounding may add to a cosine, and take from the difference of two. */
#define ROUNDING_OF_COSINE 0.001
#define ROUNDING_OF_LEAD 1e-9

static rf_indexes compared_options(const rf_case *c) {
  uint8_t *marks = rf_mark_eligible(c);
  if (!marks) return (rf_indexes){0};
  rf_indexes refused = c->turn->state->lists[RF_EVER_RULED_OUT];
  for (size_t i = 0; i < refused.count; i++) marks[refused.items[i]] = 0;
  return rf_marked_options(c->turn->arena, &c->turn->scene, marks, 1);
}

/* Fills in the cosine of each option that is compared. Returns what is wrong, or NULL. */
static const char *place_cosines(const rf_turn *turn, rf_indexes compared, double *cosines) {
  const rf_similarities *given = &turn->request->similarities;
  rf_options options = turn->scene.options;
  rf_index *places = RF_NEW(turn->arena, rf_index, 2 * options.count);
  double *stated = RF_NEW(turn->arena, double, options.count);
  if (!places || !stated) return "out_of_memory";
  rf_sort_by_id(options, places);
  for (size_t i = 0; i < options.count; i++) stated[i] = cosines[i] = RF_NO_COSINE;
  for (size_t i = 0; i < given->count; i++) {
    double cosine = given->items[i].cosine;
    if (cosine > 1 + ROUNDING_OF_COSINE || cosine < -1 - ROUNDING_OF_COSINE)
      return "similarities: each must be from -1 to 1";
    rf_index option = rf_find_by_id(options, places, given->items[i].id);
    if (option == RF_NO_OPTION) continue;
    if (stated[option] != RF_NO_COSINE) return "similarities: an id appears twice";
    stated[option] = cosine > 1 ? 1 : cosine < -1 ? -1 : cosine;
  }
  for (size_t i = 0; i < compared.count; i++) {
    rf_index option = compared.items[i];
    if (stated[option] == RF_NO_COSINE) return "similarities: an id that was compared is missing";
    cosines[option] = stated[option];
  }
  return NULL;
}

/* The place among `compared` of the option that reaches both thresholds, or their count. */
static size_t clear_leader(const rf_config *config, rf_indexes compared, const double *cosines) {
  size_t leader = 0;
  double best = cosines[compared.items[0]], next = RF_NO_COSINE;
  for (size_t i = 1; i < compared.count; i++) {
    double cosine = cosines[compared.items[i]];
    if (cosine > next) next = cosine > best ? best : cosine;
    if (cosine <= best) continue;
    best = cosine;
    leader = i;
  }
  bool leads = best > next && best - next + ROUNDING_OF_LEAD >= config->suggest_margin;
  return leads && best >= config->suggest_similarity ? leader : compared.count;
}

static rf_outcome suggestion(const rf_turn *turn, rf_indexes pick, double cosine,
                             const rf_outcome *rules) {
  rf_outcome outcome = RF_OUTCOME(ASK_CLARIFY, CONFIRM, NULL, NOTHING);
  outcome.picks = pick;
  rf_suggest(turn, &outcome, "similar");
  outcome.from_model = true;
  outcome.confidence = cosine;
  outcome.ambiguity = rules->ambiguity;
  outcome.reopens = rules->reopens;
  outcome.rule = "meaning";
  return outcome;
}

bool rf_weigh_meaning(const rf_case *c, rf_outcome *outcome, rf_decision *decision) {
  const rf_turn *turn = c->turn;
  const rf_request *request = turn->request;
  if (!turn->config->suggest || !outcome->may_paraphrase || rf_asks_consent(turn) ||
      rf_dismisses_something(turn->arena, c->syntax))
    return false;
  rf_indexes compared = compared_options(c);
  if (!compared.count) return false;
  if (!request->similarities.given) {
    if (!request->verdict.given)
      decision->compare =
          (rf_compare){c->reading->matched.reply.text, turn->scene.options, compared};
    return false;
  }
  double *cosines = RF_NEW(turn->arena, double, turn->scene.options.count);
  decision->model_error = request->similarities.error;
  if (!cosines || decision->model_error.data) return false;
  decision->model_error = rf_str_of(place_cosines(turn, compared, cosines));
  if (decision->model_error.data) return false;
  decision->cosines = cosines;
  size_t leader = clear_leader(turn->config, compared, cosines);
  if (leader == compared.count) return false;
  *outcome = suggestion(turn, (rf_indexes){compared.items + leader, 1},
                        cosines[compared.items[leader]], outcome);
  return true;
}
