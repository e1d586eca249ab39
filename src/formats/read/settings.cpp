#include "formats/read/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/split.hpp>

#include "core/nearest.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/spellings.hpp"

namespace vedette {
namespace {

constexpr std::size_t longest_setting = 200;

std::string names_within(const Json& node, const std::string& wrong) {
    if (node.is_array()) return fmt::format("use a number from 1 to {}", node.size());
    if (!node.is_object()) return "the path ends before it";
    std::vector<std::string> keys;
    for (const auto& entry : node.items()) keys.push_back(entry.key());
    return hint_for(wrong, keys);
}

Json value_like(const Json& old, const std::string& path, const std::string& text) {
    if (old.is_structured()) {
        throw BadName(fmt::format("{} holds several values, so the path must go on; {}", path,
                                  names_within(old, std::string(longest_setting, ' '))));
    }
    if (old.is_string()) return text;
    Json value = Json::parse(lower_case(text), nullptr, false);
    if ((value.is_number() && !old.is_boolean()) || (value.is_boolean() && !old.is_number())) return value;
    throw BadName(
        fmt::format("{} cannot be \"{}\"; give {}", path, text, old.is_boolean() ? "true or false" : "a number"));
}

void gather_numbers(const Json& node, const std::string& path, Json& found) {
    if (node.is_number()) found[path] = node;
    if (!node.is_structured()) return;
    int place = 0;
    for (const auto& entry : node.items())
        gather_numbers(entry.value(), path + "." + (node.is_array() ? std::to_string(++place) : entry.key()), found);
}

void compare(const Json& parent, const Json& variant, const std::string& path, Json& found) {
    if (!parent.is_object() || !variant.is_object()) {
        if (parent != variant) found.push_back({{"path", path}, {"from", parent}, {"to", variant}});
        return;
    }
    Json both = parent;
    both.update(variant);
    for (const auto& entry : both.items()) {
        constexpr std::array wording{"title", "subtitle", "description", "credits"};
        const std::string& key = entry.key();
        if (path.empty() && std::ranges::count(wording, key) > 0) continue;
        compare(parent.value(key, Json()), variant.value(key, Json()),
                path.empty() ? key : fmt::format("{}.{}", path, key), found);
    }
}

}  // namespace

bool is_setting(const Document& document, const ScenarioInfo& info, const std::string& name) {
    const std::string key = lower_case(name);
    if (std::ranges::count(info.options, key, &OptionInfo::name) > 0) return false;
    return key.find('.') != std::string::npos || key == "bot-turn-limit" ||
           (document.tree.contains(key) && document.tree.at(key).is_number());
}

void apply_setting(Document& document, const std::string& path, const std::string& value) {
    if (path.size() > longest_setting || value.size() > longest_setting)
        throw BadName(fmt::format("a path and its value may each have at most {} characters", longest_setting));
    KeyPath keys;
    boost::split(keys, path, [](char letter) { return letter == '.'; });
    if (keys[0] == "options")
        throw BadName(
            fmt::format("{} would change nothing, since paths come after options; name the option alone", path));
    Json* node = &document.tree;
    Spellings spellings(document.tree);
    for (std::string& key : keys) {
        key = spellings.settled(key);
        // A unit may be written as its type alone.
        if (node->is_string() && key == "blocks") *node = {{"type", *node}};
        const int place = number_from(key).value_or(0);
        if (node->is_array() && place >= 1 && std::cmp_less_equal(place, node->size())) {
            node = &node->at(place - 1);
            key = std::to_string(place - 1);
        } else if (node->is_object() && (node->contains(key) || &key == &keys.back())) {
            node = &(*node)[key];
        } else {
            throw BadName(fmt::format("there is no \"{}\" in the path {}; {}", key, path, names_within(*node, key)));
        }
    }
    *node = value_like(*node, path, value);
    document.relocate(keys, {fmt::format("with {}={}", path, value), 0});
}

Json numbers_in(const Json& tree) {
    Json found = Json::object();
    for (const auto& entry : tree.items()) {
        constexpr std::array left_out{"format", "options", "map"};
        if (std::ranges::count(left_out, entry.key()) == 0) gather_numbers(entry.value(), entry.key(), found);
    }
    return found;
}

Json differences(const Json& parent, const Json& variant) {
    Json found = Json::array();
    compare(parent, variant, "", found);
    return found;
}

}  // namespace vedette
