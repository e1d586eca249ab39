#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json.hpp"

namespace vedette {

/// The keys from a document's root to one of its values. A list's items have their index as key.
using KeyPath = std::vector<std::string>;

struct Location {
    std::string file;
    /// 0 where the source has no lines.
    int line = 1;
};

/// A tree of values, every key in lower case, that remembers which line of which file gave each one.
struct Document {
    Json tree = Json::object();
    std::map<KeyPath, Location> locations;

    /// The place of that value, or else of the nearest table that holds it.
    [[nodiscard]] Location locate(KeyPath path) const;
    /// `FILE:LINE: message`.
    [[nodiscard]] std::string fault(const KeyPath& path, std::string_view message) const;

    /// Applies the table at `from` in `changes`: first its `remove` list of dotted paths, then its values, tables
    /// being merged by key and anything else replaced. Throws BadFile.
    void amend(const Document& changes, const KeyPath& from = {});
};

}  // namespace vedette
