#pragma once

#include <gmock/gmock.h>

#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "formats/paths.hpp"
#include "formats/read/scenario_file.hpp"
#include "support/temp_folder.hpp"

namespace vedette::test {

/// The TOML blocks of a page in docs/.
inline std::vector<std::string> toml_examples(const std::string& page) {
    const std::string manual = read_file(VEDETTE_SOURCE_DIR "/docs/" + page, SIZE_MAX);
    const std::string fence = "```toml\n";
    std::vector<std::string> examples;
    for (auto at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at)) {
        at += fence.size();
        examples.push_back(manual.substr(at, manual.find("```", at) - at));
    }
    return examples;
}

/// Has `read` try the scenario with each of its own values replaced, in turn, by each of a JSON list. Every refusal
/// must name a line. Gives the number of refusals.
template <class Read>
int spoil_each_value(const std::string& text, std::string_view replacements, Read read) {
    const TempFolder folder;
    Document document = read_scenario_file(folder.write("example.toml", text));
    const Json sound = document.tree;
    int refused = 0;
    for (const KeyPath& path : paths_in(sound)) {
        if (path.front() == "sides" || !document.locate(path).file.ends_with("example.toml")) continue;
        for (const Json& spoiled : Json::parse(replacements)) {
            document.tree = sound;
            document.tree[pointer_to(path)] = spoiled;
            try {
                read(document);
            } catch (const BadFile& error) {
                EXPECT_THAT(error.what(), testing::ContainsRegex("toml:[0-9]+: "));
                ++refused;
            }
        }
    }
    return refused;
}

}  // namespace vedette::test
