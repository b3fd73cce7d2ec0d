#include <gtest/gtest.h>

#include <inarow/inarow.hpp>
#include <limits>

#include "support/dice.hpp"
#include "support/printing.hpp"

namespace inarow {
namespace {

using namespace std::string_literals;
using Records = std::vector<Record>;

const Record sample{{5, 5, 2, 3}, {{1, 0, 12}, {2, 1200, -3}}};
const PartialRules five_by_five{5, 5, 2};

// A few bytes at a time, so that every token is split somewhere.
Records read_dripping(std::string_view text, const PartialRules& options, std::size_t drop) {
  const auto source = [&](std::span<char> buffer) {
    const std::size_t count = text.copy(buffer.data(), std::min(drop, buffer.size()));
    text.remove_prefix(count);
    return count;
  };
  return read_games(source, options);
}

void expect_read(const std::vector<std::string>& texts, const Records& expected,
                 const PartialRules& options = {}) {
  for (const std::string& text : texts) {
    SCOPED_TRACE(text);
    for (const std::size_t drop : {1U, 1U << 20}) {
      EXPECT_NO_THROW(EXPECT_EQ(read_dripping(text, options, drop), expected));
    }
  }
}

void expect_faults(const std::vector<std::pair<std::string, std::string>>& cases,
                   const PartialRules& options = {}) {
  for (const auto& [text, message] : cases) {
    for (const std::size_t drop : {7U, 1U << 20}) {
      std::string found = "no fault";
      try {
        read_dripping(text, options, drop);
      } catch (const ReadError& error) {
        found = error.what();
      }
      EXPECT_EQ(found, message) << text.substr(0, 200);
    }
  }
}

TEST(WholeNumber, ReadsEverySpellingExactly) {
  constexpr std::int64_t most = std::numeric_limits<std::int64_t>::max();
  const std::vector<std::pair<const char*, std::int64_t>> spellings{
      {"007", 7},
      {"+7", 7},
      {"-0.0", 0},
      {"12.", 12},
      {"1.2e3", 1200},
      {"1200E-2", 12},
      {"1_000", 1000},
      {"\u22123", -3},
      {"10^9", 1'000'000'000},
      {"10 ** 9 - 1", 999'999'999},
      {"-2**2+1", -3},
      {"2^2-5", -1},
      {"2e9-1", 1'999'999'999},
      {"1E3 + 5", 1005},
      {"1^99999999999", 1},
      {"0e99999999999999999999", 0},
      {"9223372036854775806", most - 1},
      {"18446744073709551616", most},
      {"-1e999999999999999999999", -most},
      {"10**30-1", most},
      {"2**62+1", (1LL << 62) + 1}};
  for (const auto& [text, value] : spellings) EXPECT_EQ(whole_number(text), value) << text;
  for (const char* text :
       {"", "-", "0.5", "1e-1", "1.0000000000000000000001", "1,200", "1 200", "1O", "1e", "_1",
        "1__0", "0x10", "2024-01-02", "2**-1", "2**3**2", "10**30-1e30", "nan", "--1"}) {
    EXPECT_EQ(whole_number(text), std::nullopt) << text;
  }
}

TEST(Notation, AsTypedOrPasted) {
  expect_read(
      {"(5, 2, [[1, 0, 12], [2, 1200, -3]])",
       "\xef\xbb\xbfInput: (5,2,[(1,0,12,),(2,1.2e3,-3),],)\r\n",
       "[5, 2, [[1, 0, 12], [2, 1_200, -3]]]", "5, 2, [[1, 0, 12], [2, 1200, -3]]",
       "# mine\n(\n  5,  # n\n  2,\n  [\n    [1, 0, 2**4 - 4],\n    [2,\u00a01200, -3]\n  ]\n)",
       "n = 5, k = 2, moves = [[1, 0, 12], [2, 1200, -3]]",
       "moves=[[1, 0, 12], [2, 1200, -3]]\nk=2\nrows=5; cols=5",
       "**Example 1:**\n\n**Input:** `n = 5, k = 2, moves = [[1, 0, 12], [2, 1200, "
       "-3]]`\n**Output:** `[]`",
       "Example 1: Input: (5, 2, [[1, 0, 12], [2, 1200, -3]])"},
      {sample});
  expect_read({"[[1, 0, 12], [2, 1200, -3]]", "(9, 9, [[1, 0, 12], [2, 1200, -3]])"}, {sample},
              five_by_five);
}

TEST(Notation, SeveralGames) {
  expect_read(
      {"(5, 2, [[1, 0, 12], [2, 1200, -3]]), (3, 1, [])",
       "n=5, k=2, moves=[[1, 0, 12], [2, 1200, -3]]\nn=3, k=1, moves=[]",
       "Input: (5, 2, [[1, 0, 12], [2, 1200, -3]])\nExpected Output: ['Invalid move',\n'Invalid "
       "move']\n"
       "Explanation: both miss the board's\nedge (by far).\n\nExample 2:\nInput: (3, 1, "
       "[])\nExpected Output: []",
       "(5, 2, [[1, 0, 12], [2, 1200, -3]])\nExplanation: none\n(3, 1, [])",
       "Input: (5, 2, [[1, 0, 12], [2, 1200, -3]]) Explanation: on one line. Input: (3, 1, [])"},
      {sample, {{3, 3, 1, 3}, {}}});
  EXPECT_EQ(read_notation("n=10^9, k=1e5, win_length=5, moves=[]"),
            (Records{{{1'000'000'000, 1'000'000'000, 100'000, 5}, {}}}));
}

TEST(Notation, Faults) {
  expect_faults({
      {"(5, 2, [[1, 0, 0], [2, 1",
       "1:25: expected a comma and the column (a move has three numbers), found the end of the "
       "input"},
      {"(5, 2,\r\n [[1, 0]])",
       "2:8: expected a comma and the column (a move has three numbers), found \"]\""},
      {"(5, 2, [[1, 0, 0, 0]])", "1:19: expected \"]\" (a move has three numbers), found \"0\""},
      {"(5, 2, [[1, 0.5, 0]])", "1:13: expected a whole number for the row, found \"0.5\""},
      {"(5, 2, [[1, 0, 0] [2, 1, 1]])",
       "1:19: expected a comma or \"]\" after the move, found \"[\""},
      {"(5, 2, [[1, 0, 0],, [2, 1, 1]])", "1:19: expected a move such as [1, 0, 0], found \",\""},
      {"(5, 2, []) and more", "1:12: expected another game or the end of the input, found \"and\""},
      {"(0, 2, [])", "1:2: expected n to be from 1 to 2000000000"},
      {"n = 5, moves = []", "1:1: expected k in this game or as an option"},
      {"(5, 2, " + std::string(1'000'000, '['),
       "1:10: expected a whole number for the player, found \"[\""},
  });
}

TEST(Json, InAnyOrderAndLayout) {
  const std::string moves = R"("moves": [[1, 0, 12], [2, 1200, -3]])";
  expect_read(
      {R"({"n": 5, "k": 2, )" + moves + "}",
       "\xef\xbb\xbf{" + moves + R"(, "k": 2.0, "cols": 5, "rows": 0.5e1, "win_length": 3})",
       R"({"note": "}{ } x", "meta": {"n": 9, "moves": [null, {}]}, "n": 5, "\u006b": 2, )" +
           moves + "}\n",
       "{\r\n \"n\": 5 ,\r\n \"k\": 2,\r\n \"moves\": [\r\n [\r\n 1,\r\n 0,\r\n 12\r\n "
       "],[2,1.2e3,-3]]\r\n}\r\n"},
      {sample});
  const std::string game = to_json(sample.rules, sample.moves);
  expect_read(
      {game + "\n\n" + game, game + game, game + "\r" + game, "[\n" + game + ",\n" + game + "]\n"},
      {sample, sample});
  expect_read({"{" + moves + "}", R"({"n": 9, "k": 1, )" + moves + "}"}, {sample}, five_by_five);
}

TEST(Json, Faults) {
  const std::string start = R"({"n": 5, "k": 2, "moves": )";
  expect_faults({
      {start + "[[1, 0, 0]",
       "1:37: expected a comma or \"]\" after the move, found the end of the input"},
      {start + "[]}\n" + start + "[[1, 0]]}",
       "2:33: expected a comma and the column (a move has three numbers), found \"]\""},
      {start + "[[1, 0, 0, 0]]}", "1:38: expected \"]\" (a move has three numbers), found \"0\""},
      {start + "[[1, \"0\", 0]]}", "1:32: expected a whole number for the row, found \"\"0\"\""},
      {start + "[[1, 0, 0] [2, 1, 1]]}",
       "1:38: expected a comma or \"]\" after the move, found \"[\""},
      {start + "[<}}", "1:28: expected a move such as [1, 0, 0], found \"<\""},
      {start + "7}", "1:27: expected a list of moves, found \"7\""},
      {start + "[]} thanks",
       "1:31: expected another game or the end of the input, found \"thanks\""},
      {start + "[], \"k\": 3}", "1:36: expected k to have one value in a game, found 2 and 3"},
      {start + "[], \"rows\": 4}", "1:1: expected either n, or rows and cols, in this game"},
      {start + "[], \"win_length\": 4294967299}",
       "1:45: expected win_length to be from 1 to 2000000000"},
      {start + "[], \"a\": [[, \"win_length\": 4, \"b\": ]]}",
       "1:31: expected valid JSON in UTF-8 from this key to the next"},
      {start + "[], \"a\": " + std::string(1'000'000, '[') + "}",
       "1:136: expected at most 100 levels of nesting, found \"[\""},
      {R"({"n": 5, "k": 2})", "1:1: expected moves in this game"},
      {"{\"caf\xe9\": 1}", "1:2: expected valid JSON in UTF-8 from this key to the next"},
  });
}

TEST(Table, AsSavedOrTyped) {
  expect_read(
      {"1 0 12\n2 1200 -3",
       "\xef\xbb\xbf"
       "1,0,12\r\n\r\n,,\r\n2,1200,-3\r\n",
       "1;0;12.0;;\r2;1.2e3;-3;;\r",
       "  1 \t 0\t12 # first\n# skip 1 2 3\n#1,1,1\n\"2\", '1200' ,\"-3\"\n",
       "5 2\n2\n1\t0\t12\n2\t1200\t-3\n", "5,2,\n2,,\n1,0,12\n2,1200,-3\n",
       "# player row col\n1 0 12\n2 1200 -3\n",
       "Club final, round 3\n2027\n\nCOLUMN;Player;row\n12;1;0\n-3;2;1200\n",
       ",player,row,col\n0,1,0,12\n1,2,1200,-3\n",
       "#\tplayer\trow\tcol\n1\t1\t0\t12\n2\t2\t1200\t-3\n",
       "player,note,row,col\n1,\"a, \"\"b\"\"\n2,x,3,4\n\",0,12\n2,it's #2; 6\" caf\xe9,1200,-3\n",
       "col,row,player,\n12,0,1,0\n-3,1200,2,1\n",
       "player row col note\n1 0 12 \"a b\"\n2 1200 -3 c\n",
       "player,row,col,note\n1,0,12,\n2,1200,-3,#2\n"},
      {sample}, five_by_five);
  expect_read({"5 2\n1 0 12\n2 1200 -3", "n,k\n5,2\nplayer,row,col\n1,0,12\n2,1200,-3"}, {sample});
  expect_read({"5 2", "5 2\n0\n"}, {{sample.rules, {}}});
}

TEST(Table, NoRowIsDroppedOrGuessedAt) {
  expect_faults(
      {
          {"1 0 0\r2 0.5 1", "2:3: expected a whole number for the row, found \"0.5\""},
          {"1,O,0\n2,1,1", "1:3: expected a whole number for the row, found \"O\""},
          {"n/a,0,0\n2,1,1", "1:1: expected a whole number for the player, found \"n/a\""},
          {"1,0,0\n#N/A,1,1", "2:1: expected a whole number for the player, found \"#N/A\""},
          {"1,0,0\n2,,1", "2:3: expected a whole number for the row, found an empty cell"},
          {"1\t0\t0\n2\t\t1\t1", "2:6: expected 3 fields, found 4 in \"2\\x09\\x091\\x091\""},
          {"1,0,0\n2,1,200,1", "2:9: expected 3 fields, found 4 in \"2,1,200,1\""},
          {"1;0;0\n2;1,200;1", "2:3: expected a whole number for the row, found \"1,200\""},
          {"1 0 0\n2 1,200", "2:8: expected 3 fields, found 2 in \"2 1,200\""},
          {"1;1.000;0",
           "1:3: expected a number without a point, since \"1.000\" could be units or thousands"},
          {"é,player,row,col\né,1,x\x1b[2J,0",
           "2:5: expected a whole number for the row, found \"x\\x1b[2J\""},
          {"note,player,row,col\n#1,1,0,0",
           "2:1: expected a comment or a move, but this could be either; quote its first cell or "
           "remove the row"},
          {"player,row,col,note\n1,0,0,\"open\n2,1,1,x\n",
           "2:7: expected a closing quote for this cell"},
          {"player,row,col,note\n1,1,200,5,", "2:11: expected 4 fields, found 5 in \"1,1,200,5,\""},
          {"player,row\n1,0",
           "1:1: expected a header with player, row and col, found \"player,row\""},
          {"player,x,y\n1,0,0",
           "1:1: expected a header with player, row and col, found \"player,x,y\""},
          {"player,row,col,row\n1,0,0,1",
           "1:16: expected one column of each name, found a second \"row\""},
          {"1 0\n2 1 1",
           "1:1: expected a move of three numbers, or \"n k\" as the options give them, found \"1 "
           "0\""},
          {"5 2\n1000000000000\n1 0 0", "2:1: expected as many moves as this line counts, found 1"},
          {"5 2\n1\n1 0 0\n2 1 1\n",
           "4:1: expected no more moves than line 2 counts, found \"2 1 1\""},
      },
      five_by_five);
}

TEST(Input, ThatIsNoGame) {
  expect_faults({
      {" \n", "1:1: expected a game, but the input is empty"},
      {"1 0 0",
       "1:1: expected the rules before the moves: give -n and -k, or begin with a line \"n k\""},
      {"\xff\xfe"
       "5\0 \0002\0"s,
       "1:4: expected UTF-8 text, not binary data or UTF-16, found \"\\x00\""},
      {std::string(100, 'x'),
       "1:1: expected a game as JSON, the problem's notation or a table, found \"" +
           std::string(32, 'x') + "...\""},
  });
}

TEST(Input, CountsLinesFarIntoAFile) {
  for (const char* end : {"\n", "\r\n", "\r"}) {
    std::string text = "5 2"s + end;
    for (int i = 0; i < 50'000; ++i) text += "1 0 0"s + end;
    expect_faults(
        {{text + "1 0 x", "50002:5: expected a whole number for the column, found \"x\""}});
  }
}

TEST(RoundTrip, EveryFormatGivesBackTheGame) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const std::int64_t side = dice.below(limit) + 1;
    Record game{{side, side, dice.below(9) + 1, 3},
                std::vector<Move>(dice.pick({0U, 1U, 30U, 6000U}))};
    const auto number = [&] {
      return static_cast<std::int64_t>(dice.bits() >> (1 + dice.below(63))) *
             (dice.one_in(20) ? -1 : 1);
    };
    const std::string gap = dice.pick({" ", "\t", ",", ";", ", "});
    const std::string end = dice.pick({"\n", "\r\n", "\r"});
    std::string table = std::to_string(side) + gap + std::to_string(game.rules.players);
    for (Move& move : game.moves) {
      move = {number(), number(), number()};
      table.append(end)
          .append(std::to_string(move.player))
          .append(gap)
          .append(std::to_string(move.row))
          .append(gap)
          .append(std::to_string(move.col));
    }
    const std::string json = to_json(game.rules, game.moves);
    std::string notation = std::to_string(side) + ", " + std::to_string(game.rules.players) + ", " +
                           json.substr(json.find('['));
    notation.pop_back();
    for (const std::string& text : {json, notation, table}) {
      ASSERT_EQ(read_dripping(text, {}, dice.pick({13U, 4096U, 1U << 20})), Records{game}) << seed;
    }
  }
  const Record oblong{{3, 4, 2, 5}, {}};
  EXPECT_EQ(read_games(to_json(oblong.rules, {})), Records{oblong});
}

}  // namespace
}  // namespace inarow
