#pragma once

#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "formats/errors.hpp"
#include "formats/json.hpp"

namespace vedette {

/// The keys from a document's root to one of its values. A list's items have their index as key.
using KeyPath = std::vector<std::string>;

struct Location {
    std::string file;
    /// 0 where the source has no lines.
    int line = 1;

    /// Its text is on one line, whatever the author's names hold.
    [[nodiscard]] Remark fault(std::string_view message) const;
};

/// Where a value was written, and by key those within it.
struct Origin {
    std::shared_ptr<const std::string> file;
    int line = 1;
    std::map<std::string, Origin> within;
};

/// A tree of values, every key in lower case, that remembers which line of which file gave each one.
struct Document {
    Json tree = Json::object();
    Origin origin;
    /// Faults that did not stop it being put together. A Reader reports them with its own.
    std::vector<Remark> faults;

    /// The place of that value, or else of the nearest table that holds it.
    [[nodiscard]] Location locate(const KeyPath& path) const;
    /// From now on that value, with all in it, comes from there.
    void relocate(const KeyPath& path, const Location& location);
    [[nodiscard]] Remark fault(const KeyPath& path, std::string_view message) const;
    void note(Remark fault);

    /// Applies the table at `from` in `changes`: first its `remove` list of dotted paths, then its values, tables
    /// being merged by key and anything else replaced.
    void amend(const Document& changes, const KeyPath& from = {});
};

/// How many values it holds, itself included.
std::size_t values_in(const Json& tree);

/// For a tree that did not come from files, whose limits it must keep all the same. Throws BadFile.
void check_size(const Json& tree);

}  // namespace vedette
