/* From a `compare` to a suggestion, through calls that are answered by hand. Nothing is sent. */
#include "wire_support.h"

#include <math.h>

#include "api/setup.h"
#include "provider/merge_patch.h"
#include "provider/vectors.h"

#define MENU "'ask':{'options':['Billing',{'label':'Delivery','examples':['Parcels']}]}"
#define UNSURE "{'reply':'purple elephants'," MENU "}"
#define ITEM(index, embedding) "{'index':" #index ",'embedding':" embedding "}"
#define DATA(first, second, third, fourth) "{'data':[" first "," second "," third "," fourth "]}"
#define SOUND_WITH(last) DATA(ITEM(0, "[3,4]"), ITEM(1, "[4,-3]"), ITEM(2, "[0,-1]"), last)

static struct { size_t calls, fail_at, live; } heap;

static void *allocate(void *context, size_t size) {
  (void)context;
  if (++heap.calls == heap.fail_at) return NULL;
  heap.live++;
  return malloc(size);
}

static void release(void *context, void *memory) {
  (void)context;
  heap.live--;
  free(memory);
}

static replyfit_engine *engine;
static replyfit_caller *caller;
static replyfit_decision *decision;

static int finish(void **state) {
  replyfit_decision_delete(decision);
  replyfit_caller_delete(caller);
  replyfit_engine_delete(engine);
  decision = NULL, caller = NULL, engine = NULL;
  assert_int_equal(heap.live, 0);
  return close_arena(state);
}

static int begin(void **state) {
  replyfit_setup *setup = replyfit_setup_new_with_allocator(allocate, release, NULL);
  setup->arena.allocator.piecemeal = true;
  replyfit_setup_set_variable(setup, "REPLYFIT_EMBEDDING_MODEL", "tiny");
  replyfit_setup_set_variable(setup, "REPLYFIT_EMBEDDING_BASE_URL", "http://127.0.0.1:1/v1");
  replyfit_setup_set_variable(setup, "REPLYFIT_EMBEDDING_EXTRA_BODY", "{\"dimensions\":2}");
  replyfit_setup_set_variable(setup, "OPENAI_API_KEY", "for-openai-alone");
  assert_int_equal(replyfit_engine_new(setup, &engine), REPLYFIT_OK);
  replyfit_setup_delete(setup);
  caller = replyfit_caller_new(engine);
  return open_arena(state);
}

static replyfit_status decide(const char *request) {
  rf_str json = quoted(request);
  replyfit_decision_delete(decision);
  return replyfit_decide_json(engine, json.data, json.length, &decision);
}

static const char *field(replyfit_decision_text which) {
  return replyfit_decision_get(decision, which, NULL);
}

/* Returns false if memory ran out. */
static bool answer_with(const char *body) {
  replyfit_call *call = NULL;
  rf_str json = quoted(body);
  bool well = decide(UNSURE) == REPLYFIT_OK &&
              replyfit_call_new(engine, decision, &call) == REPLYFIT_OK &&
              replyfit_call_read(call, 200, json.data, json.length) == REPLYFIT_OK &&
              replyfit_call_apply(call, decision) == REPLYFIT_OK;
  replyfit_call_delete(call);
  return well;
}

TEST(the_call_has_the_reply_and_then_each_text) {
  replyfit_call *call;
  decide(UNSURE);
  assert_text(quoted("{'reply':'purple elephants','options':{'Billing':['Billing'],"
                     "'Delivery':['Delivery','Parcels']}}"),
              field(REPLYFIT_DECISION_COMPARE));
  replyfit_call_new(engine, decision, &call);
  assert_string_equal(replyfit_call_url(call), "http://127.0.0.1:1/v1/embeddings");
  assert_null(replyfit_call_header(call, 1));
  assert_text(quoted("{'model':'tiny','input':['purple elephants','Billing','Delivery','Parcels'],"
                     "'encoding_format':'base64','dimensions':2}"),
              replyfit_call_body(call, NULL));
  replyfit_call_apply(call, decision);
  assert_string_equal(field(REPLYFIT_DECISION_MODEL_ERROR), "not_sent");
  replyfit_call_delete(call);
}

TEST(an_option_counts_by_its_closest_text) {
  static const char *const BODIES[] = {
      SOUND_WITH(ITEM(3, "[0,2e30]")),
      SOUND_WITH("{'embedding':'AAAAAAAAgD8='}"),
      DATA(ITEM(3, "[0,1e-30]"), ITEM(2, "[0,-1]"), ITEM(1, "[4,-3]"), ITEM(0, "[3,4]")),
  };
  for (size_t i = 0; i < RF_COUNT(BODIES); i++) {
    assert_true(answer_with(BODIES[i]));
    assert_string_equal(field(REPLYFIT_DECISION_SUGGESTED), "Delivery");
    assert_true(replyfit_decision_confidence(decision) == 0.8);
  }
}

TEST(an_unsound_answer_leaves_the_rules_decision) {
  static const char *const CASES[][2] = {
      {"<html>", "not JSON"},
      {"{'data':[]}", "empty_answer"},
      {"{'data':[" ITEM(0, "[1,0]") "]}", "one vector for each"},
      {SOUND_WITH(ITEM(2, "[0,1]")), "one vector for each"},
      {SOUND_WITH(ITEM(-1, "[0,1]")), "one vector for each"},
      {SOUND_WITH(ITEM(3, "[0,1]") "," ITEM(4, "[0,1]")), "one vector for each"},
      {SOUND_WITH(ITEM(3, "[0,1,0]")), "one size"},
      {SOUND_WITH(ITEM(3, "[0,null]")), "one size"},
      {SOUND_WITH(ITEM(3, "[0,1e99]")), "one size"},
      {SOUND_WITH(ITEM(3, "'AAAAAAAAgD'")), "one size"},
      {SOUND_WITH(ITEM(3, "'AAAA!AAAgD8='")), "one size"},
      {SOUND_WITH(ITEM(3, "[0,0]")), "zero or not finite"},
      {SOUND_WITH(ITEM(3, "'AAAAAAAAwH8='")), "zero or not finite"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    assert_true(answer_with(CASES[i][0]));
    assert_string_equal(field(REPLYFIT_DECISION_REASON), "no_match");
    assert_holds(field(REPLYFIT_DECISION_MODEL_ERROR), CASES[i][1]);
  }
}

/* A host's own model, to which only "Topic 77" is like the reply. Returns the texts it embedded, or
 * 0 if memory ran out. */
static size_t embed_in_process(const char *request, size_t dimensions) {
  enum { MOST_DIMENSIONS = 3 };
  size_t total = 0;
  replyfit_status status = decide(request);
  while (status == REPLYFIT_OK) {
    replyfit_call *call;
    status = replyfit_caller_next_embedding(caller, decision, &call);
    if (!call) break;
    float values[RF_MAX_EMBEDDED_TEXTS * MOST_DIMENSIONS] = {0};
    size_t count = 0;
    for (const char *text; (text = replyfit_call_input(call, count, NULL)); count++)
      values[count * dimensions + (text[0] == 'p' || strcmp(text, "Topic 77") == 0)] = 2;
    assert_true(replyfit_caller_admit(caller, call, 0));
    status = replyfit_call_read_vectors(call, values, count, dimensions);
    replyfit_caller_record(caller, call, 0, 0);
    if (status == REPLYFIT_OK) status = replyfit_call_apply(call, decision);
    replyfit_call_delete(call);
    total += count;
  }
  return status == REPLYFIT_OK ? total : 0;
}

static const char *long_menu(size_t count) {
  return repeated("{'reply':'purple elephants','trace':true,'ask':{'options':[", "'Topic #',",
                  count, "'Other']}}");
}

TEST(a_long_menu_is_embedded_in_batches_and_once) {
  static const size_t TURNS[][2] = {{2, 152}, {2, 1}, {3, 152}, {3, 1}}; /* dimensions, texts */
  for (size_t i = 0; i < RF_COUNT(TURNS); i++) {
    assert_int_equal(embed_in_process(long_menu(150), TURNS[i][0]), TURNS[i][1]);
    assert_string_equal(field(REPLYFIT_DECISION_SUGGESTED), "Topic 77");
    assert_holds(replyfit_decision_json(decision, NULL), "\"score\":0,\"similarity\":1,");
  }
}

TEST(each_allocation_may_fail) {
  for (heap.fail_at = 1;; heap.fail_at++) {
    heap.calls = 0;
    bool well = answer_with(SOUND_WITH(ITEM(3, "[0,1]")));
    assert_true(well == (heap.calls < heap.fail_at));
    if (well) break;
  }
  const char *menu = long_menu(78);
  for (size_t fail_at = 1; heap.calls >= heap.fail_at || fail_at == 1; fail_at += 7) {
    heap.calls = 0;
    heap.fail_at = fail_at;
    /* The cache does without what it cannot have. */
    if (embed_in_process(menu, 2))
      assert_string_equal(field(REPLYFIT_DECISION_SUGGESTED), "Topic 77");
  }
  heap.fail_at = 0;
}

TEST(a_decision_can_be_revised) {
  rf_str similarities = quoted("{'Billing':0.1,'Delivery':0.2}");
  rf_str verdict = quoted("{'intent':'select','choiceId':'Billing','confidence':0.9}");
  decide("{'reply':'purple elephants','config':{'classifier':true}," MENU "}");
  assert_int_equal(replyfit_decision_revise(decision, REPLYFIT_REQUEST_REPLY, "1", 1),
                   REPLYFIT_INVALID_REQUEST);
  replyfit_decision_revise(decision, REPLYFIT_REQUEST_SIMILARITIES, similarities.data,
                           similarities.length);
  assert_null(field(REPLYFIT_DECISION_COMPARE));
  assert_non_null(field(REPLYFIT_DECISION_CONSULT_USER));
  replyfit_decision_revise(decision, REPLYFIT_REQUEST_VERDICT, verdict.data, verdict.length);
  assert_string_equal(field(REPLYFIT_DECISION_SUGGESTED), "Billing");
}

TEST(the_typed_api_has_topics_examples_and_similarities) {
  replyfit_request *request = replyfit_request_new(engine);
  replyfit_request_add_option(request, "r", "Refunds");
  replyfit_request_set_text(request, REPLYFIT_OPTION_EXAMPLE, "money back");
  replyfit_request_add_option(request, "d", "Delivery");
  replyfit_request_set_flag(request, REPLYFIT_ASK_TOPICS, true);
  replyfit_request_set_text(request, REPLYFIT_REQUEST_REPLY, "where is my parcel?");
  replyfit_decide(engine, request, &decision);
  assert_holds(field(REPLYFIT_DECISION_COMPARE), "\"money back\"],\"d\":[\"Delivery\"]}");
  static const char *const CASES[][2] = {{"{\"r\":0,\"d\":0.7}", "similar"},
                                         {"{\"r\":0,\"d\":0.7,\"d\":0.7}", "side_question"},
                                         {"{\"r\":0,\"d\":NaN}", "side_question"}};
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    replyfit_decision_delete(decision);
    replyfit_request_set_text(request, REPLYFIT_REQUEST_SIMILARITIES, CASES[i][0]);
    assert_int_equal(replyfit_decide(engine, request, &decision), REPLYFIT_OK);
    assert_string_equal(field(REPLYFIT_DECISION_REASON), CASES[i][1]);
  }
  replyfit_request_delete(request);
}

TEST(the_cache_drops_the_least_recently_used) {
  enum { DIMENSIONS = 384, BOUND = 1024 * 1024, TEXTS = 2000 };
  static const float VALUES[DIMENSIONS] = {1};
  rf_vector_cache cache = {.allocator = {allocate, release, NULL, false}, .most_bytes = BOUND};
  rf_vector_cache_keep(&cache, RF_STR("in use"), (rf_vector){VALUES, DIMENSIONS});
  char text[16];
  for (int i = 0; i < TEXTS; i++) {
    snprintf(text, sizeof text, "%d", i);
    rf_vector_cache_keep(&cache, rf_str_of(text), (rf_vector){VALUES, DIMENSIONS});
    assert_true(rf_vector_cache_find(&cache, RF_STR("in use")).values[0] == 1);
    assert_in_range(cache.bytes, 1, BOUND);
  }
  assert_true(cache.bytes > BOUND - 2 * sizeof VALUES);
  assert_non_null(rf_vector_cache_find(&cache, rf_str_of(text)).values);
  assert_null(rf_vector_cache_find(&cache, RF_STR("0")).values);
  rf_vector_cache_free(&cache);
}

TEST(a_normalised_vector_has_length_one) {
  float *values = RF_NEW(&test_arena, float, RF_MAX_DIMENSIONS);
  for (size_t dimensions = 1; dimensions <= RF_MAX_DIMENSIONS; dimensions *= 2) {
    for (size_t i = 0; i < dimensions; i++) values[i] = -1000.0F + (float)random_below(10);
    assert_true(rf_normalise(values, dimensions));
    rf_vector vector = {values, dimensions};
    assert_true(fabsf(rf_cosine(vector, vector) - 1) < 1e-6);
  }
}

TEST(a_patch_adds_replaces_and_removes) {
  static const char *const CASES[][3] = {
      {"{'a':1,'b':2}", "{}", "{'a':1,'b':2}"},
      {"{'a':1,'b':2}", "{'a':null,'c':[null],'d':null}", "{'b':2,'c':[null]}"},
      {"{'a':{'b':1,'c':2}}", "{'a':{'b':3}}", "{'a':{'c':2,'b':3}}"},
      {"{'a':[1]}", "{'a':{'b':null,'c':'d'}}", "{'a':{'c':'d'}}"},
  };
  for (size_t i = 0; i < RF_COUNT(CASES); i++) {
    rf_buffer out = rf_buffer_make(&test_arena);
    rf_merge_patch(&out, rf_json_open(&test_arena, quoted(CASES[i][0])),
                   rf_json_open(&test_arena, quoted(CASES[i][1])));
    assert_text(rf_buffer_text(&out), quoted(CASES[i][2]).data);
  }
}

#define WITH_ENGINE(test) cmocka_unit_test_setup_teardown(test, begin, finish)

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ENGINE(the_call_has_the_reply_and_then_each_text),
      WITH_ENGINE(an_option_counts_by_its_closest_text),
      WITH_ENGINE(an_unsound_answer_leaves_the_rules_decision),
      WITH_ENGINE(a_long_menu_is_embedded_in_batches_and_once),
      WITH_ENGINE(each_allocation_may_fail),
      WITH_ENGINE(a_decision_can_be_revised),
      WITH_ENGINE(the_typed_api_has_topics_examples_and_similarities),
      WITH_ENGINE(the_cache_drops_the_least_recently_used),
      WITH_ARENA(a_normalised_vector_has_length_one),
      WITH_ARENA(a_patch_adds_replaces_and_removes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
