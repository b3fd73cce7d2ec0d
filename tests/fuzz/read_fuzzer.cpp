// Any bytes give games or one short, printable error, the same however the bytes arrive.
#include <cstdlib>
#include <inarow/inarow.hpp>

namespace {

std::string outcome(std::string_view text, const inarow::PartialRules& options,
                    std::size_t drop) try {
  const auto source = [&](std::span<char> buffer) {
    const std::size_t count = text.copy(buffer.data(), std::min(drop, buffer.size()));
    text.remove_prefix(count);
    return count;
  };
  std::string result;
  for (const inarow::Record& game : inarow::read_games(source, options)) {
    const std::string json = inarow::to_json(game.rules, game.moves);
    if (inarow::read_games(json) != std::vector{game}) std::abort();
    result += json;
    for (const auto status : inarow::judge(game.rules, game.moves))
      result += inarow::status_text(status, 0);
  }
  return result;
} catch (const inarow::ReadError& error) {
  const std::string message = error.what();
  if (message.size() > 200 || inarow::printable(message) != message) std::abort();
  return message;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const auto options = size % 2 == 0 ? inarow::PartialRules{} : inarow::PartialRules{50, 50, 2};
  if (outcome(text, options, size + 1) != outcome(text, options, 1 + size % 5)) std::abort();
  return 0;
}
