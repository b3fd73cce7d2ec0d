#include "batch.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>

#include <array>
#include <cstring>
#include <functional>

#include "threads.hpp"

namespace python {
namespace {

using namespace inarow;
using namespace nb::literals;

// A list with an object for each status. `make` is called once for each distinct status, which is
// enough, since a game has one winner at most.
template <class Item>
nb::typed<nb::list, Item> list_of(std::span<const Status> statuses, auto make) {
  auto list = nb::steal<nb::list>(PyList_New(std::ssize(statuses)));
  if (!list.is_valid()) throw nb::python_error();
  std::array<nb::object, status_count> made;
  for (std::size_t i = 0; i < statuses.size(); ++i) {
    nb::object& item = made[static_cast<std::size_t>(statuses[i])];
    if (!item.is_valid()) item = nb::cast(make(statuses[i]));
    PyList_SET_ITEM(list.ptr(), static_cast<Py_ssize_t>(i), item.inc_ref().ptr());
  }
  return list;
}

std::vector<Status> play_while_reading(Game& game, MoveReader& reader) {
  return inarow::play_all(game, std::ref(reader), reader.size());
}

auto process(Whole n, PlayersGiven k, Moves moves) {
  const std::int64_t side = read_whole(n.object, "n: ");
  const Players players = read_players(k.object, "k: ");
  Game game({.rows = side, .cols = side, .players = players.count});
  MoveReader reader(moves.object, players.ids);
  const std::vector<Status> statuses = play_while_reading(game, reader);
  const std::int64_t last_player = game.last_move().value_or(Move{}).player;
  return list_of<nb::str>(
      statuses, [&](Status status) { return status_text(status, last_player, players.ids); });
}

auto judge_moves(Match game, Moves moves) {
  MoveReader reader(moves.object, game.ids);
  return list_of<Status>(play_while_reading(game, reader), std::identity());
}

nb::bytearray judge_array(
    Match game, const nb::ndarray<const std::int64_t, nb::shape<-1, 3>, nb::c_contig>& moves) {
  std::size_t done = 0;
  // A copy, because another thread may be writing to the array.
  const auto copy_chunk = [&](std::span<Move> chunk) {
    const std::size_t count = std::min(chunk.size(), moves.shape(0) - done);
    std::memcpy(chunk.data(), moves.data() + 3 * done, count * sizeof(Move));
    for (std::size_t i = 0; !game.ids.empty() && i < count; ++i)
      chunk[i].player = game.ids.seat_of(chunk[i].player);
    done += count;
    return count;
  };
  const std::vector<Status> statuses = [&] {
    const WithoutGil unlocked;
    return inarow::play_all(game, copy_chunk, moves.shape(0));
  }();
  return nb::bytearray(statuses.data(), statuses.size());
}

}  // namespace

nb::typed<nb::list, Status> play_all(Match& game, Moves moves) {
  MoveReader reader(moves.object, game.ids);
  if (reader.is_plain()) return list_of<Status>(play_while_reading(game, reader), std::identity());
  // Python code could reach this game, so all of it runs before the first move is played.
  std::vector<Move> all;
  for (Move move{}; reader({&move, 1}) == 1;) all.push_back(move);
  std::vector<Status> statuses(all.size());
  game.play(all, statuses);
  return list_of<Status>(statuses, std::identity());
}

void bind_batches(nb::module_& module) {
  module.def("process_moves", process, "n"_a, "k"_a, "moves"_a,
             "The problem's answer: a status for each attempt (player, row, col) by k players on "
             "an n x n board.");
  module.def("judge_array", judge_array,
             nb::sig("def judge_array(game: Game, moves: object, /) -> bytearray"));
  module.def("judge_moves", judge_moves);
}

}  // namespace python
