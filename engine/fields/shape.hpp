#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <typeinfo>
#include <utility>
#include <variant>
#include <vector>

#include "base/names.hpp"

/// C++ types as tables of functions, so that the code that reads, writes and describes them is
/// compiled once and not once for each type.
namespace rookery {

class Fields;
struct Slot;

/// An optional field that is left out, and not null, while it has no value. False, "" and [] are
/// left out too.
template <class Value>
struct IfAny : std::optional<Value> {
  using std::optional<Value>::optional;
  IfAny(std::optional<Value> value) : std::optional<Value>(std::move(value)) {}
};

/// A record, an optional one or a variant of records, whose fields count as those of the record
/// that holds it.
template <class Record>
struct Spread : Record {
  Spread() = default;
  Spread(Record record) : Record(std::move(record)) {}
  using Record::operator=;
};

/// A large record, kept on the heap. A task has room for its result all the while that it waits.
template <class Record>
struct Boxed {
  Boxed() = default;
  Boxed(Record given) : record(std::make_unique<Record>(std::move(given))) {}

  std::unique_ptr<Record> record;
};

/// An object whose keys are data, in the order in which they were added.
template <class Value>
struct Dictionary : std::vector<std::pair<std::string, Value>> {
  /// Adds the key if it is new. This scans, so it suits a few keys.
  Value& operator[](std::string_view key) {
    for (auto& [known, value] : *this) {
      if (known == key) return value;
    }
    return this->emplace_back(key, Value()).second;
  }
};

struct Shape {
  enum Kind : std::uint8_t {
    Flag,
    Integer,
    Number,
    Choice,
    Text,
    Optional,
    List,
    Map,
    Variant,
    Record
  };

  Kind kind;
  bool omits_empty = false;
  bool is_spread = false;
  /// A flag, a number, or a choice's index; the size of a container; a variant's index.
  double (*get)(const void*) = nullptr;
  void (*set)(void*, double) = nullptr;
  std::string_view (*get_text)(const void*) = nullptr;
  /// The string of a text that can be changed, or the key of a map's item.
  std::string* (*text_at)(void*, std::size_t) = nullptr;
  Slot (*item)(void*, std::size_t) = nullptr;
  /// Of a list.
  const Shape* item_shape = nullptr;
  void (*list)(void*, Fields&) = nullptr;
  std::span<const std::string_view> names;
  std::size_t alternatives = 0;
  /// Names the type in generated code. The WASM build has no use for it.
  const std::type_info* type = nullptr;
};

/// A value of any type.
struct Slot {
  void* address;
  const Shape* shape;

  [[nodiscard]] Shape::Kind kind() const { return shape->kind; }
  [[nodiscard]] double get() const { return shape->get(address); }
  [[nodiscard]] std::size_t size() const { return std::size_t(get()); }
  void set(double value) const { shape->set(address, value); }
  [[nodiscard]] std::string& text(std::size_t index = 0) const {
    return *shape->text_at(address, index);
  }
  [[nodiscard]] Slot item(std::size_t index = 0) const { return shape->item(address, index); }
  /// The value itself or, in an optional, the one inside, which is made if need be.
  [[nodiscard]] Slot filled() const { return kind() == Shape::Optional ? (set(1), item()) : *this; }
};

/// A slot that is made from a constant may only be read.
template <class Value>
Slot slot_of(const Value& value);

template <class Value>
constexpr const Shape* shape_of();

namespace shapes {

template <class Value>
Value& as(const void* address) {
  return *static_cast<Value*>(const_cast<void*>(address));
}

template <class Value>
constexpr const std::type_info* type_of() {
#ifdef __EMSCRIPTEN__
  return nullptr;
#else
  return &typeid(Value);
#endif
}

template <class Value>
constexpr Shape of_number(Shape::Kind kind) {
  using Limits = std::numeric_limits<Value>;
  return {.kind = kind,
          .get = [](const void* at) { return double(as<Value>(at)); },
          .set =
              [](void* at, double value) {
                constexpr double kLargestExact = 9e15;
                if constexpr (std::is_integral_v<Value>)
                  value = std::clamp<double>(value, std::max<double>(Limits::min(), -kLargestExact),
                                             std::min(double(Limits::max()), kLargestExact));
                as<Value>(at) = Value(value);
              }};
}

template <class Value>
inline constexpr auto kNames = names_of(Value{});

template <class Value>
constexpr Shape of(const Value* /*tag*/) {
  if constexpr (NamedEnum<Value>) {
    Shape shape = of_number<Value>(Shape::Choice);
    shape.names = kNames<Value>;
    shape.type = type_of<Value>();
    return shape;
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return of_number<Value>(std::is_same_v<Value, bool> ? Shape::Flag
                            : std::is_integral_v<Value> ? Shape::Integer
                                                        : Shape::Number);
  } else {
    const auto list = [](void* at, Fields& fields) {
      if constexpr (requires(Value value) { value.list(fields); }) {
        as<Value>(at).list(fields);
      } else {
        list_fields(fields, as<Value>(at));
      }
    };
    return {.kind = Shape::Record, .list = list, .type = type_of<Value>()};
  }
}

constexpr Shape of(const std::string_view* /*tag*/) {
  return {.kind = Shape::Text, .get_text = [](const void* at) { return as<std::string_view>(at); }};
}

constexpr Shape of(const std::string* /*tag*/) {
  return {.kind = Shape::Text,
          .get_text = [](const void* at) { return std::string_view(as<std::string>(at)); },
          .text_at = [](void* at, std::size_t /*index*/) { return &as<std::string>(at); }};
}

template <class Value>
constexpr Shape of(const std::optional<Value>* /*tag*/) {
  using Optional = std::optional<Value>;
  return {.kind = Shape::Optional,
          .get = [](const void* at) { return double(as<Optional>(at).has_value()); },
          .set =
              [](void* at, double size) {
                if (size == 0) return as<Optional>(at).reset();
                if (!as<Optional>(at)) as<Optional>(at) = Value{};
              },
          .item = [](void* at, std::size_t /*index*/) { return slot_of(*as<Optional>(at)); }};
}

template <class Item>
constexpr Shape of(const std::vector<Item>* /*tag*/) {
  using List = std::vector<Item>;
  return {.kind = Shape::List,
          .get = [](const void* at) { return double(as<List>(at).size()); },
          .set = [](void* at, double size) { as<List>(at) = List(std::size_t(size)); },
          .item = [](void* at, std::size_t index) { return slot_of(as<List>(at)[index]); },
          .item_shape = shape_of<Item>()};
}

/// An array or a tuple. Items beyond its size are all read into its last place.
template <class List>
constexpr Shape of_fixed_list() {
  constexpr std::size_t kSize = std::tuple_size_v<List>;
  return {.kind = Shape::List,
          .get = [](const void* /*at*/) { return double(kSize); },
          .set = [](void* /*at*/, double /*size*/) {},
          .item =
              [](void* at, std::size_t index) {
                const auto slots = [](auto&... items) { return std::array{slot_of(items)...}; };
                return std::apply(slots, as<List>(at))[std::min(index, kSize - 1)];
              }};
}

template <class Item, std::size_t Size>
constexpr Shape of(const std::array<Item, Size>* /*tag*/) {
  return of_fixed_list<std::array<Item, Size>>();
}

template <class... Items>
constexpr Shape of(const std::tuple<Items...>* /*tag*/) {
  return of_fixed_list<std::tuple<Items...>>();
}

template <class Value>
constexpr Shape of(const Dictionary<Value>* /*tag*/) {
  using List = std::vector<std::pair<std::string, Value>>;
  return {.kind = Shape::Map,
          .get = [](const void* at) { return double(as<List>(at).size()); },
          .set = [](void* at, double size) { as<List>(at) = List(std::size_t(size)); },
          .text_at = [](void* at, std::size_t index) { return &as<List>(at)[index].first; },
          .item = [](void* at, std::size_t index) { return slot_of(as<List>(at)[index].second); }};
}

template <class... Values>
constexpr Shape of(const std::variant<Values...>* /*tag*/) {
  using Variant = std::variant<Values...>;
  return {.kind = Shape::Variant,
          .get = [](const void* at) { return double(as<Variant>(at).index()); },
          .set =
              [](void* at, double index) {
                ((index-- == 0 ? void(as<Variant>(at) = Values{}) : void()), ...);
              },
          .item =
              [](void* at, std::size_t /*index*/) {
                return std::visit([](auto& value) { return slot_of(value); }, as<Variant>(at));
              },
          .alternatives = sizeof...(Values)};
}

template <class Value>
constexpr Shape of(const IfAny<Value>* tag) {
  Shape shape = of(static_cast<const std::optional<Value>*>(tag));
  shape.omits_empty = true;
  return shape;
}

template <class Record>
constexpr Shape of(const Spread<Record>* tag) {
  Shape shape = of(static_cast<const Record*>(tag));
  shape.is_spread = true;
  return shape;
}

template <class Record>
constexpr Shape of(const Boxed<Record>* /*tag*/) {
  const auto list = [](void* at, Fields& fields) {
    std::unique_ptr<Record>& record = as<Boxed<Record>>(at).record;
    if (!record) record = std::make_unique<Record>();
    record->list(fields);
  };
  return {.kind = Shape::Record, .list = list, .type = type_of<Record>()};
}

template <class Value>
inline constexpr Shape kShape = of(static_cast<const Value*>(nullptr));

}  // namespace shapes

template <class Value>
constexpr const Shape* shape_of() {
  return &shapes::kShape<Value>;
}

template <class Value>
Slot slot_of(const Value& value) {
  return {const_cast<Value*>(&value), shape_of<Value>()};
}

}  // namespace rookery
