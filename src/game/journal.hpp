#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/events.hpp"
#include "formats/json.hpp"
#include "formats/scenario_info.hpp"
#include "game/stored.hpp"

namespace vedette {

/// One action, or the opening of the game, with its dice and its log entries.
struct Record {
    std::optional<Side> side;
    std::string action;
    std::vector<int> dice;
    Events<Json> log;
};

Json record_json(const ScenarioInfo& info, const Record& record);
/// The dice and log of a record. Throws BadFile.
Record record_from(const ScenarioInfo& info, const Stored& stored);
/// A whole record of the history. Throws BadFile, naming the action by its number.
Record action_record_from(const ScenarioInfo& info, const Json& json, std::size_t number);

/// A game's records, the first being its opening, and each viewer's numbered log. Copies share their records.
class Journal {
public:
    void add(Record record);
    void remove_last();

    [[nodiscard]] std::size_t size() const { return records_.size(); }
    [[nodiscard]] const Record& operator[](std::size_t index) const { return *records_.at(index); }
    [[nodiscard]] std::uint64_t actions_of(Side side) const { return actions_[side]; }

    [[nodiscard]] std::size_t entries(Viewer viewer) const { return logs_[viewer].size(); }
    [[nodiscard]] Json log(Viewer viewer, std::size_t after, std::size_t count) const;

private:
    std::vector<std::shared_ptr<const Record>> records_;
    Table<Viewer, std::vector<const Json*>, all_viewers.size()> logs_;
    PerSide<std::uint64_t> actions_;
};

}  // namespace vedette
