#include <fmt/format.h>
#include <fmt/ranges.h>

#include "companion/area/counters.hpp"
#include "companion/area/questions.hpp"
#include "formats/view/area/phrases.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

using companion::Panel;

std::string times(double factor) {
    return factor == 1 ? "–" : factor == 0 ? "none" : fmt::format("×{:g}", factor);
}

std::string bonus(int morale) {
    return morale == 0 ? "–" : fmt::format("{:+}", morale);
}

std::string bonuses_text(const Scenario& scenario) {
    std::string text = "+1 at most on each die.";
    if (scenario.map.ford.area != Area::none) {
        text += fmt::format(" Against the ford +1, or +2 from both banks{}.",
                            scenario.series.ford_bonus_stacks ? ", on top of any other" : "");
    }
    if (const Pieces& gunners = scenario.of_kind[Kind::gunner]; !gunners.empty())
        text += fmt::format(" Guns +1 from {}.", labels_of(scenario, gunners));
    if (const Pieces& beyond = scenario.with_trait[Trait::beyond_cap]; !beyond.empty())
        text += fmt::format(" From {} it goes on top, for +2.", labels_of(scenario, beyond));
    return text;
}

void add_special_ground(const Scenario& scenario, Panel& panel) {
    const Map& map = scenario.map;
    for (const Terrain& terrain : terrain_used(map)) {
        if (terrain.absorbs > 0)
            panel.rows.push_back({terrain.label, "Absorbs " + counted(terrain.absorbs, "hit") + "."});
        if (!terrain.stronghold) continue;
        if (terrain.absorbs == 0) panel.rows.push_back({terrain.label, ""});
        panel.rows.back().back() += " Retreat from it is optional.";
    }
    std::vector<std::string> exposed;
    for (const Area id : map.areas.ids()) {
        if (map.areas[id].exposed) exposed.push_back(map.areas[id].name);
    }
    if (!exposed.empty()) {
        panel.rows.push_back(
            {"Exposed", listed(exposed) + ": +1 to guns firing across the river. Guns there reach one area."});
    }
    std::vector<std::string> crossings;
    for (const Crossing id : map.crossings.ids())
        crossings.push_back(fmt::format("{} {}", map.crossings[id].label, map.crossings[id].hits_to_destroy));
    if (!crossings.empty()) {
        panel.rows.push_back(
            {"Bridges", fmt::format("A die for each {}SP. Throw sixes again, and evens hit. Hits to destroy: {}.",
                                    scenario.series.bridge_fire_halved ? "two " : "", listed(crossings))});
    }
}

/// Empty if nobody waits for a six. Whole divisions go by their own names.
std::string held_text(const Scenario& scenario, Side side) {
    const std::vector<Reserve>& reserves = scenario.armies[side].reserves;
    const auto reserve = std::ranges::find_if(reserves, &Reserve::waits_for_a_six);
    if (reserve == reserves.end()) return "";
    Pieces held = reserve->pieces;
    std::vector<std::string> names;
    for (const Division id : scenario.divisions.ids()) {
        const Pieces members = scenario.in_division[id] - scenario.markers;
        if (members.empty() || !(members - held).empty()) continue;
        names.push_back(scenario.divisions[id].label);
        held = held - members;
    }
    for (const Piece id : held) names.push_back(scenario.pieces[id].label);
    return fmt::format("{} may not move, charge or assault until the {} throw a 6 for first player.",
                       capitalised(listed(names)), scenario.armies[side].title);
}

Panel reserves_panel(const Scenario& scenario) {
    Panel panel{"Reserves, which may not move, charge or assault", true};
    for (const Army& army : scenario.armies.values) {
        for (const Reserve& reserve : army.reserves) {
            if (!reserve.waits_for_a_six())
                panel.rows.push_back({scenario.label_of(reserve), army.title + ". " + release_text(scenario, reserve)});
        }
    }
    return panel;
}

Panel command_panel(const Scenario& scenario) {
    Panel panel{"Command", true};
    if (scenario.formations.ids().any([&](Formation id) { return !scenario.formations[id].corps.empty(); })) {
        panel.rows.push_back({"Wings",
                              "A corps leader may trace through his wing’s leader, who rolls once for all if he is out "
                              "of reach. A wing is activated as one formation, with the corps whose leaders are in his "
                              "radius."});
    }
    if (scenario.series.sure_first_activation)
        panel.rows.push_back(
            {"First go", "Until an army has activated something in a turn, a failure counts as one activation."});
    if (const int percent = scenario.series.exhausted_at; percent > 0)
        panel.rows.push_back(
            {"Exhausted", fmt::format("Infantry that has lost {}% of its steps assaults no more.", percent)});
    std::vector<std::string> limits;
    for (const Army& army : scenario.armies.values) {
        if (army.lends_batteries > 0) limits.push_back(fmt::format("{} for the {}", army.lends_batteries, army.title));
    }
    if (!limits.empty()) {
        panel.rows.push_back({"Batteries",
                              "An activated HQ may lend its own to corps, or call them back, if they are in "
                              "its reach and yet to act: " +
                                  listed(limits) + "."});
    }
    return panel;
}

std::vector<std::string> setting_up(const Scenario& scenario) {
    std::vector<std::string> notes;
    if (const auto first = scenario.series.first_player)
        notes.push_back(fmt::format("The {} go first in every turn.", scenario.armies[*first].title));
    for (const Side side : both_sides) {
        if (const std::string held = held_text(scenario, side); !held.empty()) notes.push_back("Held back: " + held);
    }
    if (!reserves_panel(scenario).rows.empty()) notes.emplace_back("The quick reference lists the reserves.");
    const Pieces pieces = scenario.pieces.ids() - scenario.markers;
    const Pieces free = pieces.where([&](Piece id) {
        const PieceSetUp& piece = scenario.pieces[id];
        return piece.kind == Kind::leader && piece.area == Area::none && piece.arrives == 0 && !piece.is(Trait::spare);
    });
    if (!free.empty()) notes.push_back(fmt::format("Placed by their owners: {}.", labels_of(scenario, free)));
    if (!pieces.where([&](Piece id) { return scenario.pieces[id].arrives > 0; }).empty())
        notes.emplace_back("The orders of battle give each reinforcement’s hour and area.");
    return notes;
}

/// The refit's rules, as far as this battle uses them.
Panel refit_panel(const Scenario& scenario) {
    const Series& series = scenario.series;
    Panel panel{series.halved_dice ? "The refit" : "This battle", borrows_from_friedland(scenario)};
    panel.rows.push_back(
        {"Dice", fmt::format("Count everything, leaders{} too{}.", series.lancer_bonus ? " and lancer bonuses" : "",
                             series.halved_dice ? ", then halve, rounding up" : "")});
    panel.rows.push_back({"Bonuses", bonuses_text(scenario)});
    if (const Pieces& steadfast = scenario.with_trait[Trait::steadfast]; !steadfast.empty()) {
        const bool grenadiers = (steadfast - scenario.with_trait[Trait::grenadier]).empty();
        panel.rows.push_back({grenadiers ? "Grenadiers" : labels_of(scenario, steadfast),
                              fmt::format("In defence +1 morale, and a die more{}. Their target chooses first, unless "
                                          "it is Guards or Grenadiers.",
                                          series.halved_dice ? " after halving" : "")});
    }
    const auto in_woods = [&](Side side) {
        return scenario.armies[side].title + " " + times(scenario.armies[side].infantry_in_woods);
    };
    panel.rows.push_back(
        {"Woods", fmt::format("Infantry: {}, {}{}. Guns firing from them count half.", in_woods(Side::first),
                              in_woods(Side::second),
                              series.refined_woods ? "; not a defender in the open" : ", attacking or defending")});
    const auto has_extra_step = [&](Piece id) { return std::ranges::any_of(scenario.pieces[id].track, &Step::extra); };
    if (!scenario.combat_units.where(has_extra_step).empty()) {
        const std::string exempt = labels_of(scenario, scenario.with_trait[Trait::no_extra_step]);
        panel.rows.push_back(
            {"Extra step",
             fmt::format(
                 "After a last long step: 2 SP and 1 morale less, under a PIN counter. None after a small counter{}.",
                 exempt.empty() ? "" : ", or for " + exempt)});
    }
    add_special_ground(scenario, panel);
    for (const Side side : both_sides) {
        if (const std::string held = held_text(scenario, side); !held.empty())
            panel.rows.push_back({"Held back", held});
    }
    return panel;
}

Panel series_panel(const Scenario& scenario) {
    std::vector<std::string> ranges;
    ranges.reserve(scenario.series.range_factors.size());
    for (const double factor : scenario.series.range_factors)
        ranges.push_back(fmt::format("×{:g} at {}", factor, ranges.size() + 1));
    return {
        "Combat",
        true,
        {},
        {{"Hits", "A die for each SP, and a 6 hits. The first hit, and every second after it, goes to long infantry."},
         {"+1 for",
          fmt::format("A dense or shaken enemy, a flank, combined arms, guards, {}a square under infantry or gun "
                      "attack, or guns firing from a rise.",
                      has_town_to_invest(scenario.map) ? "an invested town, " : "")},
         {"Assault",
          "Higher morale adds up to 2 SP. Whoever took more hits chooses first. A retreat cancels a hit, or two of "
          "four. To stand, roll morale or less, adding the hits by which you lost."},
         {"Charge",
          "Heavy cavalry ×2; any cavalry ×0.25 against a square. The defender rolls first, and is driven off if he "
          "loses more steps."},
         {"Guns", "SP " + listed(ranges) + " areas."}}};
}

Panel activation_panel(const Scenario& scenario, Side side) {
    Panel panel{"Activation: the " + scenario.armies[side].title, true, {"Die"}};
    panel.rows = {{"1"}, {"2"}, {"3"}, {"4"}, {"5"}, {"6"}};
    Position position = Rules::set_up(scenario);
    for (const Command& command : scenario.armies[side].commands) {
        position.turn.number = command.from_turn;
        const std::string name =
            command.commander == Piece::none ? "Activates" : scenario.pieces[command.commander].label;
        panel.head.push_back(command.from_turn == 1 ? name : fmt::format("{}, from turn {}", name, command.from_turn));
        const auto table = activation_table({scenario, position}, side);
        for (std::size_t i = 0; i < table.size(); ++i)
            panel.rows[i].push_back(go_label(table.at(i), goes_by_wings(table)));
        if (goes_by_wings(table)) panel.reconstructed = false;
    }
    return panel;
}

Panel ground_panel(const Scenario& scenario) {
    Panel panel{"Terrain", true, {"", "Assault", "Guns", "Charge", "Defence", "Morale"}};
    for (const Terrain& terrain : terrain_used(scenario.map)) {
        panel.rows.push_back({terrain.label, terrain.woods ? "woods" : times(terrain.assault),
                              times(terrain.bombardment), times(terrain.charge),
                              terrain.woods ? "woods" : times(terrain.defence), bonus(terrain.morale)});
    }
    for (const EdgeKind& edge : edges_used(scenario.map)) {
        if (edge.assault != 1)
            panel.rows.push_back({"Over: " + companion::spaced(edge.name), times(edge.assault), "–",
                                  edge.allows_charge ? "–" : "none", "–", "–"});
    }
    panel.rows.push_back({"Uphill", times(scenario.map.uphill_assault), "–", "none", "–", "–"});
    return panel;
}

Panel works_panel(const Scenario& scenario) {
    Panel panel{"Works, only over their front", true, {"", "Assault", "Guns", "Charge", "Morale"}};
    const std::vector<Works> kinds = works_used(scenario.map);
    const bool any_absorb = std::ranges::any_of(kinds, &Works::absorbs);
    if (any_absorb) panel.head.emplace_back("Absorbs");
    for (const Works& works : kinds) {
        panel.rows.push_back(
            {works.label, times(works.assault), times(works.bombardment), times(works.charge), bonus(works.morale)});
        if (any_absorb) panel.rows.back().push_back(works.absorbs == 0 ? "–" : counted(works.absorbs, "hit"));
    }
    return panel;
}

Panel stacking_panel(const Scenario& scenario) {
    Panel panel{scenario.series.halved_dice ? "Stacking, before halving" : "Stacking",
                borrows_from_friedland(scenario),
                {"Value", "SP", "Long counters", "Dense from"}};
    for (const Stacking& limits : scenario.map.stacking) {
        panel.rows.push_back({capitalised(limits.name), std::to_string(limits.most_sp),
                              std::to_string(limits.most_long), std::to_string(limits.dense_at)});
    }
    return panel;
}

Panel victory_panel(const Scenario& scenario) {
    const goals::Victory& victory = scenario.victory;
    Panel panel{fmt::format("Victory, after {} from {:02}:00", counted(scenario.turns, "turn"), scenario.first_hour),
                true};
    for (const goals::Goal& goal : victory.goals) {
        // A prize's own words do not say who must hold it.
        const bool names_side = goal.wins || (!goal.each && !goal.key.empty());
        const Side whose = is_a_price(goal) ? enemy_of(goal.side) : goal.side;
        const std::vector<std::string> row{
            goal.wins ? "Outright" : fmt::format("{:+g}", in_favour_of(goal.side, goal.worth)),
            (names_side ? scenario.armies[whose].title + ": " : "") + goal.words->clause};
        if (!goal.words->authored && !goal.words->text.empty() && std::ranges::count(panel.rows, row) == 0)
            panel.rows.push_back(row);
    }
    panel.rows.push_back({"Result", levels_text(victory)});
    return panel;
}

companion::Listed listing_of(const Scenario& scenario, const PieceSetUp& piece) {
    std::vector<std::string> details;
    if (piece.area != Area::none) details.push_back(scenario.map.areas[piece.area].name);
    if (piece.arrives > 0) details.push_back(fmt::format("at {:02}:00", scenario.hour_of(piece.arrives)));
    if (piece.is(Trait::held)) details.emplace_back("held");
    if (piece.kind == Kind::leader) {
        const Ratings& ratings = piece.ratings;
        details.push_back(fmt::format(
            "radius {}, tactical {}{}, initiative {}", ratings.radius, ratings.tactical,
            ratings.cavalry_tactical == ratings.tactical ? "" : fmt::format("/{}", ratings.cavalry_tactical),
            ratings.initiative));
    }
    if (piece.kind == Kind::cavalry && piece.is(Trait::heavy)) details.emplace_back("heavy");
    if (piece.lancer_bonus > 0) details.push_back(fmt::format("lancers +{}", piece.lancer_bonus));
    companion::Listed listed{capitalised(piece.label), fmt::format("{}", fmt::join(details, " · "))};
    for (const Step& step : piece.track) {
        listed.steps.push_back(typed_step(piece, step));
        listed.marked += step.extra ? 1 : 0;
    }
    return listed;
}

companion::Group group_of(const Scenario& scenario, Formation id) {
    const FormationSetUp& formation = scenario.formations[id];
    companion::Group group{formation.side, formation.label};
    if (formation.wing != Formation::none) group.label += ", under " + scenario.formations[formation.wing].label;
    for (const Piece piece : pieces_in_order(scenario)) {
        if (scenario.pieces[piece].formation == id) group.units.push_back(listing_of(scenario, scenario.pieces[piece]));
    }
    return group;
}

}  // namespace

companion::Sheets sheets_for(const vedette::Scenario& opened) {
    const Scenario& scenario = companion::battle_of<Format>(opened);
    companion::Sheets sheets{
        {refit_panel(scenario), stacking_panel(scenario), series_panel(scenario), ground_panel(scenario),
         works_panel(scenario), command_panel(scenario), reserves_panel(scenario),
         activation_panel(scenario, Side::first), activation_panel(scenario, Side::second), victory_panel(scenario)},
        {},
        "Each unit has its starting area, and a box for each step: SP and morale, with s for a small counter. "
        "A shaded box is the extra step. The built-in counters and set-ups are our reconstruction.",
        setting_up(scenario)};
    std::erase_if(sheets.reference, [](const Panel& panel) { return panel.rows.empty(); });
    for (const Formation id : scenario.formations.ids()) {
        if (scenario.formations[id].wing != Formation::none) continue;
        sheets.commands.push_back(group_of(scenario, id));
        for (const Formation corps : scenario.formations[id].corps)
            sheets.commands.push_back(group_of(scenario, corps));
    }
    return sheets;
}

}  // namespace vedette::area
