#include <iostream>
#include <random>

#include <unistd.h>

#include "base/text.hpp"
#include "base/text_decoder.hpp"
#include "cli/commands.hpp"
#include "cli/inline_host.hpp"
#include "table/memory_store.hpp"
#include "toolbox/toolbox.hpp"

namespace rookery::cli {
namespace {

class Caller {
 public:
  /// Prints the call's data, and returns it.
  Json call(std::string_view tool, std::string_view text) {
    std::optional<Reply> reply;
    if (const auto arguments = parse_json(trim(text).empty() ? "{}" : text)) {
      const Pending pending =
          toolbox_.call(tool, *arguments, [&](Reply answer) { reply = std::move(answer); });
      while (!reply) host_.run_next();
    } else {
      reply = to_reply(arguments.error());
    }
    std::cout << to_text(reply->data) << std::endl;
    return std::move(reply->data);
  }

 private:
  InlineHost host_;
  MemoryStore store_;
  std::mt19937_64 random_{std::random_device()()};
  Toolbox toolbox_{{host_, store_, host_, std::ref(random_)}, {}, [](const Json& /*event*/) {}};
};

/// Hands on each line as soon as it arrives, whatever the input's encoding and line ends.
void for_each_input_line(const std::function<void(std::string_view)>& use) {
  TextDecoder decoder;
  std::string text;
  std::string chunk(std::size_t{1} << 16, '\0');
  for (bool more = true; more;) {
    const std::size_t searched = text.size();
    const ssize_t count = read(STDIN_FILENO, chunk.data(), chunk.size());
    more = count > 0;
    if (more) {
      decoder.decode(std::string_view(chunk).substr(0, std::size_t(count)), text);
    } else {
      decoder.finish(text);
      text += '\n';
    }
    if (text.find('\n', searched) == std::string::npos) continue;
    const std::size_t end = text.rfind('\n');
    for (const std::string_view line : split(std::string_view(text).substr(0, end), '\n'))
      use(trim(line));
    text.erase(0, end + 1);
  }
}

}  // namespace

Result<> run_call(const std::string& tool, const std::string& arguments) {
  Caller caller;
  if (!arguments.empty()) {
    const Json data = caller.call(tool, arguments);
    if (data.contains("isError")) return fail(data["error"], data["message"]);
    return {};
  }
  for_each_input_line([&](std::string_view line) {
    if (line.empty()) return;
    const std::size_t name_length =
        tool.empty() ? std::min(line.find_first_of(" \t{"), line.size()) : 0;
    caller.call(tool.empty() ? line.substr(0, name_length) : tool, line.substr(name_length));
  });
  return {};
}

}  // namespace rookery::cli
