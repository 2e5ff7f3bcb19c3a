# shellcheck shell=bash
# Keeps Wine running for tests/support/under-wine, until the calling shell ends.

use_wine() {
  require wine:wine /wine/wine64:wine64
  # Outside the checkout, since it has a link to the root folder that other tools would follow.
  WINEPREFIX=$(mktemp -d)
  echo "$WINEPREFIX" >build/windows/wine-prefix
  export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
  wineserver --persistent 2>/dev/null # It would list what killed processes have left behind.
  trap 'wineserver --kill; wineserver --wait; rm -rf "$WINEPREFIX"' EXIT
  wineboot --init &>/dev/null
  wine winecfg -v win10
  # These would overrule the user's folder that each test sets.
  quietly wine reg delete 'HKCU\Volatile Environment' /va /f
}
