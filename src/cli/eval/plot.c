/* A sweep as lines over its threshold, in a panel for each scale. */
#include "cli/eval/page.h"

enum { PANELS = 2, WIDTH = 440, HEIGHT = 230, LEFT = 52, RIGHT = 16, TOP = 30, BOTTOM = 42 };
enum { TICKS = 4, MOST_LABELS = 10, KEY_WIDTH = 110 };

typedef struct panel {
  const rf_figures *table;
  int number;
  double top; /* the value at the upper edge */
  bool is_percent;
} panel;

/* The least of these times a power of ten that holds the value, so that ticks are round.
 */
static double round_up(double value, double least) {
  static const double STEPS[] = {1, 2, 4, 6, 8};
  double power = least;
  for (size_t i = 0;; i++) {
    if (i && i % RF_COUNT(STEPS) == 0) power *= 10;
    double top = power * STEPS[i % RF_COUNT(STEPS)];
    if (top >= value * (1 - 1e-9)) return top;
  }
}

/* Returns false if nothing is drawn in it. */
static bool measure(panel *p) {
  double highest = -1, value;
  for (const rf_column *column = p->table->columns; column->heading; column++)
    for (size_t i = 0; column->panel == p->number && i < p->table->rows.count; i++) {
      if (!rf_cell_value(column, &p->table->rows.items[i].tally, &value)) continue;
      p->is_percent = column->decimals;
      if (value > highest) highest = value;
    }
  p->top = round_up(highest, p->is_percent ? 0.1 : 10);
  return highest >= 0;
}

static double x_of(const panel *p, size_t row) {
  size_t last = p->table->rows.count - 1;
  return LEFT + (WIDTH - LEFT - RIGHT) * (last ? (double)row / (double)last : 0.5);
}

static double y_of(const panel *p, double value) {
  return HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * value / p->top;
}

static void write_axes(FILE *out, const panel *p, const char *threshold) {
  const rf_groups rows = p->table->rows;
  for (int tick = 0; tick <= TICKS; tick++) {
    double value = p->top * tick / TICKS, y = y_of(p, value);
    fprintf(out, "<path class=\"grid\" d=\"M%d %.1fH%d\"/>", LEFT, y, WIDTH - RIGHT);
    fprintf(out, "<text x=\"%d\" y=\"%.1f\" text-anchor=\"end\">%g%s</text>\n", LEFT - 8, y + 4,
            value, p->is_percent ? "%" : "");
  }
  for (size_t i = 0; i < rows.count; i += (rows.count + MOST_LABELS - 1) / MOST_LABELS)
    fprintf(out, "<text x=\"%.1f\" y=\"%d\" text-anchor=\"middle\">%s</text>\n", x_of(p, i),
            HEIGHT - BOTTOM + 18, rows.items[i].name.data);
  fprintf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">%s</text>\n",
          (WIDTH + LEFT - RIGHT) / 2, HEIGHT - 5, threshold);
}

static void write_series(FILE *out, const panel *p, const rf_column *column, int place) {
  const rf_groups rows = p->table->rows;
  bool is_bad = column->part == RF_IS_WRONG || column->part == RF_IS_WRONGLY_SUGGESTED;
  double value;
  fprintf(out, "<g class=\"series %s\">", is_bad ? "bad" : place ? "second" : "first");
  fprintf(out, "<text x=\"%d\" y=\"16\">● %s</text>\n<polyline points=\"", LEFT + place * KEY_WIDTH,
          column->heading);
  for (size_t i = 0; i < rows.count; i++)
    if (rf_cell_value(column, &rows.items[i].tally, &value))
      fprintf(out, "%.1f,%.1f ", x_of(p, i), y_of(p, value));
  fputs("\"/>\n", out);
  for (size_t i = 0; i < rows.count; i++)
    if (rf_cell_value(column, &rows.items[i].tally, &value))
      fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3\"><title>%.*f%s at %s</title></circle>\n",
              x_of(p, i), y_of(p, value), column->decimals, value, p->is_percent ? "%" : "",
              rows.items[i].name.data);
  fputs("</g>\n", out);
}

void rf_write_plot(FILE *out, const rf_figures *table, const char *threshold) {
  fputs("<div class=\"plot\">\n", out);
  for (int number = 1; number <= PANELS; number++) {
    panel p = {.table = table, .number = number};
    if (!measure(&p)) continue;
    fprintf(out,
            "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"The table below, over %s\">\n",
            WIDTH, HEIGHT, threshold);
    write_axes(out, &p, threshold);
    int place = 0;
    for (const rf_column *column = table->columns; column->heading; column++)
      if (column->panel == number) write_series(out, &p, column, place++);
    fputs("</svg>\n", out);
  }
  fputs("</div>\n", out);
}
