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
  inarow::RecordCollector collector;
  inarow::read_games(source, options, collector);
  for (const inarow::NamedRecord& game : collector.records) {
    const std::string json = inarow::to_json(game);
    const auto again = inarow::read_named_games(json);
    if (again.size() != 1 || inarow::Record(again[0]) != inarow::Record(game) ||
        again[0].ids != game.ids)
      std::abort();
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
  inarow::PartialRules options;
  if (size % 2 == 1) options = {50, 50, 2};
  if (size % 6 == 1) options.ids = {"X", "#1", 2};
  if (outcome(text, options, size + 1) != outcome(text, options, 1 + size % 5)) std::abort();
  return 0;
}
