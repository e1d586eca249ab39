#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <map>
#include <string>
#include <string_view>

namespace vedette::server {

/// Bytes that are not text.
struct Blob {
    const std::string& bytes;
};

inline void bind_value(SQLite::Statement& prepared, int index, const Blob& blob) {
    prepared.bind(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
}

void bind_value(SQLite::Statement& prepared, int index, const auto& value) {
    prepared.bind(index, value);
}

void bind_values(SQLite::Statement& prepared, const auto&... values) {
    int index = 0;
    (bind_value(prepared, ++index, values), ...);
}

SQLite::Statement statement(SQLite::Database& database, const char* sql, const auto&... values) {
    SQLite::Statement prepared(database, sql);
    bind_values(prepared, values...);
    return prepared;
}

/// Runs the statements that change a database, and keeps each prepared, since every move runs the same few.
class Statements {
public:
    explicit Statements(SQLite::Database& database) : database_(database) {}

    /// `sql` must be a literal.
    void run(const char* sql, const auto&... values) {
        SQLite::Statement& prepared = prepared_.try_emplace(sql, database_, sql).first->second;
        // reset() would throw again whatever its last run threw.
        prepared.tryReset();
        bind_values(prepared, values...);
        prepared.exec();
    }

    void give_back_free_pages() { database_.exec("PRAGMA incremental_vacuum"); }

private:
    SQLite::Database& database_;
    std::map<std::string_view, SQLite::Statement> prepared_;
};

}  // namespace vedette::server
