#include "provider/model.h"

#include "base/ascii.h"

static bool is_visible(rf_str text) {
  for (size_t i = 0; i < text.length; i++)
    if (!rf_ascii_is_visible(text.data[i])) return false;
  return true;
}

static const char *take_name(rf_model *model, rf_str text) {
  model->name = text;
  return is_visible(text) ? NULL : "a model's name must be ASCII, with no spaces";
}

const char *rf_model_set_name(rf_model *model, rf_str text) {
  if (rf_ascii_skip(&text, "gemini:")) model->provider = &rf_gemini;
  else if (rf_ascii_skip(&text, "openai:")) model->provider = &rf_openai;
  else model->provider = NULL;
  text = rf_ascii_trim(text);
  if (rf_ascii_is(text, "gemini-flash")) text = RF_STR("gemini-flash-latest");
  if (rf_ascii_is(text, "openai-4o-mini")) text = RF_STR("gpt-4o-mini");
  if (!model->provider && rf_ascii_starts(text, "gemini-")) model->provider = &rf_gemini;
  if (!model->provider && rf_ascii_starts(text, "gpt-")) model->provider = &rf_openai;
  if (!model->provider || !text.length) return "must be gemini:NAME or openai:NAME";
  return take_name(model, text);
}

const char *rf_model_set_embedder(rf_model *model, rf_str text) {
  model->provider = &rf_openai;
  rf_ascii_skip(&text, "openai:");
  return text.length ? take_name(model, text) : "must be a model's name";
}

const rf_least_thinking *rf_least_thinking_of(const rf_least_thinking *rows, rf_str model) {
  while (!rf_ascii_starts(model, rows->name_starts) ||
         !rf_str_holds(model, rf_str_of(rows->name_holds)))
    rows++;
  return rows;
}

static bool skip_scheme(rf_str *url) {
  return rf_ascii_skip(url, "http://") || rf_ascii_skip(url, "https://");
}

/* What follows the scheme and any credentials. */
static rf_str from_host(rf_str url) {
  skip_scheme(&url);
  size_t start = 0;
  for (size_t i = 0; i < url.length; i++)
    if (url.data[i] == '@') start = i + 1;
  return (rf_str){url.data + start, url.length - start};
}

/* Any other query might hold a key. */
static bool is_api_version(rf_str query) {
  if (!rf_ascii_skip(&query, "?api-version=")) return false;
  for (size_t i = 0; i < query.length; i++)
    if (!rf_ascii_is_in_word(query.data[i]) && !strchr("-._", query.data[i])) return false;
  return query.length;
}

/* Azure shows a deployment's URL with its route. */
static rf_str without_route(rf_str url) {
  static const char *const ROUTES[] = {"/chat/completions", "/embeddings"};
  for (size_t i = 0; i < RF_COUNT(ROUTES); i++) {
    size_t length = strlen(ROUTES[i]);
    if (from_host(url).length > length &&
        rf_ascii_is(rf_str_between(url, url.length - length, url.length), ROUTES[i]))
      return (rf_str){url.data, url.length - length};
  }
  return url;
}

const char *rf_model_set_base_url(rf_model *model, rf_str text) {
  if (!text.length) text = rf_str_of(model->provider->default_base_url);
  rf_str rest = text;
  if (!skip_scheme(&rest)) return "must start with http:// or https://";
  if (!is_visible(text)) return "must be ASCII, with no spaces";
  if (memchr(text.data, '#', text.length)) return "must have no # part";
  const char *mark = memchr(text.data, '?', text.length);
  model->query = rf_str_between(text, mark ? (size_t)(mark - text.data) : text.length, text.length);
  text.length -= model->query.length;
  if (model->query.length && !is_api_version(model->query))
    return "must have no ? part but ?api-version=";
  rf_str host = from_host(text);
  if (!host.length || host.data[0] == '/' || host.data[0] == ':') return "names no host";
  while (text.data[text.length - 1] == '/') text.length--;
  model->base_url = model->query.length ? without_route(text) : text;
  return NULL;
}

const char *rf_model_set_key(rf_model *model, rf_str text) {
  if (!is_visible(text)) return "must be ASCII, with no spaces or control characters";
  model->key = text;
  return NULL;
}

bool rf_model_lacks_key(const rf_model *model) {
  const rf_provider *provider = model->provider;
  return !model->key.length &&
         (!provider->may_be_keyless || rf_ascii_is(model->base_url, provider->default_base_url));
}

bool rf_model_is_on_azure(const rf_model *model) { return model->query.length; }

void rf_model_key_headers(rf_arena *arena, const rf_model *model, rf_str *headers) {
  const char *names[RF_MAX_KEY_HEADERS] = {model->provider->key_header,
                                           rf_model_is_on_azure(model) ? "api-key: " : NULL};
  for (size_t i = 0; i < RF_MAX_KEY_HEADERS && names[i] && model->key.length; i++) {
    rf_buffer header = rf_buffer_make(arena);
    rf_buffer_add_text(&header, names[i]);
    rf_buffer_add(&header, model->key);
    headers[i] = rf_buffer_text(&header);
  }
}

void rf_model_write_public_url(const rf_model *model, rf_buffer *out) {
  rf_buffer_add_text(out, rf_ascii_starts(model->base_url, "https") ? "https://" : "http://");
  rf_buffer_add(out, from_host(model->base_url));
}
