#pragma once

#include "host/files.hpp"
#include "mcp/message.hpp"

namespace rookery::mcp {

/// A folder from which a stdio server's client may import games. That server reads the file and
/// sends its text, so a relay never opens a path that a request names.
class ImportFolder {
 public:
  static constexpr std::string_view kTool = "import_games";

  [[nodiscard]] static Result<ImportFolder> open(const Path& folder);

  /// Adds the argument `file` to the tool's schema.
  static void describe(Json& input_schema);
  /// The request with the text of its `file` as `pgn`. Any other request stays as it is.
  [[nodiscard]] Result<Message> with_file_read(Message request) const;

 private:
  [[nodiscard]] Result<Path> find(const std::string& name) const;

  Path folder_;
};

}  // namespace rookery::mcp
