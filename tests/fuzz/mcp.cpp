// An input is what a client writes to a stdio server: a message or a batch on each line.

#include "base/text.hpp"
#include "fuzz/scratch_core.hpp"
#include "mcp/conversation.hpp"

namespace rookery::fuzz {
namespace {

std::vector<std::string> mcp_seeds() {
  const std::string modern = R"("_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28",)"
                             R"("io.modelcontextprotocol/clientCapabilities":{}})";
  const auto request = [](const std::string& method, const std::string& params) {
    return R"({"jsonrpc":"2.0","id":1,"method":")" + method + R"(","params":{)" + params + "}}";
  };
  return {request("initialize", R"("protocolVersion":"2025-06-18","capabilities":{},)"
                                R"("clientInfo":{"name":"a","version":"1"})"),
          request("server/discover", modern),
          request("prompts/get", R"("name":"play_chess","arguments":{"side":"black"},)" + modern),
          request("completion/complete", R"("ref":{"type":"ref/prompt","name":"play_chess"},)"
                                         R"("argument":{"name":"side","value":"w"})"),
          '[' + request("ping", "") + ',' + request("resources/templates/list", R"("cursor":"1")") +
              ']',
          request("tools/call", R"("name":"new_game","arguments":{"opponent":"agent"})") + '\n' +
              request("tools/call", R"("name":"wait_for_turn","_meta":{"progressToken":7})") +
              '\n' +
              R"({"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}})"};
}

void check_response(const Json& response) {
  require(response.at("jsonrpc") == "2.0" && response.contains("id") &&
              response.contains("result") != response.contains("error"),
          "this is a JSON-RPC response: " + to_text(response));
}

void check_mcp(std::string_view input) {
  static const mcp::Offer kOffer = mcp::Offer::read("all", "", "").value();
  // Most inputs never get as far as a table.
  std::optional<ScratchCore> table;
  FakeClock clock;
  mcp::Conversation conversation(clock);
  const auto ask_table = [&](const ScopePtr& scope, const mcp::Message& request,
                             const mcp::Answered& done) {
    if (!table) table.emplace();
    scope->hold(table->call(
        request.text("name"), request.params.value("arguments", Json()),
        [done](const Reply& reply) { done(mcp::text_result(reply.text, reply.is_error())); }));
  };
  const auto on_end = [](const Json& said) {
    if (said.is_object()) return check_response(said);
    for (const Json& response : said) check_response(response);
  };
  std::vector<Pending> rounds;
  for (const std::string_view line : split(input, '\n')) {
    const auto body = parse_json(line);
    if (!body) continue;
    rounds.push_back(conversation.receive(*body, {kOffer, mcp::era_of(*body), "client", ask_table,
                                                  [] {}, [](const Json&) {}, on_end}));
    if (table) table->host.pass(0);
    clock.pass(1000);
  }
}

}  // namespace

Target mcp_target() {
  return {"mcp", check_mcp, mcp_seeds, 2000};
}

}  // namespace rookery::fuzz
