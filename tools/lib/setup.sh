# shellcheck shell=bash
# What tools/build, run, test and bench share: finding or installing tools, and building.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
PATH="$PATH:/usr/games"

say() { echo "==> $*" >&2; }
die() { echo "Error: $*" >&2 && exit 1; }

[[ $OSTYPE == darwin* ]] && SYSTEM=macos || SYSTEM=linux

has_header_or_library() {
  local folder
  for folder in /usr/include /usr/include/*-linux-gnu /usr/local/include /usr/lib /usr/lib64 \
    /usr/lib/*-linux-gnu /usr/local/lib; do
    [[ -e "$folder/$1" ]] && return
  done
  return 1
}

# Each need is PROGRAM:PACKAGE or FILE:PACKAGE, with the name that Debian gives the package.
# A file, which is a header or a library, has a slash. Boost.URL came with Boost 1.81.
SITE_NEEDS=(cmake:cmake ninja:ninja-build emcmake:emscripten node:nodejs npm:npm
  nlohmann/json.hpp:nlohmann-json3-dev fmt/format.h:libfmt-dev tl/expected.hpp:libexpected-dev
  stb/stb_image.h:libstb-dev)
NATIVE_NEEDS=(clang++:clang ld.lld:lld llvm-ar:llvm CLI/CLI.hpp:libcli11-dev ./sqlite3.h:libsqlite3-dev
  boost/url.hpp:libboost1.81-dev ./libboost_url.so:libboost-url1.81-dev
  curl/curl.h:libcurl4-openssl-dev openssl/sha.h:libssl-dev spdlog/spdlog.h:libspdlog-dev
  stb/stb_image.h:libstb-dev ./zlib.h:zlib1g-dev ./tbprobe.h:libfathom-dev
  toml++/toml.h:libtomlplusplus-dev ./archive.h:libarchive-dev uchardet/uchardet.h:libuchardet-dev
  ./jpeglib.h:libjpeg-dev ./png.h:libpng-dev webp/decode.h:libwebp-dev)
LAB_NEEDS=(gtest/gtest.h:libgtest-dev gmock/gmock.h:libgmock-dev eigen3/Eigen/Core:libeigen3-dev)

# Arguments: what is missing, in words, and then Debian's packages for it.
install_packages() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  if ! command -v apt-get >/dev/null || ! command -v "${sudo[0]:-apt-get}" >/dev/null; then
    die "Install these and try again: $1. On Debian they are: ${*:2}."
  fi
  say "Installing with apt: ${*:2}"
  ${sudo[@]+"${sudo[@]}"} apt-get update -qq
  ${sudo[@]+"${sudo[@]}"} env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${@:2}" >/dev/null
}

# Homebrew's names differ from Debian's, so on macOS one list stands for all needs.
require_homebrew_packages() {
  command -v brew >/dev/null || die "Install Homebrew from https://brew.sh, and try again."
  brew bundle check --no-upgrade --file tools/lib/Brewfile >/dev/null && return
  say "Installing with Homebrew what tools/lib/Brewfile lists"
  brew bundle install --no-upgrade --file tools/lib/Brewfile >&2
}

require() {
  local need name missing=() packages=()
  if [[ $SYSTEM == macos ]]; then
    require_homebrew_packages
    return
  fi
  for need in "$@"; do
    name=${need%:*}
    if [[ $name == */* ]]; then has_header_or_library "$name"; else command -v "$name" >/dev/null; fi && continue
    missing+=("$name")
    packages+=("${need#*:}")
  done
  ((${#missing[@]} == 0)) || install_packages "${missing[*]}" "${packages[@]}"
}

# The test peers are 300 MB that building does not need, so `build` leaves them out.
require_npm_packages() {
  local scope=$1 stamp=node_modules/.rookery-installed wanted flags=(--include=dev)
  node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)' ||
    die "Node.js 18 or later is needed, and this is $(node --version)."
  wanted=$(cksum <package-lock.json)
  [[ -e $stamp ]] && [[ $(<$stamp) == "$wanted all" || $(<$stamp) == "$wanted $scope" ]] && return
  [[ $scope == all ]] || flags=(--omit=dev)
  say "Installing npm packages: npm ci ${flags[*]}"
  npm ci "${flags[@]}" --no-audit --no-fund --loglevel=error >&2
  echo "$wanted $scope" >$stamp
}

require_sanitizers() {
  [[ -d $(clang++ -print-runtime-dir) ]] || install_packages "Clang's sanitizers" libclang-rt-dev
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { echo "$output" >&2 && return 1; }
}

build_native() {
  say "Building the native programs"
  quietly cmake --preset native
  cmake --build --preset native
}

configure_native_with_tests() { quietly cmake --preset native -DROOKERY_TESTS=ON; }

build_native_with_tests() {
  configure_native_with_tests
  build_native
}

build_lab() {
  configure_native_with_tests
  cmake --build --preset native --target rookery rookery-lab rookery-tune
}

# Arguments: the folders for CMake's files, for the module and, optionally, for the site.
build_wasm() {
  say "Building the WASM module${3:+ and the site}"
  (
    # Debian's Emscripten looks here for its own modules, which only Debian's Node knows.
    export NODE_PATH="${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs"
    quietly emcmake cmake --preset wasm -B "$1" -DROOKERY_OUTPUT="$PWD/$2"
    cmake --build "$1"
  )
  node_modules/.bin/tsx tools/site/bundle.ts "${@:2}"
}

build_site() { build_wasm build/cmake/wasm build/wasm build/site; }
