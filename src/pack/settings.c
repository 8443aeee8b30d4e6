/* The keys of a pack's [pack] section. */
#include "pack/draft.h"

enum { MAX_SETTING_BYTES = 255 };

/* A key is an rf_affix_kind or one of these. Those before FORMAT hold lists, and may repeat. */
enum {
  ACCENTED = RF_AFFIX_KIND_COUNT,
  TITLES,
  COMMA_WORDS,
  SCRIPT,
  GRAMMAR,
  SAME_SOUNDS,
  NEAR_SOUNDS,
  FORMAT,
  TAG,
  NAME,
  VOWELS,
  KEYBOARD,
  SEPARATOR,
  WORD_LIST,
  LEVEL,
  VERB_LAST, /* as format 1 named that grammar */
  KEY_COUNT
};

_Static_assert(KEY_COUNT <= 32, "the keys that a file has set are 32 bits");

static const char *const KEYS[KEY_COUNT] = {
    [RF_AFFIX_PREFIX] = "prefixes",
    [RF_AFFIX_JOINER] = "joiners",
    [RF_AFFIX_ENDING] = "endings",
    [RF_AFFIX_STEM] = "stems",
    [RF_AFFIX_OPPOSITE] = "opposites",
    [RF_AFFIX_VERB] = "verb_prefixes",
    [RF_AFFIX_WEAK] = "weak_letters",
    [RF_AFFIX_SUFFIX] = "suffixes",
    [RF_AFFIX_NEGATING] = "negating_prefixes",
    [RF_AFFIX_AFTER_COLON] = "colon_endings",
    [RF_AFFIX_CONTRACTION] = "contractions",
    [RF_AFFIX_ABBREVIATION] = "abbreviations",
    [RF_AFFIX_VARIANT] = "variants",
    [ACCENTED] = "accented",
    [TITLES] = "titles",
    [COMMA_WORDS] = "comma_words",
    [SCRIPT] = "script",
    [GRAMMAR] = "grammar",
    [SAME_SOUNDS] = "same_sounds",
    [NEAR_SOUNDS] = "near_sounds",
    [FORMAT] = "format",
    [TAG] = "tag",
    [NAME] = "name",
    [VOWELS] = "vowels",
    [KEYBOARD] = "keyboard",
    [SEPARATOR] = "separator",
    [WORD_LIST] = "word_list",
    [LEVEL] = "level",
    [VERB_LAST] = "verb_last",
};

#define SCRIPT_NAME(constant, name, language) name,
const char *const rf_script_names[RF_SCRIPT_COUNT] = {NULL, RF_EACH_SCRIPT(SCRIPT_NAME)};

const char *const rf_level_names[RF_LEVEL_COUNT] = {"full", "basic"};

/* The index of `name`; or `count`, having reported it as an unknown `kind`. */
static unsigned find_name(rf_draft *draft, rf_place place, const char *kind,
                          const char *const *names, unsigned count, rf_str name) {
  rf_guess guess = {.unknown = name};
  for (unsigned i = 0; i < count; i++) {
    if (!names[i]) continue;
    if (rf_str_equal(name, rf_str_of(names[i]))) return i;
    rf_guess_offer(&guess, rf_str_of(names[i]));
  }
  rf_mistake_unknown(draft->report, place, kind, &guess);
  return count;
}

/* Cuts from `*rest` what stands before `separator`, or all of it. */
static rf_str take_item(rf_str *rest, char separator) {
  const char *end = memchr(rest->data, separator, rest->length);
  rf_str item = {rest->data, end ? (size_t)(end - rest->data) : rest->length};
  size_t taken = item.length + (end ? 1 : 0);
  *rest = (rf_str){rest->data + taken, rest->length - taken};
  return rf_trim(item);
}

typedef struct folded_text {
  rf_str text; /* its tokens, joined */
  uint16_t accents;
  bool broken;
} folded_text;

static folded_text fold(rf_draft *draft, rf_str text) {
  folded_text folded = {0};
  rf_tokens tokens = {0};
  if (!text.length || !rf_tokenize(draft->arena, text, MAX_SETTING_BYTES, &tokens)) return folded;
  rf_buffer joined = rf_buffer_make(draft->arena);
  for (size_t i = 0; i < tokens.count; i++) {
    const rf_token *token = &tokens.items[i];
    rf_buffer_add(&joined, rf_token_text(token));
    if (token->accents) folded.accents = token->accents;
    if (i && (token->pause || !(token->flags & RF_TOKEN_JOINED))) folded.broken = true;
  }
  folded.text = (rf_str){joined.data, joined.length};
  return folded;
}

static bool check_word(rf_draft *draft, rf_place place, rf_str item, folded_text word) {
  return (word.text.length && word.text.length <= UINT8_MAX && !word.broken) ||
         rf_mistake(draft->report, place, "%q is not one word; put a comma between words", item);
}

static bool add_affix(rf_draft *draft, rf_place place, rf_draft_affix affix) {
  size_t at = 0;
  for (; at < draft->affix_count; at++) {
    const rf_draft_affix *other = &draft->affixes[at];
    if (other->kind < affix.kind) continue;
    if (other->kind > affix.kind || other->text.length < affix.text.length) break;
    if (rf_str_equal(other->text, affix.text) &&
        rf_str_equal(other->replacement, affix.replacement))
      return true;
  }
  if (draft->affix_count == RF_MAX_AFFIXES)
    return rf_mistake(draft->report, place, "the pack has more than %u prefixes and endings",
                      (unsigned)RF_MAX_AFFIXES);
  rf_draft_affix *affixes = rf_arena_extend(draft->arena, draft->affixes, draft->affix_count,
                                            &draft->affix_capacity, sizeof affix);
  if (!affixes) return false;
  memmove(affixes + at + 1, affixes + at, (draft->affix_count++ - at) * sizeof affix);
  affixes[at] = affix;
  draft->affixes = affixes;
  return true;
}

static bool read_affix(rf_draft *draft, rf_place place, rf_affix_kind kind, rf_str item) {
  rf_str rest = item;
  folded_text text = fold(draft, take_item(&rest, '>')), replacement = fold(draft, rest);
  if (kind >= RF_AFFIX_ABBREVIATION && !rest.length)
    return rf_mistake(draft->report, place, "%q needs a > and then its other spelling", item);
  return check_word(draft, place, item, text) &&
         (!rest.length || check_word(draft, place, item, replacement)) &&
         add_affix(draft, place, (rf_draft_affix){kind, text.text, replacement.text});
}

static bool read_accented(rf_draft *draft, rf_place place, rf_str item) {
  folded_text word = fold(draft, item);
  if (!check_word(draft, place, item, word)) return false;
  if (!word.accents) return rf_mistake(draft->report, place, "%q has no accent", item);
  return rf_trie_exact_word(&draft->trie, word.text, RF_ANY_ACCENTS) ||
         rf_mistake(draft->report, place, "the pack has too many words");
}

static bool read_flagged(rf_draft *draft, rf_place place, rf_str item, uint8_t flag) {
  folded_text word = fold(draft, item);
  if (!check_word(draft, place, item, word)) return false;
  rf_word_id id = rf_draft_word_id(draft, word.text, word.accents);
  if (id) draft->trie.words[id].flags |= flag;
  return id || rf_mistake(draft->report, place, "the pack has too many words");
}

static bool read_script(rf_draft *draft, rf_place place, rf_str item) {
  unsigned script = find_name(draft, place, "script", rf_script_names, RF_SCRIPT_COUNT, item);
  /* "other" was once the name of every script after it. */
  draft->scripts |=
      script == RF_SCRIPT_OTHER ? (1U << RF_SCRIPT_COUNT) - (1U << script) : 1U << script;
  return script < RF_SCRIPT_COUNT;
}

static bool read_grammar(rf_draft *draft, rf_place place, rf_str item) {
#define NAME_OF(constant, name) name,
  static const char *const NAMES[] = {RF_EACH_GRAMMAR(NAME_OF)};
  unsigned index = find_name(draft, place, "grammar", NAMES, RF_GRAMMAR_COUNT, item);
  draft->grammar |= (rf_grammar)(1U << index);
  return index < RF_GRAMMAR_COUNT;
}

static bool read_sound_rule(rf_draft *draft, rf_place place, rf_likeness likeness, rf_str rule) {
  const char *mistake = rf_sound_rule_mistake(rule);
  if (mistake) return rf_mistake(draft->report, place, "the rule %q %s", rule, mistake);
  if (draft->sound_rule_count++ >= RF_MAX_SOUND_RULES)
    return rf_mistake(draft->report, place, "the pack has more than %u sound rules",
                      (unsigned)RF_MAX_SOUND_RULES);
  rf_buffer *rules = &draft->sounds[likeness];
  rules->arena = draft->arena;
  rf_buffer_add(rules, rule);
  rf_buffer_add_char(rules, ' ');
  return true;
}

static void read_word_list(rf_draft *draft, rf_place place, rf_str name) {
  static const char *const NAMES[] = {"english"};
  draft->uses_word_list = find_name(draft, place, "word_list", NAMES, 1, name) == 0;
}

static void read_level(rf_draft *draft, rf_place place, rf_str name) {
  draft->level = (rf_level)find_name(draft, place, "level", rf_level_names, RF_LEVEL_COUNT, name);
}

static bool read_item(rf_draft *draft, rf_place place, unsigned key, rf_str item) {
  if (item.length > MAX_SETTING_BYTES)
    return rf_mistake(draft->report, place, "%q is over %u bytes", item,
                      (unsigned)MAX_SETTING_BYTES);
  if (key == TITLES) return read_flagged(draft, place, item, RF_WORD_IS_TITLE);
  if (key == COMMA_WORDS) return read_flagged(draft, place, item, RF_WORD_TAKES_COMMA);
  if (key == SCRIPT) return read_script(draft, place, item);
  if (key == GRAMMAR) return read_grammar(draft, place, item);
  if (key == SAME_SOUNDS) return read_sound_rule(draft, place, RF_SAME_SOUND, item);
  if (key == NEAR_SOUNDS) return read_sound_rule(draft, place, RF_NEAR_SOUND, item);
  if (key == ACCENTED) return read_accented(draft, place, item);
  return read_affix(draft, place, (rf_affix_kind)key, item);
}

/* Quotes keep a space at either end. */
static rf_str unquote(rf_str text) {
  bool quoted = text.length >= 2 && text.data[0] == '"' && text.data[text.length - 1] == '"';
  return quoted ? (rf_str){text.data + 1, text.length - 2} : text;
}

static void read_single(rf_draft *draft, rf_place place, unsigned key, rf_str value) {
  switch (key) {
  case NAME: draft->name = value; break;
  case VOWELS: draft->vowels = fold(draft, value).text; break;
  case KEYBOARD: draft->keyboard = value; break;
  case SEPARATOR: draft->separator = unquote(value); break;
  case WORD_LIST: read_word_list(draft, place, value); break;
  case LEVEL: read_level(draft, place, value); break;
  case VERB_LAST:
    if (rf_str_equal(value, RF_STR("true"))) draft->grammar |= RF_VERB_LAST;
    else if (rf_str_equal(value, RF_STR("false"))) draft->grammar &= (rf_grammar)~RF_VERB_LAST;
    else rf_mistake(draft->report, place, "verb_last is true or false, not %q", value);
    break;
  default: break; /* the format and the tag were read when the file was opened */
  }
}

void rf_draft_read_setting(rf_draft *draft, const rf_pack_line *line, uint32_t *seen) {
  unsigned key = find_name(draft, line->place, "key", KEYS, KEY_COUNT, line->key);
  if (key == KEY_COUNT) return;
  if (key < FORMAT) {
    for (rf_str rest = line->value; rest.length;) {
      rf_str item = take_item(&rest, ',');
      if (item.length && !read_item(draft, line->place, key, item)) break;
    }
  } else if (*seen >> key & 1) {
    rf_mistake(draft->report, line->place, "%q is set twice", line->key);
  } else if (line->value.length > MAX_SETTING_BYTES) {
    rf_mistake(draft->report, line->place, "%q is over %u bytes", line->key,
               (unsigned)MAX_SETTING_BYTES);
  } else {
    read_single(draft, line->place, key, line->value);
  }
  *seen |= 1U << key;
}

void rf_draft_inherit(rf_draft *draft) {
  const rf_pack *base = draft->base;
  draft->name = rf_pack_str(base, base->name);
  draft->vowels = rf_pack_str(base, base->vowels);
  draft->keyboard = rf_pack_str(base, base->keyboard);
  draft->separator = rf_pack_str(base, base->separator);
  draft->scripts = base->scripts;
  draft->grammar = base->grammar;
  draft->level = (rf_level)base->level;
  draft->uses_word_list = base->uses_word_list;
  for (unsigned kind = 0; kind < RF_AFFIX_KIND_COUNT; kind++)
    for (size_t i = base->affix_starts[kind]; i < base->affix_starts[kind + 1]; i++)
      add_affix(draft, draft->place,
                (rf_draft_affix){(rf_affix_kind)kind,
                                 rf_pack_str(base, rf_pack_affixes(base)[i].text),
                                 rf_pack_str(base, rf_pack_affixes(base)[i].replacement)});
  for (uint32_t word = RF_WORD_FIRST; word < base->words.count; word++)
    if (rf_pack_words(base)[word].accents == RF_ANY_ACCENTS)
      rf_trie_exact_word(&draft->trie, rf_pack_word_text(base, (rf_word_id)word), RF_ANY_ACCENTS);
}
