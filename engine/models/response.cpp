#include "models/response.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/calendar.hpp"
#include "base/text.hpp"

namespace rookery {
namespace {

/// A 429 that names no time may be a spending limit, which no wait clears.
constexpr int kFewRetries = 2;
constexpr std::size_t kLongestMessage = 300;
constexpr std::size_t kLongestBody = std::size_t{64} << 20;

std::string without_key(std::string_view text, const std::string& key) {
  // Local servers take any key, and a short one such as "x" would blot out ordinary words.
  constexpr std::size_t kShortestSecret = 6;
  return key.size() < kShortestSecret ? std::string(text) : replace_all(text, key, "[key]");
}

void redact(Json& value, const std::string& key) {
  if (value.is_string()) value = without_key(value.get_ref<const std::string&>(), key);
  if (!value.is_structured()) return;
  for (Json& inner : value) redact(inner, key);
}

std::string header_in(HttpHead head, std::string_view name) {
  return head.headers[name];
}

std::optional<Milliseconds> retry_after(const HttpHead& head, Milliseconds now) {
  for (const auto& [name, unit] :
       {std::pair("retry-after-ms", 1), std::pair("retry-after", 1000)}) {
    const Json amount = parse_json(header_in(head, name)).value_or(Json());
    if (amount.is_number())
      return Milliseconds(std::clamp(amount.get<double>() * unit, 0.0, double(kDayLength)));
  }
  if (!head.retry_at) return std::nullopt;
  return std::clamp<Milliseconds>(*head.retry_at - now, 0, kDayLength);
}

/// The status that an error inside a success stands for; else 200.
int status_meant_by(const Json& error) {
  const std::int64_t code = count_in(error, "code");
  if (code >= 400 && code < 600) return int(code);
  const bool passes = index_among(text_in(error, "type"), "overloaded_error api_error").has_value();
  return passes ? 500 : 200;
}

int retries_for(const HttpHead& head, int status, bool names_time) {
  // A success that is not JSON, or holds an unknown error, is a fault on the way.
  if (status == 200) return kFewRetries;
  const std::string advice = header_in(head, "x-should-retry");
  if (advice == "true" || advice == "false") return advice == "true" ? kMostRetries : 0;
  // Inside a success it comes from a busy provider behind a gateway, and so is no spending limit.
  if (status == 429) return names_time || head.status == 200 ? kMostRetries : kFewRetries;
  return status == 408 || status == 409 || status >= 500 ? kMostRetries : 0;
}

/// Servers put their words in `error`, in its `message`, or in a field of their own.
std::string detail_in(const Json& complaint) {
  const Json& error = member(complaint, "error");
  for (const Json* said : {&member(error, "message"), &error, &member(complaint, "message"),
                           &member(complaint, "detail")}) {
    if (!said->is_null()) return said->is_string() ? said->get<std::string>() : to_text(*said);
  }
  return "";
}

}  // namespace

std::string ModelResponse::add(std::string_view piece) {
  size_ += piece.size();
  if (size_ > kLongestBody) return "";
  const std::size_t known = reader_->text().size();
  std::size_t end = unread_.size();
  unread_ += piece;
  for (; (end = unread_.find('\n', end)) != std::string::npos; line_start_ = ++end)
    read_line(std::string_view(unread_).substr(line_start_, end - line_start_));
  if (is_stream_) unread_.erase(0, std::exchange(line_start_, 0));
  return reader_->text().substr(std::min(known, reader_->text().size()));
}

// No line of a JSON text begins as an event's data does.
void ModelResponse::read_line(std::string_view line) {
  constexpr std::string_view kData = "data:";
  if (!line.starts_with(kData)) return;
  is_stream_ = true;
  const std::string_view data = trim(line.substr(kData.size()));
  has_last_event_ = data == "[DONE]";
  read_part(object_from(data));
}

void ModelResponse::read_part(Json part) {
  redact(part, endpoint_.key);
  if (Json fault = reader_->fault_in(part); !fault.is_null()) complaint_ = std::move(fault);
  reader_->read(part);
}

Result<ModelReply, Setback> ModelResponse::finish(const HttpHead& head, const std::string& model,
                                                  Milliseconds now) {
  if (size_ > kLongestBody)
    return fail(
        Setback{.message = fmt::format("{} sent over {} MiB.", api_.name, kLongestBody >> 20),
                .status = head.status});
  if (is_stream_) {
    read_line(unread_);
  } else if (Json whole = object_from(unread_); head.status == 200 && !whole.empty()) {
    read_part(std::move(whole));
  } else {
    redact(whole, endpoint_.key);
    complaint_ = std::move(whole);
  }
  if (head.status != 200 || !complaint_.is_null()) return fail(refusal(head, now));
  if (is_stream_ && !has_last_event_ && !reader_->has_ended())
    return fail(Setback{.message = fmt::format("{} broke off its answer.", api_.name),
                        .most_retries = kFewRetries,
                        .status = head.status});
  ModelReply reply = reader_->reply(model, endpoint_.prices);
  // A stream may have brought it in pieces.
  for (std::string* said : {&reply.text, &reply.reasoning})
    *said = without_key(*said, endpoint_.key);
  return reply;
}

Setback ModelResponse::refusal(const HttpHead& head, Milliseconds now) const {
  const std::string type = excerpt(text_in(member(complaint_, "error"), "type"));
  const std::string detail = first_characters(on_one_line(detail_in(complaint_)), kLongestMessage);
  const std::optional<Milliseconds> delay = retry_after(head, now);
  const int status =
      head.status == 200 ? status_meant_by(member(complaint_, "error")) : head.status;
  return {
      .message = fmt::format("{} answered {}{}{}", api_.name, status,
                             type.empty() ? "" : " " + type, detail.empty() ? "." : ": " + detail),
      .most_retries = retries_for(head, status, delay.has_value()),
      .retry_after = delay,
      .status = status,
      .request_id = excerpt(header_in(head, "request-id"))};
}

}  // namespace rookery
