/* The public API, with an allocator that counts and fails. One block serves most of a decision, so
 * the arenas are made piecemeal: each use of one is then an allocation that can fail. */
#include "wire_support.h"

#include "../support/invariants.h"
#include "../support/scenario_files.h"
#include "../support/tape.h"
#include "api/setup.h"

static struct { size_t calls, fail_at, live, bytes; } heap;

static void *allocate(void *context, size_t size) {
  assert_ptr_equal(context, &heap);
  if (++heap.calls == heap.fail_at) return NULL;
  heap.live++;
  heap.bytes += size;
  return malloc(size);
}

static void release(void *context, void *memory) {
  assert_ptr_equal(context, &heap);
  heap.live--;
  free(memory);
}

static bool went_well(replyfit_status status) {
  if (status != REPLYFIT_OK) assert_int_equal(status, REPLYFIT_OUT_OF_MEMORY);
  return status == REPLYFIT_OK;
}

/* The calls are built and answered by hand; nothing is sent. */
static replyfit_engine *new_engine(bool piecemeal) {
  static const char CONFIG[] = "{\"templates\":{\"which\":\"Which?\"},\"auto_execute\":true}";
  static const char PACK[] = "[pack]\nformat = 1\ntag = en\n[yes]\n(aye|arr) [matey]\n";
  static const char *const VARIABLES[][2] = {{"CLARIFICATION_CLASSIFIER_MODEL", "openai:small"},
                                             {"ANSWER_MODEL", "openai:large"},
                                             {"OPENAI_BASE_URL", "http://127.0.0.1:1/v1"},
                                             {"OPENAI_API_KEY", "test-key"}};
  replyfit_engine *engine = NULL;
  replyfit_setup *setup = replyfit_setup_new_with_allocator(allocate, release, &heap);
  if (setup) setup->arena.allocator.piecemeal = setup->scratch.allocator.piecemeal = piecemeal;
  bool well = setup && went_well(replyfit_setup_read_config(setup, "c", CONFIG, strlen(CONFIG))) &&
              went_well(replyfit_setup_set(setup, "max_attempts", "3")) &&
              went_well(replyfit_setup_add_pack(setup, "p", PACK, strlen(PACK)));
  for (size_t i = 0; well && i < RF_COUNT(VARIABLES); i++)
    well = went_well(replyfit_setup_set_variable(setup, VARIABLES[i][0], VARIABLES[i][1]));
  if (well && !went_well(replyfit_engine_new(setup, &engine))) assert_null(engine);
  replyfit_setup_delete(setup);
  return engine;
}

static const char *json_of(const replyfit_decision *decision) {
  return c_string(rf_str_of(replyfit_decision_json(decision, NULL)));
}

static bool call_model(const replyfit_engine *engine, replyfit_decision *decision,
                       const char *content) {
  rf_str body = quoted(
      repeated("{'choices':[{'finish_reason':'stop','message':{'content':'", content, 1, "'}}]}"));
  const char *before = json_of(decision);
  replyfit_call *call = NULL;
  bool well = went_well(replyfit_call_new(engine, decision, &call));
  assert_true(well == (call != NULL));
  well = well && went_well(replyfit_call_read(call, 200, body.data, body.length)) &&
         went_well(replyfit_call_apply(call, decision));
  if (!well) assert_string_equal(json_of(decision), before);
  replyfit_call_delete(call);
  return well;
}

/* The decision after both models have been heard, or NULL if memory ran out. */
static const char *converse(const replyfit_engine *engine, const char *long_text) {
  replyfit_request *request = replyfit_request_new(engine);
  if (!request) return NULL;
  replyfit_request_add_option(request, "c", "Calendar");
  replyfit_request_add_option(request, "b", "Bookmarks");
  replyfit_request_add_text_attribute(request, "colour", "blue");
  replyfit_request_add_number_attribute(request, "size", 1.5);
  replyfit_request_add_flag_attribute(request, "shared", true);
  replyfit_request_set_text(request, REPLYFIT_REQUEST_NOW, "2027-01-04T09:00:00+00:00");
  replyfit_request_set_text(request, REPLYFIT_ASK_EXAMPLES, long_text);
  replyfit_request_set_text(request, REPLYFIT_REQUEST_ID, "[1]");
  replyfit_request_set_text(request, REPLYFIT_REQUEST_REPLY, "my saved web pages");
  replyfit_request_set_flag(request, REPLYFIT_REQUEST_ANSWER, true);
  replyfit_decision *decision = NULL;
  bool well = went_well(replyfit_decide(engine, request, &decision));
  assert_true(well == (decision != NULL));
  replyfit_request_delete(request);
  well = well &&
         call_model(engine, decision,
                    "{\\'intent\\':\\'select\\',\\'choiceId\\':\\'b\\',\\'confidence\\':0.9}") &&
         call_model(engine, decision, long_text);
  const char *json = well ? json_of(decision) : NULL;
  replyfit_decision_delete(decision);
  return json;
}

TEST(each_allocation_of_a_whole_run_may_fail) {
  const char *long_text = repeated("", "text ", 12000, "");
  const char *expected = NULL;
  for (heap.fail_at = 0;; heap.fail_at++) {
    heap.calls = 0;
    replyfit_engine *engine = new_engine(true);
    const char *json = engine ? converse(engine, long_text) : NULL;
    replyfit_engine_delete(engine);
    assert_int_equal(heap.live, 0);
    if (heap.fail_at == 0) expected = json;
    assert_holds(expected, "\"answer\":\"text text");
    if (heap.fail_at > heap.calls) break;
    if (heap.fail_at && json) fail_msg("allocation %zu failed unnoticed", heap.fail_at);
  }
  assert_true(heap.fail_at > 100);
}

static replyfit_engine *new_steady_engine(bool piecemeal) {
  heap.fail_at = 0;
  return new_engine(piecemeal);
}

static replyfit_decision *fail_each_allocation(void *engine, rf_str request) {
  size_t live = heap.live;
  for (heap.fail_at = 1;; heap.fail_at++) {
    replyfit_decision *decision;
    heap.calls = 0;
    replyfit_status status = replyfit_decide_json(engine, request.data, request.length, &decision);
    if (heap.calls < heap.fail_at) {
      const char *rule = broken_rule(decision);
      if (rule) fail_msg("%s breaks %s", request.data, rule);
      assert_true(heap.calls > 2);
      return decision;
    }
    if (status != REPLYFIT_OUT_OF_MEMORY || decision || heap.live != live)
      fail_msg("allocation %zu of %s", heap.fail_at, request.data);
  }
}

TEST(each_allocation_of_each_scenario_may_fail) {
  replyfit_engine *engine = new_steady_engine(true);
  glob_t files = scenario_files();
  for (size_t i = 0; i < files.gl_pathc; i++)
    play_file(files.gl_pathv[i], fail_each_allocation, engine);
  globfree(&files);
  replyfit_engine_delete(engine);
}

TEST(each_allocation_of_an_unusual_request_may_fail) {
  const char *requests[] = {
      ("{'id':['é'],'reply':'not the frist, caf\\u00e9','trace':true,'alternatives':['tea'],"
       "'lang':'sw','message_id':'m','config':{'templates':{'exit':'Bye.'},"
       "'auto_execute_reasons':['typo_ambiguous']},'ask':{'explain':'x','multi':true,"
       "'options':['Tea',{'label':'Café','aliases':['Coffee'],'description':'dark'}]}}"),
      "{'reply':'my saved web pages','ask':{'options':['Calendar','Bookmarks']}}",
      ("{'reply':'my saved web pages','ask':{'options':['Calendar','Bookmarks']},'verdict':"
       "'{\\'intent\\':\\'select\\',\\'choiceId\\':\\'Bookmarks\\',\\'confidence\\':0.6}'}"),
      "{'reply':'hm hm hm','ask':{'options':['a']},'verdict':{'intent':'x'}}",
      "{'reply':'מה זה?','lang':'he','ask':{'prompt':'נתחיל?'},'verdict':{'error':'\xFF'}}",
      repeated("{'reply':'opwn links panel','targets':[", "'Links Panel #',", 12, "'Inbox']}"),
      ("{'reply':'the cheapest one tomorrow','now':'2027-01-04T09:00:00\\u002b00:00','trace':true,"
       "'ask':{'options':[{'label':'A','attributes':{'price':'\\u00a35','day':'2027-01-05'}},"
       "{'label':'B','attributes':{'price':7.5,'day':'2027-01-05','new':true}}]}}"),
      "{'reply':'x','targets':[{'label':'a','attributes':{'b':[]}}]}",
      "{'reply':'x','state':{'v':3,'options':[['a',null,null,null,null,['b',['1.5']]]]}}",
      "{'picked':'b','ask':{'options':['a']}}",
      "{'reply':'x','ask':{'options':['a','a']},'id':'\\n'}",
      "{'reply':'x','config':{'max_attempts':0}}",
      "{'reply':'x','state':{'v':1,'lists':[[0]],'options':[['a',null,null,null,['b']]]}}",
  };
  replyfit_engine *engine = new_steady_engine(true);
  for (size_t i = 0; i < RF_COUNT(requests); i++)
    replyfit_decision_delete(fail_each_allocation(engine, quoted(requests[i])));
  replyfit_engine_delete(engine);
}

/* The answer to `request` that is made on a tape is `json`, unless memory runs out. */
static void fail_each_allocation_on_tape(const replyfit_engine *engine, rf_str request,
                                         rf_str json) {
  size_t live = heap.live;
  replyfit_decision *decision = NULL;
  for (heap.fail_at = 1; !decision; heap.fail_at++) {
    heap.calls = 0;
    replyfit_status status = rf_decide_on_tape(engine, request.data, request.length, &decision);
    assert_int_equal(status == REPLYFIT_OUT_OF_MEMORY, heap.calls >= heap.fail_at);
    if (!decision) assert_int_equal(heap.live, live);
  }
  assert_true(is_same_on_tape(json, decision));
}

static replyfit_decision *fail_each_way(replyfit_engine *engine, const char *text) {
  rf_str request = quoted(text);
  replyfit_decision *decision = fail_each_allocation(engine, request);
  fail_each_allocation_on_tape(engine, request, decision->view.json);
  return decision;
}

TEST(each_allocation_of_a_tape_and_of_a_packed_list_may_fail) {
  replyfit_engine *engine = new_steady_engine(true);
  replyfit_decision *first = fail_each_way(
      engine, repeated("{'id':[1],'trace':true,'reply':'the sales report','ask':{'options':[",
                       "{'label':'Sales report "
                       "#','aliases':['é#'],'examples':['number#'],'attributes':{'n':#}},",
                       40, "'Inbox']}}"));
  const char *state = replyfit_decision_get(first, REPLYFIT_DECISION_STATE, NULL);
  assert_holds(state, "{\"v\":7,");
  replyfit_decision *second =
      fail_each_way(engine, repeated("{'reply':'inbox','state':", state, 1, "}"));
  assert_text(second->decision.choice, "Inbox");
  replyfit_decision_delete(first);
  replyfit_decision_delete(second);
  replyfit_decision_delete(fail_each_way(engine, "{'id':'é','reply':3}"));
  replyfit_engine_delete(engine);
}

static replyfit_decision *decide_both_ways(void *engine, rf_str request) {
  replyfit_decision *as_text, *on_tape;
  replyfit_decide_json(engine, request.data, request.length, &as_text);
  rf_decide_on_tape(engine, request.data, request.length, &on_tape);
  if (!is_same_on_tape(as_text->view.json, on_tape)) fail_msg("%s", request.data);
  return as_text;
}

TEST(each_scenario_is_the_same_on_a_tape) {
  replyfit_engine *engine = new_steady_engine(false);
  glob_t files = scenario_files();
  for (size_t i = 0; i < files.gl_pathc; i++)
    play_file(files.gl_pathv[i], decide_both_ways, engine);
  globfree(&files);
  replyfit_engine_delete(engine);
}

static void measure(const char *text) {
  replyfit_engine *engine = new_steady_engine(false);
  rf_str json = quoted(text);
  replyfit_decision *decision;
  heap.calls = heap.bytes = 0;
  assert_int_equal(replyfit_decide_json(engine, json.data, json.length, &decision), REPLYFIT_OK);
  replyfit_decision_delete(decision);
  replyfit_engine_delete(engine);
}

TEST(an_ordinary_decision_takes_one_allocation) {
  measure("{'reply':'the second one please','ask':{'options':['Tea','Coffee','Hot milk']}}");
  assert_int_equal(heap.calls, 1);
}

TEST(an_ignored_field_takes_no_more_than_its_text) {
  measure(repeated("{'close':true,'log':[", "0,", 2000000, "0]}"));
  assert_in_range(heap.bytes, 4000000, 4500000);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(each_allocation_of_a_whole_run_may_fail),
      WITH_ARENA(each_allocation_of_each_scenario_may_fail),
      WITH_ARENA(each_allocation_of_an_unusual_request_may_fail),
      WITH_ARENA(each_allocation_of_a_tape_and_of_a_packed_list_may_fail),
      WITH_ARENA(each_scenario_is_the_same_on_a_tape),
      WITH_ARENA(an_ordinary_decision_takes_one_allocation),
      WITH_ARENA(an_ignored_field_takes_no_more_than_its_text),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
