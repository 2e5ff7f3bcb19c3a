#pragma once

namespace rookery {

enum class System { Linux, MacOs, Windows };

#if defined(_WIN32)
inline constexpr System kSystem = System::Windows;
#elif defined(__APPLE__)
inline constexpr System kSystem = System::MacOs;
#else
inline constexpr System kSystem = System::Linux;
#endif

inline constexpr bool kIsWindows = kSystem == System::Windows;
/// What stands between the folders of a list such as PATH.
inline constexpr const char* kFolderSeparator = kIsWindows ? ";" : ":";

}  // namespace rookery
