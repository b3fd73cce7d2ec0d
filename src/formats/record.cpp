#include "inarow/record.hpp"

namespace inarow {

PartialRules PartialRules::over(const PartialRules& others) const {
  return {rows ? rows : others.rows, cols ? cols : others.cols, players ? players : others.players,
          win_length ? win_length : others.win_length, ids.empty() ? others.ids : ids};
}

Rules PartialRules::complete(const Rules& defaults) const {
  const Rules rules{rows.value_or(defaults.rows), cols.value_or(defaults.cols),
                    ids.empty() ? players.value_or(defaults.players) : ids.size(),
                    win_length.value_or(defaults.win_length)};
  validate(rules);
  return rules;
}

}  // namespace inarow
