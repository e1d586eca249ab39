#include "formats/read/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/split.hpp>
#include <optional>
#include <utility>

#include "core/nearest.hpp"
#include "core/words.hpp"
#include "formats/limits.hpp"
#include "formats/spellings.hpp"

namespace vedette {
namespace {

std::vector<std::string> keys_of(const Json& table) {
    std::vector<std::string> keys;
    for (const auto& entry : table.items()) keys.push_back(entry.key());
    return keys;
}

const Json* find_at(const Json& tree, const KeyPath& path, Spellings& spellings, KeyPath& as_spelt) {
    const Json* node = &tree;
    for (const std::string& key : path) {
        as_spelt.push_back(spellings.settled(key));
        if (!node->contains(as_spelt.back())) return nullptr;
        node = &node->at(as_spelt.back());
    }
    return node;
}

const Origin& nearest_origin(const Origin& root, const KeyPath& path) {
    const Origin* origin = &root;
    for (const std::string& key : path) {
        const auto found = origin->within.find(key);
        if (found == origin->within.end()) break;
        origin = &found->second;
    }
    return *origin;
}

/// Gives the reason if it cannot.
std::optional<std::string> remove_entry(Json& tree, const Json& dotted, Spellings& spellings) {
    if (!dotted.is_string()) return R"(give a list of dotted names in quotes, such as ["army.french.units.f5"])";
    KeyPath path;
    boost::split(path, lower_case(dotted.get<std::string>()), [](char letter) { return letter == '.'; });
    Json* table = nullptr;
    Json* node = &tree;
    for (std::string& key : path) {
        key = spellings.settled(key);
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

void merge_entry(Json& table, Origin& origin, const std::string& key, const Json& change, const Origin& changed_in,
                 Spellings& spellings) {
    const std::string name = spellings.settled(key);
    const auto known = changed_in.within.find(key);
    const Origin outer{changed_in.file, changed_in.line};
    const Origin& from = known == changed_in.within.end() ? outer : known->second;
    Json& value = table[name];
    Origin& own = origin.within[name];
    if (!change.is_object()) {
        value = change;
        own = from;
        return;
    }
    if (!value.is_object()) {
        value = Json::object();
        own.within.clear();
    }
    own.file = from.file;
    own.line = from.line;
    for (const auto& entry : change.items()) merge_entry(value, own, entry.key(), entry.value(), from, spellings);
}

void check_within(const Json& node, std::size_t depth) {
    if (depth > max_toml_depth) throw BadFile(fmt::format("its scenario nests deeper than {}", max_toml_depth));
    if (node.is_string() && node.get_ref<const std::string&>().size() > max_toml_bytes)
        throw BadFile(fmt::format("a text in its scenario is over the limit of {} bytes", max_toml_bytes));
    if (!node.is_structured()) return;
    for (auto at = node.begin(); at != node.end(); ++at) {
        if (node.is_object() && at.key().size() > max_toml_key)
            throw BadFile(fmt::format("a name in its scenario is over the limit of {} bytes", max_toml_key));
        check_within(*at, depth + 1);
    }
}

}  // namespace

Remark Location::fault(std::string_view message) const {
    Remark remark{file, line, std::string(message)};
    for (std::string* text : {&remark.file, &remark.message})
        std::ranges::replace_if(*text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return remark;
}

Location Document::locate(const KeyPath& path) const {
    const Origin& nearest = nearest_origin(origin, path);
    // What a built-in file leaves out is for the author's file to give.
    const bool left_out = !path.empty() && &nearest == &nearest_origin(origin, {path.begin(), path.end() - 1});
    const Origin& found =
        left_out && nearest.file && nearest.file->starts_with("scenarios/") && nearest.file != origin.file ? origin
                                                                                                           : nearest;
    return {found.file ? *found.file : "scenario", found.line};
}

void Document::relocate(const KeyPath& path, const Location& location) {
    Origin* at = &origin;
    for (const std::string& key : path) at = &at->within.try_emplace(key, Origin{at->file, at->line}).first->second;
    *at = {std::make_shared<const std::string>(location.file), location.line};
}

Remark Document::fault(const KeyPath& path, std::string_view message) const {
    return locate(path).fault(message);
}

void Document::note(Remark fault) {
    if (faults.size() < max_faults) faults.push_back(std::move(fault));
}

void Document::amend(const Document& changes, const KeyPath& from) {
    Spellings theirs(changes.tree);
    KeyPath path;
    const Json* patch = find_at(changes.tree, from, theirs, path);
    if (patch == nullptr) return;
    if (!patch->is_object()) return note(changes.fault(path, "this must be a table of changes"));
    const Origin& changed_in = nearest_origin(changes.origin, path);
    if (from.empty()) {
        origin.file = changed_in.file;
        origin.line = changed_in.line;
        for (const Remark& fault : changes.faults) note(fault);
    }

    Spellings spellings(tree);
    const Json removals = patch->value("remove", Json::array());
    for (std::size_t i = 0; i < (removals.is_array() ? removals.size() : 1) && faults.size() < max_faults; ++i) {
        const auto cause = remove_entry(tree, removals.is_array() ? removals[i] : removals, spellings);
        if (!cause) continue;
        KeyPath item = path;
        item.insert(item.end(), {"remove", std::to_string(i)});
        note(changes.fault(item, "remove: " + *cause));
    }
    for (const auto& entry : patch->items()) {
        if (entry.key() != "remove") merge_entry(tree, origin, entry.key(), entry.value(), changed_in, spellings);
    }
}

std::size_t values_in(const Json& tree) {
    std::size_t count = 1;
    if (!tree.is_structured()) return count;
    for (const Json& value : tree) count += values_in(value);
    return count;
}

void check_size(const Json& tree) {
    check_within(tree, 0);
    // An option's changes stand in it twice: where they are written, and where they apply.
    if (values_in(tree) > 2 * max_values)
        throw BadFile(fmt::format("its scenario is over the limit of {} values", 2 * max_values));
}

}  // namespace vedette
