#include "base/json.hpp"
#include "fuzz/target.hpp"
#include "host/secrets.hpp"
#include "vision/base64.hpp"
#include "vision/decode.hpp"
#include "vision/recognizer.hpp"

namespace rookery::fuzz {
namespace {

/// A chequered gradient of 16 by 16 pixels.
std::vector<std::string> picture_seeds() {
  std::vector<std::string> seeds = {
      // A grey PNG.
      ("iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAAAAAA6mKC9AAAAIUlEQVR4nGNk5XTlOsvlynkOSjMxoAFGBxT5c1hU"
       "DCMzALeGIZFXwep7AAAAAElFTkSuQmCC"),
      // A PNG with a palette and transparency.
      ("iVBORw0KGgoAAAANSUhEUgAAABAAAAAQAgMAAABinRfyAAAADFBMVEVk0ChkiCjIMCgAMCjjhM/FAAAAAXRSTlMA"
       "QObYZgAAABdJREFUeJxj+PXrCwMDmFi/fgmUoEAMAF1KJ1FKRA++AAAAAElFTkSuQmCC"),
      // A grey JPEG.
      ("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////"
       "////////////////////////////////wAALCAAQABABAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAA//EABkQAAEF"
       "AAAAAAAAAAAAAAAAAAACESFhof/aAAgBAQAAPwAURTYOiKbAERTYOiKbD//Z"),
      // A progressive JPEG in colour.
      ("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAKBueIx4ZKCMgoy0qqC+8P//8Nzc8P//////////////////////////"
       "////////////////////////////////2wBDAaq0tPDS8P//////////////////////////////////////////"
       "////////////////////////////////////wgARCAAQABADASIAAhEBAxEB/8QAFAABAAAAAAAAAAAAAAAAAAAA"
       "Av/EABUBAQEAAAAAAAAAAAAAAAAAAAAB/9oADAMBAAIQAxAAAAEoqP/EABQQAQAAAAAAAAAAAAAAAAAAACD/2gAI"
       "AQEAAQUCH//EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQMBAT8Bf//EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAI"
       "AQIBAT8Bf//EABQQAQAAAAAAAAAAAAAAAAAAACD/2gAIAQEABj8CH//EABUQAQEAAAAAAAAAAAAAAAAAAAAB/9oA"
       "CAEBAAE/IYiI/9oADAMBAAIAAwAAABDz/8QAFhEBAQEAAAAAAAAAAAAAAAAA8AHR/9oACAEDAQE/EKM//8QAFREB"
       "AQAAAAAAAAAAAAAAAAAAAAH/2gAIAQIBAT8Qr//EABYQAAMAAAAAAAAAAAAAAAAAAABh8P/aAAgBAQABPxCIiIiI"
       "/9k="),
      // A lossy WebP.
      ("UklGRnIAAABXRUJQVlA4IGYAAABwAwCdASoQABAACQCsJbDuF4FIADwJEB//8T/vOD1AP/+EVAAA/s3v3P7/Fz4C"
       "34/RZFirwlskcENm/esUPWDYIIbN+9YoesGwQQ2b96xQ9htT6ouUtAlbUAFvQcV4UUWKbQyFwAA="),
      // A lossless WebP.
      ("UklGRkYAAABXRUJQVlA4TDkAAAAvD8ADAJkyRPQ/NhHR/4CZtm0MIfwBr99uMmmbzFX9X5M1KKEwbRsmuz2F0UU5"
       "/5h0MOO/KXO++wYA"),
  };
  for (std::string& seed : seeds) {
    seed = vision::from_base64(seed).value();
    require(vision::decode(seed).has_value(), "a sound picture is decoded");
  }
  return seeds;
}

void check_picture(std::string_view input) {
  constexpr std::size_t kMostPixelsSearched = 1 << 16;
  const auto image = vision::decode(input);
  if (!image) return require(!image.error().message.empty(), "a refusal says why");
  require(!image->pixels.empty(), "a picture has pixels");
  if (image->pixels.size() > kMostPixelsSearched) return;
  const auto seen = vision::recognize(to_base64(input), std::nullopt);
  require(seen || seen.error().code == "no_board", "a picture has a board or has none");
}

}  // namespace

Target picture_target() {
  return {"picture", check_picture, picture_seeds, 2000};
}

}  // namespace rookery::fuzz
