/* Turns a table's rows into options, or its columns where the rows are their features. */
#include "base/buffer.h"
#include "base/tuning.h"
#include "said/offer.h"

typedef struct cell {
  rf_run bytes, words;
} cell;

static cell cell_from(const rf_bot_text *m, const rf_passage *row, uint32_t byte, uint32_t word) {
  cell c = {{byte, byte}, {word, word}};
  while (c.bytes.end < row->bytes.end && !(m->plain.marks[c.bytes.end] & RF_CELL_BORDER))
    c.bytes.end++;
  while (c.words.end < row->words.end && rf_token_at(m, c.words.end)->start < c.bytes.end)
    c.words.end++;
  return c;
}

static cell first_cell(const rf_bot_text *m, const rf_passage *row) {
  return cell_from(m, row, row->bytes.first, row->words.first);
}

static bool is_last(const rf_passage *row, cell c) { return c.bytes.end >= row->bytes.end; }

/* Past the last, the cells are empty. */
static cell next_cell(const rf_bot_text *m, const rf_passage *row, cell c) {
  return cell_from(m, row, c.bytes.end + !is_last(row, c), c.words.end);
}

static const rf_passage *row_at(const rf_bot_text *m, const rf_listing *table, size_t index) {
  return &m->passages[table->items[index].first];
}

/* A column's name gives its cells a meaning, as "Stops" does to a 0. */
static void add_attribute(const rf_bot_text *m, rf_attribute *attributes, rf_option *option,
                          cell name, cell value) {
  const rf_attribute added = {rf_text_of(m, name.bytes), rf_text_of(m, value.bytes),
                              .type = RF_OF_TEXT};
  if (!attributes || option->attribute_count == RF_MAX_NAMED_COLUMNS || !added.name.length ||
      !added.text.length || added.name.length > RF_MAX_COLUMN_NAME_BYTES)
    return;
  for (size_t i = 0; i < option->attribute_count; i++)
    if (rf_str_equal(attributes[i].name, added.name)) return;
  attributes[option->attribute_count++] = added;
  option->attributes = attributes;
}

/* Room for those of each option; or NULL if the table is too large to be worth it. */
static rf_attribute *attributes_for(const rf_bot_text *m, size_t options) {
  return options <= RF_MAX_ATTRIBUTED_ROWS ? RF_NEW(m->arena, rf_attribute, RF_MAX_NAMED_COLUMNS)
                                           : NULL;
}

static rf_run without_note(const rf_bot_text *m, rf_run words) {
  for (uint32_t at = words.first + 1; at < words.end; at++)
    if (RF_CUE_HAS(m, at, ADVICE) && rf_token_at(m, at)->pause) words.end = at;
  return rf_without_emoji(m, words);
}

/* ---- Options in rows ---- */

/* Whether the first column holds 1, 2, 3, or with `first` 'a' those letters. */
static bool first_column_counts(const rf_bot_text *m, const rf_listing *table, char first) {
  for (size_t i = 0; i < table->count; i++) {
    const rf_passage *row = row_at(m, table, i);
    const cell c = first_cell(m, row);
    if (is_last(row, c) || !rf_run_length(c.words)) return false;
    const rf_token *token = rf_token_at(m, c.words.end - 1);
    const bool fits = first ? token->length == 1 && (size_t)(token->text[0] - first) == i
                            : token->kind == RF_TOKEN_INTEGER && (size_t)token->value == i + 1;
    if (!fits || (rf_run_length(c.words) > 1 && !RF_CUE_HAS(m, c.words.end - 2, ITEM)))
      return false;
  }
  return true;
}

static rf_offering options_in_rows(const rf_bot_text *m, const rf_listing *table) {
  rf_offering offering = rf_offering_new(m, table->count);
  offering.numbered = first_column_counts(m, table, 0);
  offering.lettered = first_column_counts(m, table, 'a');
  const bool skips = offering.numbered || offering.lettered;
  cell names[RF_MAX_NAMED_COLUMNS + 2] = {first_cell(m, table->head)};
  for (size_t i = 1; i < RF_COUNT(names); i++) names[i] = next_cell(m, table->head, names[i - 1]);
  for (size_t i = 0; i < offering.count; i++) {
    const rf_passage *row = row_at(m, table, i);
    cell c = first_cell(m, row);
    if (skips) c = next_cell(m, row, c);
    if (!rf_name_option(m, &offering, i, without_note(m, c.words))) return (rf_offering){0};
    rf_option *option = &offering.options[i];
    const rf_str rest = rf_text_of(m, (rf_run){next_cell(m, row, c).bytes.first, row->bytes.end});
    if (rest.length) option->description = rest;
    rf_attribute *attributes = attributes_for(m, offering.count);
    for (size_t column = 1 + (size_t)skips; column < RF_COUNT(names); column++)
      add_attribute(m, attributes, option, names[column], c = next_cell(m, row, c));
  }
  return offering;
}

/* ---- Options in columns ---- */

static bool compares_columns(const rf_bot_text *m, const rf_listing *table) {
  size_t facets = 0;
  for (size_t i = 0; i < table->count; i++)
    facets += rf_opens_with_facet(m, first_cell(m, row_at(m, table, i)).words);
  const cell corner = first_cell(m, table->head);
  if (facets >= 2 || (rf_run_length(corner.words) && RF_CUE_HAS(m, corner.words.first, SECTION)))
    return true;
  /* Under an empty corner, it is the columns that have names unless they are facets. */
  size_t named_facets = 0;
  for (cell c = corner; !is_last(table->head, c);) {
    c = next_cell(m, table->head, c);
    named_facets += rf_opens_with_facet(m, c.words);
  }
  return !named_facets && (facets || !rf_text_of(m, corner.bytes).length) &&
         !first_column_counts(m, table, 0) && !first_column_counts(m, table, 'a');
}

static void describe_columns(const rf_bot_text *m, const rf_listing *table, rf_offering *offering) {
  rf_buffer descriptions[RF_MAX_NAMED_COLUMNS];
  rf_attribute *attributes[RF_MAX_NAMED_COLUMNS];
  const size_t count = offering->count;
  for (size_t i = 0; i < count; i++) {
    descriptions[i] = rf_buffer_make(m->arena);
    attributes[i] = attributes_for(m, count);
  }
  for (size_t index = 0; index < table->count; index++) {
    const rf_passage *row = row_at(m, table, index);
    const cell name = first_cell(m, row);
    cell c = name;
    for (size_t i = 0; i < count; i++) {
      c = next_cell(m, row, c);
      const rf_str text = rf_text_of(m, c.bytes);
      if (text.length && descriptions[i].length) rf_buffer_add_text(&descriptions[i], "; ");
      rf_buffer_add(&descriptions[i], text);
      add_attribute(m, attributes[i], &offering->options[i], name, c);
    }
  }
  for (size_t i = 0; i < count; i++)
    if (descriptions[i].length) offering->options[i].description = rf_buffer_text(&descriptions[i]);
}

static rf_offering options_in_columns(const rf_bot_text *m, const rf_listing *table) {
  const rf_passage *head = table->head;
  size_t count = 0;
  for (cell c = first_cell(m, head); !is_last(head, c); c = next_cell(m, head, c)) count++;
  rf_offering offering = rf_offering_new(m, count <= RF_MAX_NAMED_COLUMNS ? count : 0);
  cell c = first_cell(m, head);
  for (size_t i = 0; i < offering.count; i++) {
    c = next_cell(m, head, c);
    if (!rf_name_option(m, &offering, i, without_note(m, c.words))) return (rf_offering){0};
  }
  describe_columns(m, table, &offering);
  return offering;
}

rf_offering rf_offering_of_table(const rf_bot_text *m, const rf_listing *table) {
  if (!table->head) return (rf_offering){0};
  return compares_columns(m, table) ? options_in_columns(m, table) : options_in_rows(m, table);
}
