#pragma once

#include <algorithm>
#include <map>
#include <mutex>

#include "service/storage.hpp"

namespace vedette::service {

/// Games that last as long as this does.
class MemoryStorage final : public Storage {
public:
    void create(const std::string& id, const std::string& title, const std::string& host_hash, const SaveParts& game,
                const Room& room) override {
        const std::scoped_lock lock(mutex_);
        games_[id] = {++made_, title, host_hash, game, room};
    }

    void update(const std::string& id, const Room& /*before*/, const Room& room, const Update& change) override {
        const std::scoped_lock lock(mutex_);
        Kept& kept = found(id);
        kept.room = room;
        if (!change.state.empty()) kept.parts.state = change.state;
        for (const HistoryRow& row : change.entries) {
            if (row.kind == HistoryRow::Kind::undo) kept.parts.history.pop_back();
            if (row.kind == HistoryRow::Kind::action) kept.parts.history.push_back(row.record);
        }
        if (const auto& line = change.line)
            kept.chat.push_back({line->seat, line->player, line->text, kept.chat.size() + 1, time});
    }

    void erase(const std::string& id) override {
        const std::scoped_lock lock(mutex_);
        games_.erase(id);
    }

    std::optional<Room> room(const std::string& id) override {
        const std::scoped_lock lock(mutex_);
        return games_.contains(id) ? std::optional(found(id).room) : std::nullopt;
    }

    SaveParts load(const std::string& id) override {
        const std::scoped_lock lock(mutex_);
        return found(id).parts;
    }

    std::string host_hash(const std::string& id) override {
        const std::scoped_lock lock(mutex_);
        return games_.contains(id) ? found(id).host_hash : "";
    }

    std::vector<ChatLine> chat(const std::string& id, std::size_t after, std::size_t count) override {
        const std::scoped_lock lock(mutex_);
        std::vector<ChatLine> lines;
        for (const ChatLine& line : found(id).chat) {
            if (line.number > after && lines.size() < count) lines.push_back(line);
        }
        return lines;
    }

    std::size_t chat_lines(const std::string& id) override { return chat(id, 0, SIZE_MAX).size(); }

    std::vector<std::string> awaiting_computer() override {
        std::vector<std::string> ids;
        for (const ListedGame& game : list(SIZE_MAX, INT64_MAX)) {
            if (game.computer_to_act) ids.push_back(game.id);
        }
        return ids;
    }

    std::vector<ListedGame> list(std::size_t count, std::int64_t before) override {
        const std::scoped_lock lock(mutex_);
        std::vector<ListedGame> listed;
        for (const auto& [id, kept] : games_) {
            const Room& room = kept.room;
            if (kept.number < before)
                listed.push_back({id, kept.title, time, room.seats, kept.number, room.paused, room.computer_to_act});
        }
        std::ranges::sort(listed, std::greater(), &ListedGame::number);
        listed.resize(std::min(count, listed.size()));
        return listed;
    }

    std::string token_hash(HostToken which) override { return token_hashes_[which]; }
    void set_token_hash(HostToken which, const std::string& hash) override { token_hashes_[which] = hash; }

private:
    static constexpr const char* time = "1807-06-14T17:00:00Z";

    struct Kept {
        std::int64_t number = 0;
        std::string title;
        std::string host_hash;
        SaveParts parts;
        Room room;
        std::vector<ChatLine> chat;
    };

    Kept& found(const std::string& id) {
        if (!games_.contains(id)) throw StorageFailed("there is no such game in memory");
        return games_.at(id);
    }

    std::mutex mutex_;
    std::map<std::string, Kept> games_;
    std::int64_t made_ = 0;
    std::map<HostToken, std::string> token_hashes_;
};

}  // namespace vedette::service
