import pytest
from support import scenarios


@pytest.mark.parametrize("path", scenarios.files(), ids=scenarios.name_of)
def test_scenario(replyfit_bin, path):
    with scenarios.coprocess([replyfit_bin, "run"]) as decide:
        failures = scenarios.failures(path, decide)
    assert not failures, "\n".join(failures)


@pytest.mark.parametrize(
    ("check", "passes"),
    [
        ("choice=o1|o2", True),
        ("choice=o1", False),
        ("choice!=o2", False),
        ("choice~2", True),
        ("choice~3", False),
        ("choice=@last", False),
        ("state.order=a,b", True),
        ("safe", False),
    ],
)
def test_the_player_tells_a_met_check_from_an_unmet_one(tmp_path, check, passes):
    path = tmp_path / "one.txt"
    path.write_text(f"menu Tea | Coffee\n> coffee :: {check}\n")
    decision = {
        "action": "execute",
        "choice": "o2",
        "confidence": 1,
        "state": {"order": ["a", "b"]},
    }
    assert (not scenarios.failures(path, lambda _: decision)) == passes
