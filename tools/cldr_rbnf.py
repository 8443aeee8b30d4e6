"""Spells whole numbers by CLDR's rule-based number formats (Unicode TR35, part 3)."""

import re
from itertools import product
from typing import Any

# A quotient, a remainder, the same number by other rules, plural forms, or plain text.
PART = re.compile(r"←([^←]*)←←?|→([^→]*)→→?|=([^=]*)=|\$\(\w+,(.*?)\)\$|([^←→=$]+)")
OPTIONAL = re.compile(r"\[([^|\]]*)\|?([^\]]*)\]")
DIGITS = "{n}"


def rule_for(rule_set: Any, number: int) -> tuple[str, int]:
    """The text of the rule that applies, and its divisor."""
    found = []
    for descriptor, text in rule_set:
        if match := re.fullmatch(r"(\d+)(?:/(\d+))?(>*)", descriptor.replace(",", "")):
            base, radix = int(match[1]), int(match[2] or 10)
            exponent = 0
            while radix ** (exponent + 1) <= base:
                exponent += 1
            if base <= number:
                found.append((base, text, radix ** (exponent - len(match[3]))))
    if not found:
        return DIGITS, 1
    base, text, divisor = found[-1]
    # A rule that starts between two multiples leaves the later multiples to the rule before it.
    if "→" in text and base % divisor and not number % divisor and len(found) > 1:
        _, text, divisor = found[-2]
    return text.removesuffix(";").removeprefix("'"), divisor


def spellings(rules: dict[str, Any], name: str, number: int) -> list[str]:
    """One for each plural form that the rules name. "{n}" stands where they write digits."""
    if name not in rules:
        return [DIGITS]
    text, divisor = rule_for(rules[name], number)
    quotient, remainder = divmod(number, divisor)
    pieces = []
    for part in PART.finditer(OPTIONAL.sub(r"\1" if remainder else r"\2", text)):
        kind = part.lastindex or 0
        if kind <= 3:
            value = (quotient, remainder, number)[kind - 1]
            pieces.append(spellings(rules, part[kind] or name, value))
        else:
            pieces.append(re.findall(r"\{(.*?)\}", part[4]) if part[4] else [part[5]])
    return ["".join(choice) for choice in product(*pieces)]
