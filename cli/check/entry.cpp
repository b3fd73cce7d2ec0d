#include "entry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <inarow/printable.hpp>
#include <map>
#include <span>

namespace cli {
namespace {

using Words = std::initializer_list<std::string_view>;

std::string lower(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

bool holds_any(const std::string& name, Words words) {
  return std::ranges::any_of(words, [text = lower(name)](std::string_view word) {
    return text.find(word) != std::string::npos;
  });
}

bool is_coordinate(const std::string& name) {
  return holds_any(name, {"row", "col"}) ||
         (name.size() == 1 && holds_any(name, {"r", "c", "x", "y", "i", "j"}));
}

bool is_move_list(const std::string& name) {
  return holds_any(name, {"moves", "attempts", "plays", "queries", "turns", "list"});
}

bool names_a_game(const std::vector<std::string>& parameters) {
  return parameters.size() >= 3 && (is_move_list(parameters[2]) ||
                                    (lower(parameters[0]) == "n" && lower(parameters[1]) == "k"));
}

// Which of three parameters is the player. The order of the others changes no status.
std::optional<std::size_t> player_place(const Function& function) {
  if (function.parameters.size() < 3 || names_a_game(function.parameters)) return std::nullopt;
  const auto three = std::span(function.parameters).first(3);
  auto player = std::ranges::find_if(three, [](const std::string& name) {
    return holds_any(name, {"player"}) && !holds_any(name, {"players"});
  });
  if (std::ranges::count_if(three, is_coordinate) == 2)
    player = std::ranges::find_if_not(three, is_coordinate);
  if (player == three.end()) return std::nullopt;
  return player - three.begin();
}

std::optional<std::string> shape_of(const Function& function) {
  const auto& parameters = function.parameters;
  const bool needs_no_rules = function.owner.empty() || function.owner_takes_nothing;
  if (function.takes_three) {
    const auto place = player_place(function);
    if (function.owner_takes_rules && (place || !needs_no_rules))
      return std::array{"012", "102", "120"}[place.value_or(0)];
    if (needs_no_rules) return "game";
  }
  if (function.takes_one && function.owner_takes_rules)
    return is_move_list(parameters.front()) ? "moves" : "move";
  return std::nullopt;
}

bool has_drivers_name(const Entry& entry) {
  return holds_any(entry.function.name, {"test", "demo", "example", "sample", "print", "show",
                                         "display", "bench", "compare", "brute"});
}

bool has_helpers_name(const Entry& entry) {
  const std::string& name = entry.function.name;
  return name.starts_with('_') || has_drivers_name(entry) ||
         holds_any(name, {"case", "report", "verify", "check", "valid", "main"});
}

bool is_about_moves(const Entry& entry) {
  return entry.shape == "game" ? names_a_game(entry.function.parameters)
                               : holds_any(entry.function.name, {"move", "play", "process"});
}

bool gives_statuses(const Trial& trial) {
  return std::ranges::any_of(trial.items, [](const Item& item) {
    return item.is_string && item.text.size() < 20 &&
           holds_any(item.text, {"continue", "invalid", "won", "over"});
  });
}

bool mentions(const Entry& user, const Entry& used) {
  const auto has = [&](const std::string& name) {
    return std::ranges::find(user.function.uses, name) != user.function.uses.end();
  };
  const Function& target = used.function;
  if (target.owner != user.function.owner && has(target.owner)) return true;
  // A function of the same name is taken for a mention of itself.
  return has(target.name) && target.name != user.function.name;
}

// Drops those for which `keep` is false, unless that is all.
void prefer(std::vector<Entry>& entries, const std::function<bool(const Entry&)>& keep) {
  if (entries.size() < 2) return;
  std::vector<Entry> kept;
  std::ranges::copy_if(entries, std::back_inserter(kept), keep);
  if (!kept.empty()) entries = std::move(kept);
}

// Keeps what gives statuses, and what was meant to. A solution that is broken must not be passed
// over for a part of it that works.
void drop_helpers(std::vector<Entry>& entries, const std::function<Trial(const Entry&)>& try_out) {
  if (entries.size() < 2) return;
  std::map<std::string, Trial> trials;
  for (const Entry& entry : entries) trials[entry.name()] = try_out(entry);
  const auto works = [&](const Entry& entry) { return gives_statuses(trials[entry.name()]); };
  prefer(entries, [&](const Entry& entry) {
    const bool wraps_a_solution = std::ranges::any_of(entries, [&](const Entry& other) {
      return other.shape == "game" && works(other) && !has_helpers_name(other) &&
             mentions(entry, other);
    });
    if (works(entry)) return !wraps_a_solution || !has_drivers_name(entry);
    if (!is_about_moves(entry)) return false;
    const Trial& trial = trials[entry.name()];
    if (trial.verdict != Verdict::wrong_answer) return true;
    // One that neither returns the statuses nor prints them has forgotten its return.
    return (!wraps_a_solution || trial.printed.empty()) && !has_helpers_name(entry);
  });
}

std::string names_of(const std::vector<Entry>& entries) {
  std::string names;
  for (const Entry& entry : entries) names += (names.empty() ? "" : ", ") + entry.name();
  return inarow::printable(names);
}

}  // namespace

std::string Entry::name() const {
  return function.owner.empty() ? function.name : function.owner + "." + function.name;
}

Program Entry::in(Program adapter) const {
  adapter.command.insert(adapter.command.end(), {function.owner, function.name, shape});
  return adapter;
}

Entry find_entry(const std::vector<Function>& functions, const std::optional<std::string>& wanted,
                 const std::function<Trial(const Entry&)>& try_out) {
  std::vector<Entry> entries;
  for (const Function& function : functions) {
    if (const auto shape = shape_of(function)) entries.push_back({function, *shape});
  }
  if (entries.empty()) {
    throw CannotRun(
        "found no function of (n, k, moves), and no class made from (n, k) with a method for a "
        "move. For a program that reads its input, use: inarow check -- COMMAND...");
  }
  if (wanted) {
    const std::string names = names_of(entries);
    std::erase_if(entries, [&](const Entry& entry) {
      return entry.name() != wanted && entry.function.name != wanted &&
             entry.function.owner != wanted;
    });
    if (entries.empty()) {
      throw CannotRun(fmt::format("found no {} that can take a game. There is: {}",
                                  inarow::quoted_excerpt(*wanted), names));
    }
    prefer(entries, [&](const Entry& entry) { return entry.name() == wanted; });
  }

  // A site would call this class, and an importer such a function, whatever else is in the file.
  prefer(entries, [](const Entry& entry) { return entry.function.owner == "Solution"; });
  drop_helpers(entries, try_out);
  prefer(entries,
         [](const Entry& entry) { return entry.function.exported && entry.shape == "game"; });
  prefer(entries, [&](const Entry& entry) {
    return std::ranges::none_of(entries, [&](const Entry& other) {
      return mentions(other, entry) && !mentions(entry, other);
    });
  });
  prefer(entries, [](const Entry& entry) { return entry.function.exported; });
  prefer(entries, [](const Entry& entry) { return !entry.function.name.starts_with('_'); });
  if (entries.size() > 1) {
    throw CannotRun(
        fmt::format("the solution may be any of {}. Name it with --function", names_of(entries)));
  }
  return entries.front();
}

}  // namespace cli
