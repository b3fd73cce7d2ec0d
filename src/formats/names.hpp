// What keys, columns and titles mean, however they are spelt.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace inarow::formats {

enum class Field : std::uint8_t { n, rows, cols, k, win_length, moves, version };

inline constexpr std::array<std::string_view, 7> field_names{"n",          "rows",  "cols",   "k",
                                                             "win_length", "moves", "version"};
inline constexpr std::array<std::string_view, 3> move_parts{"the player", "the row", "the column"};

constexpr std::string_view name_of(Field field) {
  return field_names[static_cast<std::size_t>(field)];
}

inline std::string whole_number_for(std::string_view name) {
  return "a whole number for " + std::string(name);
}

/// In lower case and without spaces, punctuation or brackets: `Win length` is `winlength`.
std::string plain_name(std::string_view name);

/// Takes the spellings of files, options and packages.
std::optional<Field> field_named(std::string_view name);

/// Which of `move_parts` a column holds.
std::optional<std::size_t> part_named(std::string_view name);

/// Whether a column tells the games of a table apart.
bool names_game(std::string_view name);

}  // namespace inarow::formats
