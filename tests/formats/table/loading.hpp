#pragma once

#include <boost/algorithm/string/erase.hpp>
#include <string>
#include <string_view>

#include "formats/errors.hpp"
#include "formats/loading.hpp"
#include "formats/read/table/scenario_file.hpp"
#include "support/temp_folder.hpp"

namespace vedette::table::file_test {

using test::entry;
using test::info_in;

inline Scenario read_document(const Document& document) {
    return test::read_whole(document, "table", read_scenario_file);
}

inline Scenario load(const std::string& id_or_path, const Options& asked = {}) {
    return read_document(test::document_of(id_or_path, asked));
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

}  // namespace vedette::table::file_test
