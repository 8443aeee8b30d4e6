#include "provider/vectors.h"

#include <float.h>

/* Newton's method, for a square from 1 to RF_MAX_DIMENSIONS: the core does not link libm. */
static double square_root(double square) {
  enum { STEPS = 16 };
  double root = square;
  for (int step = 0; step < STEPS; step++) root = (root + square / root) / 2;
  return root;
}

bool rf_normalise(float *values, size_t dimensions) {
  double largest = 0, square = 0;
  for (size_t i = 0; i < dimensions; i++) {
    double size = values[i] < 0 ? -values[i] : values[i];
    if (!(size <= FLT_MAX)) return false;
    if (size > largest) largest = size;
    square += size * size;
  }
  if (largest == 0) return false;
  double scale = 1 / (largest * square_root(square / (largest * largest)));
  for (size_t i = 0; i < dimensions; i++) values[i] = (float)(values[i] * scale);
  return true;
}

rf_vector rf_vector_copy(rf_arena *arena, rf_vector vector) {
  float *values = RF_NEW(arena, float, vector.dimensions);
  if (values) memcpy(values, vector.values, vector.dimensions * sizeof *values);
  return (rf_vector){values, vector.dimensions};
}

float rf_cosine(rf_vector a, rf_vector b) {
  double sum = 0;
  for (size_t i = 0; i < a.dimensions; i++) sum += (double)a.values[i] * b.values[i];
  return (float)sum;
}
