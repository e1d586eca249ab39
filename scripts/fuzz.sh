#!/usr/bin/env bash
# scripts/fuzz.sh TARGET [SECONDS | INPUT]: builds the fuzzers, and runs one or tries it on one input. See docs/contributing.md.
set -euo pipefail
target=${1:-}
job=${2:-600}
[[ $job =~ ^[0-9]+$ ]] || job=$(realpath "$job")
cd -P "$(dirname "$0")/.."
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

case $target in
scenario) shipped=(scenarios/*.toml tests/game/*.toml tests/game/samples/*.toml) ;;
save) shipped=(tests/game/samples/*.json) ;;
action | protocol | vassal) shipped=() ;;
*) fail "Usage: scripts/fuzz.sh scenario|save|action|protocol|vassal [SECONDS | INPUT]" ;;
esac

install_packages clang-19 libclang-rt-19-dev llvm-19 "${play_packages[@]}" libgtest-dev libgmock-dev librapidcheck-dev
configure fuzz
cmake --build --preset fuzz --parallel "$(job_count)"

export UBSAN_OPTIONS=print_stacktrace=1
fuzzer=(build/fuzz/tests/vedette_fuzz "--target=$target")
[[ $job =~ ^[0-9]+$ ]] || exec "${fuzzer[@]}" "$job"

folder=build/fuzz/$target
mkdir -p "$folder"/{corpus,seeds,found}
for file in "${shipped[@]}"; do cp "$file" "$folder/seeds"; done
exec "${fuzzer[@]}" "--seeds=$folder/seeds" "$folder/corpus" "$folder/seeds" "-artifact_prefix=$folder/found/" \
	"-max_total_time=$job" -timeout=300 -detect_leaks=0 -print_final_stats=1
