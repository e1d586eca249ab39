#include "game/journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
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

Bookmark bookmark_from(const Stored& stored) {
    Json rest = stored.table();
    rest.erase("turn");
    rest.erase("after_gap");
    return {.turn = static_cast<int>(stored["turn"].count(INT_MAX)),
            .after_gap = stored.has("after_gap") && stored["after_gap"].flag(),
            .json = PackedText(json_line(rest))};
}

std::size_t bytes_of(const Record& record) {
    // A line's own string, and its place in each viewer's log.
    constexpr std::size_t line_overhead = 120;
    std::size_t bytes = sizeof record + (record.bookmark ? record.bookmark->json.bytes() : 0);
    for (const auto& told : record.log) bytes += told.event.bytes() + line_overhead;
    return bytes;
}

}  // namespace

Json bookmark_json(const Bookmark& bookmark) {
    Json json = Json::parse(bookmark.json.text());
    json["turn"] = bookmark.turn;
    if (bookmark.after_gap) json["after_gap"] = true;
    return json;
}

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
        if (record.takes_back > 0) json["takes_back"] = record.takes_back;
    }
    if (record.bookmark) json["kept"] = bookmark_json(*record.bookmark);
    for (const auto& [entry, audience] : record.log) {
        Json seen_by = Json::array();
        for (const Viewer viewer : all_viewers) {
            if (audience.includes(viewer)) seen_by.push_back(viewer_name(info, viewer));
        }
        json["log"].push_back(Json::parse(entry.text()));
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
    if (stored.has("kept")) record.bookmark = bookmark_from(stored["kept"]);
    for (Json entry : stored["log"].list()) {
        const Stored line(entry, "log");
        static_cast<void>(line["text"].text());
        const Audience audience = line.has("seen_by") ? audience_from(info, line["seen_by"]) : Audience::everyone();
        if (line.has("luck")) {
            for (const char* part : {"dice", "chance", "hits"}) static_cast<void>(line["luck"][part].number());
        }
        for (const char* added : {"seen_by", "n", "struck", "strikes_from"}) entry.erase(added);
        record.log.push_back({PackedText(json_line(entry)), audience});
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
        if (record.action == take_back_action && stored.has("takes_back"))
            record.takes_back = stored["takes_back"].count(static_cast<std::int64_t>(number) - 1);
        return record;
    } catch (const std::runtime_error& error) {
        throw BadFile(fmt::format("in action {} of its history, {}", number, error.what()));
    }
}

void Journal::add(Record record) {
    if (record.side && record.action == take_back_action && record.takes_back == 0)
        record.takes_back = last_choice(*record.side);
    append(std::make_shared<const Record>(std::move(record)));
}

void Journal::append(std::shared_ptr<const Record> record) {
    const std::size_t number = size();
    const Record& kept = *records_.emplace_back(std::move(record));
    if (kept.side && kept.action == take_back_action) {
        standing_.erase(std::ranges::lower_bound(standing_, kept.takes_back), standing_.end());
    } else if (kept.side) {
        standing_.push_back(number);
    }
    if (kept.bookmark) bookmarks_.push_back(number);
    bytes_ += bytes_of(kept);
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
    if (last.bookmark) bookmarks_.pop_back();
    bytes_ -= bytes_of(last);
    standing_.pop_back();
    records_.pop_back();
}

Journal Journal::until(std::size_t actions) const {
    Journal earlier;
    for (std::size_t number = 0; number <= actions; ++number) earlier.append(records_.at(number));
    return earlier;
}

bool Journal::struck(std::size_t number) const {
    const Record& record = *records_[number];
    return record.side && record.action != take_back_action && !std::ranges::binary_search(standing_, number);
}

std::vector<std::size_t> Journal::turn_starts() const {
    std::vector<std::size_t> starts;
    std::ranges::unique_copy(bookmarks_, std::back_inserter(starts), {},
                             [&](std::size_t number) { return records_[number]->bookmark->turn; });
    return starts;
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
        page += logs_[viewer][i].entry->text();
        splice(page, "n", std::to_string(i + 1));
        const std::size_t number = logs_[viewer][i].record;
        if (struck(number)) splice(page, "struck", "true");
        if (const std::size_t first = records_[number]->takes_back)
            splice(page, "strikes_from", std::to_string(entries_before(viewer, first) + 1));
    }
    page += ']';
}

}  // namespace vedette
