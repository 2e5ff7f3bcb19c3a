# shellcheck shell=bash
# Keeps Wine running for tests/support/under-wine, until the calling shell ends.

use_wine() {
  require wine:wine /wine/wine64:wine64
  export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
  mkdir -p "$WINEPREFIX"
  wineserver --persistent
  trap 'wineserver --kill' EXIT
  wineboot --init &>/dev/null
  wine winecfg -v win10
  # These would overrule the user's folder that each test sets.
  quietly wine reg delete 'HKCU\Volatile Environment' /va /f
}
