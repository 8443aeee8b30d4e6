#include "wire/ask.h"

#include "base/tuning.h"
#include "wire/options.h"
#include "json/scan.h"

/* Bytes of JSON around the text, in the ask and in `state` together, as written by a host that
 * puts a space after each comma and colon. An option's share includes its place in state's lists.
 */
enum {
  AROUND_TEXT = 8,
  AROUND_OPTION = 64,
  AROUND_EXTRAS = 64,
  AROUND_ATTRIBUTES = 64,
  AROUND_ATTRIBUTE = 20,
  REST_OF_REQUEST = 128 * 1024, /* the longest reply, all escaped, and the other fields */
  LONGEST_ESCAPE = 6,
};

typedef struct ask_size {
  size_t text, around;
  bool exact;     /* whether to count `escaped`, which takes a look at every byte */
  size_t escaped; /* the text in JSON that is all ASCII */
} ask_size;

static size_t escaped_length(rf_str text) {
  size_t length = 0;
  size_t i = 0;
  for (; text.length - i >= RF_WORD_BYTES; i += RF_WORD_BYTES, length += RF_WORD_BYTES) {
    uint64_t word = rf_word_at(text.data + i);
    if (rf_mark_syntax(word) | ((word | (word + RF_EACH_BYTE(1))) & RF_EACH_BYTE(0x80))) break;
  }
  for (; i < text.length; i++) {
    unsigned char byte = (unsigned char)text.data[i];
    if (byte >= 0x80)
      length += byte >= 0xF0 ? 2 * LONGEST_ESCAPE : byte >= 0xC0 ? LONGEST_ESCAPE : 0;
    else if (byte == '"' || byte == '\\' || byte == '\n' || byte == '\r' || byte == '\t')
      length += 2;
    else length += byte < ' ' || byte == 0x7F ? LONGEST_ESCAPE : 1;
  }
  return length;
}

static inline void add_text(ask_size *size, rf_str text) {
  size->text += text.length;
  if (size->exact) size->escaped += escaped_length(text);
}

static inline void add_texts(ask_size *size, const rf_str *texts, size_t count) {
  size->around += count * AROUND_TEXT;
  for (size_t i = 0; i < count; i++) add_text(size, texts[i]);
}

static void add_attributes(ask_size *size, const rf_option *option) {
  size->around += AROUND_ATTRIBUTES + (size_t)option->attribute_count * AROUND_ATTRIBUTE;
  for (size_t i = 0; i < option->attribute_count; i++) {
    add_text(size, option->attributes[i].name);
    add_text(size, option->attributes[i].text);
  }
}

static inline ask_size measure(const rf_ask *ask, bool exact) {
  ask_size size = {.around = REST_OF_REQUEST, .exact = exact};
  add_text(&size, ask->id);
  add_text(&size, ask->prompt);
  add_text(&size, ask->context);
  add_text(&size, ask->duration);
  add_text(&size, ask->examples);
  add_texts(&size, ask->explain, ask->explain_count);
  for (size_t i = 0; i < ask->options.count; i++) {
    const rf_option *option = &ask->options.items[i];
    size.around += AROUND_OPTION;
    if (option->description.data || option->alias_count || option->risky)
      size.around += AROUND_EXTRAS;
    if (option->recommended) size.around += AROUND_EXTRAS;
    if (option->id.data != option->label.data) add_text(&size, option->id);
    add_text(&size, option->label);
    add_text(&size, option->description);
    add_texts(&size, option->aliases, option->alias_count);
    if (option->attribute_count) add_attributes(&size, option);
    if (option->example_count) size.around += AROUND_EXTRAS;
    add_texts(&size, option->examples, option->example_count);
  }
  return size;
}

const char *rf_ask_excess(const rf_ask *ask) {
  ask_size size = measure(ask, false);
  if (size.text > RF_MAX_ASK_BYTES) return "holds more than 512 KiB of text";
  if (size.around + 2 * LONGEST_ESCAPE * size.text <= REPLYFIT_MAX_REQUEST_BYTES ||
      size.around + 2 * measure(ask, true).escaped <= REPLYFIT_MAX_REQUEST_BYTES)
    return NULL;
  return "has too many texts or escapes to fit in a request of 4 MiB beside its state";
}

static bool read_kind(rf_wire *wire, rf_ask *ask) {
  rf_str name = {0};
  rf_json_string(&wire->json, &name);
  for (unsigned kind = RF_ASK_CHOICE; kind < RF_ASK_KIND_COUNT; kind++)
    if (rf_str_equal(name, rf_str_of(rf_ask_kind_name((rf_ask_kind)kind))))
      ask->kind = (rf_ask_kind)kind;
  return ask->kind != RF_ASK_NONE ||
         rf_wire_invalid(wire, "must be \"choice\", \"consent\" or \"approval\"");
}

static bool read_said(rf_wire *wire, rf_str *said) {
  return rf_wire_text(wire, said) &&
         (said->length <= RF_MAX_SAID_BYTES || rf_wire_too_large(wire, "is longer than 64 KiB"));
}

bool rf_expires_read(rf_wire *wire, rf_ask *ask) {
  return (rf_json_string(&wire->json, &ask->expires) && rf_now_read(ask->expires).given) ||
         rf_wire_invalid(wire, "must be a time in RFC 3339, such as \"2027-01-06T12:00:00Z\"");
}

static bool read_numbered(rf_wire *wire, rf_ask *ask) {
  bool numbered;
  if (!rf_wire_flag(wire, &numbered)) return false;
  ask->numbered = numbered ? RF_NUMBERED_YES : RF_NUMBERED_NO;
  return true;
}

static bool read_explain(rf_wire *wire, rf_ask *ask) {
  if (rf_json_peek(&wire->json) == RF_JSON_ARRAY)
    return rf_wire_texts(wire, &ask->explain, &ask->explain_count);
  rf_str *text = RF_NEW(wire->json.arena, rf_str, 1);
  ask->explain = text;
  ask->explain_count = 1;
  return (text && rf_json_string(&wire->json, text)) ||
         rf_wire_invalid(wire, "must be a string or an array of strings");
}

enum {
  KIND,
  PROMPT,
  OPTIONS,
  ID,
  MULTI,
  NUMBERED,
  LETTERED,
  SPOKEN,
  FIXED_ORDER,
  REQUIRED,
  RISKY,
  EXPLAIN,
  DURATION,
  EXAMPLES,
  SAID,
  EXPIRES,
  REMEMBER,
  TOPICS,
  META
};

static const rf_str KEYS[] = {
    [KIND] = RF_KEY("kind"),
    [PROMPT] = RF_KEY("prompt"),
    [OPTIONS] = RF_KEY("options"),
    [ID] = RF_KEY("id"),
    [MULTI] = RF_KEY("multi"),
    [NUMBERED] = RF_KEY("numbered"),
    [LETTERED] = RF_KEY("lettered"),
    [SPOKEN] = RF_KEY("spoken"),
    [FIXED_ORDER] = RF_KEY("fixed_order"),
    [REQUIRED] = RF_KEY("required"),
    [RISKY] = RF_KEY("risky"),
    [EXPLAIN] = RF_KEY("explain"),
    [DURATION] = RF_KEY("duration"),
    [EXAMPLES] = RF_KEY("examples"),
    [SAID] = RF_KEY("said"),
    [EXPIRES] = RF_KEY("expires"),
    [REMEMBER] = RF_KEY("remember"),
    [TOPICS] = RF_KEY("topics"),
    [META] = RF_KEY("meta"),
};

typedef struct ask_fields {
  rf_ask *ask;
  rf_str *said;
  bool has_options;
} ask_fields;

static bool read_field(rf_wire *wire, unsigned key, void *target) {
  ask_fields *fields = target;
  rf_ask *ask = fields->ask;
  switch (key) {
  case KIND: return read_kind(wire, ask);
  case PROMPT: return rf_wire_text(wire, &ask->prompt);
  case OPTIONS:
    fields->has_options = true;
    return rf_options_read(wire, rf_option_read_object, wire->option_names, &ask->options);
  case ID: return rf_wire_name(wire, &ask->id);
  case MULTI: return rf_wire_flag(wire, &ask->multi);
  case NUMBERED: return read_numbered(wire, ask);
  case LETTERED: return rf_wire_flag(wire, &ask->lettered);
  case SPOKEN: return rf_wire_flag(wire, &ask->spoken);
  case FIXED_ORDER: return rf_wire_flag(wire, &ask->fixed_order);
  case REQUIRED: return rf_wire_flag(wire, &ask->required);
  case RISKY: return rf_wire_flag(wire, &ask->risky);
  case EXPLAIN: return read_explain(wire, ask);
  case DURATION: return rf_wire_text(wire, &ask->duration);
  case EXAMPLES: return rf_wire_text(wire, &ask->examples);
  case SAID: return read_said(wire, fields->said);
  case EXPIRES: return rf_expires_read(wire, ask);
  case REMEMBER: return rf_wire_flag(wire, &ask->remember);
  case TOPICS: return rf_wire_flag(wire, &ask->topics);
  default: return rf_wire_skip(wire);
  }
}

static bool check_kind(rf_wire *wire, rf_ask *ask, bool has_options) {
  /* An empty list, as from a search that found nothing, must not turn into a yes/no question. */
  if (ask->kind == RF_ASK_NONE) ask->kind = has_options ? RF_ASK_CHOICE : RF_ASK_CONSENT;
  if (ask->kind == RF_ASK_CONSENT)
    return !ask->options.count || rf_wire_invalid_key(wire, "options", "consent takes no options");
  if (ask->options.count == 0)
    return rf_wire_invalid_key(wire, "options",
                               ask->kind == RF_ASK_CHOICE ? "a choice needs at least one option"
                                                          : "an approval needs at least one call");
  if (ask->kind == RF_ASK_CHOICE)
    return !ask->risky || rf_wire_invalid_key(
                              wire, "risky", "is for consent; in a choice, mark each risky option");
  if (ask->risky) rf_mark_risky(wire->json.arena, ask);
  return ask->id.data || rf_wire_invalid_key(wire, "id", "is missing; an approval must have one");
}

bool rf_ask_read(rf_wire *wire, rf_ask *ask, rf_str *said) {
  static const rf_shape SHAPE = {KEYS, RF_COUNT(KEYS), false, read_field, 0};
  ask_fields fields = {ask, said, false};
  if (!rf_wire_object(wire, &SHAPE, &fields)) return false;
  if (said->data && (ask->kind != RF_ASK_NONE || ask->prompt.data || fields.has_options))
    return rf_wire_invalid_key(wire, "said",
                               "stands in place of kind, prompt and options; give it or them");
  if (!said->data && !check_kind(wire, ask, fields.has_options)) return false;
  ask->fixed_order |= rf_has_fixed_places(ask);
  const char *excess = rf_ask_excess(ask);
  return !excess || rf_wire_too_large(wire, excess);
}
