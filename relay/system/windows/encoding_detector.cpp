// ICU, because uchardet has no package for Windows.

#include "system/encoding_detector.hpp"

#include <algorithm>
#include <cctype>

#include <unicode/ucsdet.h>

#include "system/windows/handle.hpp"

namespace rookery {
namespace {

/// A Western sentence gets about 75 from ICU, and a few Polish or Russian words up to 55.
constexpr int kSure = 65;

/// The one in which this machine's other programs save text. Empty if its language has none.
std::string encoding_of_system() {
  std::wstring number(8, L'\0');
  GetLocaleInfoW(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTANSICODEPAGE, number.data(),
                 int(number.size()));
  const int code_page = _wtoi(number.c_str());
  return code_page == 0 ? "" : "CP" + std::to_string(code_page);
}

}  // namespace

std::string detect_encoding(std::string_view bytes) {
  UErrorCode error = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&error));
  ucsdet_setText(detector.getAlias(), bytes.data(), std::int32_t(bytes.size()), &error);
  const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &error);
  if (match == nullptr) return encoding_of_system();
  std::string name = ucsdet_getName(match, &error);
  std::transform(name.begin(), name.end(), name.begin(),
                 [](char c) { return char(std::toupper(c)); });
  // A name or two among PGN's English look Western to ICU, whatever they are in.
  const bool is_western = name == "ISO-8859-1" || name == "WINDOWS-1252";
  return is_western && ucsdet_getConfidence(match, &error) < kSure ? encoding_of_system() : name;
}

}  // namespace rookery
