"""The battles that the network is trained on, and its self-play. Learning needs PyTorch, and has its own command."""

import json
import subprocess

from helpers import PROGRAM
from training.battles import write_battles


def self_play(network, folder, threads, battles):
    folder.mkdir()
    command = [PROGRAM.with_name("vedette_self_play"), network, folder, "1", "1", str(threads), *battles]
    return subprocess.run(command, capture_output=True, text=True)


def test_invented_battles_have_no_faults_and_every_kind_of_goal(tmp_path):
    battles = write_battles(tmp_path, 1, 24)
    checked = subprocess.run([PROGRAM, "simulate", tmp_path, "--games", "1", "--json"], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    assert all(battle.stem in json.dumps(json.loads(checked.stdout)) for battle in battles)
    texts = [battle.read_text() for battle in battles]
    for key in ("objectives", "exits", "demolition", "sudden-death", "austrian-", "british-"):
        assert 0 < sum(key in text for text in texts) < len(texts), key
    assert texts == [battle.read_text() for battle in write_battles(tmp_path, 1, 24)]


def test_self_play_writes_the_same_lessons_on_any_number_of_threads(tmp_path):
    battles = write_battles(tmp_path, 2, 3)
    network = PROGRAM.parents[2] / "weights" / "hex.net"
    one, two = (self_play(network, tmp_path / str(threads), threads, battles) for threads in (1, 2))
    assert one.stdout == two.stdout and one.stdout.startswith("3 ")
    for name in ("positions", "movers", "others"):
        assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes() != b""


def test_self_play_refuses_a_file_that_is_no_network(tmp_path):
    battles = write_battles(tmp_path, 2, 1)
    refused = self_play(battles[0], tmp_path / "lessons", 1, battles)
    assert refused.returncode == 1 and "network" in refused.stderr
