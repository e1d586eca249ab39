#include <fmt/format.h>

#include <boost/algorithm/string/predicate.hpp>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>

#include "fuzz/targets.hpp"
#include "support/reading.hpp"

namespace vedette::fuzz {

void insist(bool so, std::string_view promise) {
    if (so) return;
    fmt::print(stderr, "Broken: {}\n", promise);
    std::abort();
}

void insist_plain(std::string_view refusal) {
    for (const char* jargon : {"[json.exception", "_M_range_check", "map::at", "basic_string::", "bad optional access",
                               "std::get", "fixed-capacity"})
        insist(!boost::contains(refusal, jargon), refusal);
}

std::vector<std::string> lines_of(std::string_view text) {
    constexpr std::size_t most = 24;
    std::istringstream stream{std::string(text)};
    std::vector<std::string> lines;
    for (std::string line; lines.size() < most && std::getline(stream, line);) lines.push_back(line);
    return lines;
}

const std::vector<std::string>& battles() {
    static const std::vector<std::string> ids{"hex-skirmish", "berezina", "friedland-1", "friedland-3", "sokolnitz"};
    return ids;
}

std::string likely_action(const Game& game, Rng& rng) {
    return game.suggest(rng.below(4) == 0 ? "random" : "recruit").action;
}

std::string likely_edit(const Game& game, Rng& rng) {
    const Json units = parsed(game.editable(Viewer::umpire)).at("units");
    const auto any = [&](const char* field) { return units.at(rng.below(units.size())).at(field).get<std::string>(); };
    switch (rng.below(6)) {
        case 0: return "move " + any("id") + " " + any("at");
        case 1: return "restore " + any("id") + " " + any("at");
        case 2: return "restore " + any("id");
        case 3: return "remove " + any("id");
        case 4: return "weaken " + any("id");
        default: return "score " + any("side") + " 2";
    }
}

void exercise(Game& game, std::uint64_t seed) {
    constexpr int actions = 8;
    Rng rng(seed);
    static_cast<void>(game.editable(Viewer::umpire));
    static_cast<void>(game.view(all_viewers.at(rng.below(all_viewers.size()))));
    if (const auto side = game.to_act()) {
        if (parsed(game.view(viewer_for(*side))).at("can_undo") == true) game.clone()->undo(*side);
    }
    for (int i = 0; i < actions && game.to_act(); ++i) {
        const std::vector<std::string> offered = game.offered();
        insist(!offered.empty(), "an unfinished game offers an action");
        game.act(*game.to_act(), offered[rng.below(offered.size())]);
    }
    static_cast<void>(game.state());
}

}  // namespace vedette::fuzz
