/* A list whose labels are themselves a yes and a no, such as Accept and Decline. */
#include "dialog/choice.h"
#include "pack/affixes.h"

/* A yes or a no, and the words after it: "Yes" and "and don't ask again". */
typedef struct reply_form {
  rf_said side;
  const rf_syntax *syntax;
  const rf_span *tail;
  bool bare;
} reply_form;

static reply_form form_of(const rf_reading *reading) {
  const rf_syntax *syntax = &reading->syntax;
  const rf_answer *answer = &reading->answer;
  reply_form form = {.syntax = syntax, .tail = syntax->first};
  while (form.tail < syntax->end && RF_HAS(form.tail, RF_LEAD_IN) && !RF_HAS(form.tail, OKAY))
    form.tail++;
  if (form.tail == syntax->end) return form;
  if (RF_HAS(form.tail, RF_ASSENT)) form.side = RF_SAID_YES;
  else if (RF_HAS(form.tail, NO, REFUSE, EXIT)) form.side = RF_SAID_NO;
  form.tail++;
  form.bare = answer->rest == syntax->end && !syntax->unexplained &&
              (answer->said == form.side || answer->said == RF_SAID_EXIT);
  return form;
}

/* Praise is no yes as a label, and "Cancel" is no refusal where cancelling is what was asked about.
 */
static reply_form form_of_label(rf_arena *arena, const rf_case *c, rf_index option) {
  const rf_scene *scene = &c->turn->scene;
  const rf_reading *label = rf_read_alone(arena, scene, scene->options.items[option].label);
  reply_form form = label ? form_of(label) : (reply_form){0};
  if (!form.side) return form;
  const rf_span *word = form.tail - 1;
  bool is_word_itself = RF_HAS(word, YES) || (RF_HAS(word, NO) && (form.bare || form.tail->pause));
  bool stands_for_it = form.bare && !RF_HAS(word, APPROVE) &&
                       !(RF_HAS(word, EXIT) && rf_is_in_prompt(c->syntax, word));
  if (!is_word_itself && !stands_for_it) form.side = RF_SAID_NOTHING;
  return form;
}

static bool has_word(const reply_form *form, const rf_word *word) {
  const rf_line *line = form->syntax->line;
  rf_str text = rf_token_text(&word->token);
  for (const rf_word *own = form->tail->word;
       form->tail < form->syntax->end && own < line->words + line->count; own++)
    if (rf_str_equal(rf_token_text(&own->token), text) ||
        rf_same_but_ending(line->lexicon, &own->token, rf_token_text(&own->token), text, true))
      return true;
  return false;
}

/* Whether each word of substance in one tail is in the other. Negations are counted apart. */
static bool is_within(const reply_form *part, const reply_form *whole, size_t *negations) {
  const rf_line *line = part->syntax->line;
  for (const rf_word *word = part->tail->word;
       part->tail < part->syntax->end && word < line->words + line->count; word++) {
    if (RF_WORD_HAS(line, word, RF_NEGATING, NO)) ++*negations;
    else if (!RF_WORD_HAS(line, word, RF_SMALL_WORDS) && word->token.kind != RF_TOKEN_EMOJI &&
             !has_word(whole, word))
      return false;
  }
  return true;
}

static bool say_the_same(const reply_form *reply, const reply_form *label) {
  size_t negations[2] = {0};
  return !reply->bare && !label->bare && is_within(reply, label, &negations[0]) &&
         is_within(label, reply, &negations[1]) && negations[0] == negations[1];
}

/* The labels on one side that pass a test, and the last of them. */
typedef struct found {
  size_t count;
  rf_index option;
} found;

static void note(found *labels, bool passes, rf_index option) {
  if (passes) *labels = (found){labels->count + 1, option};
}

rf_index rf_label_saying(const rf_case *c, rf_said said) {
  size_t count = c->turn->scene.options.count;
  reply_form reply = form_of(c->as_words ? c->as_words : c->reading);
  rf_said side = said ? said : reply.side;
  found same_side = {0}, other_side = {0}, bare = {0}, same_words = {0};
  for (rf_index i = 0; side && count <= RF_SHORT_LIST && i < count; i++) {
    /* Each transcript reads all the labels again, so their readings are not kept. */
    rf_arena scratch = rf_arena_make(&c->turn->arena->allocator);
    reply_form label = form_of_label(&scratch, c, i);
    bool same = label.side == side && reply.side == side && say_the_same(&reply, &label);
    c->turn->arena->failed |= scratch.failed;
    rf_arena_free(&scratch);
    note(&other_side, label.side && label.side != side, i);
    if (label.side != side) continue;
    note(&same_side, true, i);
    note(&bare, label.bare, i);
    note(&same_words, same, i);
  }
  if (same_words.count == 1) return same_words.option;
  if (!said || !other_side.count) return RF_NO_OPTION;
  if (same_side.count == 1) return same_side.option;
  return bare.count == 1 && c->reading->answer.rest == c->syntax->end ? bare.option : RF_NO_OPTION;
}

bool rf_rule_reworded_label(const rf_case *c, rf_outcome *outcome) {
  bool plain =
      c->as_words && !c->as_words->syntax.doubts && !c->syntax->clauses_end[-1].ends_asking;
  rf_index option = plain ? rf_label_saying(c, RF_SAID_NOTHING) : RF_NO_OPTION;
  if (option == RF_NO_OPTION) return false;
  *outcome =
      rf_selection(c->turn, rf_just(c->turn->arena, option), RF_SCORE_INEXACT, "label", false);
  return true;
}
