#include "dialog/trace_values.h"

static rf_trace_value traced_value(rf_arena *arena, const rf_value *value, rf_kinds kinds,
                                   rf_str text) {
  rf_buffer notation = rf_buffer_make(arena);
  unsigned kind = value->kind;
  /* A comparing word is of the kind that it was held against. */
  for (unsigned first = RF_KIND_NUMBER; value->relation >= RF_LEAST && first--;)
    if (kinds & rf_kind_bit(first)) kind = first;
  if (kind == RF_KIND_TRUTH)
    rf_buffer_add_text(&notation, value->from.amount > 0 ? "true" : "false");
  else if (kind == RF_KIND_TEXT) rf_buffer_add(&notation, text);
  else rf_write_value(&notation, value);
  return (rf_trace_value){text, rf_kind_names[kind], .value = rf_buffer_text(&notation)};
}

static rf_str words_of(const rf_reading *reading, const rf_value *value) {
  const rf_reply *reply = &reading->matched.reply;
  size_t start = reply->line.words[value->first].token.start,
         stop = reply->line.words[value->end - 1].token.end;
  if (value->stop && value->start < start) start = value->start;
  if (value->stop > stop) stop = value->stop;
  return (rf_str){reply->text.data + start, stop - start};
}

rf_trace_values rf_trace_reply_values(rf_arena *arena, const rf_reading *reading) {
  const rf_conditions *conditions = &reading->conditions;
  size_t total = conditions->count ? conditions->count : conditions->values.count, count = 0;
  rf_trace_value *traced = total ? RF_NEW(arena, rf_trace_value, total) : NULL;
  for (size_t i = 0; traced && i < total; i++) {
    const rf_value *value =
        conditions->count ? &conditions->items[i].value : &conditions->values.items[i];
    if (value->kind != RF_KIND_NUMBER || value->relation != RF_EQUAL)
      traced[count++] =
          traced_value(arena, value, conditions->count ? conditions->items[i].kinds : 0,
                       words_of(reading, value));
  }
  return (rf_trace_values){traced, count};
}

/* A condition that the option fails comes before one by which another option beat it. */
static rf_str ruled_out_by(const rf_reading *reading, rf_index option) {
  rf_str beaten = {0};
  if (rf_indexes_have(reading->named.wanted, option)) return beaten;
  RF_FOR_WEIGHED (item, reading->named.mentions) {
    const rf_mention *mention = item->mention;
    for (size_t i = 0;
         i < mention->condition_count && !item->span->retracted && !item->span->clause->is_question;
         i++) {
      const rf_condition *condition = mention->conditions[i];
      bool fails = item->span->negated ? rf_indexes_have(mention->options, option)
                                       : condition->standings[option].fate < RF_FITS;
      if (fails) return words_of(reading, &condition->value);
      if (rf_ranks(&condition->value) && !item->span->negated)
        beaten = words_of(reading, &condition->value);
    }
  }
  return beaten;
}

void rf_trace_option_values(rf_arena *arena, const rf_reading *reading, rf_table *table,
                            rf_index option, rf_trace_option *traced) {
  rf_work work = {arena, reading->syntax.scene, &(rf_budget){0}, false};
  if (!rf_fill_table(&work, reading->matched.reply.line.lexicon, table)) return;
  const rf_row *row = &table->rows[option];
  rf_trace_value *values = RF_NEW(arena, rf_trace_value, row->count + 1);
  size_t count = 0;
  if (!values) return;
  RF_FOR_CELLS (cell, row) {
    rf_value value = cell->value;
    if (value.kind == RF_KIND_NUMBER && value.digits > 2) value.kind = RF_KIND_DIGITS;
    if (value.kind == RF_KIND_NUMBER && !cell->key) continue;
    values[count] = traced_value(arena, &value, 0, cell->text);
    values[count++].attribute = cell->key ? cell->key->name : (rf_str){0};
  }
  traced->values = (rf_trace_values){values, count};
  traced->ruled_out_by = ruled_out_by(reading, option);
}
