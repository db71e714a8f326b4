// Files that the build copies into the program: docs/lesson.html, and those of worksheet/.
#pragma once

#include <map>
#include <string_view>

namespace wythoff::teach {

// By name, without the folder.
const std::map<std::string_view, std::string_view>& embedded_files();

}  // namespace wythoff::teach
