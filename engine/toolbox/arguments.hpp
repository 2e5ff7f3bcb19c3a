#pragma once

#include <map>
#include <variant>

#include "rules/piece.hpp"
#include "toolbox/parameter.hpp"

namespace rookery {

/// A call's arguments once they are checked.
class Arguments {
 public:
  /// The one validator. A name may come in snake_case or camelCase, and a value in another type
  /// that has only one reading. An optional argument that is empty counts as absent.
  [[nodiscard]] static Result<Arguments> read(const Json& given,
                                              const std::vector<Parameter>& parameters);

  /// Whether two spellings mean the same argument.
  [[nodiscard]] static bool is_same_name(std::string_view a, std::string_view b);

  /// The names that the tool does not know.
  [[nodiscard]] const std::vector<std::string>& ignored() const { return ignored_; }

  [[nodiscard]] bool has(std::string_view name) const { return values_.count(name) > 0; }
  /// Also where it was given as "" or [], for the few arguments to which that means something.
  [[nodiscard]] bool mentions(std::string_view name) const;
  /// Empty if absent.
  [[nodiscard]] const std::string& text(std::string_view name) const {
    return get<std::string>(name);
  }
  [[nodiscard]] const std::vector<std::string>& texts(std::string_view name) const {
    return get<std::vector<std::string>>(name);
  }
  [[nodiscard]] const std::vector<Arguments>& objects(std::string_view name) const {
    return get<std::vector<Arguments>>(name);
  }
  /// Null if absent.
  [[nodiscard]] const Arguments* object(std::string_view name) const {
    return has(name) ? objects(name).data() : nullptr;
  }
  [[nodiscard]] std::optional<bool> flag(std::string_view name) const {
    return optional<bool, bool>(name);
  }
  [[nodiscard]] std::optional<double> number(std::string_view name) const {
    return optional<double, double>(name);
  }
  [[nodiscard]] std::optional<int> integer(std::string_view name) const {
    return optional<int, double>(name);
  }
  [[nodiscard]] std::optional<Color> color(std::string_view name) const {
    return has(name) ? std::optional(text(name) == "w" ? White : Black) : std::nullopt;
  }
  template <NamedEnum Enum>
  [[nodiscard]] std::optional<Enum> choice(std::string_view name) const {
    return from_name<Enum>(text(name));
  }

 private:
  using Value =
      std::variant<bool, double, std::string, std::vector<std::string>, std::vector<Arguments>>;

  static Result<Arguments> read_object(const Json& given, const std::vector<Parameter>& parameters,
                                       const std::string& prefix);
  static Result<Value> read_value(const Json& given, const Parameter& parameter,
                                  const std::string& path);
  static Result<Value> read_list(const Json& given, const Parameter& parameter,
                                 const std::string& path);

  template <class Stored>
  const Stored& get(std::string_view name) const {
    static const Stored kAbsent{};
    const auto found = values_.find(name);
    return found == values_.end() ? kAbsent : std::get<Stored>(found->second);
  }

  template <class Wanted, class Stored>
  std::optional<Wanted> optional(std::string_view name) const {
    return has(name) ? std::optional(Wanted(get<Stored>(name))) : std::nullopt;
  }

  /// Orders names as if they had neither capitals nor underscores.
  struct AnyStyle {
    bool operator()(std::string_view a, std::string_view b) const;
  };

  std::map<std::string_view, Value, AnyStyle> values_;
  std::vector<std::string_view> empty_;
  std::vector<std::string> ignored_;
};

}  // namespace rookery
