#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rookery {

/// Quotes the text, if a shell would not read it as one word.
[[nodiscard]] std::string shell_word(std::string_view text);
/// Splits at spaces outside of quotes, and expands nothing.
[[nodiscard]] std::vector<std::string> words_of_command(std::string_view line);

}  // namespace rookery
