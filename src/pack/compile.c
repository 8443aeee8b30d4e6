#include "pack/compile.h"

#include "base/tuning.h"
#include "pack/draft.h"
#include "pack/kinds.h"
#include "text/utf8.h"

/* A section is an rf_role or one of these. */
enum { SETTINGS = RF_SECTION_COUNT, DEFINE, WORDING, UNKNOWN_SECTION, NO_SECTION };

typedef struct file_reader {
  rf_draft *draft;
  rf_pack_line line;
  unsigned section;
  bool in_format_1;
  uint32_t settings_seen;
  uint32_t template_lines[RF_TEMPLATE_COUNT];
} file_reader;

static const char *section_name(unsigned section) {
  static const char *const others[] = {"pack", "define", "wording"};
  return section < SETTINGS ? rf_role_table[section].section : others[section - SETTINGS];
}

static unsigned read_header(rf_report *report, const rf_pack_line *line) {
  rf_guess guess = {.unknown = line->section};
  for (unsigned section = 0; section < UNKNOWN_SECTION; section++) {
    rf_str name = rf_str_of(section_name(section));
    if (rf_str_equal(name, line->section)) return section;
    rf_guess_offer(&guess, name);
  }
  rf_mistake_unknown(report, line->place, "section", &guess);
  return UNKNOWN_SECTION;
}

static bool read_template(file_reader *reader) {
  rf_report *report = reader->draft->report;
  const rf_pack_line *line = &reader->line;
  rf_template which = rf_template_find(line->key);
  if (which == RF_TEMPLATE_COUNT) {
    rf_guess guess = {.unknown = line->key};
    for (unsigned i = 0; i < RF_TEMPLATE_COUNT; i++)
      rf_guess_offer(&guess, rf_str_of(rf_template_name((rf_template)i)));
    return rf_mistake_unknown(report, line->place, "template", &guess);
  }
  if (reader->template_lines[which])
    return rf_mistake(report, line->place, "%q is already worded on line %u", line->key,
                      (unsigned)reader->template_lines[which]);
  reader->template_lines[which] = line->place.line;
  reader->draft->templates[which] = line->literal;
  rf_str stray = rf_template_stray_placeholder(which, line->literal);
  return !stray.data || rf_mistake(report, line->place, "stray placeholder %q: %q cannot fill it",
                                   stray, line->key);
}

static bool read_kinds(rf_report *report, const rf_pack_line *line, int32_t *kinds) {
  for (rf_str rest = line->key; rest.length;) {
    const char *space = memchr(rest.data, ' ', rest.length);
    rf_guess guess = {.unknown = {rest.data, space ? (size_t)(space - rest.data) : rest.length}};
    rf_kinds named = rf_kinds_named(guess.unknown);
    for (unsigned kind = 0; !named && kind < RF_NAMED_KINDS; kind++)
      rf_guess_offer(&guess, rf_str_of(rf_kind_names[kind]));
    if (!named) return rf_mistake_unknown(report, line->place, "kind", &guess);
    *kinds |= (int32_t)named;
    rest = rf_trim((rf_str){rest.data + guess.unknown.length, rest.length - guess.unknown.length});
  }
  return true;
}

static bool read_value(rf_report *report, const rf_pack_line *line, rf_value_kind kind,
                       int32_t *value) {
  if (kind == RF_VALUE_INTEGER)
    return rf_pack_integer(line->key, value) ||
           rf_mistake(report, line->place, "%q is not a whole number of up to nine digits",
                      line->key);
  if (kind == RF_VALUE_KINDS) return read_kinds(report, line, value);
  if (kind == RF_VALUE_CURRENCY) {
    *value = (int32_t)rf_currency_spelt(line->key);
    return *value ||
           rf_mistake(report, line->place, "%q is no currency, such as $, CA$ or CHF", line->key);
  }
  size_t end = 0;
  *value = rf_sign_of(rf_utf8_next(line->key, &end));
  return (*value && end == line->key.length) ||
         rf_mistake(report, line->place, "%q is not one sign, such as $", line->key);
}

/* Returns how many phrases the line spells out. */
static uint32_t read_entry(const file_reader *reader) {
  rf_draft *draft = reader->draft;
  const rf_pack_line *line = &reader->line;
  rf_draft_entry entry = {.place = line->place,
                          .section = (rf_role)reader->section,
                          .in_format_1 = reader->in_format_1};
  rf_value_kind kind = rf_role_of_section(reader->section)->value;
  if (kind != RF_VALUE_NONE && !read_value(draft->report, line, kind, &entry.value)) return 0;
  rf_pattern pattern = rf_pattern_read(draft->report, line->place, &draft->macros,
                                       kind == RF_VALUE_NONE ? line->text : line->value);
  rf_draft_entry *entries = rf_arena_extend(draft->arena, draft->entries, draft->entry_count,
                                            &draft->entry_capacity, sizeof entry);
  if (!entries) return 0;
  entry.choices = pattern.choices;
  draft->entries = entries;
  entries[draft->entry_count++] = entry;
  return pattern.extent.phrases;
}

static bool check_shape(rf_report *report, const rf_pack_line *line, unsigned section) {
  if (section < SETTINGS && rf_role_of_section(section)->value == RF_VALUE_NONE) return true;
  if (!line->key.length)
    return rf_mistake(report, line->place, "a line of [%s] has the form \"%s\", unlike %q",
                      section_name(section),
                      section < SETTINGS ? "value = pattern" : "name = value", line->text);
  return line->value.length || section == SETTINGS ||
         rf_mistake(report, line->place, "%q has nothing after its \"=\"", line->key);
}

/* Returns how many phrases the line spells out. */
static uint32_t read_line(file_reader *reader) {
  rf_draft *draft = reader->draft;
  const rf_pack_line *line = &reader->line;
  if (line->section.data) {
    reader->section = read_header(draft->report, line);
  } else if (reader->section == NO_SECTION) {
    rf_mistake(draft->report, line->place, "%q stands before the first section", line->text);
    reader->section = UNKNOWN_SECTION;
  } else if (reader->section != UNKNOWN_SECTION &&
             check_shape(draft->report, line, reader->section)) {
    switch (reader->section) {
    case SETTINGS: rf_draft_read_setting(draft, line, &reader->settings_seen); break;
    case WORDING: read_template(reader); break;
    case DEFINE:
      rf_macros_define(draft->report, line->place, &draft->macros, line->key, line->value);
      break;
    default: return read_entry(reader);
    }
  }
  return 0;
}

static bool read_files(rf_draft *draft, const rf_pack_file *files, size_t count) {
  uint32_t phrases = 0;
  for (size_t i = 0; i < count; i++) {
    file_reader reader = {draft,
                          {.place.file = files[i].place.file},
                          .section = NO_SECTION,
                          .in_format_1 = files[i].format == 1};
    while (rf_pack_line_next(files[i].text, &reader.line)) {
      phrases += read_line(&reader);
      if (draft->arena->failed || draft->report->count == RF_MAX_MISTAKES) return false;
      if (phrases > RF_MAX_PACK_PHRASES)
        return rf_mistake(draft->report, reader.line.place,
                          "by this line the pack spells out more than %u phrases",
                          (unsigned)RF_MAX_PACK_PHRASES);
    }
  }
  return true;
}

/* The required roles that neither the draft nor its base has. */
static rf_roles missing_roles(const rf_draft *draft) {
  const rf_pack *base = draft->base;
  rf_roles roles = {0}, required = {0};
  for (size_t i = 0; i < draft->entry_count; i++)
    roles = rf_roles_union(roles, rf_roles_of(rf_role_table[draft->entries[i].section].role));
  for (uint32_t i = 0; base && i < base->meanings.count; i++)
    roles = rf_roles_union(roles, rf_pack_meanings(base)[i].roles);
  if (rf_roles_have(roles, RF_ROLE_NEGATION_AFTER))
    roles = rf_roles_union(roles, RF_ROLES(NEGATION));
  for (unsigned role = 0; role < RF_ROLE_COUNT; role++)
    if (rf_role_table[role].flags & RF_REQUIRED)
      required = rf_roles_union(required, rf_roles_of(role));
  return rf_roles_minus(required, roles);
}

static void check_whole(const rf_draft *draft) {
  const rf_pack *base = draft->base;
  const rf_roles missing = missing_roles(draft);
  rf_buffer names = rf_buffer_make(draft->arena);
  for (unsigned role = 0; role < RF_ROLE_COUNT; role++) {
    if (!rf_roles_have(missing, role)) continue;
    rf_buffer_add_text(&names, " [");
    rf_buffer_add_text(&names, rf_role_table[role].section);
    rf_buffer_add_char(&names, ']');
  }
  if (names.length)
    rf_mistake(draft->report, draft->place, "a whole language needs phrases under%s",
               rf_buffer_text(&names).data);

  names.length = 0;
  for (unsigned which = 0; which < RF_REQUIRED_TEMPLATES; which++) {
    if (draft->templates[which].length || (base && base->templates[which].length)) continue;
    if (names.length) rf_buffer_add_text(&names, ", ");
    rf_buffer_add_text(&names, rf_template_name((rf_template)which));
  }
  if (names.length)
    rf_mistake(draft->report, draft->place, "a whole language needs [wording] for %s",
               rf_buffer_text(&names).data);
}

bool rf_draft_read(rf_draft *draft, const rf_pack_file *files, size_t count) {
  draft->place = files[0].place;
  if (!rf_trie_start(&draft->trie, draft->arena)) return false;
  if (draft->base) rf_draft_inherit(draft);
  if (files[0].format == 1 && (!draft->base || draft->level == RF_LEVEL_BASIC))
    draft->grammar |= RF_FORMAT_1_GRAMMAR;
  if (!read_files(draft, files, count)) return false;
  if (!draft->name.length || !draft->scripts)
    rf_mistake(draft->report, draft->place, "%q is a new language, so [pack] needs its %s",
               draft->tag,
               draft->name.length ? "script"
               : draft->scripts   ? "name"
                                  : "name and script");
  if (draft->is_checked) check_whole(draft);
  if (draft->level == RF_LEVEL_BASIC && !rf_roles_any(missing_roles(draft)))
    draft->level = RF_LEVEL_FULL;
  rf_draft_spell_out(draft);
  rf_draft_add_bare_spellings(draft);
  rf_draft_mark_key_words(draft);
  rf_draft_translate(draft);
  return !draft->report->count && !draft->arena->failed;
}

void rf_pack_compile(rf_arena *arena, rf_report *report, const rf_pack_file *files, size_t count,
                     bool whole, rf_language *language) {
  rf_draft draft = {.arena = report->arena,
                    .report = report,
                    .base = rf_shipped_pack_of(language),
                    .is_checked = whole,
                    .tag = rf_str_of(language->tag)};
  if (rf_draft_read(&draft, files, count)) language->loaded = rf_draft_lay_out(&draft, arena);
}
