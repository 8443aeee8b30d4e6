#!/bin/sh
# Plays the demos of `replyfit chat` through the real engine.
# Usage: scripts/demo.sh [PATH_OF_REPLYFIT]
set -eu

replyfit=${1:-build/replyfit}

# The demo shows the default rules, and calls no model, whatever the environment says.
settings='(REPLYFIT|NEXT_PUBLIC|CLARIFICATION|GEMINI|OPENAI)_[A-Z0-9_]*|ANSWER_MODEL'
for name in $(env | sed -nE "s/^($settings)=.*/\1/p"); do
  unset "$name"
done

# play DEMO LANGUAGE REPLY...
play() {
  demo=$1 language=$2
  shift 2
  printf '$ replyfit chat --demo %s --lang %s\n' "$demo" "$language"
  printf '%s\n' "$@" | "$replyfit" chat --demo "$demo" --lang "$language"
  echo
}

play workspace en 'hmm' 'not the first one' 'can you ope panel d pls' 'no, the last one' \
  'opwn recent notes'
play coach en 'what is this?' 'yes, but not today' 'sure, go ahead' 'the secnd one'
play coach he 'כמה זמן זה לוקח?' 'כן, בטח' 'האחרון'
# shellcheck disable=SC2016 # these are prices
play flights en 'under $100' 'tomorrow' 'the earlier one' 'yes, for $150' 'yes' \
  '/again' 'the cheapest nonstop' 'yes, Wednesday at 9'

printf 'Now type your own replies: %s chat\n' "$replyfit"
