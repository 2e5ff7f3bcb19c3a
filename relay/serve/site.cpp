#include "serve/site.hpp"

#include "serve/embedded.hpp"
#include "serve/router.hpp"

namespace rookery {
namespace {

constexpr std::string_view kPage = "index.html";

std::string media_type_of(const Path& path) {
  static const std::map<Path, std::string> kTypes = {{".html", "text/html; charset=utf-8"},
                                                     {".js", "text/javascript; charset=utf-8"},
                                                     {".css", "text/css; charset=utf-8"},
                                                     {".txt", "text/plain; charset=utf-8"},
                                                     {".json", "application/json"},
                                                     {".webmanifest", "application/manifest+json"},
                                                     {".wasm", "application/wasm"},
                                                     {".svg", "image/svg+xml"},
                                                     {".png", "image/png"}};
  const auto known = kTypes.find(path.extension());
  return known == kTypes.end() ? "application/octet-stream" : known->second;
}

/// No part may be empty or start with a dot, so it can name nothing above the folder or hidden in
/// it. On Windows a backslash would begin another part, and a colon would name a drive.
bool is_plain_path(std::string_view path) {
  constexpr std::string_view kForbidden("\\:\0", 3);
  for (const std::string_view part : split(path, '/')) {
    if (part.empty() || part[0] == '.' || part.find_first_of(kForbidden) != std::string_view::npos)
      return false;
  }
  return true;
}

/// This is how the page learns that it has a relay to use.
http::Text as_served_by_relay(std::string page) {
  constexpr std::string_view kStatic = R"(name="rookery-host" content="static")";
  if (const std::size_t at = page.find(kStatic); at != std::string::npos)
    page.replace(at, kStatic.size(), R"(name="rookery-host" content="relay")");
  return std::make_shared<const std::string>(std::move(page));
}

}  // namespace

http::Response Site::answer(const http::Request& request) {
  std::string path = http::percent_decoded(request.path);
  path = path == "/" ? kPage : std::string_view(path).substr(path.starts_with('/') ? 1 : 0);
  const bool gzipped = !folder_ && path != kPage &&
                       request.header("accept-encoding").find("gzip") != std::string_view::npos;
  const http::Text content = is_plain_path(path) ? find(path, gzipped) : nullptr;
  if (!content && path == kPage)
    return http::refusal(
        {"not_found", "This relay has no page. Build it with tools/build, or set CHESS_WEB_DIR."});
  if (!content) return no_such_route(request);
  http::Response response{
      200,
      {{"Content-Type", media_type_of(path)},
       {"Cache-Control", path.starts_with("assets/") ? "max-age=31536000, immutable" : "no-cache"},
       {"Vary", "Accept-Encoding"}},
      path == kPage ? as_served_by_relay(*content) : content};
  if (gzipped) response.headers.emplace_back("Content-Encoding", "gzip");
  return response;
}

http::Text Site::find(const std::string& path, bool gzipped) {
  if (folder_) {
    std::error_code error;
    auto content =
        is_regular_file(*folder_ / path, error) ? read_file(*folder_ / path) : bad_request("");
    return content ? std::make_shared<const std::string>(std::move(*content)) : nullptr;
  }
  for (const embedded::File& file : embedded::site()) {
    if (file.path != path) continue;
    http::Text& content = unpacked_[{path, gzipped}];
    if (!content)
      content = std::make_shared<const std::string>(gzipped ? file.gzipped : file.content);
    return content;
  }
  return nullptr;
}

}  // namespace rookery
