#include "provider/rest.h"

#include "base/ascii.h"
#include "value/calendar.h"

/* With no hint, the rest doubles with each further failure. */
enum {
  FAILURES_BEFORE_REST = 3,
  FIRST_REST_MS = 5 * 1000,
  LONGEST_REST_MS = 60 * 1000,
  LONGEST_HINTED_REST_MS = 60 * 60 * 1000,
};

static void offer(rf_retry_hint *hint, rf_hint_kind kind, int64_t ms) {
  if (kind > hint->kind) *hint = (rf_retry_hint){kind, ms};
}

/* "2" or "1.5", in thousandths. */
static bool read_decimal(rf_str text, int64_t *thousandths) {
  uint32_t whole;
  if (!rf_ascii_skip_number(&text, &whole)) return false;
  *thousandths = (int64_t)whole * 1000;
  if (text.length && !rf_ascii_skip(&text, ".")) return false;
  int64_t place = 100;
  for (size_t i = 0; i < text.length; i++, place /= 10) {
    if (!rf_ascii_is_digit(text.data[i])) return false;
    *thousandths += (text.data[i] - '0') * place;
  }
  return true;
}

static bool skip_month(rf_str *text, uint8_t *month) {
  static const char *const MONTHS[] = {" jan ", " feb ", " mar ", " apr ", " may ", " jun ",
                                       " jul ", " aug ", " sep ", " oct ", " nov ", " dec "};
  for (*month = 1; *month <= RF_COUNT(MONTHS); ++*month)
    if (rf_ascii_skip(text, MONTHS[*month - 1])) return true;
  return false;
}

/* "Sun, 06 Nov 1994 08:49:37 GMT" */
static bool read_date(rf_str text, int64_t *unix_seconds) {
  const size_t weekday = strlen("Sun, ");
  if (text.length != strlen("Sun, 06 Nov 1994 08:49:37 GMT")) return false;
  text = (rf_str){text.data + weekday, text.length - weekday};
  uint8_t month;
  uint32_t day, year, hour, minute, second;
  if (!(rf_ascii_skip_number(&text, &day) && skip_month(&text, &month) &&
        rf_ascii_skip_number(&text, &year) && rf_ascii_skip(&text, " ") &&
        rf_ascii_skip_number(&text, &hour) && rf_ascii_skip(&text, ":") &&
        rf_ascii_skip_number(&text, &minute) && rf_ascii_skip(&text, ":") &&
        rf_ascii_skip_number(&text, &second) && rf_ascii_is(text, " gmt")) ||
      year > 9999)
    return false;
  int64_t days = rf_day_number((rf_date){.year = (int16_t)year, .month = month, .day = 1});
  *unix_seconds = (((days + day - 1) * 24 + hour) * 60 + minute) * 60 + second;
  return true;
}

void rf_hint_read_seconds(rf_retry_hint *hint, rf_str seconds) {
  int64_t ms;
  if (read_decimal(seconds, &ms)) offer(hint, RF_HINT_SECONDS, ms);
}

void rf_hint_read_header(rf_retry_hint *hint, rf_str name, rf_str value) {
  int64_t number;
  value = rf_ascii_trim(value);
  if (rf_ascii_is(name, "retry-after-ms") && read_decimal(value, &number))
    offer(hint, RF_HINT_MILLISECONDS, number / 1000);
  if (!rf_ascii_is(name, "retry-after")) return;
  if (read_date(value, &number)) offer(hint, RF_HINT_DATE, number * 1000);
  else rf_hint_read_seconds(hint, value);
}

static int64_t hinted_ms(rf_retry_hint hint, int64_t unix_seconds) {
  if (hint.kind != RF_HINT_DATE) return hint.ms;
  bool is_ahead = unix_seconds >= 0 && unix_seconds < hint.ms / 1000;
  return is_ahead ? hint.ms - unix_seconds * 1000 : 0;
}

uint32_t rf_rest_ms(rf_retry_hint hint, bool is_rate_limited, unsigned failures,
                    int64_t unix_seconds) {
  int64_t hinted = hinted_ms(hint, unix_seconds);
  if (hinted > 0)
    return hinted < LONGEST_HINTED_REST_MS ? (uint32_t)hinted : LONGEST_HINTED_REST_MS;
  /* A hint to come straight back is believed until it has been wrong a few times. */
  bool rests_at_once = is_rate_limited && hint.kind == RF_HINT_NONE;
  if (failures < FAILURES_BEFORE_REST && !rests_at_once) return 0;
  uint32_t rest = FIRST_REST_MS;
  for (; failures > FAILURES_BEFORE_REST && rest < LONGEST_REST_MS; failures--) rest *= 2;
  return rest < LONGEST_REST_MS ? rest : LONGEST_REST_MS;
}

/* After a rest one call goes alone, so that a provider that is still down delays only that one. */
bool rf_health_admits(rf_health *health, int64_t now, uint32_t timeout_ms) {
  if (!health->is_rested) return true;
  if (now < health->resting_until || now < health->probing_until) return false;
  health->probing_until = now + timeout_ms;
  return true;
}

void rf_health_record(rf_health *health, int64_t now, const char *failure, uint32_t rest_ms) {
  /* Calls that were already out when a rest began neither shorten nor lengthen it. */
  if (health->is_rested && now < health->resting_until) return;
  unsigned failures = failure ? health->failures + 1 : 0;
  *health = (rf_health){failures, failure && rest_ms, now + rest_ms, now, "resting: after "};
  size_t at = strlen(health->refusal);
  while (failure && *failure && *failure != ':' && at + 1 < sizeof health->refusal)
    health->refusal[at++] = *failure++;
}
