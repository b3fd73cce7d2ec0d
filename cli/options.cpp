#include "options.hpp"

#include <fmt/format.h>

#include <inarow/number.hpp>
#include <inarow/printable.hpp>

namespace cli {
namespace {

// CLI11 takes `[a]` for a list, and `++`, `%%` and `{}` for punctuation. Such an argument gets this
// byte before it, and so does one that starts with a shield already.
constexpr char shield = '\x01';
// CLI11 does not tell where `--` stood.
constexpr char shield_after_dashes = '\x02';

bool is_shield(char letter) { return letter == shield || letter == shield_after_dashes; }

std::string shielded(const std::string& argument) {
  const bool special = argument.starts_with('[') || is_shield(argument[0]) || argument == "++" ||
                       argument == "%%" || argument == "{}";
  return special ? shield + argument : argument;
}

}  // namespace

std::vector<std::string> shielded_arguments(int argc, char** argv) {
  std::vector<std::string> arguments;
  bool after_dashes = false;
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    arguments.push_back(after_dashes ? shield_after_dashes + argument : shielded(argument));
    if (argument == "--") after_dashes = true;
  }
  return {arguments.rbegin(), arguments.rend()};
}

std::string as_typed(const std::string& argument) {
  return argument.substr(is_shield(argument[0]) ? 1 : 0);
}

std::string without_shields(std::string message) {
  std::erase_if(message, is_shield);
  return message;
}

bool follows_dashes(const std::string& argument) {
  return argument.starts_with(shield_after_dashes);
}

CLI::Option* add_file(CLI::App& command, const std::string& names, const std::string& help,
                      std::optional<std::string>& file) {
  const auto store = [&](const std::string& name) { file = as_typed(name); };
  return command.add_option_function<std::string>(names, store, help)
      ->type_name(names == "FILE" ? "" : "FILE");
}

CLI::Option* add_number(CLI::App& command, const std::string& names, const std::string& help,
                        std::int64_t least, std::int64_t most,
                        const std::function<void(std::int64_t)>& store) {
  const auto parse = [=](const std::string& text) {
    const auto value = inarow::whole_number(text);
    if (!value || *value < least || *value > most) {
      throw CLI::ValidationError(
          names, fmt::format("expected a whole number from {} to {}, found {}", least, most,
                             inarow::quoted_excerpt(as_typed(text))));
    }
    store(*value);
  };
  return command.add_option_function<std::string>(names, parse, help)->type_name("N");
}

}  // namespace cli
