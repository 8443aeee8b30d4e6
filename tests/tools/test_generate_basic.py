"""The generator, for languages that have no written pack."""

import pytest
from made_up_cldr import MadeUpCldr, forms, locale_files

WORDS = ("jes:j", "ne:n", "{0} kaj {1}", "{0} aŭ {1}")
UNITS = ["nul", "unu", "du", "tri", "kvar", "kvin", "ses", "sep", "oko", "naŭ"]


def rules(*texts, **later):
    """A rule for each number from 0, and then one for each `n<base>`."""
    listed = [*enumerate(texts), *((base[1:], text) for base, text in later.items())]
    return [[str(base), text + ";"] for base, text in listed]


def counting(*units, hundreds="←← cent[ →→]"):
    return rules(*units, n10="dek[ →→]", n20="←←\xaddek[ →→]", n100=hundreds, n1000="=#,##0=")


@pytest.fixture
def cldr(tmp_path):
    return MadeUpCldr(tmp_path)


@pytest.fixture
def pack(cldr, cli, tmp_path):
    """Generates the language, loads it, and returns each section's lines."""

    def generate(words=WORDS, script="Latn", calendar=None, units=None, marks=None, **spellout):
        cldr.add("qab", locale_files(calendar, words=words), script)
        sets = {f"%spellout-{name}": value for name, value in spellout.items()}
        if units:
            sets["%spellout-numbering"] = counting(*units)
        cldr.add_number_rules("qab", SpelloutRules=sets, OrdinalRules=marks or {})
        cldr.generate("lang/qab")
        cli("run", "--pack", "lang/qab/cldr.pack", cwd=tmp_path)
        sections = {}
        for line in cldr.lines("qab/cldr.pack"):
            if line.startswith("["):
                section = sections[line[1:-1]] = []
            else:
                section.append(line)
        return sections

    return generate


def test_it_has_answers_and_connectives(pack):
    found = pack()
    assert {"script = latin", "level = basic"} <= set(found.pop("pack"))
    assert found == {
        "yes": ["jes"],
        "no": ["ne"],
        "negation": ["ne"],
        "negation_after": ["ne"],
        "and": ["kaj"],
        "or": ["aŭ"],
    }


def test_a_language_needs_coverage_and_answers_of_its_own(cldr, tmp_path):
    cldr.add("qab", locale_files(words=WORDS), level="basic")
    cldr.add("qac", locale_files(words=WORDS), level=None)
    cldr.add("qad", locale_files())
    cldr.add("qae", locale_files(words=("i", "ne", "", "")))
    cldr.generate()
    assert sorted(path.parent.name for path in tmp_path.glob("lang/*/cldr.pack")) == ["qaa", "qab"]


def test_its_folder_corrects_the_data(cldr, pack):
    cldr.write_lang("qab/misleading.txt", "jes  # a reason\n")
    cldr.write_lang("qab/added.txt", "[yes]\njo | ja\n[ordinal]\n1 = unua\n")
    found = pack()
    assert (found["yes"], found["ordinal"]) == (["jo | ja"], ["1 = unua"])


def test_a_yes_that_is_the_no_is_refused(cldr):
    cldr.add("qab", locale_files(words=("ne", "ne", "", "")))
    assert "qab has no word for yes" in cldr.generate("lang/qab", code=1)


def test_a_second_script_joins_the_pack(cldr, pack):
    cldr.add("qab-Cyrl", locale_files(words=("да:д", "не:н", "", "")))
    found = pack()
    assert "script = latin, cyrillic" in found["pack"]
    assert found["yes"] == ["jes | да"]


def test_numbers_are_spelt_unless_the_engine_composes_them(pack):
    found = pack(units=UNITS, ordinal=rules("=%spellout-numbering=a", n4="=%spellout-numbering="))
    assert {"1 = unu", "12 = dek du", "20 = dudek", "90 = naŭdek"} <= set(found["cardinal"])
    assert not [line for line in found["cardinal"] if line.startswith(("0 ", "21 "))]
    assert found["cardinal.scale"] == ["100 = cent"]
    assert found["ordinal"] == ["1 = unua", "2 = dua", "3 = tria"]


def test_a_hundred_before_its_factor_is_left_out(pack):
    found = pack(numbering=counting(*UNITS, hundreds="cent ←←[ →→]"))
    assert "cardinal.scale" not in found and found["cardinal"][-1].startswith("90 ")


def test_an_ordinal_mark_is_a_word(pack):
    marks = rules("=#,##0=$(ordinal,one{ste}other{a})$", n5="=#,##0=.", n9="ika-=#,##0=")
    assert pack(marks={"%digits-ordinal": marks})["nth"] == ["{n} ste | ika {n}"]


def test_accents_count_where_they_alone_tell_a_yes_from_a_no(pack):
    found = pack(words=("né", "nè", "", ""))
    assert found["pack"][-1].endswith("distinct_accents")
    assert (found["yes"], found["no"]) == (["né"], ["nè"])


def test_an_answer_outranks_a_day_and_a_day_a_number(pack):
    days = forms({"tue": "tri", "sun": "nedelo"}, {"tue": "du", "sun": "ne"})
    found = pack(calendar={"days": days}, units=["nul", "jes", *UNITS[2:]])
    assert (found["yes"], found["no"]) == (["jes"], ["ne"])
    assert found["weekday"] == ["2 = tri", "7 = nedelo"] and "weekday.short" not in found
    assert found["cardinal"][:2] == ["2 = du", "4 = kvar"]


def test_english_words_keep_their_meaning(pack):
    found = pack(
        words=("jes", "ne", "{0} no {1}", "{0} nó {1}"),
        calendar={"days": forms({}, {"sat": "so"})},
        units=["nul", "ok", "to", *UNITS[3:]],
    )
    assert found["cardinal"][0] == "3 = tri" and found["homophone"] == ["2 = ^ to $"]
    assert "and" not in found and "weekday.short" not in found


def test_a_connective_may_need_its_accent(pack):
    assert "accented = nó" in pack(words=("jes", "ne", "", "{0} nó {1}"))["pack"]


def test_y_is_no_yes_where_the_no_starts_with_it(pack):
    assert pack(words=("ha:h", "yox:y", "", ""))["hesitate"] == ["^ y $"]


def test_answers_without_spaces_are_anchored(pack):
    found = pack(words=("បាទ/ចាស៖ y", "ទេ៖ n", "", ""), script="Khmr")
    assert (found["yes"], found["no"]) == (["^ បាទ $ | ^ ចាស $"], ["^ ទេ $"])
