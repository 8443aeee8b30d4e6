/* The prompt's values, against the reply's. */
#include "match/prompt/steps.h"

static const rf_values *values_of(rf_prompt *prompt) {
  if (prompt->values_read) return &prompt->values;
  prompt->values_read = true;
  rf_value_reader reader = {prompt->arena, .now = prompt->scene->now};
  rf_read_values(&reader, rf_prompt_line(prompt), prompt->text, prompt->most_words,
                 &prompt->values);
  return &prompt->values;
}

static bool is_comparable(const rf_lexicon *lexicon, const rf_value *stated, const rf_value *said) {
  if (rf_ranks(stated) || (stated->aspect && said->aspect && stated->aspect != said->aspect))
    return false;
  if (said->kind == RF_KIND_DIGITS) return stated->digits > 2;
  return stated->kind == said->kind &&
         (said->kind != RF_KIND_COUNT || rf_same_thing(lexicon, stated->thing, said->thing));
}

/* A range is the same only with both of its ends, and a day at either end is part of it. */
static rf_fate fate_beside(const rf_prompt *prompt, const rf_value *stated, const rf_value *said) {
  const rf_table nothing_listed = {.lexicon = prompt->line.lexicon};
  rf_value ends[] = {*stated, *stated}, wanted[] = {*said, *said};
  bool is_span = stated->relation == RF_BETWEEN, both = is_span && said->relation == RF_BETWEEN;
  ends[0].to = stated->from;
  ends[1].from = stated->to;
  wanted[0].to = said->from;
  wanted[1].from = said->to;
  rf_fate fates[2];
  for (size_t i = 0; i < 2; i++) {
    ends[i].relation = RF_EQUAL;
    wanted[i].relation = RF_EQUAL;
    rf_standing standing = rf_judge_value(prompt->scene, &nothing_listed,
                                          is_span ? &ends[i] : stated, both ? &wanted[i] : said);
    bool is_other_sum = said->kind == RF_KIND_PRICE && standing.fate < RF_FITS;
    fates[i] = is_other_sum                                  ? RF_RULED_OUT_BY_VALUE
               : standing.fate == RF_FITS && standing.doubts ? RF_NEAR
                                                             : standing.fate;
  }
  return (fates[0] < fates[1]) == both ? fates[0] : fates[1];
}

/* "At 8" is an hour and "the 8th" a day, whatever other 8 the prompt has. */
static rf_value typed(const rf_value *said) {
  rf_value value = *said;
  if (value.kind != RF_KIND_NUMBER || rf_ranks(said) || rf_is_thing(value.thing)) return value;
  if (value.kinds == RF_KIND(TIME)) rf_take_as(&value, RF_KIND_TIME, 0);
  else if (value.flags & RF_IS_ORDINAL && value.digits) rf_take_as(&value, RF_KIND_DATE, 0);
  return value;
}

rf_stance rf_prompt_stance_on(rf_prompt *prompt, const rf_value *value) {
  const rf_value settled = typed(value), *said = &settled;
  rf_stance stance = RF_STATES_NOTHING;
  if (said->kind == RF_KIND_NUMBER || rf_ranks(said)) return stance;
  const rf_values *values = values_of(prompt);
  for (size_t i = 0; i < values->count; i++) {
    if (!is_comparable(prompt->line.lexicon, &values->items[i], said)) continue;
    rf_fate fate = fate_beside(prompt, &values->items[i], said);
    rf_stance one = fate == RF_FITS ? RF_STATES_THE_SAME
                    : fate          ? RF_MAY_STATE_THE_SAME
                                    : RF_STATES_ANOTHER;
    if (one == RF_STATES_THE_SAME && said->flags & RF_IS_UNSURE &&
        !(values->items[i].flags & RF_IS_UNSURE))
      one = RF_MAY_STATE_THE_SAME;
    if (one > stance) stance = one;
  }
  return stance;
}
