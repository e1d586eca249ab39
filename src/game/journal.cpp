#include "game/journal.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/errors.hpp"

namespace vedette {
namespace {

std::string viewer_name(const ScenarioInfo& info, Viewer viewer) {
    if (const auto side = side_of(viewer)) return info.sides[*side];
    return viewer == Viewer::umpire ? "umpire" : "spectator";
}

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

Json record_json(const ScenarioInfo& info, const Record& record) {
    Json json{{"dice", record.dice}, {"log", Json::array()}};
    if (record.side) {
        json["side"] = info.sides[*record.side];
        json["action"] = record.action;
    }
    for (const auto& [entry, audience] : record.log) {
        Json seen_by = Json::array();
        for (const Viewer viewer : all_viewers) {
            if (audience.includes(viewer)) seen_by.push_back(viewer_name(info, viewer));
        }
        json["log"].push_back(entry);
        if (seen_by.size() < all_viewers.size()) json["log"].back()["seen_by"] = seen_by;
    }
    return json;
}

Record record_from(const ScenarioInfo& info, const Stored& stored) {
    constexpr int most_faces = 1000;
    Record record;
    for (const Json& die : stored["dice"].list()) {
        record.dice.push_back(static_cast<int>(Stored(die, "dice").count(most_faces)));
    }
    for (Json entry : stored["log"].list()) {
        const Stored line(entry, "log");
        static_cast<void>(line["text"].text());
        const Audience audience = line.has("seen_by") ? audience_from(info, line["seen_by"]) : Audience::everyone();
        entry.erase("seen_by");
        record.log.push_back({std::move(entry), audience});
    }
    return record;
}

Record action_record_from(const ScenarioInfo& info, const Json& json, std::size_t number) {
    try {
        const Stored stored(json, "history");
        Record record = record_from(info, stored);
        record.side = info.side_named(stored["side"].text());
        record.action = stored["action"].text();
        return record;
    } catch (const std::runtime_error& error) {
        throw BadFile(fmt::format("in action {} of its history, {}", number, error.what()));
    }
}

void Journal::add(Record record) {
    const Record& kept = *records_.emplace_back(std::make_shared<const Record>(std::move(record)));
    if (kept.side) ++actions_[*kept.side];
    for (const auto& [entry, audience] : kept.log) {
        for (const Viewer viewer : all_viewers) {
            if (audience.includes(viewer)) logs_[viewer].push_back(&entry);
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
    records_.pop_back();
}

Json Journal::log(Viewer viewer, std::size_t after, std::size_t count) const {
    Json page = Json::array();
    for (std::size_t i = after; i < entries(viewer) && page.size() < count; ++i) {
        page.push_back(*logs_[viewer][i]);
        page.back()["n"] = i + 1;
    }
    return page;
}

}  // namespace vedette
