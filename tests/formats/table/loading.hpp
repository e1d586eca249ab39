#pragma once

#include <gtest/gtest.h>

#include <boost/algorithm/string/erase.hpp>
#include <string>
#include <string_view>

#include "formats/errors.hpp"
#include "formats/scenario_file.hpp"
#include "formats/table/scenario_file.hpp"
#include "support/temp_folder.hpp"

namespace vedette::table::file_test {

/// The ruleset's own scenario, which open_scenario() keeps to itself. Throws BadFile.
inline Scenario read_document(const Document& document) {
    Reader reader(document);
    EXPECT_EQ(reader.root()["ruleset"].word(), "table");
    Scenario scenario = read_scenario_file(reader.root(), read_info(reader.root(), "test"));
    reader.finish();
    return scenario;
}

inline ScenarioInfo info_in(const Document& document) {
    Reader reader(document);
    return read_info(reader.root(), "test");
}

inline Scenario load(const std::string& id_or_path, const Options& asked = {}) {
    const Document document = vedette::read_scenario_file(id_or_path);
    return read_document(with_options(document, choose_options(info_in(document), asked)));
}

inline Scenario load_text(std::string_view text) {
    const test::TempFolder folder;
    return load(folder.write("variant.toml", text));
}

/// The faults of a file called variant.toml, a line each; blank if there are none.
inline std::string faults_in(std::string_view text) {
    const test::TempFolder folder;
    try {
        load(folder.write("variant.toml", text));
        return "";
    } catch (const BadFile& error) {
        return boost::erase_all_copy(std::string(error.what()), folder / "");
    }
}

/// Throws if there is none, so that a test cannot pass on the blank entry.
template <class Roster>
const auto& entry(const Roster& roster, const std::string& name) {
    const auto id = roster.named(name);
    if (id == decltype(id)::none) throw BadName("nothing is called " + name);
    return roster[id];
}

}  // namespace vedette::table::file_test
