// ICU, because uchardet has no package for Windows.

#include "system/encoding_detector.hpp"

#include <algorithm>
#include <cctype>

#include <unicode/ucsdet.h>

namespace rookery {

std::string detect_encoding(std::string_view bytes) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&error));
  ucsdet_setText(detector.getAlias(), bytes.data(), std::int32_t(bytes.size()), &error);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &error);
  std::string name = match != nullptr ? ucsdet_getName(match, &error) : "";
  std::transform(name.begin(), name.end(), name.begin(),
                 [](char c) { return char(std::toupper(c)); });
  return name;
}

}  // namespace rookery
