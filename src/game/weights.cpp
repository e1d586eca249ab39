#include "game/weights.hpp"

#include <filesystem>
#include <map>

#include "formats/embedded.hpp"
#include "formats/read/toml_text.hpp"

namespace vedette {

std::span<const Weight> built_in_weights(const std::string& ruleset) {
    static const auto by_ruleset = [] {
        std::map<std::string, std::vector<Weight>> all;
        for (const EmbeddedFile& file : data_files()) {
            if (!file.name.starts_with("weights/")) continue;
            const Document document = parse_toml(file.bytes, std::string(file.name));
            std::vector<Weight>& weights = all[std::filesystem::path(file.name).stem().string()];
            for (const auto& entry : document.tree.items())
                weights.push_back({entry.key(), entry.value().get<double>()});
        }
        return all;
    }();
    return by_ruleset.at(ruleset);
}

}  // namespace vedette
