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

# Not Debian's nginx, which would start serving on port 80.
use_hosting_tools() {
  require_conda_prefix "$CONDA_CACHE/hosting" actionlint nginx
  export PATH="$PATH:$CONDA_CACHE/hosting/sbin:$CONDA_CACHE/hosting/bin"
}
