#include "said/message.h"

/* ---- A sentence's language ---- */

static void forget_pack(rf_bot_text *m, rf_run words, size_t pack) {
  for (uint32_t at = words.first; at < words.end; at++) m->words[at].ids[pack] = RF_WORD_NONE;
}

static bool same_language(const rf_pack *a, const rf_pack *b) {
  return !strncmp(rf_pack_str(a, a->tag).data, rf_pack_str(b, b->tag).data, 2);
}

/* Whether most of its small-lettered words are strange to a pack that has a word list. */
static bool is_foreign_to(const rf_bot_text *m, rf_run words, size_t pack) {
  const rf_word_list *list = rf_word_list_of(m->lexicon.packs[pack]);
  int balance = 0;
  for (uint32_t at = words.first; list && at < words.end; at++) {
    const rf_word *word = &m->words[at];
    if (word->token.script != list->script || rf_word_is_in(m, at, RF_LITERAL)) continue;
    if (word->ids[pack] || rf_word_list_has(list, word->token.hash)) balance++;
    else if (!rf_word_is(word, RF_TOKEN_CAPITAL)) balance--;
  }
  return balance < 0;
}

/* Of two languages with one script, only the one that knows more of the words reads them: Dutch
 * "of" is an "or", and German "was" no verb. */
static void choose_language(rf_bot_text *m, rf_run words) {
  const rf_lexicon *lexicon = &m->lexicon;
  size_t known[RF_MAX_ACTIVE_PACKS] = {0};
  for (uint32_t at = words.first; at < words.end; at++)
    for (size_t i = 0; i < lexicon->count; i++) known[i] += m->words[at].ids[i] != RF_WORD_NONE;
  for (size_t i = 0; i < lexicon->count; i++) {
    size_t best = i;
    for (size_t other = 0; other < lexicon->count; other++)
      if (lexicon->packs[i]->scripts & lexicon->packs[other]->scripts &&
          (known[other] > known[best] || (known[other] == known[best] && other < best)))
        best = other;
    if (!same_language(lexicon->packs[i], lexicon->packs[best]) || is_foreign_to(m, words, i))
      forget_pack(m, words, i);
  }
}

/* ---- Its phrases ---- */

static bool is_slash_before(const rf_bot_text *m, uint32_t at) {
  const rf_str gap = rf_trim(rf_gap_before(m, at));
  return gap.length && gap.length <= strlen("／") && rf_find_mark(gap, U"/|");
}

/* "Yes/no" asks for one of them, and any other slash between words may be an "or". */
static rf_roles roles_of_slash(const rf_bot_text *m, rf_run words, uint32_t at) {
  if (at == words.first || !is_slash_before(m, at)) return (rf_roles){0};
  const rf_phrase before = rf_said_phrase(m, RF_ROOT_PHRASES, (rf_run){at - 1, at}, true);
  const rf_phrase after = rf_said_phrase(m, RF_ROOT_PHRASES, (rf_run){at, words.end}, true);
  if (RF_HAS(&after, NO) && (RF_HAS(&before, YES) || rf_is_unspaced(m, at)))
    return RF_ROLES(CHECK, CHECK_REQUEST);
  const rf_phrase cue = rf_said_phrase(m, RF_ROOT_MESSAGES, (rf_run){at, words.end}, false);
  bool joins_addressees = RF_HAS(&cue, ADDRESSEE) && RF_CUE_HAS(m, at - 1, ADDRESSEE);
  if (rf_word_is_in(m, at, RF_LITERAL) || joins_addressees) return (rf_roles){0};
  if (!rf_word_is(&m->words[at], RF_TOKEN_JOINED) || rf_is_unspaced(m, at))
    return RF_ROLES(ALTERNATIVE, ALTERNATIVE_LOOSE);
  const uint32_t start = rf_token_at(m, at - 1)->start, end = rf_token_at(m, at)->end;
  const bool is_path_or_rate = rf_word_is_number(&m->words[at - 1]) ||
                               rf_word_is_number(&m->words[at]) ||
                               (start && strchr("./-_", m->plain.text[start - 1])) ||
                               (at + 1 < words.end && rf_token_at(m, at + 1)->start == end + 1 &&
                                strchr(".-_", m->plain.text[end]));
  return is_path_or_rate ? (rf_roles){0} : RF_ROLES(ALTERNATIVE, ALTERNATIVE_LOOSE);
}

static bool has_word_after(const rf_bot_text *m, rf_run words) {
  while (words.first < words.end && rf_word_is_in(m, words.first, RF_IN_BRACKETS)) words.first++;
  return words.first < words.end;
}

/* In Turkish "çay mı, kahve mi?" the first particle is also the "or". */
static void divide_at_repeated_particles(rf_bot_text *m, rf_run words) {
  bool closes_again = false;
  for (uint32_t at = words.end; at-- > words.first;) {
    const uint32_t end = m->cues[at].end;
    if (RF_CUE_HAS(m, at, ALTERNATIVE)) return;
    if (!m->cues[at].starts_phrase || !RF_CUE_HAS(m, at, POLAR, PROPOSAL) ||
        !(rf_grammar_of(&m->lexicon, &m->words[at]) & RF_POSTPOSITIONS))
      continue;
    bool divides =
        closes_again && !rf_token_at(m, at)->pause && rf_token_at(m, end)->pause == RF_PAUSE_COMMA;
    for (uint32_t word = at; divides && word < end; word++)
      m->cues[word].roles = RF_ROLES(ALTERNATIVE);
    closes_again |= end == words.end;
  }
}

/* ^ holds after a pause or an emoji, and after the phrases that lead up to a question. */
void rf_read_cues(rf_bot_text *m, const rf_sentence *sentence) {
  const rf_run words = sentence->words;
  choose_language(m, words);
  bool at_start = true, opens_sentence = true;
  for (uint32_t at = words.first, end; at < words.end; at = end) {
    at_start |= rf_token_at(m, at)->pause != RF_PAUSE_NONE;
    const rf_phrase phrase = rf_said_phrase(m, RF_ROOT_MESSAGES, (rf_run){at, words.end}, at_start);
    rf_roles roles = rf_roles_minus(phrase.roles, RF_ROLES(LONG));
    end = at + phrase.end;
    if (RF_ANY_OF(roles, CHECK_TAG) && has_word_after(m, (rf_run){end, words.end}))
      roles = rf_roles_union(rf_roles_minus(roles, RF_ROLES(CHECK, CHECK_TAG)), RF_ROLES(LEAD_IN));
    /* Polish "czy" opens a question, and anywhere else is an "or". */
    if (RF_ANY_OF(roles, POLAR) && RF_ANY_OF(roles, ALTERNATIVE))
      roles = rf_roles_drop(roles, opens_sentence ? RF_ROLES(ALTERNATIVE) : RF_ROLES(POLAR));
    opens_sentence &= RF_ANY_OF(roles, LEAD_IN);
    roles = rf_roles_union(roles, roles_of_slash(m, words, at));
    for (uint32_t word = at; word < end; word++)
      m->cues[word] = (rf_cue){roles, end, word == at, word == at && at_start};
    at_start = RF_ANY_OF(roles, TELL, ALTERNATIVE) || (at_start && RF_ANY_OF(roles, LEAD_IN)) ||
               rf_token_at(m, at)->kind == RF_TOKEN_EMOJI;
    /* A clause may also start after "and", but not every word after one starts a clause. */
    at_start |= RF_ANY_OF(roles, LEAD_IN) && RF_MEANS(m, at, AND);
  }
  divide_at_repeated_particles(m, words);
}
