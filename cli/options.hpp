// Kinds of option that several subcommands have.
//
// Only for main.cpp: every source file that includes CLI11 builds its validators anew at each
// start.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <inarow/number.hpp>
#include <inarow/printable.hpp>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cli {

// CLI11 takes `[a]` for a list, and `++`, `%%` and `{}` for punctuation. Such an argument gets this
// byte before it, and so does one that starts with a shield already.
inline constexpr char shield = '\x01';
// CLI11 does not tell where `--` stood.
inline constexpr char shield_after_dashes = '\x02';

inline bool is_shield(char letter) { return letter == shield || letter == shield_after_dashes; }

inline std::string shielded(const std::string& argument) {
  const bool special = argument.starts_with('[') || is_shield(argument[0]) || argument == "++" ||
                       argument == "%%" || argument == "{}";
  return special ? shield + argument : argument;
}

/// The arguments as CLI11 wants them: last first, and shielded from its own syntax.
inline std::vector<std::string> shielded_arguments(int argc, char** argv) {
  std::vector<std::string> arguments;
  bool after_dashes = false;
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    arguments.push_back(after_dashes ? shield_after_dashes + argument : shielded(argument));
    if (argument == "--") after_dashes = true;
  }
  return {arguments.rbegin(), arguments.rend()};
}

inline std::string as_typed(const std::string& argument) {
  return argument.substr(is_shield(argument[0]) ? 1 : 0);
}

inline std::string without_shields(std::string message) {
  std::erase_if(message, is_shield);
  return message;
}

/// Whether a shielded argument came after `--`.
inline bool follows_dashes(const std::string& argument) {
  return argument.starts_with(shield_after_dashes);
}

inline CLI::Option* add_file(CLI::App& command, const std::string& names, const std::string& help,
                             std::optional<std::string>& file) {
  const auto store = [&](const std::string& name) { file = as_typed(name); };
  return command.add_option_function<std::string>(names, store, help)
      ->type_name(names == "FILE" ? "" : "FILE");
}

/// Takes a whole number in any spelling that a file may use.
inline CLI::Option* add_number(CLI::App& command, const std::string& names, const std::string& help,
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

template <class Value>
void add_choice(CLI::App& command, const std::string& names, const std::string& help, Value& target,
                const std::map<std::string, Value>& choices) {
  const auto store = [&target, choices](const std::string& name) { target = choices.at(name); };
  command.add_option_function<std::string>(names, store, help)
      ->check(CLI::IsMember(choices))
      ->type_name("");
}

}  // namespace cli
