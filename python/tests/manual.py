"""Finds the examples in the manual and in --help, and runs them. docs/contributing.md describes the marks."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

from helpers import PACKAGE, PROGRAM

ROOT = PACKAGE.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
# Commands that build the project or change the machine. No other line of a block is passed over unless it is marked.
NOT_RUN = re.compile(r"(\./run (test|package|site)|sudo|pip|cmake|git clone|cd vedette|export VEDETTE_PROGRAM=.*)( |$)")
# All that a block finds on its PATH besides vedette, so that an unmarked one cannot reach the network or the system.
TOOLS = ["cat", "cp", "grep", "head", "ls", "mkdir", "tail"]
NEVER_RUN_LANGUAGES = {"", "text", "json", "cpp", "ts", "nginx", "caddy", "ini"}
A_COMMAND = re.compile(r"(?:^|[|;&] *)(?:\S*/)?(?:vedette|run) +([^|;&>#]*)")


@dataclass
class Block:
    where: str
    language: str
    text: str
    marks: dict = field(default_factory=dict)


def blocks_of(page):
    for token in MarkdownIt().parse(page.read_text()):
        if token.type == "fence":
            language, *marks = token.info.split() or [""]
            marks = dict(mark.partition("=")[::2] for mark in marks)
            language = "engine" if token.content.startswith("→") else language
            yield Block(f"{page.name}:{token.map[0] + 1}", language, token.content, marks)


def inline_code_of(page):
    tokens = MarkdownIt().enable("table").parse(page.read_text())
    return [child.content for token in tokens for child in token.children or [] if child.type == "code_inline"]


@cache
def help_of(*command):
    return subprocess.run([PROGRAM, *command, "--help"], capture_output=True, text=True, check=True).stdout


def commands():
    return re.findall(r"^  ([a-z]+) ", help_of().partition("Subcommands:")[2].partition("Example")[0], re.M)


def lines_of(text):
    return [line.strip() for line in text.replace("\\\n", " ").splitlines() if line.strip()]


def unknown_words(text):
    """The commands and flags in some text that --help does not list."""
    unknown = []
    for line in lines_of(text):
        for call in A_COMMAND.findall(line.removeprefix("ExecStart=")):
            command = (call.split() or [""])[0]
            if command in ("test", "package", "site") or not re.match("[a-z-]", command):
                continue
            if command not in commands() and not command.startswith("-"):
                unknown.append(command)
                continue
            listed = (help_of() if command.startswith("-") else help_of(command)).partition("Example")[0]
            known = re.findall(r"--[a-z-]+", " ".join(re.findall(r"^ +(-\S+)", listed, re.M)))
            unknown += [flag for flag in re.findall(r"(?<![\w-])--[a-z-]+", call) if flag not in known]
    return unknown


def filled_in(line):
    """A synopsis as a reader would type it: without what is in brackets, and with a scenario for SCENARIO."""
    line = re.sub(r" \[--[^]]*\]…?", "", line)
    return re.sub("SCENARIO…?", "sokolnitz" if "allied=" in line else "hex-skirmish", line)


def matches(shown, actual):
    if isinstance(shown, dict) and isinstance(actual, dict):
        return shown.keys() == actual.keys() and all(matches(shown[key], actual[key]) for key in shown)
    return shown == "…" or shown == actual


def write_vassal_save(path):
    """Two units a side, and no more."""
    armies = {"French Line Infantry": 585, "Russian Line Infantry": 284}
    pieces = [f"+/1/piece;;;;{name}/Main Map;{x};{y}" for name, y in armies.items() for x in (509, 596)]
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("savedGame", "\x1b".join(["begin_save", *pieces, "Main MapBoardPicker\tInland", "end_save"]))


class Reader:
    """Someone who types in a page's examples in order, in a folder with a variant and the manual's example files."""

    def __init__(self, folder):
        self.home, self.bin = folder / "home", folder / "bin"
        self.names = {}
        self.bin.mkdir()
        shutil.copytree(ROOT / "docs/examples", self.home / "docs/examples")
        (self.home / "my-variant.toml").write_text('extends = "berezina"\narmy.french.cards = 4\n')
        write_vassal_save(self.home / "my-battle.vsav")
        for tool in TOOLS:
            (self.bin / tool).symlink_to(shutil.which(tool))
        small = shlex.join([sys.executable, "-S", str(Path(__file__).with_name("small_vedette.py"))])
        for script in (self.bin / "vedette", self.home / "run"):
            script.write_text(f'#!/bin/sh\nexec {small} "$@"\n')
            script.chmod(0o755)

    def run(self, *command, typed=""):
        environment = {"PATH": str(self.bin), "HOME": str(self.home), "REAL_VEDETTE": str(PROGRAM), "LANG": "C.UTF-8"}
        done = subprocess.run(command, cwd=self.home, env=environment, input=typed, capture_output=True, text=True)
        assert done.returncode == 0, f"{command[-1]}\n{done.stderr[-2000:]}"
        return done.stdout

    def follow(self, block):
        assert block.marks.keys() <= {"skip", "file", "from", "extends"}, f"{block.where} has an unknown mark"
        try:
            if block.language in ("sh", "ini", ""):
                assert not unknown_words(block.text), f"--help does not list {unknown_words(block.text)}"
            if "skip" in block.marks:
                return
            if block.language in NEVER_RUN_LANGUAGES:
                assert not re.search(r"^(vedette|\./run) ", block.text, re.M), "commands belong in an sh block"
                return
            ways = {"sh": self.shell, "toml": self.scenario, "python": self.python, "engine": self.engine}
            assert block.language in ways, f"there is no way to run {block.language}"
            ways[block.language](block)
        except Exception as error:
            raise AssertionError(f"{block.where}: {error}") from error

    def shell(self, block):
        script = "\n".join(filled_in(line) for line in lines_of(block.text) if not NOT_RUN.match(line))
        outside = re.search(r"(?<!--data)[ >]/\S*", script)
        assert not outside, f"{outside and outside[0]} is outside the test's folder; mark the block skip"
        self.run(shutil.which("bash"), "-e", "-o", "pipefail", "-c", script)

    def scenario(self, block):
        if "from" in block.marks:
            whole = (ROOT / "docs" / block.marks["from"]).read_text()
            missing = [part for part in block.text.strip().split("\n\n") if f"\n{part}\n" not in whole]
            assert not missing, f"{block.marks['from']} does not have {missing}"
            return
        file = self.home / block.marks.get("file", "example.toml")
        file.parent.mkdir(exist_ok=True)
        file.write_text((f'extends = "{block.marks["extends"]}"\n' if "extends" in block.marks else "") + block.text)
        self.run(PROGRAM, "check", file)
        is_library = block.text.startswith("ruleset") and "sides" not in block.text
        if not is_library:
            self.run(PROGRAM, "soak", "--games", "1", "--option", "bot-turn-limit=2", file)

    def python(self, block):
        exec(compile(block.text, block.where, "exec"), self.names)

    def engine(self, block):
        lines = lines_of(block.text)
        assert [line[0] for line in lines] == ["→", "←"] * (len(lines) // 2), "each request needs its reply"
        replies = self.run(self.bin / "vedette", "engine", typed="".join(line[1:] + "\n" for line in lines[::2]))
        for shown, actual in zip(lines[1::2], replies.splitlines(), strict=True):
            assert matches(json.loads(shown[1:]), json.loads(actual)), f"the reply is {actual[:500]}"
