#pragma once

#include <gtest/gtest.h>

#include <string>

#include "formats/errors.hpp"
#include "formats/read/scenario_file.hpp"

/// Reaching a ruleset's own scenario, which open_scenario() keeps to itself.
namespace vedette::test {

inline ScenarioInfo info_in(const Document& document) {
    Reader reader(document);
    return read_info(reader.root(), "test");
}

/// With those options, and the defaults of the rest.
inline Document document_of(const std::string& id_or_path, const Options& asked) {
    const Document document = read_scenario_file(id_or_path);
    return with_options(document, choose_options(info_in(document), asked));
}

/// What `read` makes of the document. Throws BadFile.
template <class Read>
auto read_whole(const Document& document, const std::string& ruleset, Read read) {
    Reader reader(document);
    EXPECT_EQ(reader.root()["ruleset"].word(), ruleset);
    auto scenario = read(reader.root(), read_info(reader.root(), "test"));
    reader.finish();
    return scenario;
}

/// Throws if there is none, so that a test cannot pass on the blank entry.
template <class Roster>
const auto& entry(const Roster& roster, const std::string& name) {
    const auto id = roster.named(name);
    if (id == decltype(id)::none) throw BadName("nothing is called " + name);
    return roster[id];
}

}  // namespace vedette::test
