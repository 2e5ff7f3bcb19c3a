# shellcheck shell=bash
# Puts a current Emscripten on the PATH, from conda-forge, in a cache outside the checkout.

EMSCRIPTEN_VERSION=4.0.9
# The package pins a Binaryen that is too old for its own -O3.
BINARYEN_VERSION=121

require_conda_prefix() {
  local prefix=$1
  shift
  [[ -e $prefix/.complete ]] && return
  say "Installing from conda-forge into $prefix: $*"
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >&2
  touch "$prefix/.complete"
}

use_current_emscripten() {
  local cache=${XDG_CACHE_HOME:-$HOME/.cache}/rookery
  local emscripten=$cache/emscripten-$EMSCRIPTEN_VERSION binaryen=$cache/binaryen-$BINARYEN_VERSION
  require_conda_prefix "$emscripten" "emscripten=$EMSCRIPTEN_VERSION" nodejs=24
  require_conda_prefix "$binaryen" "binaryen=$BINARYEN_VERSION"
  export PATH="$emscripten/bin:$PATH" EM_BINARYEN_ROOT=$binaryen
}
