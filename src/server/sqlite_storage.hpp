#pragma once

#include <condition_variable>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "server/schema.hpp"
#include "service/storage.hpp"

namespace vedette::server {

class Statements;
using service::ChatLine, service::HostToken, service::ListedGame, service::Room, service::Update;

/// The games on disk, in SQLite.
class SqliteStorage final : public service::Storage {
public:
    /// Opens or makes `games.sqlite` in the folder. Throws BadFile, and changes nothing, if the file is damaged,
    /// read-only, newer than this program or in use by another server.
    explicit SqliteStorage(const std::filesystem::path& folder);
    ~SqliteStorage() override;

    void create(const std::string& id, const std::string& title, const std::string& host_hash, const SaveParts& game,
                const Room& room) override;
    void update(const std::string& id, const Room& before, const Room& room, const Update& change) override;
    void erase(const std::string& id) override;
    std::optional<Room> room(const std::string& id) override;
    SaveParts load(const std::string& id) override;
    std::string host_hash(const std::string& id) override;
    std::vector<ChatLine> chat(const std::string& id, std::size_t after, std::size_t count) override;
    std::size_t chat_lines(const std::string& id) override;
    std::vector<std::string> awaiting_computer() override;
    std::vector<ListedGame> list(std::size_t count, std::int64_t before) override;
    std::string token_hash(HostToken which) override;
    void set_token_hash(HostToken which, const std::string& hash) override;

private:
    template <class Work>
    auto with_database(Work work);
    struct Write {
        const std::function<void(Statements&)>* work;
        std::promise<void> done;
    };
    void write(const std::function<void(Statements&)>& work);
    void keep_writing(const std::stop_token& stop);
    void write_together(std::span<Write> writes);
    void commit(std::span<const Write> writes);
    /// Brings a game that an earlier release stored up to date, unless it is.
    void upgrade(const std::string& id);
    void upgrade_all(const std::stop_token& stop);

    std::mutex mutex_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> folder_lock_;
    std::unique_ptr<SQLite::Database> database_;
    std::unique_ptr<Statements> statements_;

    std::mutex queue_mutex_;
    std::condition_variable_any queued_;
    /// The writes that came while the disk was busy.
    std::vector<Write> queue_;
    std::jthread writer_;

    std::mutex upgrade_mutex_;
    std::jthread upgrader_;
};

}  // namespace vedette::server
