# shellcheck shell=bash
# Set-up shared by ./run and .ci/. Source it, and call its functions from the project's root.

play_packages=(
	g++ cmake ninja-build pkg-config
	libboost-dev libcli11-dev libeigen3-dev libfmt-dev libjemalloc-dev libsodium-dev libsqlite3-dev libsqlitecpp-dev
	libtbb-dev libtomlplusplus-dev libzip-dev libzstd-dev nlohmann-json3-dev zlib1g-dev nodejs npm
)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev chromium-headless-shell)
# shellcheck disable=SC2034 # for .ci/
other_browser_packages=(firefox-esr webkit2gtk-driver xvfb xauth)
packaging_packages=(dpkg-dev file python3 python3-build python3-setuptools python3-wheel)
python_test_packages=(python3-distributed python3-markdown-it python3-pandas python3-psutil python3-pytest util-linux)

say() { printf '==> %s\n' "$*" >&2; }

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

has() { command -v "$1" >/dev/null; }

# python_tool MODULE ARGUMENT…: the distribution's packages are for its own Python, which may not be first on PATH.
python_tool() { (cd python && /usr/bin/python3 -m "$@"); }

is_installed() {
	# These often come from elsewhere, in packages that conflict with the distribution's.
	case $1 in
	nodejs) has node ;;
	npm | cmake) has "$1" ;;
	chromium-headless-shell) has "$1" || { has chromium && ! is_offered "$1"; } ;;
	libboost-dev) [[ -f /usr/include/boost/version.hpp ]] ;;
	*) [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]] ;;
	esac
}

is_offered() { [[ $(LC_ALL=C apt-cache policy "$1") =~ Candidate:\ [0-9] ]]; }

why_not_offered() {
	local sources
	sources=$(LC_ALL=C apt-cache policy)
	if [[ $sources == *o=Ubuntu,*n=jammy,* || $sources == *o=Ubuntu,*n=focal,* ]]; then
		echo "This release is too old: Vedette needs Ubuntu 24.04 or later, or a system that is based on it."
	elif [[ $sources == *o=Ubuntu,* && $sources != *c=universe* ]]; then
		echo "Enable Ubuntu's universe repository, with: sudo add-apt-repository universe"
	else
		echo "Vedette needs Debian 12 or Ubuntu 24.04, or later, and package lists that could be updated."
	fi
}

as_root() {
	if ((EUID == 0)); then
		"$@"
	elif has sudo; then
		sudo "$@"
	else
		fail "There is no sudo here. As root, install the packages named above with apt-get, then try again."
	fi
}

list_needs() {
	fail "$1" "Install these, which go by Debian's names here, and try again:" "  ${wanted[*]}" \
		"Vedette needs Linux, GCC 11, CMake 3.22, Boost 1.74 and Node.js 18, or later ones."
}

# install_packages PACKAGE…: installs those that are missing. Without apt, the build finds out what is.
install_packages() {
	local package missing=() unknown=()
	wanted=("$@")
	has apt-get && has dpkg-query || return 0
	for package; do is_installed "$package" || missing+=("$package"); done
	((${#missing[@]} > 0)) || return 0

	say "Installing the missing packages: ${missing[*]}"
	# One broken third-party source must not stop us.
	as_root apt-get update -qq || say "Some package lists could not be updated"
	# Some systems have only the whole browser, which Ubuntu calls chromium-browser.
	is_offered chromium-headless-shell || missing=("${missing[@]/#chromium-headless-shell/chromium}")
	is_offered chromium-headless-shell || is_offered chromium || missing=("${missing[@]/#chromium/chromium-browser}")
	for package in "${missing[@]}"; do is_offered "$package" || unknown+=("$package"); done
	((${#unknown[@]} == 0)) || fail "This system's package lists do not have: ${unknown[*]}" "$(why_not_offered)"
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends "${missing[@]}"
}

# require_tools TOOL…
require_tools() {
	local tool
	for tool; do has "$tool" || list_needs "$tool is not installed."; done
	(($(node --print 'parseInt(process.versions.node)') >= 18)) ||
		fail "Node.js $(node --version) is too old to build the page. Install Node.js 18 or later and try again."
}

# As many jobs as there are cores, but no more than fit in memory at 1.5 GB each.
job_count() {
	local cores kilobytes limit
	cores=$(nproc)
	kilobytes=$(awk '/^MemAvailable:/ { print $2 }' /proc/meminfo)
	limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
	if [[ $limit =~ ^[0-9]+$ ]] && ((limit / 1024 < kilobytes)); then kilobytes=$((limit / 1024)); fi
	local fit=$((kilobytes / 1500000))
	echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$((fit < 1 ? 1 : fit < cores ? fit : cores))}"
}

# install_client_packages dev|prod: the development install serves for playing too, and is never cut down.
install_client_packages() {
	local kind=$1 which=--omit=dev
	if [[ -d web/node_modules/typescript ]]; then kind=dev; fi
	if [[ $kind == dev ]]; then which=--include=dev; fi
	local stamp=web/node_modules/.installed-$kind
	if cmp -s web/package-lock.json "$stamp"; then return; fi
	say "Installing the page's packages with npm"
	(cd web && npm ci "$which" --no-audit --no-fund --ignore-scripts)
	cp web/package-lock.json "$stamp"
}

# Only when its sources have changed, since a new page means linking the program again.
build_client() {
	local built=build/web/app.js
	if [[ -f $built && -z $(find web/src web/*.js web/*.json -newer "$built" -print -quit) ]]; then return; fi
	say "Building the page"
	npm --prefix web run --silent build
}

# configure PRESET [CMAKE-ARGUMENT…]
configure() {
	local cache=build/$1/CMakeCache.txt
	# CMake refuses a cache that was made before the project's folder moved.
	if [[ -f $cache ]] && ! is_configured "$1"; then rm "$cache"; fi
	cmake --preset "$@" --log-level=WARNING >/dev/null || list_needs "CMake could not set up the build."
}

is_configured() {
	[[ -f build/$1/build.ninja ]] && grep -qxFs "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" "build/$1/CMakeCache.txt"
}

# set_up play|package|test: everything up to a built program, and its tests if asked.
set_up() {
	mkdir -p build
	# Several ./run commands may start at once.
	if has flock; then exec 9>build/setup.lock && flock 9; fi
	local target=vedette
	if [[ $1 == test ]]; then
		target=all
		install_packages "${play_packages[@]}" "${test_packages[@]}" "${packaging_packages[@]}" "${python_test_packages[@]}"
	elif [[ $1 == package ]]; then
		install_packages "${play_packages[@]}" "${packaging_packages[@]}"
	else
		install_packages "${play_packages[@]}"
	fi
	require_tools c++ cmake ninja pkg-config node npm
	install_client_packages "$([[ $1 == test ]] && echo dev || echo prod)"
	build_client
	if [[ $1 == test ]]; then
		configure release
	elif ! is_configured release; then
		configure release -DVEDETTE_TESTS=OFF
	fi
	[[ -x build/release/vedette ]] || say "Building Vedette. The first time takes a few minutes"
	cmake --build --preset release --target "$target" --parallel "$(job_count)"
}
