# shellcheck shell=bash
# Puts programs from conda-forge on the PATH. They are kept in a cache outside the checkout.

EMSCRIPTEN_VERSION=4.0.9
# The package pins a Binaryen that is too old for its own -O3.
BINARYEN_VERSION=121
CONDA_CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/rookery

has_micromamba() {
  command -v micromamba >/dev/null && return
  [[ -z ${CI:-} ]] || die "CI needs micromamba to install $1."
  say "Skipped: this stage needs micromamba to install $1."
  return 1
}

require_conda_prefix() {
  local prefix=$1
  shift
  [[ -e $prefix/.complete ]] && return
  command -v micromamba >/dev/null || die "Install micromamba, which fetches these from conda-forge: $*"
  say "Installing from conda-forge into $prefix: $*"
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2
  touch "$prefix/.complete"
}

use_current_emscripten() {
  local emscripten=$CONDA_CACHE/emscripten-$EMSCRIPTEN_VERSION
  local binaryen=$CONDA_CACHE/binaryen-$BINARYEN_VERSION
  require_conda_prefix "$emscripten" "emscripten=$EMSCRIPTEN_VERSION" nodejs=24
  require_conda_prefix "$binaryen" "binaryen=$BINARYEN_VERSION"
  export PATH="$emscripten/bin:$PATH" EM_BINARYEN_ROOT=$binaryen
}

# For cmake/windows-toolchain.cmake and cmake/windows-libraries.cmake.
use_windows_libraries() {
  export ROOKERY_MINGW=$CONDA_CACHE/mingw ROOKERY_WINDOWS_LIBRARIES=$CONDA_CACHE/windows
  require_conda_prefix "$ROOKERY_MINGW" m2w64-sysroot_win-64=12 libgcc-devel_win-64=15 libstdcxx-devel_win-64=15
  CONDA_OVERRIDE_WIN=10 require_conda_prefix "$ROOKERY_WINDOWS_LIBRARIES" --platform win-64 \
    icu libarchive libcurl libiconv libjpeg-turbo libpng libsqlite libwebp-base openssl zlib
}

# As new as Homebrew's, in $CURRENT_LIBRARIES, with Clang and its own C++ library.
use_current_libraries() {
  CURRENT_LIBRARIES=$CONDA_CACHE/current
  require_conda_prefix "$CURRENT_LIBRARIES" clangxx lld libcxx-devel libboost-devel cli11 cpp-expected \
    fmt libarchive libcurl libiconv libjpeg-turbo libpng libsqlite libwebp-base nlohmann_json \
    'spdlog>=1.15' tomlplusplus uchardet zlib
}

# Not Debian's nginx, which would start serving on port 80.
use_hosting_tools() {
  require_conda_prefix "$CONDA_CACHE/hosting" actionlint nginx
  export PATH="$PATH:$CONDA_CACHE/hosting/sbin:$CONDA_CACHE/hosting/bin"
}
