#include "provider/model.h"

#include "base/ascii.h"

static bool is_visible(rf_str text) {
  for (size_t i = 0; i < text.length; i++)
    if (!rf_ascii_is_visible(text.data[i])) return false;
  return true;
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
  model->name = text;
  return is_visible(text) ? NULL : "a model's name must be ASCII, with no spaces";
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

const char *rf_model_set_base_url(rf_model *model, rf_str text) {
  if (!text.length) text = rf_str_of(model->provider->default_base_url);
  rf_str rest = text;
  if (!skip_scheme(&rest)) return "must start with http:// or https://";
  if (!is_visible(text)) return "must be ASCII, with no spaces";
  if (memchr(text.data, '?', text.length) || memchr(text.data, '#', text.length))
    return "must have no ? or # part";
  rf_str host = from_host(text);
  if (!host.length || host.data[0] == '/' || host.data[0] == ':') return "names no host";
  while (text.data[text.length - 1] == '/') text.length--;
  model->base_url = text;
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

void rf_model_write_public_url(const rf_model *model, rf_buffer *out) {
  rf_buffer_add_text(out, rf_ascii_starts(model->base_url, "https") ? "https://" : "http://");
  rf_buffer_add(out, from_host(model->base_url));
}
