#include <iostream>

#include "cli/local_core.hpp"
#include "host/encoding.hpp"
#include "serve/full_description.hpp"
#include "system/file.hpp"

namespace rookery::cli {
namespace {

/// Prints the call's data, and returns it.
Json print_call(LocalCore& core, std::string_view tool, std::string_view text) {
  const auto arguments = parse_request_json(trim(text).empty() ? "{}" : text);
  Json data = arguments ? core.call(tool, *arguments) : Reply::of(arguments.error()).data;
  std::cout << to_text(data) << std::endl;
  return data;
}

/// Hands on each line as soon as it arrives, whatever the input's encoding and line ends.
void for_each_input_line(const std::function<void(std::string_view)>& use) {
  Utf8Converter converter;
  LineEnds line_ends;
  std::string text;
  for (bool more = true; more;) {
    const std::size_t searched = text.size();
    const std::string bytes = read_available(stdin);
    more = !bytes.empty();
    line_ends.append(converter.convert(bytes, !more).value_or(bytes), text);
    if (!more) text += '\n';
    if (text.find('\n', searched) == std::string::npos) continue;
    const std::size_t end = text.rfind('\n');
    for (const std::string_view line : split(std::string_view(text).substr(0, end), '\n'))
      use(trim(line));
    text.erase(0, end + 1);
  }
}

Exit call_each(const Invocation& invocation, LocalCore& core) {
  const std::string tool = invocation.text("tool");
  if (const std::string arguments = invocation.text("json"); !arguments.empty())
    return checked(print_call(core, tool, arguments)).map([](const Json& /*data*/) { return 0; });
  for_each_input_line([&](std::string_view line) {
    if (line.empty()) return;
    const std::size_t name_length =
        tool.empty() ? std::min(line.find_first_of(" \t{"), line.size()) : 0;
    print_call(core, tool.empty() ? line.substr(0, name_length) : tool, line.substr(name_length));
  });
  return 0;
}

Exit call(Invocation& invocation) {
  return LocalCore::with(invocation, invocation.text("--db", kInMemory),
                         [&](LocalCore& core) { return call_each(invocation, core); });
}

Exit list_tools(Invocation& invocation) {
  std::cout << to_text(invocation.has("--full") ? describe_in_full(catalogue())
                                                : catalogue().describe())
            << '\n';
  return 0;
}

}  // namespace

void add_call_commands(Commands& commands) {
  commands.push_back(
      {"call",
       "Run a tool here, with no relay, and print its result as one JSON line",
       {{"tool", "Without it, each line of standard input is: TOOL [JSON]"},
        {"json", "The arguments; without them, one call for each line of standard input"},
        {"--db", "A database to keep games, analyses and learners in"},
        kStockfishOption},
       call});
  commands.push_back(
      {"tools",
       "Print every tool and its schema as JSON",
       {{"--full", "Add results, routes, and the page's controls and events", Option::Flag}},
       list_tools});
}

}  // namespace rookery::cli
