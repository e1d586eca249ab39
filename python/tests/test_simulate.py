import subprocess
from pathlib import Path

import pandas
import pytest
from pandas.testing import assert_frame_equal

from helpers import ENDLESS, LAST_SEED, PROGRAM, expect_to_end, interrupted_when, running, wait_for
from vedette import BadInput, simulate

DTYPES = {
    "run": "int64",
    "scenario": "string",
    "seed": "uint64",
    "outcome": "string",
    "winner": "string",
    "reason": "string",
    "margin": "float64",
    "turns": "int64",
    "actions": "int64",
    "french_bot": "string",
    "russian_bot": "string",
    "french_losses": "int64",
    "russian_losses": "int64",
}


def test_the_table_is_the_programs_own(tmp_path):
    flags = "--games 3 --seed 5 --bot french=random --option army.russian.banners=2 --vary army.french.banners=1,2"
    command = [PROGRAM, "simulate", "hex-skirmish", *flags.split(), "--csv", tmp_path / "games.csv"]
    subprocess.run(command, check=True, capture_output=True)
    expected = pandas.read_csv(tmp_path / "games.csv", dtype={**DTYPES, "army.french.banners": "string"})
    assert len(expected) == 6
    for threads in (1, 2):
        table = simulate(
            "hex-skirmish",
            3,
            seed=5,
            bots={"french": "random"},
            options={"army.russian.banners": 2},
            vary={"army.french.banners": range(1, 3)},
            threads=threads,
        )
        assert_frame_equal(table, expected)


def test_dtypes_hold_for_the_largest_seeds_and_when_nobody_wins(tmp_path):
    short = tmp_path / "short.toml"
    short.write_text('extends = "hex-skirmish"\nbot-turn-limit = 1\n')
    table = simulate(short, 2, seed=LAST_SEED - 1)
    assert table.seed.tolist() == [LAST_SEED - 1, LAST_SEED]
    assert table.winner.isna().all()
    assert table.dtypes.astype(str).to_dict() == DTYPES


def test_an_options_value_is_spelt_as_it_was_given(tmp_path):
    file = tmp_path / "weather.toml"
    file.write_text('extends = "hex-skirmish"\n[options.weather]\nvalues = ["NA", "rain"]\n')
    assert simulate(file, 1, vary={"weather": ["NA", "rain"]}).weather.tolist() == ["NA", "rain"]


def test_names_stay_text(variant):
    others = ["007", "NA", "play", "--help"]
    for name in others:
        Path(name).write_text('extends = "base.toml"\n')
    titles = ["--csv=stolen.csv", "=1+1"]
    table = simulate([variant, *others], 1, vary={"army.french.title": titles})
    assert table.scenario.unique().tolist() == ["--Bérézina [a,b] 1.5", *others]
    assert table["army.french.title"].unique().tolist() == titles


@pytest.mark.parametrize(
    "arguments, message",
    [
        (dict(scenarios="waterloo"), "no such file or built-in scenario"),
        (dict(scenarios=[]), "scenarios is required"),
        (dict(games=0), "whole number"),
        (dict(games=10**9), "limit"),
        (dict(seed=-1), "whole number"),
        (dict(seed=1e19), "integer"),
        (dict(seed=LAST_SEED, games=2), "too large"),
        (dict(threads=0), "whole number"),
        (dict(bots={"french": "--help"}), "recruit"),
        (dict(options={"--help": "on"}), "--help"),
        (dict(options={"title=a": "b"}), '"="'),
        (dict(vary={"title": ["a,b"]}), "comma"),
        (dict(vary={"title": "ab"}), "list of values"),
        (dict(vary={"title": []}), "list of values"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises(BadInput, match=message):
        simulate(**{"scenarios": "hex-skirmish", "games": 1, **arguments})


def test_an_interrupted_call_ends_the_program():
    with interrupted_when(lambda: running("simulate")):
        simulate(**ENDLESS, threads=1)


def test_the_program_ends_with_a_killed_python(python):
    script = python("-c", f"import vedette; vedette.simulate(**{ENDLESS}, threads=1)")
    programs = wait_for(lambda: running("simulate", script.pid))
    script.kill()
    expect_to_end(programs)


def test_a_folder_gives_every_sound_battle_and_warns_of_the_rest(tmp_path):
    (tmp_path / "hex.toml").write_text("extends = 'berezina'\n")
    (tmp_path / "table.toml").write_text("extends = 'sokolnitz'\n")
    games = simulate(tmp_path, 2, bots={"second": "random"})
    assert list(games.scenario) == ["hex", "table"] * 2
    assert list(games.second_side) == ["russian", "allied"] * 2
    assert set(games.second_bot) == {"random"}

    (tmp_path / "broken.toml").write_text("extends = 'berezina'\nsubtitle = 3\n")
    with pytest.warns(UserWarning, match="broken.toml:2: subtitle"):
        assert_frame_equal(simulate(tmp_path, 2, bots={"second": "random"}), games)
