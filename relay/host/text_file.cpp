#include "host/text_file.hpp"

#include <memory>

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include "base/text.hpp"
#include "host/encoding.hpp"
#include "system/file.hpp"

namespace rookery {
namespace {

constexpr std::size_t kTextPieceBytes = std::size_t{1} << 20;
constexpr std::size_t kPackedBlockBytes = std::size_t{1} << 16;
// Games and puzzles pack to between a third and a twentieth of their size.
constexpr std::int64_t kMostCompressionRatio = 200;
constexpr std::int64_t kAlwaysAllowedBytes = std::int64_t{32} << 20;

/// macOS adds a hidden "._" copy of each file to the archives that it makes.
bool is_wanted(const Path& member, std::string_view extensions) {
  const std::string name = to_lower(member.string());
  return index_among(Path(name).extension().string(), extensions) && !name.starts_with('.') &&
         !name.starts_with("readme") && !name.starts_with("licen");
}

/// libarchive, which passes a plain file through as it is.
class Unpacker {
 public:
  explicit Unpacker(const TextSource& source) : source_(source) {
    // Not "all", which would start other programs.
    for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_zstd,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                               archive_read_support_format_zip, archive_read_support_format_7zip,
                               archive_read_support_format_tar, archive_read_support_format_empty,
                               archive_read_support_format_raw})
      support(archive_.get());
  }

  Result<> read(std::FILE* stream, const std::function<Result<>(TextPiece)>& use) {
    if (archive_read_open_fd(archive_.get(), fileno(stream), kPackedBlockBytes) < ARCHIVE_WARN)
      return failure();
    bool has_text = false;
    archive_entry* entry = nullptr;
    for (int status = 0;
         (status = archive_read_next_header(archive_.get(), &entry)) != ARCHIVE_EOF;) {
      if (status < ARCHIVE_WARN) return failure();
      const bool is_member = archive_format(archive_.get()) != ARCHIVE_FORMAT_RAW;
      const char* name = is_member ? archive_entry_pathname(entry) : nullptr;
      // The name is null if the locale cannot represent it. Such a file is read too.
      const Path member = Path(name != nullptr ? to_utf8(name) : "").filename();
      if (name != nullptr && !is_wanted(member, source_.extensions)) continue;
      has_text = true;
      if (auto used = read_member(member.string(), use); !used) return used;
    }
    if (has_text) return {};
    if (archive_format(archive_.get()) == ARCHIVE_FORMAT_EMPTY) return use({.is_last = true});
    return bad_request(
        fmt::format("This archive holds no file that ends in {}. If it is a workbook, save the "
                    "sheet as CSV.",
                    replace_all(source_.extensions, " ", " or ")));
  }

 private:
  Result<> read_member(const std::string& member, const std::function<Result<>(TextPiece)>& use) {
    Utf8Converter converter(source_.encoding);
    for (bool is_first = true;; is_first = false) {
      const auto bytes = next_piece();
      if (!bytes) return fail(bytes.error());
      if (is_first && bytes->starts_with("\xd0\xcf\x11\xe0"))
        return bad_request("This file is a workbook. Save the sheet as CSV.");
      const bool is_last = bytes->size() < kTextPieceBytes;
      auto used = converter.convert(*bytes, is_last).and_then([&](std::string text) {
        return use({std::move(text), member, is_last});
      });
      if (!used || is_last) return used;
    }
  }

  Result<std::string> next_piece() {
    std::string bytes(kTextPieceBytes, '\0');
    std::size_t filled = 0;
    for (la_ssize_t count = 1; count > 0 && filled < bytes.size(); filled += std::size_t(count)) {
      count = archive_read_data(archive_.get(), bytes.data() + filled, bytes.size() - filled);
      if (count < 0) return failure();
    }
    bytes.resize(filled);
    unpacked_ += std::int64_t(filled);
    if (unpacked_ > kAlwaysAllowedBytes &&
        unpacked_ > kMostCompressionRatio * archive_filter_bytes(archive_.get(), -1)) {
      return fail("too_large", fmt::format("This file unpacks to more than {} times its size. If "
                                           "it really holds games, unpack it first.",
                                           kMostCompressionRatio));
    }
    return bytes;
  }

  [[nodiscard]] tl::unexpected<Failure> failure() const {
    const int error = archive_errno(archive_.get());
    if (error == EISDIR || error == EIO) return file_failure("read", source_.path, error);
    const char* cause = archive_error_string(archive_.get());
    return bad_request(
        fmt::format("This file cannot be unpacked; it may be damaged or cut short: {}.",
                    on_one_line(cause != nullptr ? cause : "unknown error")));
  }

  const TextSource& source_;
  const std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
  std::int64_t unpacked_ = 0;
};

}  // namespace

Result<> for_each_text_piece(const TextSource& source,
                             const std::function<Result<>(TextPiece)>& use) {
  if (source.path == "-") return Unpacker(source).read(stdin, use);
  return File::open(source.path, File::Mode::Read).and_then([&](const File& file) {
    return Unpacker(source).read(file.stream(), use);
  });
}

Result<std::string> read_text_file(const TextSource& source) {
  std::string text;
  LineEnds line_ends;
  const auto append = [&](const TextPiece& piece) {
    line_ends.append(piece.text, text);
    if (piece.is_last && !text.ends_with('\n')) text += '\n';
    return Result<>();
  };
  return for_each_text_piece(source, append).map([&] { return std::move(text); });
}

}  // namespace rookery
