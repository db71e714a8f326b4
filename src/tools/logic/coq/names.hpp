// The names of one Coq file. A user's name is kept unless Coq or the certificate needs it, and then
// it gains underscores.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace wythoff::logic {

class CoqNames {
 public:
  CoqNames();

  // For a definition or a theorem: different at each call, and from every variable.
  std::string fresh(std::string_view wanted);

  // The same at each call, so variables hide one another just as they do in the statement.
  const std::string& of_variable(const std::string& name);

 private:
  std::set<std::string> taken_;
  std::map<std::string, std::string> variables_;
};

}  // namespace wythoff::logic
