#pragma once

#include <map>
#include <optional>

#include "host/files.hpp"
#include "http/message.hpp"

namespace rookery {

/// The page's files: those in the program, or those of a folder as they are at each request.
class Site {
 public:
  explicit Site(std::optional<Path> folder) : folder_(std::move(folder)) {}

  [[nodiscard]] http::Response answer(const http::Request& request);

 private:
  [[nodiscard]] http::Text find(const std::string& path, bool gzipped);

  std::optional<Path> folder_;
  std::map<std::pair<std::string, bool>, http::Text> unpacked_;
};

}  // namespace rookery
