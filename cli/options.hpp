// Kinds of option that several subcommands have.
#pragma once

#include <CLI/CLI.hpp>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cli {

/// The arguments as CLI11 wants them: last first, and shielded from its own syntax.
std::vector<std::string> shielded_arguments(int argc, char** argv);

/// An argument without its shield.
std::string as_typed(const std::string& argument);

/// The same for a message that quotes arguments.
std::string without_shields(std::string message);

/// Whether a shielded argument came after `--`.
bool follows_dashes(const std::string& argument);

CLI::Option* add_file(CLI::App& command, const std::string& names, const std::string& help,
                      std::optional<std::string>& file);

/// Takes a whole number in any spelling that a file may use.
CLI::Option* add_number(CLI::App& command, const std::string& names, const std::string& help,
                        std::int64_t least, std::int64_t most,
                        const std::function<void(std::int64_t)>& store);

template <class Value>
void add_choice(CLI::App& command, const std::string& names, const std::string& help, Value& target,
                const std::map<std::string, Value>& choices) {
  const auto store = [&target, choices](const std::string& name) { target = choices.at(name); };
  command.add_option_function<std::string>(names, store, help)
      ->check(CLI::IsMember(choices))
      ->type_name("");
}

}  // namespace cli
