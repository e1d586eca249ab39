#include "formats/read/scenario_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "core/nearest.hpp"
#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/embedded.hpp"
#include "formats/errors.hpp"
#include "formats/files.hpp"
#include "formats/read/entries.hpp"
#include "formats/read/toml_text.hpp"
#include "formats/spellings.hpp"

namespace vedette {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_options = 64;
constexpr std::size_t most_values = 16;

const EmbeddedFile* built_in(const std::string& id) {
    const auto files = data_files();
    const auto found = std::ranges::find(files, "scenarios/" + lower_case(id) + ".toml", &EmbeddedFile::name);
    return found == files.end() ? nullptr : &*found;
}

Document read_one(const std::string& name) {
    if (const EmbeddedFile* file = built_in(name)) return parse_toml(file->bytes, std::string(file->name));
    return parse_scenario(read_file(name, max_toml_bytes), name);
}

bool can_open(const std::string& name) {
    std::error_code ignored;
    return built_in(name) != nullptr || fs::exists(name, ignored);
}

std::string no_such_scenario(const std::string& name, const std::vector<std::string>& ids) {
    return "there is no such file or built-in scenario; " + hint_for(name, ids);
}

/// The name by which to open one of the files that `child` extends.
std::string parent_of(const Document& child, const std::string& extends, const std::vector<std::string>& chain) {
    const auto refuse = [&](const std::string& cause) {
        return BadFile(child.fault({"extends"}, "extends: " + cause));
    };
    std::string parent = extends;
    if (built_in(parent) == nullptr) parent = (fs::path(chain.back()).parent_path() / parent).string();
    if (!can_open(parent) && can_open(parent + ".toml")) throw refuse("give the file's whole name, with .toml");
    if (!can_open(parent)) throw refuse(no_such_scenario(extends, built_in_ids()));
    std::error_code ignored;
    if (built_in(parent) == nullptr && !fs::is_regular_file(parent, ignored))
        throw refuse("this must name a file, not a folder");
    if (std::ranges::any_of(chain, [&](const auto& name) { return fs::equivalent(name, parent, ignored); })) {
        throw refuse(fmt::format("these files make a cycle: {} -> {}", fmt::join(chain, " -> "), parent));
    }
    // The built-in files are few, and the limit is for the author's own and the battle that they extend.
    const bool among_built_ins = built_in(chain.back()) != nullptr;
    if (chain.size() >= max_chain && !among_built_ins)
        throw refuse(fmt::format("more than {} files extend one another", max_chain));
    return parent;
}

/// Files in the order in which they are merged: each once, and after all that it extends.
class Lineage {
public:
    // NOLINTNEXTLINE(misc-no-recursion): parent_of() limits the depth
    void add(const std::string& name) {
        std::error_code ignored;
        const auto is_it = [&](const std::string& other) {
            return built_in(name) != nullptr ? built_in(name) == built_in(other) : fs::equivalent(name, other, ignored);
        };
        if (std::ranges::any_of(names_, is_it)) return;
        Document file = read_one(name);
        if (!first_) first_ = file.locate({"extends"});
        values_ += values_in(file.tree);
        if (chain_.size() + names_.size() > 0 && values_ > max_values) {
            throw BadFile(first_->fault(fmt::format(
                "extends: with all that it extends, this file is over the limit of {} values", max_values)));
        }
        if (names_.size() + chain_.size() >= most_files)
            throw BadFile(first_->fault(fmt::format("extends: the limit is {} files in all", most_files)));
        chain_.push_back(name);
        for (const std::string& parent : parents_named(file)) add(parent_of(file, parent, chain_));
        chain_.pop_back();
        file.tree.erase("extends");
        names_.push_back(name);
        merged.amend(file);
    }

    Document merged;

private:
    static constexpr std::size_t most_files = 4 * max_chain;

    std::vector<std::string> names_;
    /// Those that are being read, each extended by the one before.
    std::vector<std::string> chain_;
    std::optional<Location> first_;
    std::size_t values_ = 0;
};

OptionInfo read_option(const Field& field) {
    OptionInfo option{.name = field.key(), .help = field["help"].text("")};
    option.values = transformed(field["values"].items(), &Field::word);
    if (option.values.empty() || option.values.size() > most_values) {
        field["values"].fault(fmt::format("an option needs a list of 1 to {} values", most_values));
        option.values.resize(1);
    }
    option.default_value = option.values[field["default"].pick_or_first(option.values, "value")];
    for (const Field& changes : field["when"].entries()) static_cast<void>(changes.pick_key(option.values, "value"));
    return option;
}

PerSide<std::string> read_sides(const Field& field) {
    const auto items = field.items();
    if (items.size() != 2) {
        field.fault(R"(give the names of the two sides, such as ["french", "russian"])");
        return {};
    }
    PerSide<std::string> sides{{items[0].word(), items[1].word()}};
    if (same_name(sides[Side::first], sides[Side::second])) field.fault("the two sides need different names");
    for (const std::string& side : sides.values) {
        if (side.empty() || side == "spectator" || side == "umpire" || side == "host") {
            field.fault(fmt::format("a side cannot be called \"{}\"", side));
        }
    }
    return sides;
}

}  // namespace

std::vector<std::string> built_in_ids() {
    std::vector<std::string> ids;
    for (const EmbeddedFile& file : data_files()) {
        if (file.name.starts_with("scenarios/")) ids.push_back(fs::path(file.name).stem().string());
    }
    std::ranges::sort(ids);
    return ids;
}

std::vector<std::string> playable_built_ins() {
    static const auto ids = [] {
        std::vector<std::string> titled = built_in_ids();
        std::erase_if(titled, [](const std::string& id) { return !read_one(id).tree.contains("title"); });
        return titled;
    }();
    return ids;
}

std::string scenario_id(const std::string& id_or_path) {
    return built_in(id_or_path) != nullptr ? lower_case(id_or_path) : fs::path(id_or_path).stem().string();
}

std::vector<std::string> parents_named(const Document& file) {
    if (!file.tree.contains("extends")) return {};
    const Json& extends = file.tree.at("extends");
    const Json all = extends.is_array() ? extends : Json::array({extends});
    if (all.empty() || all.size() > max_chain ||
        !std::ranges::all_of(all, [](const Json& name) { return name.is_string(); })) {
        throw BadFile(file.fault(
            {"extends"},
            fmt::format("extends: this must be a built-in scenario's id or a path, in quotes, or a list of up to {}",
                        max_chain)));
    }
    return all.get<std::vector<std::string>>();
}

Document read_scenario_files(const std::vector<std::string>& ids_or_paths) {
    Lineage lineage;
    for (const std::string& name : ids_or_paths) {
        if (!can_open(name)) throw BadFile(name + ": " + no_such_scenario(name, playable_built_ins()));
        lineage.add(name);
    }
    lineage.merged.tree.emplace("format", scenario_format);
    return std::move(lineage.merged);
}

Document read_scenario_file(const std::string& id_or_path) {
    return read_scenario_files({id_or_path});
}

bool is_library(const Document& document) {
    // A map of areas cannot be laid over another.
    if (document.tree.value("map", Json()).contains("south-west")) return false;
    return std::ranges::none_of(std::array{"title", "sides", "army"},
                                [&](const char* key) { return document.tree.contains(key); });
}

Document parse_scenario(std::string_view text, const std::string& file) {
    Document document = parse_toml(text, file);
    const Json format = document.tree.value("format", Json());
    if (format.is_number_integer() && format > scenario_format) {
        throw BadFile(document.fault(
            {"format"}, "this file was written for a newer version of Vedette; update Vedette to open it"));
    }
    return document;
}

std::optional<std::string_view> built_in_text(const std::string& id) {
    const EmbeddedFile* file = built_in(id);
    return file == nullptr ? std::nullopt : std::optional(file->bytes);
}

std::optional<std::string> parent_scenario(const std::string& id_or_path) {
    const Document file = read_one(id_or_path);
    if (!file.tree.contains("extends")) return std::nullopt;
    return parent_of(file, parents_named(file).front(), {id_or_path});
}

ScenarioInfo read_info(const Field& root, const std::string& id) {
    constexpr int usual_turn_limit = 200;
    static_cast<void>(root["format"].number(1, scenario_format));
    ScenarioInfo info{.id = id,
                      .title = root["title"].text(),
                      .subtitle = root["subtitle"].text(""),
                      .description = root["description"].text(""),
                      .credits = root["credits"].text(""),
                      .sides = read_sides(root["sides"]),
                      .bot_turn_limit = root["bot-turn-limit"].number(1, 10'000, usual_turn_limit)};
    for (const Field& option : root["options"].entries()) info.options.push_back(read_option(option));
    if (info.options.size() > most_options)
        root["options"].give_up(fmt::format("the limit is {} options", most_options));
    return info;
}

Side ScenarioInfo::side_named(std::string_view name) const {
    for (const Side side : both_sides) {
        if (same_name(sides[side], name)) return side;
    }
    throw BadName(fmt::format("there is no side \"{}\"; use {}", name, fmt::join(sides.values, " or ")));
}

Viewer ScenarioInfo::viewer_named(std::string_view name) const {
    if (same_name(name, "spectator")) return Viewer::spectator;
    return same_name(name, "umpire") ? Viewer::umpire : viewer_for(side_named(name));
}

Options choose_options(const ScenarioInfo& info, const Options& asked) {
    Options chosen;
    std::vector<std::string> names;
    for (const OptionInfo& option : info.options) {
        chosen[option.name] = option.default_value;
        names.push_back(option.name);
    }
    const auto is = [](std::string_view typed) {
        return [=](const std::string& name) { return same_name(name, typed); };
    };
    for (const auto& [name, value] : asked) {
        const auto option = std::ranges::find_if(info.options, is(name), &OptionInfo::name);
        if (option == info.options.end()) {
            throw BadName(fmt::format(
                "{} has no option \"{}\"; {}. A value in its file is named by its path, such as army.{}.KEY", info.id,
                name, names.empty() ? "it has none" : "use " + listed(names, "or"), info.sides[Side::first]));
        }
        const auto choice = std::ranges::find_if(option->values, is(value));
        if (choice == option->values.end()) {
            throw BadName(
                fmt::format("{} cannot be \"{}\"; use {}", option->name, value, listed(option->values, "or")));
        }
        chosen[option->name] = *choice;
    }
    return chosen;
}

Document with_options(const Document& document, const Options& options) {
    Document amended = document;
    for (const auto& [name, value] : options) amended.amend(document, {"options", name, "when", value});
    return amended;
}

}  // namespace vedette
