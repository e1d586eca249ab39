#pragma once

#include <gmock/gmock.h>

#include <boost/algorithm/string/erase.hpp>
#include <nlohmann/json.hpp>
#include <string>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "support/temp_folder.hpp"

namespace vedette::test {

/// What checking the file says, without the folder's name. Empty if it is sound.
inline std::string faults_in(const TempFolder& folder, const std::string& name) {
    try {
        check_scenario(folder / name);
        return "";
    } catch (const BadFile& error) {
        return boost::erase_all_copy(std::string(error.what()), folder / "");
    }
}

/// The faults of a file called mine.toml.
inline std::string faults_of(const std::string& text) {
    const TempFolder folder;
    folder.write("mine.toml", text);
    return faults_in(folder, "mine.toml");
}

/// The scenario as a game would be played and saved.
inline Json resolved(const std::string& id_or_path, const Options& options = {}) {
    return open_scenario(id_or_path, options)->tree();
}

/// Lines to put under an `extends`, which is line 1, and how the one fault in them begins.
struct Slip {
    std::string lines;
    std::string fault;
};

inline void expect_faults(const std::vector<Slip>& slips, const std::string& base = "berezina-standard") {
    for (const auto& [lines, fault] : slips) {
        std::string text = "extends = \"" + base;
        text += "\"\n" + lines + "\n";
        EXPECT_THAT(faults_of(text),
                    testing::AllOf(testing::StartsWith("mine.toml:" + fault), testing::Not(testing::HasSubstr("\n"))))
            << lines.substr(0, 200);
    }
}

}  // namespace vedette::test
