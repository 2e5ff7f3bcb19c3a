#include "base/json.hpp"
#include "fields/arguments.hpp"
#include "fields/json_fields.hpp"
#include "fields/schema.hpp"
#include "support/chess.hpp"

namespace rookery {
namespace {

struct Order {
  std::string game_id;
  std::optional<Color> side;
  int depth = 4;

  void list(Fields& fields) {
    fields("game_id", game_id, rule::kId.required());
    fields("side", side);
    fields("depth", depth, rule::between(1, 9, "In plies"));
  }
};

struct Receipt {
  Spread<Order> order;
  IfAny<Texts> late_moves;
  std::optional<double> score;

  ROOKERY_FIELDS(order, late_moves, score)
};

Result<Order> order_in(std::string_view text) {
  Order order;
  return read_arguments(must(parse_json(text)), slot_of(order)).map([&](auto&&) { return order; });
}

TEST(Fields, OneListGivesTheSchemaAndTheValidation) {
  Order sample;
  const Json schema = argument_schema(slot_of(sample));
  EXPECT_EQ(schema["required"], Json::array({"game_id"}));
  EXPECT_EQ(schema["properties"]["side"]["enum"], Json::array({"white", "black"}));
  EXPECT_EQ(schema["properties"]["depth"]["maximum"], 9);

  EXPECT_EQ(must(order_in(R"({"gameId": "a", "depth": "9"})")).depth, 9);
  EXPECT_THAT(refusal(order_in(R"({"depth": 1})")), HasSubstr("game_id"));
  EXPECT_THAT(refusal(order_in(R"({"game_id": "a", "depth": 10})")), HasSubstr("1 to 9"));
  EXPECT_THAT(refusal(order_in(R"({"game_id": "a", "side": "green"})")), HasSubstr("white, black"));
}

TEST(Fields, ARecordIsReadAsItWasWritten) {
  for (const std::string text :
       {R"({"game_id":"a","side":null,"depth":4,"score":null})",
        R"({"game_id":"a","side":"black","depth":2,"lateMoves":["e4"],"score":0.5})"})
    EXPECT_EQ(json_text(must(from_json_text<Receipt>(text))), text);
  EXPECT_THAT(refusal(from_json_text<Receipt>(R"({"game_id":"a","lateMoves":[1]})")),
              HasSubstr("lateMoves"));
}

}  // namespace
}  // namespace rookery
