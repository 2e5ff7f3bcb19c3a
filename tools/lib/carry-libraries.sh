# shellcheck shell=bash
# Copies the libraries that a program needs into its package, each with its licence.
# Each function takes the package's folder.

# All but the C library, which has to be the system's own.
carry_linux_libraries() {
  local library package licences=$1/share/doc/rookery/licences
  mkdir -p "$1/lib/rookery" "$licences"
  for library in $(ldd "$1/bin/rookery" | awk '$2 == "=>" { print $3 }'); do
    # With its folder, since a 32-bit package may have a file of the same name.
    package=$(dpkg --search "*/lib/${library##*/lib/}" | head -1 | cut -d: -f1)
    [[ $package != libc6 ]] || continue
    cp --dereference "$library" "$1/lib/rookery"
    cp "/usr/share/doc/$package/copyright" "$licences/$package.txt"
  done
}

carry_macos_libraries() {
  local library formula licences=$1/share/doc/rookery/licences
  brew list dylibbundler >/dev/null 2>&1 || brew install dylibbundler
  quietly dylibbundler --bundle-deps --create-dir --fix-file "$1/bin/rookery" \
    --dest-dir "$1/lib/rookery" --install-path @executable_path/../lib/rookery
  for library in "$1"/lib/rookery/*; do
    formula=$(find "$(brew --cellar)" -name "${library##*/}" -print -quit)
    formula=${formula%/lib/*}
    mkdir -p "$licences"
    find "$formula" -maxdepth 1 \( -name 'LICEN*' -o -name 'COPY*' \) -type f -exec cat {} + \
      >"$licences/$(basename "$(dirname "$formula")").txt"
  done
}

# The DLLs that rookery.exe imports, and theirs in turn. Those named api-ms-* are part of Windows.
carry_windows_libraries() {
  local name source record waiting=("$1/rookery.exe")
  mkdir -p "$1/licences"
  while ((${#waiting[@]} > 0)); do
    for name in $(llvm-objdump --private-headers "${waiting[0]}" | sed -n 's/.*DLL Name: //p'); do
      source=$(find "$ROOKERY_WINDOWS_LIBRARIES/Library/bin" -iname "$name" ! -name 'api-ms-*')
      [[ -n $source && ! -e $1/${source##*/} ]] || continue
      cp "$source" "$1"
      waiting+=("$source")
      record=$(grep -l "\"Library/bin/${source##*/}\"" "$ROOKERY_WINDOWS_LIBRARIES"/conda-meta/*.json)
      find "$(node -p 'require(process.argv[1]).extracted_package_dir' "$record")/info" \
        -path '*/licenses/*' -type f -exec cat {} + >"$1/licences/$(basename "$record" .json).txt"
    done
    waiting=("${waiting[@]:1}")
  done
}
