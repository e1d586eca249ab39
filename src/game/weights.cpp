#include "game/weights.hpp"

#include <filesystem>
#include <map>

#include "formats/embedded.hpp"
#include "formats/read/toml_text.hpp"

namespace vedette {

const Weights& built_in_weights(const std::string& ruleset) {
    static const auto by_ruleset = [] {
        std::map<std::string, Weights> all;
        for (const EmbeddedFile& file : data_files()) {
            if (!file.name.starts_with("weights/")) continue;
            Weights& weights = all[std::filesystem::path(file.name).stem().string()];
            if (file.name.ends_with(".net")) {
                weights.network = network_from(file.bytes);
                continue;
            }
            const Document document = parse_toml(file.bytes, std::string(file.name));
            for (const auto& entry : document.tree.items())
                weights.of_features.push_back({entry.key(), entry.value().get<double>()});
        }
        return all;
    }();
    return by_ruleset.at(ruleset);
}

}  // namespace vedette
