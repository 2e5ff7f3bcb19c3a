#include <iostream>
#include <random>

#include "base/text.hpp"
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

}  // namespace

Result<> run_call(const std::string& tool, const std::string& arguments) {
  Caller caller;
  if (!arguments.empty()) {
    const Json data = caller.call(tool, arguments);
    if (data.contains("isError")) return fail(data["error"], data["message"]);
    return {};
  }
  bool called = false;
  for (std::string row; std::getline(std::cin, row);) {
    const std::string_view line = trim(std::string_view(row).substr(unusual_space_length(row)));
    if (line.empty()) continue;
    const std::size_t name_length =
        tool.empty() ? std::min(line.find_first_of(" \t{"), line.size()) : 0;
    caller.call(tool.empty() ? line.substr(0, name_length) : tool, line.substr(name_length));
    called = true;
  }
  return called || tool.empty() ? Result<>() : run_call(tool, "{}");
}

}  // namespace rookery::cli
