#include <iostream>

#include <unistd.h>

#include "base/text_decoder.hpp"
#include "cli/command.hpp"
#include "cli/inline_host.hpp"
#include "host/secrets.hpp"
#include "store/sqlite_store.hpp"
#include "table/lobby.hpp"
#include "toolbox/toolbox.hpp"

namespace rookery::cli {
namespace {

/// A table of this process's own. Others may be using the same database.
class LocalTable {
 public:
  LocalTable(SqliteStore store, bool has_relay)
      : store_(std::move(store)),
        lobby_(toolbox_.table(),
               {.most_active_games = std::numeric_limits<std::size_t>::max(),
                .idle_since = has_relay ? std::nullopt : std::optional(store_.last_alive())}) {
    follow_others();
  }

  /// Prints the call's data, and returns it.
  Json call(std::string_view tool, std::string_view text) {
    std::optional<Reply> reply;
    if (const auto arguments = parse_json(trim(text).empty() ? "{}" : text)) {
      follow_others();
      const Pending pending =
          toolbox_.call(tool, *arguments, [&](Reply answer) { reply = std::move(answer); },
                        {.identity = identity_});
      while (!reply) host_.run_next();
    } else {
      reply = to_reply(arguments.error());
    }
    std::cout << to_text(reply->data) << std::endl;
    return std::move(reply->data);
  }

 private:
  void follow_others() {
    if (store_.was_changed_by_others()) lobby_.refresh();
    next_look_ = host_.after(100, [this] { follow_others(); });
  }

  InlineHost host_;
  SqliteStore store_;
  Toolbox toolbox_{{host_, store_, host_, random_bits, nullptr, &store_},
                   {},
                   [](const Json& /*event*/) {},
                   relay_catalogue()};
  Lobby lobby_;
  std::string identity_ = new_secret();
  Pending next_look_;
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

Exit call(Invocation& invocation) {
  const Path database = invocation.text("--db", kInMemory);
  auto store = SqliteStore::open(database, Durability::Normal);
  if (!store) return fail(store.error());
  const bool has_relay = !SqliteStore::lock_for_hosting(database);
  LocalTable table(std::move(*store), has_relay);
  const std::string tool = invocation.text("tool");
  if (const std::string arguments = invocation.text("json"); !arguments.empty()) {
    const Json data = table.call(tool, arguments);
    if (data.contains("isError")) return fail(data["error"], data["message"]);
    return 0;
  }
  for_each_input_line([&](std::string_view line) {
    if (line.empty()) return;
    const std::size_t name_length =
        tool.empty() ? std::min(line.find_first_of(" \t{"), line.size()) : 0;
    table.call(tool.empty() ? line.substr(0, name_length) : tool, line.substr(name_length));
  });
  return 0;
}

Exit list_tools(Invocation& /*invocation*/) {
  std::cout << to_text(describe(relay_catalogue())) << '\n';
  return 0;
}

}  // namespace

void add_call_commands(Commands& commands) {
  commands.push_back(
      {"call",
       "Run a tool here, with no relay, and print its result as one JSON line",
       {{"tool", "Without it, each line of standard input is: TOOL [JSON]"},
        {"json", "The arguments; without them, one call for each line of standard input"},
        {"--db", "A database to keep games in"}},
       call});
  commands.push_back({"tools", "Print every tool and its schema as JSON", {}, list_tools});
}

}  // namespace rookery::cli
