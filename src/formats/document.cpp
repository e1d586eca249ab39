#include "formats/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>

#include "core/words.hpp"
#include "formats/errors.hpp"

namespace vedette {
namespace {

template <class Tree>
Tree* find_at(Tree& tree, const KeyPath& path) {
    Tree* node = &tree;
    for (const std::string& key : path) {
        if (!node->contains(key)) return nullptr;
        node = &node->at(key);
    }
    return node;
}

bool remove_entry(Json& tree, const Json& dotted) {
    if (!dotted.is_string()) return false;
    KeyPath path;
    boost::split(path, lower_case(dotted.get<std::string>()), [](char letter) { return letter == '.'; });
    const std::string last = path.back();
    path.pop_back();
    Json* table = find_at(tree, path);
    return table != nullptr && table->is_object() && table->erase(last) > 0;
}

}  // namespace

Location Document::locate(KeyPath path) const {
    while (!path.empty() && !locations.contains(path)) path.pop_back();
    const auto found = locations.find(path);
    return found == locations.end() ? Location{"scenario"} : found->second;
}

std::string Document::fault(const KeyPath& path, std::string_view message) const {
    const Location location = locate(path);
    return fmt::format("{}:{}: {}", location.file, location.line, message);
}

void Document::amend(const Document& changes, const KeyPath& from) {
    const Json* found = find_at(changes.tree, from);
    if (found == nullptr) return;
    if (!found->is_object()) throw BadFile(changes.fault(from, "this must be a table of changes"));
    Json patch = *found;
    KeyPath removals = from;
    removals.emplace_back("remove");
    for (const Json& dotted : patch.value("remove", Json::array())) {
        if (remove_entry(tree, dotted)) continue;
        throw BadFile(changes.fault(removals, fmt::format("there is no {} to remove", dotted.dump())));
    }
    patch.erase("remove");
    tree.merge_patch(patch);
    for (auto at = changes.locations.lower_bound(from); at != changes.locations.end(); ++at) {
        const auto [rest_of_from, rest] = std::ranges::mismatch(from, at->first);
        if (rest_of_from != from.end()) break;
        if (from.empty() || rest != at->first.end()) locations[KeyPath(rest, at->first.end())] = at->second;
    }
}

}  // namespace vedette
