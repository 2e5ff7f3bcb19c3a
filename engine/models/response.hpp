#pragma once

#include "models/api.hpp"
#include "models/http_port.hpp"

namespace rookery {

/// How often a fault that may pass is worth asking again.
inline constexpr int kMostRetries = 8;

/// Reads the answer to one request as it arrives: a stream of events, or one JSON text. Whatever
/// comes back, the endpoint's key is not in it.
class ModelResponse {
 public:
  ModelResponse(const ModelApi& api, const ModelEndpoint& endpoint)
      : api_(api), endpoint_(endpoint), reader_(api.make_reader()) {}

  /// Gives what the piece adds to the reply's text.
  [[nodiscard]] std::string add(std::string_view piece);
  [[nodiscard]] bool has_text() const { return !reader_->text().empty(); }
  [[nodiscard]] Result<ModelReply, Setback> finish(const HttpHead& head, const std::string& model,
                                                   Milliseconds now);

 private:
  void read_line(std::string_view line);
  void read_part(Json part);
  [[nodiscard]] Setback refusal(const HttpHead& head, Milliseconds now) const;

  const ModelApi& api_;
  const ModelEndpoint& endpoint_;
  std::unique_ptr<ReplyReader> reader_;
  /// All of the body, until it turns out to be a stream; then only its unfinished line.
  std::string unread_;
  std::size_t line_start_ = 0;
  std::size_t size_ = 0;
  bool is_stream_ = false;
  bool has_last_event_ = false;
  /// The part that held an error.
  Json complaint_;
};

}  // namespace rookery
