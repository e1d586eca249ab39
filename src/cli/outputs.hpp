#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>

#include "formats/errors.hpp"
#include "game/save.hpp"

/// What a command may write over: nothing but its own kind of output, which it could make again. Whatever writes a file
/// asks here first, before it does any work.
namespace vedette::cli {

enum class Output : std::uint8_t { save, soak_failure, table, balance_report, battle_report, progress, backup };

/// A file that only `--force` would replace.
struct Occupied : BadFile {
    Occupied(const std::string& path, const std::string& cause);
};

/// Changes nothing. Throws Occupied, or BadFile if the path cannot be written at all. An empty path names no output.
void check_output(const std::string& path, Output kind, bool force);

/// Throws BadUsage if two of these are one file, by whatever names.
void check_distinct(std::initializer_list<std::string> paths);

/// Reads and writes the saves of the game in hand, which may replace its own earlier ones.
class Saves {
public:
    std::unique_ptr<Game> load(const std::string& path);
    /// Throws as check_output() does.
    void check(const std::string& path, const Game& game, bool force) const;
    /// Checks again, since another program may have written there meanwhile.
    void write(const std::string& path, const Game& game, bool force, const Seating& seating = {});

private:
    /// By file, a hash of what was last read or written there and of whose game that was.
    std::map<std::string, std::size_t> seen_;
};

}  // namespace vedette::cli
