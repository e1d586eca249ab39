#pragma once

#include <string>
#include <string_view>

#include "formats/errors.hpp"
#include "formats/loading.hpp"
#include "formats/read/area/scenario_file.hpp"
#include "game/catalogue.hpp"
#include "support/temp_folder.hpp"

namespace vedette::area::file_test {

using test::entry;

inline Scenario read_document(const Document& document) {
    return test::read_whole(document, "area", read_scenario_file);
}

inline Scenario load(const std::string& id_or_path, const Options& asked = {}) {
    return read_document(test::document_of(id_or_path, asked));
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
