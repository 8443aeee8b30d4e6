#include "cli/eval/identity.h"

#include "cli/eval/gold.h"
#include "cli/eval/map.h"
#include "text/token.h"
#include "text/utf8.h"

static uint64_t with_labels(uint64_t key, rf_options options) {
  for (size_t i = 0; i < options.count; i++) key = rf_key_more(key, options.items[i].label);
  return key;
}

/* A host may word a choice anew when it asks again. */
uint64_t rf_question_key(const rf_ask *ask) {
  uint64_t key =
      with_labels(rf_key_of(ask->options.count ? RF_STR("") : ask->prompt), ask->options);
  for (size_t i = 0; i < ask->options.count; i++) key = rf_key_more(key, ask->options.items[i].id);
  return key;
}

rf_str rf_question_name(rf_arena *arena, const replyfit_decision *decision) {
  enum { LONGEST = 100 };
  const rf_ask *ask = rf_ask_in_force(decision);
  if (!rf_ask_was_open(decision)) return RF_STR("(no question was open)");
  if (!ask->prompt.length && !ask->options.count) return RF_STR("(yes or no)");
  rf_buffer name = rf_buffer_make(arena);
  rf_buffer_add(&name, rf_utf8_cut(rf_trim(ask->prompt), LONGEST + sizeof "😀"));
  for (size_t i = 0; !ask->prompt.length && i < ask->options.count && name.length <= LONGEST; i++) {
    if (i) rf_buffer_add_text(&name, " | ");
    rf_buffer_add(&name, ask->options.items[i].label);
  }
  if (name.length > LONGEST) {
    name.length = rf_utf8_cut(rf_buffer_text(&name), LONGEST).length;
    rf_buffer_add_text(&name, "…");
  }
  return rf_buffer_text(&name);
}

/* A state that the replay made depends on the engine, and so does the ask found in a message. */
static uint64_t key_of_request(const rf_case *item, const rf_request *request) {
  const rf_ask *ask = item->has_ask || !item->has_state ? &request->ask : &request->state.ask;
  uint64_t key = rf_key_more(rf_key_more(rf_key_of(item->lang), request->now), request->said);
  return with_labels(with_labels(rf_key_more(key, ask->prompt), ask->options), request->targets);
}

rf_identity rf_identity_of(const rf_case *item, const replyfit_decision *decision) {
  rf_identity identity = {rf_key_more(rf_key_of(item->reply), item->conversation), 0};
  for (size_t i = 0; i < item->gold_count; i++)
    identity.reply = rf_key_more(identity.reply, item->gold[i]);
  if (decision && decision->status == REPLYFIT_OK)
    identity.question = key_of_request(item, &decision->request);
  return identity;
}
