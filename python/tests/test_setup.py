"""What ./run says when the system does not offer a package. Stand-ins take the place of apt and sudo."""

import subprocess

import pytest

from helpers import PACKAGE

SCRIPT = """
source scripts/setup.sh
as_root() { :; }
apt-get() { :; }
dpkg-query() { :; }
apt-cache() { (($# > 1)) || echo "$SOURCES"; }
install_packages libsqlitecpp-dev
"""


@pytest.mark.parametrize(
    "sources, advice",
    [
        ("release v=22.04,o=Ubuntu,a=jammy,n=jammy,l=Ubuntu,c=main,b=amd64", "too old"),
        ("release v=24.04,o=Ubuntu,a=noble,n=noble,l=Ubuntu,c=main,b=amd64", "add-apt-repository universe"),
        ("release v=11.9,o=Debian,a=oldstable,n=bullseye,l=Debian,c=main,b=amd64", "needs Debian 12"),
    ],
)
def test_the_advice_fits_the_system(sources, advice):
    environment = {"SOURCES": sources, "PATH": "/usr/bin:/bin"}
    done = subprocess.run(["bash", "-euc", SCRIPT], cwd=PACKAGE.parent, env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert "do not have: libsqlitecpp-dev" in done.stderr
    assert advice in done.stderr.splitlines()[-1]
