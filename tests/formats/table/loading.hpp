#pragma once

#include <string>
#include <string_view>

#include "formats/table.hpp"
#include "support/loading.hpp"
#include "support/temp_folder.hpp"

namespace vedette::table::file_test {

using test::entry;
using test::faults_in;

/// For a built-in file.
inline Scenario load(const std::string& id, const Options& asked = {}) {
    return test::load_once(Format::read_scenario, {id, asked})->scenario;
}

inline Scenario load_text(std::string_view text) {
    return test::load(Format::read_scenario, test::Source{test::TempFolder().write("variant.toml", text)})->scenario;
}

}  // namespace vedette::table::file_test
