/* The labels and ids of a list, given beside its JSON, whose objects then lack them. This spares a
 * long list of the typed API being escaped and parsed. */
#ifndef RF_WIRE_NAMES_APART_H
#define RF_WIRE_NAMES_APART_H

#include "base/buffer.h"
#include "match/option.h"

typedef struct rf_names_apart {
  rf_buffer records; /* for each option, two lengths, the label and the id */
  size_t count;
} rf_names_apart;

#define RF_NO_ID UINT32_MAX

static inline void rf_names_apart_add(rf_names_apart *names, rf_str label, rf_str id) {
  const uint32_t lengths[2] = {(uint32_t)label.length, id.data ? (uint32_t)id.length : RF_NO_ID};
  rf_buffer_add(&names->records, (rf_str){(const char *)lengths, sizeof lengths});
  rf_buffer_add(&names->records, label);
  rf_buffer_add(&names->records, id);
  names->count++;
}

/* Reads the record at `record`, and returns where the next one starts. */
static inline const char *rf_names_apart_take(const char *record, rf_option *option) {
  uint32_t lengths[2];
  memcpy(lengths, record, sizeof lengths);
  option->label = (rf_str){record + sizeof lengths, lengths[0]};
  record = option->label.data + lengths[0];
  if (lengths[1] == RF_NO_ID) return record;
  option->id = (rf_str){record, lengths[1]};
  return record + lengths[1];
}

#endif
