// Finds a game's fields among the members of a JSON object. Their values are the notation's, which
// may be 10^9. Every other member, and any key with an escape, is left to a JSON parser.
#include <array>
#include <string>

#include "number.hpp"
#include "readers.hpp"
#include "values.hpp"

namespace inarow::formats {
namespace {

// The bytes that stand for themselves in a string, and need no check as UTF-8.
constexpr std::array<bool, 256> is_plain = [] {
  std::array<bool, 256> plain{};
  for (std::size_t c = ' '; c < 0x80; ++c) plain[c] = c != '"' && c != '\\';
  return plain;
}();

class JsonReader {
 public:
  explicit JsonReader(Draft& draft) : draft_(draft), input_(draft.input) {}

  void read_game() {
    next(draft_);
    input_.mark();
    read_members(true);
    draft_.deliver();
  }

 private:
  void read_members(bool of_game) {
    if (!take(draft_, '{')) input_.expected("a game in braces");
    if (take(draft_, '}')) return;
    do {
      read_member(of_game);
    } while (take(draft_, ','));
    if (!take(draft_, '}')) input_.expected("a comma or \"}\"");
  }

  void read_member(bool of_game) {
    if (next(draft_) != '"') input_.expected("a key in double quotes");
    const std::size_t key_end = string_end(0);
    const std::size_t colon = input_.span(key_end, is_space);
    if (input_.peek(colon) != ':') input_.expected("a colon after the key", colon);
    const std::size_t value = input_.span(colon + 1, is_space);

    std::string_view key = input_.text().substr(1, key_end - 2);
    std::string unescaped;
    if (is_one_of('\\', key))
      key = unescaped = draft_.parse_json(input_.text().substr(0, key_end)).value_or("");
    const auto field = field_named(key);
    const bool usual_spelling = field && of_game && key == name_of(*field);
    // A record of the packages keeps its rules in an object of their own.
    const bool has_rules = !field && of_game && key.size() == 5 && plain_name(key) == "rules";
    if (field == Field::k && read_ids(draft_, value)) return;
    if (field && is_meant(*field, usual_spelling, value)) {
      input_.skip(value);
      read_value(draft_, *field);
    } else if (has_rules && input_.peek(value) == '{') {
      input_.skip(value);
      read_members(false);
    } else {
      pass_over_member();
    }
  }

  // Words such as "size" have other uses, and then a value of another kind. Passing over those is
  // safe, since any rule but the win length is missed if it is absent.
  bool is_meant(Field field, bool usual_spelling, std::size_t value) {
    if (field == Field::win_length || (usual_spelling && field != Field::version)) return true;
    const char first = input_.peek(value);
    if (field == Field::moves)
      return first == '[' && is_one_of(input_.peek(input_.span(value + 1, is_space)), "[]");
    if (first != '"') return is_digit(first) || first == '-';
    const std::size_t end = string_end(value);
    return field != Field::version &&
           whole_number(input_.text().substr(value + 1, end - value - 2));
  }

  std::size_t string_end(std::size_t opening) {
    const std::size_t end = text_end(input_, opening);
    if (end == opening) input_.fail(opening, "expected this string to close on its line");
    return end;
  }

  // Returns the end of a string, and adds it to `json` if it has anything for a parser to check.
  std::size_t copy_string(std::size_t opening, std::string& json) {
    std::size_t end = opening + 1;
    do {
      const std::string_view text = input_.text();
      while (end < text.size() && is_plain[static_cast<unsigned char>(text[end])]) ++end;
    } while (end == input_.text().size() && input_.read_more());
    if (input_.peek(end) == '"') {
      json += {'"', '"'};
      return end + 1;
    }
    end = string_end(opening);
    const std::size_t start = json.size();
    json += input_.text().substr(opening, end - opening);
    for (std::size_t i = start; (i = json.find("\\u", i)) != std::string::npos; i += 2) {
      if (lower_case(json[i + 2]) == 'd') json[i + 2] = '0';
    }
    return end;
  }

  // A fault here could hide later keys, so the parser must accept the member. Parsers differ over
  // NaN, huge numbers and half a surrogate pair, none of which matters, so it gets stand-ins.
  void pass_over_member() {
    std::string json = "{";
    std::size_t at = 0;
    for (std::size_t depth = 0, key = 0; input_.has(at = input_.span(at, is_space));) {
      const char c = input_.peek(at);
      if (c == '"') {
        at = copy_string(key = at, json);
      } else if (!is_one_of(c, ",:[]{}")) {
        at = input_.span(at, [](char b) { return !is_space(b) && !is_one_of(b, "\",:[]{}"); });
        json += json.back() == '0' ? " 0" : "0";
      } else if (depth > 0 || !is_one_of(c, ",]}")) {
        if (c == ':') draft_.pass_over(key, at);
        if (c == '[' || c == '{') ++depth;
        if (c == ']' || c == '}') --depth;
        if (depth > 100) input_.expected("at most 100 levels of nesting", at);
        json += c;
        ++at;
      } else {
        const bool trivial = json == R"({"":"")" || json == R"({"":0)";
        if (trivial || draft_.parse_json(json + '}')) break;
        input_.fail(0, "expected valid JSON in UTF-8 from this key to the next");
      }
    }
    input_.skip(at);
  }

  Draft& draft_;
  Input& input_;
};

}  // namespace

void read_json(Draft& draft) {
  JsonReader reader(draft);
  if (!take(draft, '[')) return reader.read_game();
  do {
    reader.read_game();
  } while (take(draft, ','));
  if (!take(draft, ']')) draft.input.expected("a comma or \"]\"");
}

}  // namespace inarow::formats
