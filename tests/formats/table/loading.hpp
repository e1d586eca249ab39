#pragma once

#include <string>
#include <string_view>

#include "formats/read/table/scenario_file.hpp"
#include "support/loading.hpp"
#include "support/temp_folder.hpp"

namespace vedette::table::file_test {

using test::entry;
using test::faults_in;

/// For a built-in file.
inline Scenario load(const std::string& id, const Options& asked = {}) {
    return test::load_once(read_scenario_file, {id, asked})->scenario;
}

inline Scenario load_text(std::string_view text) {
    return test::load(read_scenario_file, test::Source{test::TempFolder().write("variant.toml", text)})->scenario;
}

}  // namespace vedette::table::file_test
