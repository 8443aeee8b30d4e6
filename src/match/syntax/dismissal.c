#include "match/syntax/utterance.h"

bool rf_dismisses_something(const rf_syntax *syntax) { return RF_HAS(syntax, EXCEPT); }
