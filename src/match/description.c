#include "match/description.h"

#include "base/tuning.h"
#include "pack/affixes.h"
#include "pack/numbers.h"

typedef struct search {
  rf_reading *reading;
  rf_clue clues[RF_MAX_CLUES];
  bool shared[RF_MAX_CLUES];
  size_t count;
  uint64_t initials; /* a bit for each clue's first byte */
  rf_tokens tokens;
  rf_line line;
} search;

static uint64_t initial_bit(const rf_token *token) {
  return (uint64_t)1 << ((unsigned char)token->text[0] % 64);
}

static bool is_evidence(const rf_reading *reading, const rf_piece *piece, const rf_word *word) {
  const rf_roles plain =
      RF_IS(COMMAND) | RF_IS(OPEN) | RF_IS(DATE) | RF_IS(HOMOPHONE) | RF_IS(UNDO) | RF_IS(SYNONYM);
  if (word->token.kind == RF_TOKEN_EMOJI) return false;
  if (piece->mention) return !(rf_word_roles(&reading->lexicon, word) & RF_SMALL_WORDS);
  return !(piece->roles & ~plain);
}

static const rf_token *token_of(const search *s, size_t clue) {
  return &s->reading->line.words[s->clues[clue].word].token;
}

static bool same_clue(const rf_lexicon *lexicon, const rf_token *a, const rf_token *b) {
  if (a->kind != RF_TOKEN_WORD || b->kind != RF_TOKEN_WORD) return rf_same_number(a, b);
  if (a->hash == b->hash) return rf_str_equal(rf_token_text(a), rf_token_text(b));
  return a->length >= 3 && b->length >= 3 && !memcmp(a->text, b->text, 3) &&
         rf_same_but_ending(lexicon, a, rf_token_text(a), rf_token_text(b), true);
}

static void add_clue(search *s, size_t word, bool negated) {
  const rf_token *token = &s->reading->line.words[word].token;
  for (size_t i = 0; i < s->count; i++)
    if (same_clue(&s->reading->lexicon, token_of(s, i), token)) return;
  if (s->count == RF_MAX_CLUES) return;
  s->clues[s->count++] = (rf_clue){(uint16_t)word, RF_NO_OPTION, negated};
  s->initials |= initial_bit(token);
}

static void gather_clues(search *s) {
  const rf_reading *reading = s->reading;
  const rf_roles negators =
      RF_IS(NEGATION) | RF_IS(EXCEPT) | RF_IS(NO) | RF_IS(REPAIR) | RF_DISMISSING;
  for (const rf_clause *clause = reading->clauses;
       clause < reading->clauses + reading->clause_count; clause++) {
    bool negated = clause->roles & RF_IS(NEGATION_AFTER);
    for (size_t at = clause->first; !clause->is_question && at < clause->end; at++) {
      const rf_piece *piece = &reading->pieces[at];
      negated |= (piece->roles & negators) != 0;
      for (size_t word = piece->first; word < piece->end; word++)
        if (is_evidence(reading, piece, &reading->line.words[word])) add_clue(s, word, negated);
    }
  }
}

static bool holds(const search *s, size_t clue, const rf_token *token) {
  const rf_lexicon *lexicon = &s->reading->lexicon;
  const rf_token *typed = token_of(s, clue);
  return same_clue(lexicon, typed, token) || rf_same_but_prefix(lexicon, typed, token);
}

static bool search_text(search *s, rf_index option, rf_str text) {
  s->reading->scene->groundwork->searched_bytes += text.length;
  s->tokens.count = 0;
  if (!rf_tokenize(s->reading->arena, text, RF_MAX_DESCRIPTION_WORDS, &s->tokens) ||
      !rf_line_read(s->reading->arena, &s->tokens, &s->line))
    return false;
  for (const rf_word *word = s->line.words; word < s->line.words + s->line.count; word++) {
    if (word->token.kind == RF_TOKEN_WORD && !s->reading->lexicon.has_prefixes &&
        !(s->initials & initial_bit(&word->token)))
      continue;
    for (size_t i = 0; i < s->count; i++) {
      if (s->shared[i] || s->clues[i].option == option || !holds(s, i, &word->token)) continue;
      s->shared[i] = s->clues[i].option != RF_NO_OPTION;
      s->clues[i].option = option;
    }
  }
  return true;
}

static int votes_for(const rf_clue *clues, size_t count, rf_index option) {
  int votes = 0;
  for (size_t i = 0; i < count; i++)
    if (clues[i].option == option) votes += clues[i].negated ? -1 : 1;
  return votes;
}

static void count_votes(rf_described *found, bool unspaced) {
  int most = 0;
  int least = 0;
  int against_best = 0;
  for (size_t i = 0; i < found->clue_count; i++) {
    int votes = votes_for(found->clues, found->clue_count, found->clues[i].option);
    if (votes > most) found->best = found->clues[i].option;
    if (votes < least) found->refused = found->clues[i].option;
    most = votes > most ? votes : most;
    least = votes < least ? votes : least;
  }
  bool mixed = false;
  for (size_t i = 0; i < found->clue_count; i++) {
    const rf_clue *clue = &found->clues[i];
    against_best += clue->option != found->best && !clue->negated;
    mixed |= clue->option == found->best && clue->negated;
  }
  int lead = (most - against_best) / (unspaced ? 2 : 1);
  if (lead <= 0) found->best = RF_NO_OPTION;
  if (most > 0) found->refused = RF_NO_OPTION;
  bool firm = lead >= 2 + (against_best > 0) && !mixed;
  found->score = firm ? RF_SCORE_DESCRIBED + RF_SCORE_DESCRIBED_STEP * (lead > 5 ? 3 : lead - 2)
                      : RF_SCORE_HINT;
}

rf_described rf_read_descriptions(rf_reading *reading) {
  rf_described found = {.best = RF_NO_OPTION, .refused = RF_NO_OPTION};
  rf_options options = reading->scene->options;
  bool any = false;
  for (size_t i = 0; i < options.count && !any; i++) any = options.items[i].description.length > 0;
  if (!any) return found;
  search s = {.reading = reading, .line = {.lexicon = &reading->lexicon}};
  gather_clues(&s);
  rf_clue *clues = s.count ? RF_NEW(reading->arena, rf_clue, s.count) : NULL;
  if (!clues) return found;
  reading->overwhelmed |= reading->scene->groundwork->searched_bytes > RF_MAX_SEARCHED_BYTES;
  if (reading->overwhelmed) return found;
  for (size_t i = 0; i < options.count; i++)
    if (!search_text(&s, (rf_index)i, options.items[i].label) ||
        (options.items[i].description.length &&
         !search_text(&s, (rf_index)i, options.items[i].description)))
      return found;
  for (size_t i = 0; i < s.count; i++)
    if (s.clues[i].option != RF_NO_OPTION && !s.shared[i]) clues[found.clue_count++] = s.clues[i];
  found.clues = clues;
  count_votes(&found, token_of(&s, 0)->flags & RF_TOKEN_UNSPACED);
  return found;
}
