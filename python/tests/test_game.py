import re

import pytest

from helpers import LAST_SEED, PACKAGE, PROGRAM, expect_to_end, interrupted_when, running, wait_for
from vedette import BadInput, Game, Hint, ProgramError, Result, View, _program, simulate


@pytest.fixture
def game():
    with Game("hex-skirmish", seed=7, effort=0.01) as game:
        yield game


def test_a_simulated_game_can_be_played_again_from_its_seed():
    options = {"army.french.banners": 2}
    row = simulate("hex-skirmish", 1, seed=LAST_SEED, options=options).iloc[0]
    with Game("hex-skirmish", seed=row.seed, options=options, bots_only=True) as game:
        while game.to_act:
            game.act(game.to_act, game.suggest("recruit"))
    assert game.result == {field: row[field] for field in Result.__annotations__}
    assert game.turn == row.turns


def test_views_previews_and_hints_change_nothing(game):
    view = game.view("french")
    assert view.keys() >= View.__annotations__.keys()
    assert game.view("russian")["actions"] == []
    offer = view["actions"][0]
    assert game.preview("french", offer["action"])["label"] == offer["label"]
    hint = game.hint("french")
    assert hint.keys() >= Hint.__annotations__.keys()
    assert hint["action"] in [offer["action"] for offer in view["actions"]]
    assert game.view("french") == view


def test_undo(game):
    before = game.view("french")
    game.act("french", game.suggest("recruit"))
    assert game.view("french") != before
    game.undo("french")
    assert game.view("french") == before


def test_resign_and_start_again(game):
    game.resign("french")
    assert (game.to_act, game.result["winner"]) == (None, "russian")
    game.new("hex-skirmish")
    assert (game.turn, game.to_act, game.result) == (1, "french", None)


def test_files_are_named_from_the_present_working_folder(game, variant):
    game.new(variant)
    game.act("french", game.suggest("recruit"))
    game.save("soirée.json")
    with Game() as other:
        other.load("soirée.json")
        assert other.view("umpire") == game.view("umpire")


def test_saving_replaces_only_this_game_unless_forced(game, tmp_path):
    path = tmp_path / "game.json"
    game.save(path)
    game.act("french", game.suggest("recruit"))
    game.save(path)
    kept = path.read_bytes()
    game.new("hex-skirmish")
    with pytest.raises(BadInput, match="game in progress"):
        game.save(path)
    assert path.read_bytes() == kept
    game.save(path, force=True)
    assert path.read_bytes() != kept


def test_a_refusal_leaves_the_game_as_it_was(game):
    before = game.view("french")
    with pytest.raises(BadInput, match="french or russian"):
        game.view("prussian")
    with pytest.raises(BadInput):
        game.act("french", 'charge"\n{"op": "resign", "side": "french"}')
    with pytest.raises(BadInput, match="missing.json"):
        game.load("missing.json")
    assert game.view("french") == before


@pytest.mark.parametrize(
    "arguments, message",
    [
        (dict(scenario="waterloo"), "no such file or built-in scenario"),
        (dict(scenario="hex-skirmish", seed=LAST_SEED + 1), "seed"),
        (dict(scenario="hex-skirmish", seed=7.0), "integer"),
        (dict(scenario="hex-skirmish", effort=0), "0.001 to 100"),
        (dict(seed=7), "need a scenario"),
    ],
)
def test_a_game_that_cannot_start_leaves_no_process(arguments, message):
    with pytest.raises(BadInput) as kept:
        Game(**arguments)
    assert message in str(kept.value)
    assert not running("engine")


def test_the_engine_ends_when_closed_or_forgotten():
    forgotten = Game("hex-skirmish")
    with Game("hex-skirmish") as closed:
        assert len(running("engine")) == 2
    del forgotten
    assert not running("engine")
    with pytest.raises(ProgramError, match="closed"):
        closed.view("french")


def test_the_engine_ends_with_a_killed_python(python):
    script = python("-c", "import time, vedette; game = vedette.Game('hex-skirmish'); time.sleep(600)")
    engines = wait_for(lambda: running("engine", script.pid))
    script.kill()
    expect_to_end(engines)


def test_an_interrupted_request_closes_the_game(game):
    running("engine")[0].suspend()
    with interrupted_when(lambda: running("engine")):
        game.suggest("marshal")
    with pytest.raises(ProgramError, match="closed"):
        game.view("french")


def test_a_killed_engine_is_reported(game):
    running("engine")[0].kill()
    with pytest.raises(ProgramError, match="signal 9"):
        game.view("french")


def test_the_program_is_found_by_its_variable_or_else_on_the_path(monkeypatch):
    monkeypatch.setenv("PATH", str(PROGRAM.parent))
    monkeypatch.setenv("VEDETTE_PROGRAM", "missing/vedette")
    with pytest.raises(ProgramError, match="VEDETTE_PROGRAM"):
        Game("hex-skirmish")
    monkeypatch.delenv("VEDETTE_PROGRAM")
    with Game("hex-skirmish") as game:
        assert game.turn == 1


def test_the_package_has_the_programs_version():
    version = re.search(r'^version = "(.*)"', (PACKAGE / "pyproject.toml").read_text(), re.MULTILINE)[1]
    assert _program.version() == f"vedette {version}"
