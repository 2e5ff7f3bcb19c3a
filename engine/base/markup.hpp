#pragma once

#include <string>
#include <string_view>

namespace rookery {

/// A move without the Markdown, LaTeX, tags, quotes and full stop that a writer has put around it.
[[nodiscard]] std::string without_markup(std::string_view text);

}  // namespace rookery
