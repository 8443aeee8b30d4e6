/* Options named by the words of their descriptions. */
#include "base/tuning.h"
#include "match/mentions/mentions.h"
#include "pack/affixes.h"
#include "pack/numbers.h"

/* A distinct word of the reply, and the last option that was found to hold it. */
typedef struct clue {
  const rf_word *word;
  rf_index option;
  bool shared;
} clue;

typedef struct search {
  rf_work *work;
  const rf_lexicon *lexicon;
  clue clues[RF_MAX_CLUES];
  size_t count;
  uint64_t initials; /* a bit for each clue's first byte */
  rf_tokens tokens;
  rf_line line;
} search;

static uint64_t initial_bit(const rf_token *token) {
  return (uint64_t)1 << ((unsigned char)token->text[0] % 64);
}

static bool is_clue(const search *s, const rf_span *span, const rf_word *word) {
  if (word->token.kind == RF_TOKEN_EMOJI) return false;
  if (span->mention) return !RF_WORD_HAS(s, word, RF_SMALL_WORDS);
  return RF_HAS_ONLY(span, COMMAND, OPEN, DATE, HOMOPHONE, UNDO, SYNONYM);
}

static bool same_word(const rf_lexicon *lexicon, const rf_token *a, const rf_token *b) {
  if (a->kind != RF_TOKEN_WORD || b->kind != RF_TOKEN_WORD) return rf_same_number(a, b);
  if (a->hash == b->hash) return rf_str_equal(rf_token_text(a), rf_token_text(b));
  return a->length >= 3 && b->length >= 3 && !memcmp(a->text, b->text, 3) &&
         rf_same_but_ending(lexicon, a, rf_token_text(a), rf_token_text(b), true);
}

static void add_clue(search *s, const rf_word *word) {
  for (size_t i = 0; i < s->count; i++)
    if (same_word(s->lexicon, &s->clues[i].word->token, &word->token)) return;
  if (s->count == RF_MAX_CLUES) return;
  s->clues[s->count++] = (clue){word, RF_NO_OPTION, false};
  s->initials |= initial_bit(&word->token);
}

static bool search_text(search *s, rf_index option, rf_str text) {
  s->work->budget->searched_bytes += text.length;
  s->tokens.count = 0;
  if (!rf_tokenize(s->work->arena, text, RF_MAX_DESCRIPTION_WORDS, &s->tokens) ||
      !rf_line_read(s->work->arena, &s->tokens, &s->line))
    return false;
  for (const rf_word *word = s->line.words; word < s->line.words + s->line.count; word++) {
    const rf_token *token = &word->token;
    if (token->kind == RF_TOKEN_WORD && !s->lexicon->has_prefixes &&
        !(s->initials & initial_bit(token)))
      continue;
    for (clue *typed = s->clues; typed < s->clues + s->count; typed++) {
      if (typed->shared || typed->option == option ||
          !(same_word(s->lexicon, &typed->word->token, token) ||
            rf_same_but_prefix(s->lexicon, &typed->word->token, token)))
        continue;
      typed->shared = typed->option != RF_NO_OPTION;
      typed->option = option;
    }
  }
  return true;
}

static bool search_options(search *s, rf_options options) {
  s->work->overwhelmed |= s->work->budget->searched_bytes > RF_MAX_SEARCHED_BYTES;
  if (s->work->overwhelmed) return false;
  for (size_t i = 0; i < options.count; i++) {
    const rf_option *option = &options.items[i];
    if (!search_text(s, (rf_index)i, option->label) ||
        (option->description.length && !search_text(s, (rf_index)i, option->description)))
      return false;
  }
  return true;
}

rf_mentions rf_find_described(rf_work *work, const rf_matched *matched, const rf_spans *spans,
                              const bool *searched) {
  const rf_lexicon *lexicon = matched->reply.line.lexicon;
  search s = {.work = work, .lexicon = lexicon, .line.lexicon = lexicon};
  RF_FOR_SPANS (span, spans)
    for (size_t i = 0; searched[span - spans->first] && i < span->length; i++)
      if (is_clue(&s, span, span->word + i)) add_clue(&s, span->word + i);
  rf_mention *found = s.count ? RF_NEW(work->arena, rf_mention, s.count) : NULL;
  if (!found || !search_options(&s, work->scene->options)) return (rf_mentions){0};
  size_t count = 0;
  for (const clue *typed = s.clues; typed < s.clues + s.count; typed++)
    if (typed->option != RF_NO_OPTION && !typed->shared)
      found[count++] = (rf_mention){.word = typed->word,
                                    .options = rf_just(work->arena, typed->option),
                                    .source = RF_BY_DESCRIPTION};
  return (rf_mentions){found, work->arena->failed ? 0 : count};
}
