/* "1-3", "1 to 3" and "the first two" are not the two places that they seem to name. */
#include "match/mentions/sources.h"

static void make_range(rf_finder *f, rf_span *span, int32_t first, int32_t last) {
  bool fits = first >= 1 && first < last && (size_t)last <= rf_shown_count(f->scene);
  size_t count = fits ? (size_t)(last - first) + 1 : 0;
  rf_index *options =
      fits && rf_spend(f->work, count) ? RF_NEW(f->work->arena, rf_index, count) : NULL;
  if (!options) {
    rf_add_doubts(f, span, RF_DOUBT(UNCLEAR_RANGE));
    return;
  }
  for (size_t i = 0; i < count; i++) options[i] = rf_option_at(f->scene, first + (int32_t)i);
  rf_mention range = *span->mention;
  range.options = (rf_indexes){options, count};
  range.is_range = true;
  rf_claim(f, span, range);
}

void rf_read_range(rf_finder *f, rf_span *span) {
  if (!rf_is_number(span) || rf_is_phrase(span)) return;
  const rf_token *token = &span->word->token;
  bool linked = RF_IS(rf_before(span), LINK);
  if (!rf_is_by(linked ? rf_before(span - 1) : rf_before(span), RF_BY_POSITION)) return;
  rf_span *start = span - 1 - linked;
  bool same_kind = start->word->token.kind == token->kind;
  if (linked ? !same_kind : same_kind && !(token->flags & RF_TOKEN_JOINED)) return;
  int32_t place = start->mention->place;
  int32_t count = (int32_t)rf_shown_count(f->scene);
  bool dashed = same_kind && !linked && f->matched->reply.text.data[token->start - 1] == '-';
  bool at_an_end = !same_kind && token->kind == RF_TOKEN_INTEGER && (place == 1 || place == count);
  if (!f->scene->multi || !span->mention || !(dashed || at_an_end)) {
    rf_add_doubts(f, start, RF_DOUBT(UNCLEAR_RANGE));
    return;
  }
  if (dashed || place == 1) make_range(f, start, place, token->value);
  else make_range(f, start, count + 1 - token->value, count);
  rf_recast(span, RF_ROLES(THING));
}
