"""The bots and the companion work on battles that they were not written for."""

import json
import re
import subprocess
from urllib.request import Request

import pytest

from helpers import PACKAGE, PROGRAM
from small_vedette import fetch, serving

FOLDER = PACKAGE.parent / "docs/examples"
SHIPPED_NAMES = "French|Russian|Allie[ds]|Napoleon|Murat|Kutuzov|Senarmont|Friedland|Alle\\b|Goldbach|Berezina"
every_example = pytest.mark.parametrize("example", sorted(FOLDER.glob("*.toml")), ids=lambda path: path.stem)


def answer(*arguments):
    return json.loads(subprocess.run([PROGRAM, *arguments, "--json"], stdout=subprocess.PIPE, check=True).stdout)


@every_example
def test_the_veteran_beats_a_passive_enemy(example):
    assert answer("match", example, "veteran", "passive", "--games", "6", "--effort", "0.02")["pair_score"] == 1


@every_example
def test_either_side_can_win(example):
    [run] = answer("simulate", example, "--games", "24")["runs"]
    assert run["unfinished"] == 0 and min(run["wins"].values()) >= 3


@every_example
def test_the_companion_answers_without_a_word_of_the_shipped_battles(example, tmp_path):
    with serving(PROGRAM, "--data", tmp_path, "--scenarios", FOLDER) as address:

        def post(route, **body):
            url = f"{address}api/scenarios/{example.stem}/{route}"
            return json.load(fetch(Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})))

        questions = post("questions")["questions"]
        assert len(questions) >= 2
        said = [questions, post("sheets"), *(post("ask", question=each["name"], keys={}) for each in questions)]
    assert re.findall(f".{{0,30}}(?:{SHIPPED_NAMES}).{{0,30}}", json.dumps(said)) == []


def test_a_unit_type_need_not_be_named_for_a_nation():
    described = answer("ask", "hex", f"scenario={FOLDER}/redoubt.toml")
    attacker = described["questions"][0]["keys"][0]
    assert {"Line", "Jäger", "Ski Company"} <= {choice["label"] for choice in attacker["choices"]}
