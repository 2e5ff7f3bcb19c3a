#pragma once

#include <cstddef>
#include <cstdint>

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
/// Of the JSON that a caller sends. The longest list that a tool takes is a game's moves.
inline constexpr std::size_t kJsonArrayItems = 50'000;
inline constexpr std::size_t kJsonValues = 250'000;
inline constexpr std::size_t kVariationDepth = 256;
inline constexpr std::size_t kGamePlies = 6000;
/// With all variations.
inline constexpr std::size_t kGameMoves = 200'000;
/// Comments and glyphs.
inline constexpr std::size_t kGameNotes = 400'000;
/// In the text that one call of a tool brings. A file that is streamed may have any number.
inline constexpr std::size_t kDocumentGames = 50'000;
inline constexpr int kPuzzlesInABrowser = 200'000;
/// In one library.
inline constexpr std::size_t kGamesInABrowser = 100'000;
inline constexpr std::size_t kGamesOnARelay = 500'000;
inline constexpr std::size_t kQuestionCharacters = 2000;
inline constexpr std::size_t kCommentaryCharacters = 20'000;
/// Unless another number is chosen: what models may spend on a game, or the coach in a day, and how
/// many illegal answers in a turn forfeit a game.
inline constexpr std::int64_t kUsualTokens = 1'000'000;
inline constexpr int kIllegalAnswers = 3;

}  // namespace rookery::limits
