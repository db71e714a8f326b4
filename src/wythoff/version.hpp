// src/packaging/stamp.py writes both values.
#pragma once

#include <string_view>

namespace wythoff {

inline constexpr std::string_view version = "1.2.0";

// Names the proved sources, which can change between two releases.
inline constexpr std::string_view fingerprint = "0dcc54a616ba";

}  // namespace wythoff
