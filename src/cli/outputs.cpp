#include "cli/outputs.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <vector>

#include "cli/commands.hpp"
#include "formats/files.hpp"

namespace vedette::cli {
namespace {

namespace fs = std::filesystem;

/// In the order of Output.
constexpr std::array output_names{"a saved game that Vedette can open",
                                  "a saved game that Vedette can open",
                                  "a table of games",
                                  "a balance report",
                                  "a battle report",
                                  "a progress file of vedette simulate",
                                  "a backup"};

std::string head_of(const fs::path& path) {
    constexpr std::size_t enough = 2000;
    std::string head(enough, '\0');
    head.resize(std::ifstream(path, std::ios::binary).read(head.data(), enough).gcount());
    return head;
}

std::unique_ptr<Game> game_in(const fs::path& path) {
    try {
        return read_save(path);
    } catch (const BadFile&) {
        return nullptr;
    }
}

/// Nobody's own moves or dice are in it.
bool between_bots(const Game& game) {
    const Terms& terms = game.terms();
    return terms.players == Players::bots_only && !terms.real_dice.used && terms.earlier.empty();
}

/// SQLite's header has the journal mode at byte 18 and the application at 68. A server leaves its database in WAL mode.
bool is_backup(std::string_view head) {
    return head.starts_with("SQLite format 3") && head.size() > 72 && head[18] == 1 && head.substr(68, 4) == "VEDT";
}

bool could_be_made_again(const fs::path& path, Output kind) {
    const std::string head = head_of(path);
    const auto has = [&](std::string_view text) { return head.find(text) != std::string::npos; };
    switch (kind) {
        case Output::save:
        case Output::soak_failure: {
            const auto game = game_in(path);
            return game && between_bots(*game) && (game->result() || kind == Output::soak_failure);
        }
        case Output::table:
            return head.find("run,scenario,seed,outcome,winner,reason,margin,turns,actions,") <= byte_order_mark.size();
        case Output::balance_report: return head.starts_with("<!doctype html>") && has("<title>Balance report</title>");
        case Output::battle_report: return head.starts_with("<!doctype html>") && has("<title>Battle report</title>");
        case Output::progress: return head.starts_with('{') && has("\"csv_bytes\"");
        case Output::backup: return is_backup(head);
    }
    return false;
}

std::string what_is_there(const std::string& path, Output kind) {
    const auto game = game_in(path);
    if (!game) return fmt::format("this is not {}", output_names.at(static_cast<std::size_t>(kind)));
    return fmt::format("this holds {}, which vedette play --load opens",
                       game->result() ? "a finished game" : "a game in progress");
}

bool one_file(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(one, other, missing) || real_path(one) == real_path(other);
}

/// Whether there is anything at the path to lose, and it is not to be forced.
bool needs_judging(const std::string& path, Output kind, bool force) {
    if (path.empty()) return false;
    const auto impossible = [&](std::string_view cause) {
        return BadFile(fmt::format("{}: cannot be written: {}", path, cause));
    };
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::status_known(status)) throw impossible(error.message());
    // A table is written from start to end, so a pipe or a terminal can take it.
    if (kind == Output::table && (fs::is_fifo(status) || fs::is_character_file(status))) return false;
    if (fs::exists(status) && !fs::is_regular_file(status)) throw impossible("it is not an ordinary file");
    const fs::path folder = real_path(path).parent_path();
    if (!fs::is_directory(folder, error) || access(folder.c_str(), W_OK) != 0)
        throw impossible("name a file in a folder that you may write to");
    if (fs::equivalent(path, "/dev/stdout", error)) throw impossible("the command's own output goes there");
    if (force || !fs::exists(status)) return false;
    if (is_read_only(path)) throw Occupied(path, "this file is read-only");
    return fs::file_size(path) > 0;
}

/// Whether `later` has all that `earlier` has.
bool goes_on_from(const Game& later, const Game& earlier) {
    if (later.terms().key.bytes != earlier.terms().key.bytes || later.records() < earlier.records()) return false;
    for (std::size_t number = 0; number <= earlier.records(); ++number) {
        const Record& one = later.journal()[number];
        const Record& other = earlier.journal()[number];
        if (one.side != other.side || one.action != other.action || one.dice != other.dice) return false;
    }
    return later.scenario().tree() == earlier.scenario().tree();
}

std::size_t mark_of(const std::string& path, const Game& game) {
    std::ostringstream text;
    text << key_text(game.terms().key) << game.info().id << std::ifstream(path, std::ios::binary).rdbuf();
    return std::hash<std::string_view>()(text.view());
}

}  // namespace

Occupied::Occupied(const std::string& path, const std::string& cause)
    : BadFile(fmt::format("{}: {}. It was left as it is. Name another file, or replace it with --force", path, cause)) {
}

void check_output(const std::string& path, Output kind, bool force) {
    if (needs_judging(path, kind, force) && !could_be_made_again(path, kind))
        throw Occupied(path, what_is_there(path, kind));
}

void check_distinct(std::initializer_list<std::string> paths) {
    std::vector<std::string> earlier;
    for (const std::string& path : paths) {
        if (path.empty()) continue;
        if (std::ranges::any_of(earlier, [&](const std::string& other) { return one_file(path, other); }))
            throw BadUsage(path + " is named for two purposes");
        earlier.push_back(path);
    }
}

std::unique_ptr<Game> Saves::load(const std::string& path) {
    std::unique_ptr<Game> game = read_save(path);
    seen_[real_path(path)] = mark_of(path, *game);
    return game;
}

void Saves::check(const std::string& path, const Game& game, bool force) const {
    if (!needs_judging(path, Output::save, force)) return;
    const auto seen = seen_.find(real_path(path));
    if (seen != seen_.end() && seen->second == mark_of(path, game)) return;
    if (const auto there = game_in(path); there && goes_on_from(game, *there)) return;
    check_output(path, Output::save, force);
}

void Saves::write(const std::string& path, const Game& game, bool force, const Seating& seating) {
    check(path, game, force);
    write_save(path, game, seating);
    seen_[real_path(path)] = mark_of(path, game);
}

}  // namespace vedette::cli
