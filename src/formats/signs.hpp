// The signs by which a game is told from a sentence. Each looks ahead, and skips nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "input.hpp"

namespace inarow::formats {

/// Whether `## ` or a deeper heading of Markdown stands here. One `#` begins a comment.
bool is_markdown_heading(Input& input, std::size_t offset = 0);

/// The end of these words at the start of the text, with any number and Markdown around them, or 0.
std::size_t heading_end(Input& input, std::initializer_list<std::string_view> words);
/// The same for words that a colon follows.
std::size_t label_end(Input& input, std::size_t offset,
                      std::initializer_list<std::string_view> words);

/// At the start of a line, a game that is malformed or cut off must not pass for prose.
bool opens_with_bracket(Input& input, bool in_prose);

struct Start {
  enum class Kind : std::uint8_t {
    nothing,
    game,
    unclear,  // it has no bracket or no rules of its own, so it could be a part of a sentence
  };

  std::size_t offset;
  Kind kind;
};

/// The first game on this line, or else the line's end, or a word past 64 KiB.
Start scan_line(Input& input);

/// Whether the line that comes next holds JSON or the notation, or a label that promises them.
bool line_has_game(Input& input);

}  // namespace inarow::formats
