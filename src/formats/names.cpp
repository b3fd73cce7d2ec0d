#include "names.hpp"

#include <algorithm>

#include "input.hpp"

namespace inarow::formats {

std::string plain_name(std::string_view name) {
  std::string plain;
  for (const char c : name.substr(0, 40)) {
    if (!is_space(c) && !is_one_of(c, "-_.:()[]\xc2\xa0")) plain += lower_case(c);
  }
  return plain;
}

std::optional<Field> field_named(std::string_view name) {
  for (std::size_t i = 0; i < field_names.size(); ++i) {
    if (field_names[i] == name) return static_cast<Field>(i);
  }
  if (name.empty() || name[0] == '_' ||
      (is_letter(name[0]) && !is_one_of(lower_case(name[0]), "nrckwmvsp")))
    return std::nullopt;  // most keys
  const std::string plain = plain_name(name.substr(name.starts_with("rules.") ? 6 : 0));
  if (plain == "size") return Field::n;
  if (plain == "players") return Field::k;
  if (plain == "winlength") return Field::win_length;
  return plain == name ? std::nullopt : field_named(plain);
}

std::optional<std::size_t> part_named(std::string_view name) {
  if (name.size() < 3) return std::nullopt;
  const std::string plain = plain_name(name);
  if (plain == "player") return 0;
  if (plain == "row") return 1;
  if (plain == "col" || plain == "column") return 2;
  return std::nullopt;
}

bool names_game(std::string_view name) {
  constexpr std::array endings{"",   "#",   "id",     "uuid", "key",   "no",
                               "nr", "num", "number", "idx",  "index", "name"};
  const std::string plain = plain_name(name);
  return std::any_of(endings.begin(), endings.end(), [&](const std::string& ending) {
    return plain == "game" + ending || plain == "match" + ending;
  });
}

}  // namespace inarow::formats
