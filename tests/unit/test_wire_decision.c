#include "wire_support.h"

#include "../support/tape.h"
#include "wire/decision.h"

/* The decision up to its state. */
static const char *written(rf_str id, const rf_request *request, const rf_decision *decision) {
  rf_emitter out = rf_text_emitter(&test_arena);
  size_t state_start = rf_decision_write(&out, id, request, decision);
  rf_str text = rf_emitted_text(&out);
  assert_text(respelt(text, JSON_COMPACT | JSON_REAL_PRECISION(9)), text.data);
  out = rf_tape_emitter(&test_arena);
  rf_decision_write(&out, id, request, decision);
  assert_text(text_of_tape(&test_arena, rf_emitted_tape(&out)), text.data);
  return c_string((rf_str){text.data, state_start});
}

TEST(leaves_out_what_is_absent_but_choice_and_reasks) {
  rf_decision decision = {.action = REPLYFIT_ACTION_PASS, .confidence = 1, .reason = "r"};
  assert_text(quoted("{'intent':'none','action':'pass','choice':null,'confidence':1,"
                     "'source':'rule','reason':'r','reasks':0,'telemetry':{"
                     "'response_fit_intent':'none','response_fit_confidence':1,"
                     "'prevented_low_confidence_execute':false,"
                     "'negative_overrode_label_match':false,"
                     "'asked_confirm_instead_of_execute':false,"
                     "'clarification_fit_fallback_used':false},'state':"),
              written((rf_str){0}, &(rf_request){0}, &decision));
}

TEST(writes_every_field) {
  static const rf_index ORDER[] = {1, 0};
  const rf_option options[] = {{.id = RF_STR("a")}, {.id = RF_STR("b")}};
  rf_request request = {.reply = RF_STR("né tea"), .config = rf_default_config};
  request.verdict = (rf_verdict){.intent = REPLYFIT_INTENT_NOISE, .confidence = 0.25};
  rf_str tea = {request.reply.data + 4, 3};
  const char *names[] = {"p", "q", "r"};
  const rf_trace_word words[] = {{tea, "label", .read_as = RF_STR("t"), .sound = RF_STR("TA"),
                                  .option = RF_STR("a"), .roles = {names, 2},
                                  .traits = {names + 1, 1}, .doubts = {names + 2, 1},
                                  .setting = "loose", .negated = true},
                                 {.text = tea, .role = "x"}};
  const rf_trace_left_out left_out[] = {{{request.reply.data, 3}, "struck"}, {tea, "thread"}};
  const rf_trace_value values[] = {{RF_STR("<5"), "price", RF_STR("< 5"), {0}},
                                   {RF_STR("\"x"), "text", RF_STR("x"), RF_STR("n")}};
  const rf_trace_option evidence[] = {
      {RF_STR("a"), RF_STR("A"), "typo", .score = 0.5, .negated = true},
      {RF_STR("b"), RF_STR("B"), "value", .values = {values, 2}, .ruled_out_by = RF_STR("<5")}};
  rf_trace trace = {.words = words,
                    .word_count = 2,
                    .options = evidence,
                    .option_count = 2,
                    .left_out = left_out,
                    .left_out_count = 2,
                    .values = {values, 1},
                    .rule = "label",
                    .doubts = {names, 1}};
  rf_decision decision = {.from_model = true,
                          .choice = RF_STR("c"),
                          .suggested = RF_STR("s"),
                          .target = RF_STR("t"),
                          .listed = {options, 2},
                          .choices = {ORDER, 1},
                          .options = {ORDER, 2},
                          .say = RF_STR("y\n"),
                          .rest = RF_STR("e"),
                          .ask_id = RF_STR("q"),
                          .warning = RF_STR("w"),
                          .reasks = 12,
                          .ambiguity = RF_TYPO_AMBIGUOUS,
                          .consult = {RF_STR("S"), RF_STR("U"), RF_STR("{}")},
                          .verdict_valid = true,
                          .model_error = RF_STR("m"),
                          .answer = RF_STR("n"),
                          .answer_error = RF_STR("o"),
                          .trace = &trace};
  static const char *const PARTS[] = {
      "{'id':[7],'intent'",
      "'choice':'c','choices':['b'],'suggested':'s','target':'t','options':['b','a'],'say':'y\\n'",
      "'rest':'e','confidence':0,'source':'model','ask_id':'q','reasks':12,'warning':'w'",
      "'ambiguity':'typo_ambiguous','consult':{'system':'S','user':'U','schema':{}}",
      "'answer':'n','answer_error':'o'",
      "'clarification_fit_intent':'noise','clarification_fit_confidence':0.25",
      "'clarification_fit_choiceId':null,'model_error':'m'}",
      "'trace':{'rule':'label','execute_confidence':0.75,'confirm_confidence':0.55,",
      "'doubts':['p'],'left_out':[{'text':'né','why':'struck','start':0,'end':3},{",
      "{'text':'tea','why':'thread','start':4,'end':7}],'values':[",
      "'values':[{'text':'<5','kind':'price','value':'< 5'}],'words':[",
      "{'text':'tea','role':'label','start':4,'end':7,'sound':'TA','read_as':'t','option':'a',",
      "'roles':['p','q'],'traits':['q'],'setting':'loose','negated':true,'doubts':['r']},{",
      "{'text':'tea','role':'x','start':4,'end':7}]",
      "'options':[{'id':'a','label':'A','evidence':'typo','score':0.5,'negated':true},{",
      "'evidence':'value','score':0,'negated':false,'values':[{'text':'<5',",
      "},{'text':'\\'x','kind':'text','value':'x','attribute':'n'}],'ruled_out_by':'<5'}]}",
  };
  const char *json = written(RF_STR("[7]"), &request, &decision);
  for (size_t i = 0; i < RF_COUNT(PARTS); i++) assert_holds(json, quoted(PARTS[i]).data);
}

TEST(a_trace_leaves_out_its_empty_lists_but_words_and_options) {
  rf_decision decision = {.trace = &(rf_trace){.rule = "noise"}};
  assert_holds(written((rf_str){0}, &(rf_request){0}, &decision),
               quoted("'confirm_confidence':0,'words':[],'options':[]}").data);
}

TEST(each_flag_has_the_name_that_the_api_gives_it) {
  replyfit_telemetry_flag flag = 0;
  for (const char *name; (name = replyfit_telemetry_flag_name(flag)); flag++) {
    const char *json = written((rf_str){0}, &(rf_request){0}, &(rf_decision){.flags = 1U << flag});
    assert_holds(json, repeated(name, "", 0, "\":true"));
  }
  assert_int_equal(flag, 4);
}

TEST(writes_an_error) {
  rf_emitter out = rf_text_emitter(&test_arena);
  rf_error_write(&out, RF_STR("7"), REPLYFIT_INVALID_STATE, RF_STR("a \"b\""));
  assert_text(rf_emitted_text(&out),
              quoted("{'id':7,'error':{'code':'invalid_state','message':'a \\'b\\''}}").data);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      WITH_ARENA(leaves_out_what_is_absent_but_choice_and_reasks),
      WITH_ARENA(writes_every_field),
      WITH_ARENA(a_trace_leaves_out_its_empty_lists_but_words_and_options),
      WITH_ARENA(each_flag_has_the_name_that_the_api_gives_it),
      WITH_ARENA(writes_an_error),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
