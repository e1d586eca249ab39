#pragma once

#include <vector>

#include "formats/read/document.hpp"

namespace vedette::test {

/// The path of every value within the tree.
inline std::vector<KeyPath> paths_in(const Json& tree) {
    std::vector<KeyPath> paths;
    if (!tree.is_structured()) return paths;
    for (const auto& entry : tree.items()) {
        paths.push_back({entry.key()});
        for (KeyPath& rest : paths_in(entry.value())) {
            rest.insert(rest.begin(), entry.key());
            paths.push_back(std::move(rest));
        }
    }
    return paths;
}

inline Json::json_pointer pointer_to(const KeyPath& path) {
    Json::json_pointer pointer;
    for (const std::string& key : path) pointer /= key;
    return pointer;
}

}  // namespace vedette::test
