#pragma once

#include <cstddef>

/// The most that outside input may ask of us. Whatever passes one is refused by its name.
namespace rookery::limits {

inline constexpr std::size_t kMoveCharacters = 32;
inline constexpr std::size_t kNameCharacters = 60;
inline constexpr std::size_t kFenCharacters = 120;
inline constexpr std::size_t kCommentCharacters = 500;
inline constexpr std::size_t kStatementCharacters = 200;
inline constexpr std::size_t kDocumentBytes = std::size_t{16} << 20;
inline constexpr std::size_t kPicturePixels = 40'000'000;
inline constexpr std::size_t kJsonDepth = 64;
inline constexpr std::size_t kVariationDepth = 256;
inline constexpr std::size_t kGamePlies = 6000;
inline constexpr int kPuzzlesInABrowser = 200'000;

}  // namespace rookery::limits
