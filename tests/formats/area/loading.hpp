#pragma once

#include <string>
#include <string_view>

#include "formats/area.hpp"
#include "formats/errors.hpp"
#include "support/loading.hpp"
#include "support/temp_folder.hpp"

namespace vedette::area::file_test {

using test::entry;
using test::faults_in;

/// For a built-in file.
inline Scenario load(const std::string& id, const Options& asked = {}) {
    return test::load_once(Format::read_scenario, {id, asked})->scenario;
}

inline Scenario load_text(std::string_view text) {
    return test::load(Format::read_scenario, test::Source{test::TempFolder().write("variant.toml", text)})->scenario;
}

template <class Roster, class Ids>
std::string names(const Roster& roster, const Ids& ids) {
    std::string text;
    for (const auto id : ids) text += (text.empty() ? "" : " ") + roster[id].name;
    return text;
}

inline const Link& way(const Map& map, const std::string& from, const std::string& to) {
    const Link* link = map.link(map.areas.named(from), map.areas.named(to));
    if (link == nullptr) throw BadName(from + " is not next to " + to);
    return *link;
}

}  // namespace vedette::area::file_test
