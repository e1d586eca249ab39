#pragma once

namespace SQLite {
class Database;
}

namespace vedette::server {

inline constexpr int schema_version = 3;

/// Reads only. Gives the schema's version, 0 for an empty database. Throws std::runtime_error if it cannot be used.
int inspect(SQLite::Database& database);
/// Brings it up to date from that version, in one transaction.
void migrate(SQLite::Database& database, int version);

}  // namespace vedette::server
