// JSON and JSON Lines, parsed by simdjson one game at a time.
#include <simdjson.h>

#include <algorithm>
#include <new>
#include <string>

#include "draft.hpp"
#include "number.hpp"
#include "readers.hpp"

namespace inarow::formats {
namespace {

namespace json = simdjson::ondemand;

static_assert(Input::padding >= simdjson::SIMDJSON_PADDING);

class JsonReader {
 public:
  JsonReader(Input& input, const PartialRules& options, GameSink& sink)
      : input_(input), options_(options), sink_(sink) {}

  void read_all() {
    if (input_.peek() == '[') return read_array_of_games();
    while (input_.has(0)) {
      if (input_.peek() != '{') input_.expected("another game or the end of the input");
      // A brace in a string is a false end. No string spans lines, so a line's last brace is safe.
      simdjson::error_code error = index(object_end(false));
      if (error == simdjson::UNCLOSED_STRING) error = index(object_end(true));
      require_indexed(error, '}');
      read_game(document_.get_object());
      input_.skip(length_);
      input_.skip_while(is_space);
      if (input_.matches(byte_order_mark))
        input_.skip(byte_order_mark.size());  // files joined end to end
    }
  }

 private:
  // Within a JSON value only `,`, `}` or `]` can follow `}`. So the end of a game is found without
  // parsing, and the parser needs memory for that game alone.
  std::size_t object_end(bool only_at_line_end) {
    for (std::size_t from = 0, first = 1;; first = 0) {
      std::size_t brace = 0;
      while ((brace = input_.text().find('}', from)) == std::string_view::npos) {
        from = input_.text().size();
        if (from > simdjson::SIMDJSON_MAXSIZE_BYTES || !input_.read_more()) return from;
      }
      from = brace + 1;
      if (only_at_line_end) {
        const std::size_t next = input_.span(from, is_blank);
        if (input_.has(next) && !is_line_end(input_.peek(next))) continue;
      } else if (first == 1 && input_.peek(from) != '}' &&
                 input_.text().substr(0, brace).find('{', 1) == std::string_view::npos) {
        return from;  // nothing is nested, so there is no need to wait for what follows
      }
      const char follower = input_.peek(input_.span(from, is_space));
      if (follower != ',' && follower != '}' && follower != ']') return from;
    }
  }

  simdjson::error_code index(std::size_t length) {
    length_ = length;
    // The parser reallocates for every longer game unless it is given room to spare.
    if (length > parser_.capacity() && length < simdjson::SIMDJSON_MAXSIZE_BYTES / 2) {
      if (const auto error = parser_.allocate(std::max(length, 2 * parser_.capacity())))
        return error;
    }
    return parser_.iterate(input_.text().data(), length, input_.text().size() + Input::padding)
        .get(document_);
  }

  void require_indexed(simdjson::error_code error, char closer) {
    if (error == simdjson::MEMALLOC) throw std::bad_alloc();
    if (error == simdjson::CAPACITY) input_.fail(0, "expected at most 4 GiB of JSON in one game");
    if (error == simdjson::UTF8_ERROR) input_.fail(0, "expected UTF-8 text throughout this game");
    if (error != simdjson::SUCCESS) {
      input_.fail(
          0, "expected every string in this game to close on its line, with no control characters");
    }
    const std::size_t last = input_.text().substr(0, length_).find_last_not_of(" \t\r\n");
    if (input_.peek(last) != closer) {
      input_.fail(last + 1,
                  std::string("expected the JSON to end with \"") + closer + "\"; is it cut off?");
    }
  }

  void read_array_of_games() {
    while (input_.read_more()) {
    }
    require_indexed(index(input_.text().size()), ']');
    for (auto game : require(document_.get_array(), "a list of games")) {
      read_game(require(std::move(game), "a comma or \"]\"").get_object(), false);
    }
    require_end();
  }

  void read_game(simdjson::simdjson_result<json::object> object, bool alone = true) {
    json::object game = require(std::move(object), "a game in braces");
    const std::size_t start = alone ? 0 : here();
    for (auto member : game) {
      // Left wrapped: in simdjson 3.1.3 to 3.9.5 a bare field's unescaped_key needs an argument.
      if (member.error() != simdjson::SUCCESS)
        malformed("a comma, \"}\" or a key in double quotes with its colon");
      const auto known = field_named(require(member.unescaped_key(), "a key with valid escapes"));
      json::value value = require(member.value(), "a value");
      const std::size_t offset = offset_of(value.raw_json_token().data());
      if (!known) {
        pass_over(value, 0);
      } else if (known == Field::moves) {
        draft_.start_moves(input_, offset);
        read_moves(value);
      } else {
        draft_.set(*known,
                   number(value.raw_json_token(), field_names[static_cast<std::size_t>(*known)]),
                   input_, offset);
      }
    }
    if (alone) require_end();
    draft_.deliver(options_, sink_, input_, start);
  }

  [[gnu::flatten]] void read_moves(json::value moves) {
    for (auto element : require(moves.get_array(), "a list of moves")) {
      json::value move = require(std::move(element), "a comma or \"]\" after the move");
      std::array<std::int64_t, 3> parts{};
      std::size_t count = 0;
      const char* last = nullptr;
      for (auto part : require(move.get_array(), "a move such as [1, 0, 0]")) {
        const std::string_view token =
            require(std::move(part), "a comma or \"]\"").raw_json_token();
        if (count == parts.size()) expected("\"]\" (a move has three numbers)", token.data());
        parts[count] = number(token, move_parts[count]);
        last = token.data() + token.size();
        ++count;
      }
      if (count < parts.size()) {
        expected("a move of three numbers",
                 last != nullptr ? last : move.raw_json_token().data() + 1);
      }
      draft_.add(parts[0], parts[1], parts[2]);
    }
  }

  // simdjson's own conversions refuse 1e9 and integers past 64 bits.
  std::int64_t number(std::string_view token, std::string_view name) {
    std::int64_t value = 0;
    if (take_digits(token.data(), value) == token.data() + token.size()) [[likely]] {
      return value;
    }
    return unusual_number(token, name);
  }

  [[gnu::noinline]] std::int64_t unusual_number(std::string_view token, std::string_view name) {
    const auto value = whole_number(token.substr(0, token.find_last_not_of(" \t\r\n") + 1));
    if (!value) expected(whole_number_for(name), token.data());
    return *value;
  }

  // simdjson skips a value by counting brackets, which would let a fault there swallow later keys.
  void pass_over(json::value value, int depth) {
    const char* const start = value.raw_json_token().data();
    if (depth == 100) expected("at most 100 levels of nesting", start);
    if (*start == '[') {
      for (auto element : require(value.get_array(), "a list")) {
        pass_over(require(std::move(element), "a comma or \"]\""), depth + 1);
      }
    } else if (*start == '{') {
      for (auto member : require(value.get_object(), "an object")) {
        pass_over(
            require(std::move(member), "a comma, \"}\" or a key in double quotes with its colon")
                .value(),
            depth + 1);
      }
    } else if (*start == '"') {
      require(value.get_raw_json_string(), "a string");
    } else if (std::string_view(",:]}").find(*start) != std::string_view::npos ||
               offset_of(start) >= length_) {
      expected("a value", start);
    }
  }

  void require_end() {
    if (here() < length_) input_.expected("another game or the end of the input", here());
  }

  template <class Value>
  Value require(simdjson::simdjson_result<Value>&& result, std::string_view what) {
    if (result.error() != simdjson::SUCCESS) [[unlikely]] {
      malformed(what);
    }
    return std::move(result).value_unsafe();
  }

  [[noreturn, gnu::noinline]] void malformed(std::string_view what) {
    input_.expected(what, here());
  }
  [[noreturn, gnu::noinline]] void expected(std::string_view what, const char* at) {
    input_.expected(what, offset_of(at));
  }

  std::size_t offset_of(const char* at) const {
    return static_cast<std::size_t>(at - input_.text().data());
  }

  std::size_t here() {
    const char* at = nullptr;
    return document_.current_location().get(at) == simdjson::SUCCESS ? offset_of(at) : length_;
  }

  Input& input_;
  const PartialRules& options_;
  GameSink& sink_;
  Draft draft_;
  json::parser parser_;
  json::document document_;
  std::size_t length_ = 0;  // of the document
};

}  // namespace

void read_json(Input& input, const PartialRules& options, GameSink& sink) {
  JsonReader(input, options, sink).read_all();
}

}  // namespace inarow::formats
