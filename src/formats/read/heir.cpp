#include "formats/read/heir.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace vedette {

Heir::Heir(const Chart& chart, const std::string& name, std::string_view kind) : line_{name}, tables_(chart.at(name)) {
    constexpr std::size_t most_forebears = 8;
    for (Field like = tables_.back()["like"]; like.present(); like = tables_.back()["like"]) {
        std::vector<std::string> names;
        names.reserve(chart.size());
        for (const auto& entry : chart) names.push_back(entry.first);
        const auto parent = like.pick(names, kind);
        if (!parent || like.over_limit(line_.size(), most_forebears, "entries that are like one another in a row"))
            return;
        if (std::ranges::count(line_, names[*parent]) > 0) {
            like.fault(fmt::format("this would make {} like itself", names[*parent]));
            return;
        }
        const std::vector<Field>& tables = chart.at(line_.emplace_back(names[*parent]));
        tables_.insert(tables_.end(), tables.begin(), tables.end());
    }
}

Field Heir::operator[](const std::string& key) const {
    // Each is asked, so that none reports the key as unknown.
    std::optional<Field> found;
    for (const Field& table : tables_) {
        if (const Field field = table[key]; !found && field.present()) found = field;
    }
    return found ? *found : own()[key];
}

Heir::Chart chart_of(const Field& table) {
    Heir::Chart chart;
    for (const Field& entry : table.entries()) chart[entry.key()] = {entry};
    return chart;
}

}  // namespace vedette
