#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/names.hpp"
#include "base/text.hpp"
#include "host/files.hpp"

namespace rookery {

/// Settings by their variables' names: from a flag, else the process's environment, else a `.env`
/// file, else a TOML file. An empty value counts as none.
class Environment {
 public:
  /// The file is optional. `verdict` reports its errors.
  explicit Environment(const Path& file = ".env");

  void set_from_flag(const std::string& name, std::string_view flag, std::string value);

  /// Reads the TOML file that CHESS_CONFIG names, or else the user's own if there is one. A key
  /// there is its variable's name in lower case, without "chess_".
  [[nodiscard]] Result<> read_config_file();
  /// The keys of that file which nothing has asked for, each with its place.
  [[nodiscard]] std::vector<std::string> unused_keys() const;

  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  [[nodiscard]] std::optional<Path> path(const std::string& name) const;
  /// Expands "~/", since no shell does that for a value in a file.
  [[nodiscard]] Path expanded(std::string_view path) const;

  // These return nothing for a bad value, and `verdict` reports it.
  [[nodiscard]] std::optional<double> number(const std::string& name, double least, double most);
  [[nodiscard]] std::optional<int> integer(const std::string& name, int least, int most);
  [[nodiscard]] std::optional<bool> flag(const std::string& name);
  /// Without its trailing slashes.
  [[nodiscard]] std::optional<std::string> url(const std::string& name);
  /// Printable ASCII, as a header needs. An error does not quote the value.
  [[nodiscard]] std::optional<std::string> secret(const std::string& name);
  template <NamedEnum Enum>
  [[nodiscard]] std::optional<Enum> choice(const std::string& name) {
    const auto given = text(name);
    const auto value = given ? from_name<Enum>(to_lower(*given)) : std::nullopt;
    const auto names = names_of(Enum{});
    if (given && !value) reject(name, "one of " + join({names.begin(), names.end()}, ", "));
    return value;
  }

  void reject(const std::string& name, std::string_view wanted);
  /// Names every bad value that has been asked for.
  [[nodiscard]] Result<> verdict() const;
  /// Forgets errors in the `.env` file, which may belong to another program.
  void overlook_file() { problems_.clear(); }

 private:
  struct Setting {
    std::string value;
    /// The flag, variable or line that set it, for error messages.
    std::string origin;
    mutable bool is_used = false;
  };

  void read_lines(std::string_view content, const Path& file);
  [[nodiscard]] std::optional<Setting> find(const std::string& name) const;

  std::map<std::string, Setting> flags_;
  std::map<std::string, Setting> file_;
  std::map<std::string, Setting> config_;
  std::vector<std::string> problems_;
};

}  // namespace rookery
