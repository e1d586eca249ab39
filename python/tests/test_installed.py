"""What is installed or packaged works with nothing from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from urllib.request import Request

import pytest

from helpers import PACKAGE, PROGRAM
from small_vedette import fetch, serving


def output(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    output("cmake", "--install", PROGRAM.parent, "--prefix", folder)
    return folder


@pytest.mark.parametrize("battle", ["berezina", "friedland-3", "austerlitz"])
def test_it_serves_the_page_and_starts_a_battle(prefix, battle, tmp_path):
    with serving(prefix / "bin/vedette", cwd=tmp_path, env={"HOME": str(tmp_path)}) as address:
        assert b'src="app.js"' in fetch(address).read()
        assert b"Choose a battle" in fetch(address + "app.js").read()
        request = Request(address + "api/games", json.dumps({"scenario": battle}).encode())
        request.add_header("Content-Type", "application/json")
        game = json.load(fetch(request))
        seat = {"Authorization": "Bearer " + game["seats"]["french"]}
        assert json.load(fetch(Request(f"{address}api/games/{game['id']}", headers=seat)))["to_act"]


def test_the_page_and_a_report_carry_the_licences_of_what_they_bundle(prefix, tmp_path):
    def licence(package):
        return (PACKAGE.parent / "web/node_modules" / package / "LICENSE").read_text().strip()

    with serving(prefix / "bin/vedette", cwd=tmp_path, env={"HOME": str(tmp_path)}) as address:
        for file, package in [
            ("app.js", "preact"),
            ("app.css", "@fontsource/eb-garamond"),
            ("workshop.js", "@codemirror/view"),
        ]:
            assert licence(package) in fetch(address + file).read().decode()
    output(prefix / "bin/vedette", "simulate", "hex-skirmish", "--games", "1", "--report", tmp_path / "report.html")
    for package in ("preact", "@observablehq/plot", "internmap", "@fontsource/eb-garamond"):
        assert licence(package) in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(
    "xdg, folder", [(None, ".local/share"), ("", ".local/share"), ("relative", ".local/share"), ("{}/data", "data")]
)
def test_games_are_kept_where_xdg_says(prefix, xdg, folder, tmp_path):
    environment = {"HOME": str(tmp_path)} | ({} if xdg is None else {"XDG_DATA_HOME": xdg.format(tmp_path)})
    with serving(prefix / "bin/vedette", cwd=tmp_path, env=environment):
        assert list(tmp_path.rglob("games.sqlite")) == [tmp_path / folder / "vedette/games.sqlite"]


def test_a_program_without_the_page_is_not_installed(tmp_path):
    bare = tmp_path / "vedette"
    bare.write_bytes(PROGRAM.read_bytes().replace(b"<script defer", b""))
    build = tmp_path / "build"
    build.mkdir()
    script = (PROGRAM.parent / "cmake_install.cmake").read_text()
    script = script.replace(str(PROGRAM), str(bare)).replace(str(PROGRAM.parent) + "/install_", str(build) + "/")
    (build / "cmake_install.cmake").write_text(script)
    done = subprocess.run(["cmake", "--install", build, "--prefix", tmp_path / "usr"], capture_output=True, text=True)
    assert done.returncode != 0 and "without its page" in done.stderr
    assert not (tmp_path / "usr").exists()


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="a Debian package needs Debian's tools")
def test_the_debian_package_has_the_program_the_manual_and_its_dependencies(tmp_path):
    output("cpack", "--config", PROGRAM.parent / "CPackConfig.cmake", "-B", tmp_path)
    [package] = tmp_path.glob("vedette_*.deb")
    depends = output("dpkg-deb", "--field", package, "Depends")
    for library in ("libc6", "libstdc++6", "libsodium", "libsqlite3", "libtbb"):
        assert library in depends
    usr = tmp_path / "root/usr"
    output("dpkg-deb", "--extract", package, usr.parent)
    files = {str(path.relative_to(usr)) for path in usr.rglob("*") if path.is_file()}
    assert {file for file in files if not file.startswith("share/doc/vedette/")} == {
        "bin/vedette",
        "share/applications/vedette.desktop",
        "share/icons/hicolor/scalable/apps/vedette.svg",
    }
    assert {"share/doc/vedette/README.md", "share/doc/vedette/docs/installing.md"} <= files
    notices = {path.stem: path.read_text() for path in (usr / "share/doc/vedette/licences").iterdir()}
    assert "Niels Lohmann" in notices["nlohmann-json"] and "Rombauts" in notices["sqlitecpp"]
    assert {"cli11", "eigen", "fmt", "tbb", "tomlplusplus"} <= notices.keys()
    assert "SIL OPEN FONT LICENSE" in notices["page"] and "@codemirror/view" in notices["page"]
    assert "no faults" in output(usr / "bin/vedette", "check", usr / "share/doc/vedette/docs/examples/redoubt.toml")


def test_the_wheel_finds_the_installed_program(prefix, tmp_path):
    source = shutil.copytree(PACKAGE, tmp_path / "source", ignore=shutil.ignore_patterns(".*", "build", "*.egg-info"))
    output(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, source, cwd=tmp_path)
    [wheel] = tmp_path.glob("vedette-*-py3-none-any.whl")
    assert f"vedette {wheel.name.split('-')[1]}\n" == output(PROGRAM, "--version")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as files:
        files.extractall(site)
    assert [path.name for path in site.iterdir() if path.suffix != ".dist-info"] == ["vedette"]
    assert (site / "vedette/py.typed").exists()
    script = "import vedette; print(vedette.__file__, vedette.Game('hex-skirmish').to_act)"
    environment = {"PYTHONPATH": str(site), "PATH": f"{prefix}/bin"}
    said = output(sys.executable, "-c", script, cwd=prefix, env=environment)
    assert said.split() == [os.path.join(site, "vedette/__init__.py"), "french"]
