#pragma once

#include <string>
#include <string_view>

/// Comparing what people type with what files say.
namespace rookery {

/// UTF-8 in small letters and without accents.
[[nodiscard]] std::string folded(std::string_view text);

/// The same for "Doe, Émile" and "emile doe". Empty for a name that is unknown, such as "?".
[[nodiscard]] std::string name_key(std::string_view name);

/// Whether each of `words` is somewhere in `text`. Both are folded already.
[[nodiscard]] bool has_words(std::string_view text, std::string_view words);

/// A line for each character that folding changes: itself, a tab, and what it becomes.
[[nodiscard]] std::string_view folding_table();

}  // namespace rookery
