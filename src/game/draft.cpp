#include "game/draft.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/nearest.hpp"
#include "formats/errors.hpp"
#include "formats/read/scenario_file.hpp"
#include "formats/read/toml_text.hpp"

namespace vedette {
namespace {

std::string allowed_parent(const Document& own, const std::string& name, const Draft::Parents& parents) {
    if (auto parent = parents(name)) return *std::move(parent);
    throw BadFile(own.fault({"extends"},
                            "extends: here this must be a built-in scenario's id, or the name of a file in the "
                            "server's folder, and never a path; " +
                                hint_for(name, built_in_ids())));
}

}  // namespace

Draft::Draft(std::string id, std::string_view text, const Parents& parents) : id_(std::move(id)) {
    const std::string file = id_ + ".toml";
    if (text.size() > max_toml_bytes)
        throw BadFile(fmt::format("{}: is over the limit of {} bytes", file, max_toml_bytes));
    Document own = parse_scenario(text, file);
    if (own.tree.contains("extends")) {
        std::vector<std::string> all = parents_named(own);
        for (std::string& name : all) name = allowed_parent(own, name, parents);
        parent_ = all.front();
        own.tree.erase("extends");
        document_ = read_scenario_files(all);
        inherited_ = document_.tree;
    }
    document_.amend(own);
    document_.tree.emplace("format", scenario_format);
}

std::shared_ptr<const Scenario> Draft::open(const Options& options) const {
    return open_document(document_, id_, options);
}

std::vector<Remark> Draft::check(const std::stop_token& stop) const {
    return check_document(document_, id_, stop);
}

std::optional<Variant> Draft::variant() const {
    return variant_of(id_, document_.tree, parent_, inherited_);
}

}  // namespace vedette
