#include "vision/recognizer.hpp"

#include <cmath>

#include "base/json.hpp"
#include "notation/letters.hpp"
#include "vision/base64.hpp"
#include "vision/board_finder.hpp"
#include "vision/decode.hpp"
#include "vision/orientation.hpp"
#include "vision/squares.hpp"

namespace rookery::vision {
namespace {

/// The model sees no more in a larger square.
constexpr float kLargestUsefulSquare = 128;

std::string placement_of(std::string_view letters) {
  std::string placement;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (at > 0 && at % 8 == 0) placement += '/';
    if (letters[at] != ' ')
      placement += letters[at];
    else if (at % 8 > 0 && letters[at - 1] == ' ')
      ++placement.back();
    else
      placement += '1';
  }
  return placement;
}

Json box_of(const Frame& board) {
  const Point corner = board.at(0, 0);
  const Point size = board.at(8, 8) - corner;
  return {{"x", std::lround(corner.x)},
          {"y", std::lround(corner.y)},
          {"width", std::lround(size.x)},
          {"height", std::lround(size.y)}};
}

Json read_board(std::span<const GreyImage> pyramid, const Frame& found,
                std::optional<Color> bottom) {
  Frame board = found;
  for (; board.across.x > kLargestUsefulSquare; pyramid = pyramid.subspan(1))
    board = board.scaled(0.5F);
  Squares squares = read_squares(pyramid.front(), board);

  std::string_view source = "given";
  const auto learn = [&](std::string_view name, std::optional<Color> side) {
    source = name;
    bottom = side;
  };
  if (!bottom) learn("coordinates", bottom_by_coordinates(pyramid.front(), board));
  if (!bottom) learn("pieces", bottom_by_pieces(squares.letters));
  if (!bottom) learn("assumed", White);

  if (bottom == Black) std::reverse(squares.letters.begin(), squares.letters.end());
  Json uncertain = Json::array();
  for (int at = 0; at < 64; ++at)
    if (squares.is_uncertain[bottom == White ? at : 63 - at])
      uncertain.push_back(name_of(Square::at(at % 8, 7 - at / 8)));
  return {{"placement", placement_of(squares.letters)},
          {"orientation", name_of(*bottom)},
          {"orientationFrom", source},
          {"uncertain", std::move(uncertain)},
          {"box", box_of(found)}};
}

}  // namespace

Result<Json> recognize(std::string_view picture, std::optional<Color> bottom) {
  auto image = from_base64(picture).and_then(decode);
  if (!image) return fail(image.error());
  const std::vector<GreyImage> pyramid = pyramid_of(std::move(*image));
  const auto board = find_board(pyramid);
  if (!board)
    return fail("no_board",
                "No chessboard was found in the picture. It has to be whole, flat and upright, as "
                "in a screenshot or a scan.");
  return read_board(pyramid, *board, bottom);
}

}  // namespace rookery::vision
