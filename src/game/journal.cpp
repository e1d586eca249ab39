#include "game/journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ranges>

#include "formats/errors.hpp"
#include "formats/json_text.hpp"

namespace vedette {
namespace {

Audience audience_from(const ScenarioInfo& info, const Stored& names) {
    Audience audience;
    for (const Json& name : names.list()) {
        for (const Viewer viewer : all_viewers) {
            if (name == viewer_name(info, viewer)) audience.admit(viewer);
        }
    }
    return audience;
}

}  // namespace

std::string viewer_name(const ScenarioInfo& info, Viewer viewer) {
    if (const auto side = side_of(viewer)) return info.sides[*side];
    return viewer == Viewer::umpire ? "umpire" : "spectator";
}

Json record_json(const ScenarioInfo& info, const Record& record) {
    Json json{{"dice", record.dice}, {"log", Json::array()}};
    if (record.side) {
        json["side"] = info.sides[*record.side];
        json["action"] = record.action;
        if (record.by_order) json["by_order"] = true;
    }
    for (const auto& [entry, audience] : record.log) {
        Json seen_by = Json::array();
        for (const Viewer viewer : all_viewers) {
            if (audience.includes(viewer)) seen_by.push_back(viewer_name(info, viewer));
        }
        json["log"].push_back(Json::parse(entry));
        if (seen_by.size() < all_viewers.size()) json["log"].back()["seen_by"] = seen_by;
    }
    return json;
}

std::vector<int> dice_from(const Stored& stored) {
    constexpr int most_faces = 1000;
    std::vector<int> dice;
    for (const Json& die : stored["dice"].list())
        dice.push_back(static_cast<int>(Stored(die, "dice").count(most_faces)));
    return dice;
}

Record record_from(const ScenarioInfo& info, const Stored& stored) {
    Record record{.dice = dice_from(stored)};
    for (Json entry : stored["log"].list()) {
        const Stored line(entry, "log");
        static_cast<void>(line["text"].text());
        const Audience audience = line.has("seen_by") ? audience_from(info, line["seen_by"]) : Audience::everyone();
        if (line.has("luck")) {
            for (const char* part : {"dice", "chance", "hits"}) static_cast<void>(line["luck"][part].number());
        }
        entry.erase("seen_by");
        entry.erase("n");
        record.log.push_back({json_line(entry), audience});
    }
    return record;
}

Record action_record_from(const ScenarioInfo& info, const Json& json, std::size_t number) {
    try {
        const Stored stored(json, "history");
        Record record = record_from(info, stored);
        record.side = info.side_named(stored["side"].text());
        record.action = stored["action"].text();
        record.by_order = stored.has("by_order") && stored["by_order"].flag();
        return record;
    } catch (const std::runtime_error& error) {
        throw BadFile(fmt::format("in action {} of its history, {}", number, error.what()));
    }
}

void Journal::add(Record record) {
    const std::size_t number = size();
    if (record.side && record.action == take_back_action) {
        record.takes_back = last_choice(*record.side);
        standing_.erase(std::ranges::lower_bound(standing_, record.takes_back), standing_.end());
    } else if (record.side) {
        standing_.push_back(number);
    }
    for (auto& told : record.log) told.event.shrink_to_fit();
    const Record& kept = *records_.emplace_back(std::make_shared<const Record>(std::move(record)));
    if (kept.side) ++actions_[*kept.side];
    for (const auto& [entry, audience] : kept.log) {
        for (const Viewer viewer : all_viewers) {
            if (audience.includes(viewer)) logs_[viewer].push_back({&entry, number});
        }
    }
}

void Journal::remove_last() {
    const Record& last = *records_.back();
    if (last.side) --actions_[*last.side];
    for (const auto& told : last.log) {
        for (const Viewer viewer : all_viewers) {
            if (told.audience.includes(viewer)) logs_[viewer].pop_back();
        }
    }
    standing_.pop_back();
    records_.pop_back();
}

std::size_t Journal::last_choice(Side side) const {
    for (const std::size_t number : std::views::reverse(standing_)) {
        if (records_[number]->side == side && !records_[number]->by_order) return number;
    }
    return 0;
}

std::size_t Journal::entries_before(Viewer viewer, std::size_t record) const {
    return std::ranges::lower_bound(logs_[viewer], record, {}, &Line::record) - logs_[viewer].begin();
}

std::vector<std::size_t> Journal::actions_seen(Viewer viewer) const {
    std::vector<std::size_t> numbers;
    for (const Line& line : logs_[viewer]) {
        if (line.record > (numbers.empty() ? 0 : numbers.back())) numbers.push_back(line.record);
    }
    return numbers;
}

void Journal::append_log(std::string& page, Viewer viewer, std::size_t after, std::size_t count) const {
    page += '[';
    for (std::size_t i = after; i < entries(viewer) && i - after < count; ++i) {
        if (i > after) page += ',';
        page += *logs_[viewer][i].text;
        splice(page, "n", std::to_string(i + 1));
    }
    page += ']';
}

}  // namespace vedette
