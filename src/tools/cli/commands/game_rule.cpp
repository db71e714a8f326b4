#include "tools/cli/commands/game_rule.hpp"

#include <filesystem>

#include "tools/rules/engine.hpp"
#include "tools/text/errors.hpp"

namespace wythoff::cli::game {

rules::Rule rule_of(const Arguments& arguments) {
  const std::string& name = arguments.text("NAME");
  const games::Settings given = given_settings(arguments);
  return is_path(name) ? rules::read_rule(name, given) : rules::built_in_rule(name, given);
}

void spare_rule_file(const Arguments& arguments, const std::string& option) {
  std::error_code absent;
  const std::string& name = arguments.text("NAME");
  if (is_path(name) && std::filesystem::equivalent(name, arguments.text(option), absent)) {
    throw text::InputError(fmt::format("{}: that would replace the rule file", option));
  }
}

Choice choice_of(const rules::Rule& rule) {
  const auto kept = std::make_shared<const rules::Rule>(rule);
  games::Relative relative{.name = kept->name,
                           .rule = "As the file states",
                           .claim = rule.claim ? std::string_view(kept->claim->text) : "None",
                           .basis = games::Basis::search,
                           .checked = {},
                           .source = {},
                           .make = nullptr};
  for (const auto& [name, value] : kept->settings) {
    const auto shown = value.fits_sint_p() ? std::optional<int>(value.get_si()) : std::nullopt;
    relative.settings.push_back({name, "a setting of the file", shown, 0, std::nullopt});
  }
  return {relative, rule.settings, rules::engine_for(rule, tell_user), kept};
}

text::Json as_json(const rules::Rule& rule) {
  return text::Json().add("game", rule.name).add("settings", rule.settings);
}

}  // namespace wythoff::cli::game
