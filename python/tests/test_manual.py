"""Every example in README.md, docs/*.md and --help works."""

import distributed
import pytest

import vedette
from manual import PAGES, Block, Reader, blocks_of, commands, help_of, inline_code_of, unknown_words


@pytest.fixture
def reader(tmp_path, monkeypatch):
    """In Python too the games are few, and whatever cluster an example names is one in this process."""
    simulate, client = vedette.simulate, distributed.Client
    monkeypatch.setattr(
        vedette, "simulate", lambda names, games, **rest: simulate(names, 2, **rest | {"effort": 0.005})
    )
    local = dict(
        processes=False,
        protocol="tcp://",
        scheduler_port=0,
        n_workers=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    )
    monkeypatch.setattr(distributed, "Client", lambda *_: client(**local, scheduler_kwargs={"dashboard": False}))
    reader = Reader(tmp_path)
    monkeypatch.chdir(reader.home)
    return reader


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_can_be_followed(page, reader):
    for block in blocks_of(page):
        reader.follow(block)
    assert unknown_words("\n".join(inline_code_of(page))) == []


def test_help_has_a_working_example_of_each_command(reader):
    assert {"serve", "soak"} <= set(commands())
    for command in [[], *([name] for name in commands())]:
        examples = help_of(*command).partition("\nExample")[2].partition("\n")[2]
        assert " ".join(["vedette", *command]) in examples
        reader.follow(Block(f"{command} --help", "sh", examples))


@pytest.mark.parametrize(
    "fence, text, cause",
    [
        ("sh", "vedette check waterloo\nvedette scenarios", "waterloo"),
        ("sh", "vedette match berezina recruit random", "--games"),
        ("sh", "vedette serve --scenarios nowhere", "nowhere"),
        ("sh", "uname", "not found"),
        ("sh", "cat > /nowhere/file", "outside"),
        ("sh skip", "vedette serve --hots 0.0.0.0", "--hots"),
        ("sh skip", "./run simulat berezina", "simulat"),
        ("sh skipp", "", "unknown mark"),
        ("bash", "vedette scenarios", "no way to run"),
        ("", "vedette scenarios", "sh block"),
        ("toml", 'extends = "berezina"\ntitel = "x"', "titel"),
        ("toml from=examples/redoubt.toml", "cards = 99", "does not have"),
        ("python", "from vedette import Gam", "Gam"),
        ("", '→ {"op": "new"}\n← {"ok": true, "error": "…"}', "the reply is"),
    ],
)
def test_a_wrong_example_is_caught(fence, text, cause, reader, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"Try this:\n\n```{fence}\n{text}\n```\n")
    with pytest.raises(AssertionError, match=f"(?s)page.md:3.*{cause}"):
        reader.follow(*blocks_of(page))
