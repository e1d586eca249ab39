#!/usr/bin/env bash
# scripts/sanitize.sh          tests/game under the address and undefined-behaviour sanitizers
# scripts/sanitize.sh --quick  a sample of it, as CI runs: the golden games, saves, and one battle of each ruleset
set -euo pipefail
cd -P "$(dirname "$0")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

preset=sanitize
tests='*'
if [[ $* == --quick ]]; then
	preset=sanitize-quick
	tests='Golden.*:DamagedSaves.EveryKind*:*Sample*:*EveryPromise*/berezina:*EveryPromise*/friedland_1:*EveryPromise*/sokolnitz'
elif (($# > 0)); then
	fail "usage: scripts/sanitize.sh [--quick]"
fi

install_packages "${play_packages[@]}" "${test_packages[@]}"
configure "$preset"
shares=$(job_count)
cmake --build --preset "$preset" --parallel "$shares"
cd "build/$preset/tests"
seq 0 $((shares - 1)) | xargs --max-procs 0 -I {} env GTEST_TOTAL_SHARDS="$shares" GTEST_SHARD_INDEX={} \
	./test_game --gtest_brief=1 --gtest_filter="$tests"
