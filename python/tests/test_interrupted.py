"""Ctrl-C in a study keeps what has been played."""

import json
import signal
import subprocess

from helpers import PROGRAM, wait_for


def test_in_a_read_only_folder_the_progress_goes_beside_the_report(tmp_path):
    locked, table, report = tmp_path / "locked", tmp_path / "games.csv", tmp_path / "report.html"
    locked.mkdir(0o555)
    study = [PROGRAM, "simulate", "hex-skirmish", "--threads=1", "--json", "--csv", table, "--report", report]
    pipes = dict(cwd=locked, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    with subprocess.Popen([*study, "--games=1000000"], **pipes) as program:
        try:
            wait_for(lambda: table.exists() and table.stat().st_size > 300)
        finally:
            program.send_signal(signal.SIGINT)
        findings, errors = program.communicate()
    assert program.returncode == 1
    assert "Balance report" in report.read_text()
    [progress] = tmp_path.glob("simulate-*.progress")
    assert f"--resume {progress}" in errors
    games = json.loads(findings)["runs"][0]["games"] + 1
    subprocess.run([*study, f"--games={games}", "--resume", progress], check=True, **pipes)
    assert len(table.read_text().splitlines()) == games + 1
