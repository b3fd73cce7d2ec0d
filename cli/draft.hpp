// A file that is written whole, and synced, before it gets its name.
#pragma once

#include <csignal>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "open_file.hpp"

namespace cli {

/// Hidden, and locked for as long as it lives. Everything throws std::system_error.
class Draft {
 public:
  /// Removes the drafts of processes that were killed.
  static void remove_abandoned(const std::filesystem::path& folder);

  /// Takes the owner, group and mode of `model`, as far as this user may.
  Draft(const std::filesystem::path& folder, std::string_view text,
        const std::optional<struct stat>& model);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  [[nodiscard]] bool is_owned_like(const struct stat& model) const;

  void replace(const std::filesystem::path& path);

  /// Returns false if the name is taken.
  bool create(const std::filesystem::path& path);

 private:
  // Ctrl-C waits, so that it leaves no draft behind, and Ctrl-Z, so that it stops no save halfway.
  struct HeldSignals {
    HeldSignals();
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals();

    sigset_t before{};
  };

  Draft(const std::filesystem::path& folder, mode_t mode);
  void take_after(const struct stat& model);

  HeldSignals held_signals_;
  std::filesystem::path path_;
  std::unique_ptr<OpenFile> file_;
};

/// Makes the folder's new names outlast a power cut. Throws std::system_error.
void sync_folder(const std::filesystem::path& folder);

}  // namespace cli
