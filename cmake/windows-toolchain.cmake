# Builds for Windows on Linux, with Clang and conda-forge's MinGW-w64. tools/package installs both.
# Debian's MinGW-w64 has another C runtime than the DLLs, so they would share no errno and no file.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_CXX_COMPILER_TARGET x86_64-w64-mingw32)
set(CMAKE_RC_COMPILER llvm-windres-22)

set(sysroot "$ENV{ROOKERY_MINGW}/x86_64-w64-mingw32/sysroot/usr")
file(GLOB gcc "$ENV{ROOKERY_MINGW}/lib/gcc/x86_64-w64-mingw32/*")
set(CMAKE_SYSROOT "${sysroot}")
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${gcc}/include/c++" "${gcc}/include/c++/x86_64-w64-mingw32")
# GCC has compiled the C++ library, and emulates thread-local storage.
set(CMAKE_CXX_FLAGS_INIT "-femulated-tls")
# A thread gets as much stack as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-fuse-ld=lld -static -pthread -L${gcc} -Wl,--stack,8388608")
