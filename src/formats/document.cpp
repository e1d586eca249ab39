#include "formats/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <optional>
#include <utility>

#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/names.hpp"

namespace vedette {
namespace {

std::vector<std::string> keys_of(const Json& table) {
    std::vector<std::string> keys;
    for (const auto& entry : table.items()) keys.push_back(entry.key());
    return keys;
}

const Json* find_at(const Json& tree, const KeyPath& path) {
    const Json* node = &tree;
    for (const std::string& key : path) {
        if (!node->contains(key)) return nullptr;
        node = &node->at(key);
    }
    return node;
}

/// Gives the reason if it cannot.
std::optional<std::string> remove_entry(Json& tree, const Json& dotted) {
    if (!dotted.is_string()) return R"(give a list of dotted names in quotes, such as ["army.french.units.f5"])";
    KeyPath path;
    boost::split(path, lower_case(dotted.get<std::string>()), [](char letter) { return letter == '.'; });
    Json* table = nullptr;
    Json* node = &tree;
    for (const std::string& key : path) {
        if (!node->contains(key)) {
            const std::string hint =
                node->is_object() ? hint_for(key, keys_of(*node)) : "to shorten a list, give the whole list again";
            return fmt::format("there is no \"{}\" in {} to remove; {}", key, dotted.dump(), hint);
        }
        table = std::exchange(node, &node->at(key));
    }
    if (table != nullptr) table->erase(path.back());
    return std::nullopt;
}

}  // namespace

Location Document::locate(KeyPath path) const {
    while (!path.empty() && !locations.contains(path)) path.pop_back();
    const auto found = locations.find(path);
    return found == locations.end() ? Location{"scenario"} : found->second;
}

std::string Document::fault(const KeyPath& path, std::string_view message) const {
    const Location location = locate(path);
    if (location.line == 0) return fmt::format("{}, {}", location.file, message);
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
        if (const auto cause = remove_entry(tree, dotted)) throw BadFile(changes.fault(removals, "remove: " + *cause));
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
