#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <filesystem>

#include "cli/commands/common.hpp"
#include "cli/outputs.hpp"
#include "core/phrasing.hpp"
#include "formats/files.hpp"
#include "server/schema.hpp"

namespace vedette::cli {
namespace {

/// Not even `--force` may replace these, or the server's log of changes would be applied to the wrong file.
bool belongs_to_a_server(const std::filesystem::path& file, const std::filesystem::path& database) {
    const std::string name = real_path(file);
    std::error_code missing;
    for (const char* ending : {"", "-wal", "-shm", "-journal"}) {
        if (name == real_path(database).string() + ending) return true;
    }
    return name == real_path(database.parent_path() / "server.lock") || std::filesystem::exists(name + "-wal", missing);
}

/// VACUUM INTO reads in one transaction, which neither waits for the server's writes nor is restarted by them.
int copy_games(const std::string& database, const std::string& copy) {
    constexpr int busy_milliseconds = 10'000;
    const SQLite::Database source(database, SQLite::OPEN_READONLY, busy_milliseconds);
    SQLite::Statement vacuum(source, "VACUUM INTO ?");
    vacuum.bind(1, copy);
    vacuum.exec();
    SQLite::Database made(copy);
    if (server::inspect(made) == 0) throw std::runtime_error("the database is empty");
    return made.execAndGet("SELECT count(*) FROM games").getInt();
}

}  // namespace

Exit run(const BackupArguments& arguments) {
    if (arguments.file.empty()) throw BadUsage("name the file to write");
    const std::filesystem::path database = data_folder(arguments.data) / "games.sqlite";
    if (!std::filesystem::is_regular_file(database))
        throw BadFile(database.string() + ": there is no such database; --data names the folder that the server uses");
    if (belongs_to_a_server(arguments.file, database))
        throw BadFile(arguments.file + ": a server keeps its games in this file; name another for the copy");
    check_output(arguments.file, Output::backup, arguments.force);

    int games = 0;
    replace_file_by(arguments.file, [&](const std::string& copy) {
        try {
            games = copy_games(real_path(database), copy);
        } catch (const std::runtime_error& error) {
            throw BadFile(
                fmt::format("{}: cannot be copied to {}: {}", database.string(), arguments.file, error.what()));
        }
    });
    if (arguments.json) {
        print_json({{"file", arguments.file}, {"games", games}});
    } else {
        fmt::print("Copied {} to {}\n", counted(games, "game"), arguments.file);
    }
    return Exit::done;
}

}  // namespace vedette::cli
