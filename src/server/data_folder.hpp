#pragma once

#include <cstdio>
#include <filesystem>

/// The files in which the server keeps its games. They hold every hand and the key to every die.
namespace vedette::server {

/// Makes the folder if need be, and gives a file that holds it until it is closed: two servers on one database would
/// each have their own idea of a game. Throws BadFile.
std::FILE* lock_folder(const std::filesystem::path& folder);

/// Makes the database's file if need be, and leaves it and SQLite's two beside it to their owner alone. Throws
/// std::runtime_error if it is read-only, which SQLite would accept until the first move.
void secure_database(const std::filesystem::path& file);

}  // namespace vedette::server
