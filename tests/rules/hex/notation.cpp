#include "rules/hex/notation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <map>
#include <stdexcept>

#include "core/words.hpp"
#include "formats/hex.hpp"
#include "support/reading.hpp"

namespace vedette::hex::cases {
namespace {

std::string side_of_piece(const std::string& piece) {
    return piece[0] == 'f' || piece == "Jomini" ? "french" : "russian";
}

std::string unit_line(const std::string& piece, const std::string& hex) {
    static const std::map<std::string, std::string> types{{"LN", "line"},
                                                          {"CON", "conscript"},
                                                          {"LT", "light"},
                                                          {"GR", "grenadier"},
                                                          {"YG", "young-guard"},
                                                          {"OG", "old-guard"},
                                                          {"GLT", "guard-light"},
                                                          {"GG", "guard-grenadier"},
                                                          {"MI", "militia"},
                                                          {"LC", "light-cavalry"},
                                                          {"LNCR", "lancer"},
                                                          {"MLNCR", "militia-lancer"},
                                                          {"GLC", "guard-light-cavalry"},
                                                          {"HC", "heavy-cavalry"},
                                                          {"CU", "cuirassier"},
                                                          {"GHC", "guard-heavy-cavalry"},
                                                          {"COS", "cossack"},
                                                          {"FA", "foot-artillery"},
                                                          {"GFA", "guard-foot-artillery"},
                                                          {"HA", "horse-artillery"},
                                                          {"GHA", "guard-horse-artillery"}};
    const std::string code = piece.substr(1, piece.find_first_of("123456789*") - 1);
    const std::size_t full = piece.find_last_of("123456789");
    const std::string blocks = full == std::string::npos ? "" : fmt::format(", blocks = {}", piece[full]);
    const std::string side = side_of_piece(piece);
    const std::string type = code[0] == ':' ? code.substr(1) : side + "-" + types.at(code);
    return fmt::format("army.{}.units.{} = {{ type = '{}'{} }}\n", side, hex, type, blocks);
}

std::string entry_lines(const std::vector<std::string>& words) {
    const std::string& head = words.at(0);
    const std::string& hex = words.at(1);
    const std::string side = side_of_piece(head);
    if (head == "square" || head == "no") return "";
    if (head == "works")
        return fmt::format("works.{} = ['{}']\n", hex, fmt::join(words.begin() + 2, words.end(), "','"));
    if (head == "Jomini" || head == "Clausewitz") {
        return fmt::format("army.{}.leaders.{} = {{ name = '{}', free-order = true, sudden-death = true }}\n", side,
                           hex, head);
    }
    std::string leader = head.ends_with('*') ? fmt::format("army.{}.leaders.{} = 'A general'\n", side, hex) : "";
    if (head[1] == '*') return leader;
    if (head[1] == ':' || head != lower_case(head)) return unit_line(head, hex) + leader;
    return fmt::format("map.{} = ['{}']\n", head, fmt::join(words.begin() + 1, words.end(), "','"));
}

std::string toml_of(std::string_view set_up) {
    const auto entries = parts_of(set_up, ',');
    std::string toml = fmt::format("first-player = '{}'\n", side_of_piece(parts_of(entries.at(0), ' ').at(0)));
    for (const std::string& entry : entries) toml += entry_lines(parts_of(entry, ' '));
    if (has_reserves(set_up)) toml += unit_line("fMI", "m9") + unit_line("rMI", "m1");
    return toml;
}

constexpr std::string_view bare_armies = R"(
title = "A rule case"
sides = ["french", "russian"]
army.french = { edge = "bottom", cards = 6, banners = 7 }
army.russian = { edge = "top", cards = 5, banners = 7 }
)";

constexpr std::string_view no_pieces = R"(
remove = ["mother-russia", "army.french.units", "army.french.leaders", "army.russian.units", "army.russian.leaders"]
)";

}  // namespace

Hex hex_of(std::string_view name) {
    return hex_named(name).value();
}

std::vector<int> pips_for(std::string_view faces) {
    static const std::map<std::string, int> pips{
        {"infantry", 1}, {"cavalry", 3}, {"artillery", 4}, {"sabre", 5}, {"flag", 6}};
    std::vector<int> dice;
    int count = 1;
    for (const std::string& word : parts_of(faces, ' ')) {
        if (word == "/") continue;
        const auto number = number_from(word);
        if (!number) dice.insert(dice.end(), count, pips.at(word));
        count = number.value_or(1);
    }
    return dice;
}

std::shared_ptr<const Loaded> load(const std::string& id, std::string_view set_up, std::string_view toml,
                                   const Options& options) {
    test::Source source{id, options};
    if (!set_up.empty()) source.amendments = {std::string(id == "hex-base" ? bare_armies : no_pieces), toml_of(set_up)};
    source.amendments.emplace_back(toml);
    return test::load(Format::read_scenario, source);
}

bool has_reserves(std::string_view set_up) {
    return !set_up.empty() && set_up.find("no reserves") == std::string_view::npos;
}

void wear(std::string_view set_up, Position& position) {
    for (const std::string& entry : parts_of(set_up, ',')) {
        const auto words = parts_of(entry, ' ');
        const std::size_t stroke = words[0].find('/');
        if (stroke != std::string::npos)
            position.units[position.unit_in[hex_of(words[1])]].blocks = words[0][stroke - 1] - '0';
        if (words[0] != "square") continue;
        Unit& unit = position.units[position.unit_in[hex_of(words[1])]];
        unit.square = true;
        unit.pledged = position.hands[unit.side].held.take(0);
    }
}

ShownOdds Trial::shown_odds(std::string_view action) const {
    Trial game = *this;
    game.close_steps_before(action);
    const Knowledge known =
        Rules::knows(scenario(), game.position_, viewer_for(Rules::to_act(scenario(), game.position_).value()));
    const Json odds = parsed(Format::offer(scenario(), loaded_->info, known, this->action(action))).at("odds");
    return {odds.at("dice").get<int>(), odds.at("hits").get<std::vector<double>>(), odds.at("flag").get<double>(),
            odds.at("expected").get<double>()};
}

}  // namespace vedette::hex::cases
