#!/usr/bin/env bash
# scripts/pgo.sh  builds build/pgo/vedette, with its rules and bots optimised by a profile of their own games. Needs GCC.
set -euo pipefail
cd -P "$(dirname "$0")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

build_to() {
	configure pgo -DVEDETTE_PROFILE="$1"
	cmake --build --preset pgo --parallel "$(job_count)"
}

install_packages "${play_packages[@]}"
install_client_packages prod
build_client

build_to generate
find build/pgo -name '*.gcda' -delete
for scenario in berezina friedland-3 austerlitz; do
	for bot in random recruit; do
		build/pgo/vedette bench "$scenario" --bot "$bot" --seconds 2 --seed 1000000 >/dev/null
	done
	build/pgo/vedette bench "$scenario" --bot veteran --effort 0.02 --seconds 2 --seed 1000000 >/dev/null
done
build_to use
echo "$PWD/build/pgo/vedette"
