// The formatting library's one compiled part. Each module compiles it with the types it needs.

#include <fmt/format.h>

// Only the format "{:?}", which we do not use, needs the library's tables of printable characters.
#define is_printable is_printable_by_tables  // NOLINT(readability-identifier-naming)
#include <fmt/format-inl.h>
#undef is_printable

namespace fmt::detail {

bool is_printable(std::uint32_t /*code_point*/) {
  return true;
}

template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);

}  // namespace fmt::detail
