#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "formats/area/scenario_file.hpp"
#include "formats/errors.hpp"
#include "formats/scenario_file.hpp"
#include "game/catalogue.hpp"
#include "support/temp_folder.hpp"

namespace vedette::area::file_test {

/// The ruleset's own scenario, which open_scenario() keeps to itself. Throws BadFile.
inline Scenario read_document(const Document& document) {
    Reader reader(document);
    EXPECT_EQ(reader.root()["ruleset"].word(), "area");
    Scenario scenario = read_scenario_file(reader.root(), read_info(reader.root(), "test"));
    reader.finish();
    return scenario;
}

inline Scenario load(const std::string& id_or_path, const Options& asked = {}) {
    const Document document = vedette::read_scenario_file(id_or_path);
    Reader reader(document);
    return read_document(with_options(document, choose_options(read_info(reader.root(), "test"), asked)));
}

inline Scenario load_text(std::string_view text) {
    const test::TempFolder folder;
    return load(folder.write("variant.toml", text));
}

/// The faults, a line each; blank if there are none.
inline std::string faults_in(std::string_view text) {
    const test::TempFolder folder;
    try {
        open_scenario(folder.write("variant.toml", text), {});
        return "";
    } catch (const BadFile& error) {
        return error.what();
    }
}

/// Throws if there is none, so that a test cannot pass on the blank entry.
template <class Roster>
const auto& entry(const Roster& roster, const std::string& name) {
    const auto id = roster.named(name);
    if (id == decltype(id)::none) throw BadName("nothing is called " + name);
    return roster[id];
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
