// The keys of the three combats, and how each is set out on the stage.
#include <fmt/format.h>

#include "companion/area/questions.hpp"
#include "core/phrasing.hpp"
#include "formats/errors.hpp"
#include "rules/area/assignments.hpp"
#include "rules/area/charge.hpp"

namespace vedette::area {
namespace {

using companion::choice_key;
using companion::choices_of;
using companion::flag_key;
using companion::number_key;
using KeyList = std::vector<companion::Key>;

constexpr int most_base_strength = 400;

companion::Key counters_key(std::string name, std::string label, std::string fallback, std::string arm = "") {
    const bool enemy = name == "defenders";
    const bool subject = name != "others";
    return {.name = std::move(name),
            .label = std::move(label),
            .input = companion::Input::counters,
            .fallback = std::move(fallback),
            .subject = subject,
            .about = "side",
            .enemy = enemy,
            .arm = std::move(arm)};
}

/// The whole chart, of which only those entries are offered that are `used`.
template <class Entry>
std::vector<companion::Choice> choices_among(const std::vector<Entry>& chart, const std::vector<Entry>& used) {
    std::vector<companion::Choice> choices = choices_from(chart);
    for (companion::Choice& choice : choices)
        choice.unlisted = std::ranges::count(used, choice.value, &Entry::name) == 0;
    return choices;
}

std::vector<companion::Choice> terrains_of(const Map& map) {
    return choices_among(map.terrain, terrain_used(map));
}

std::vector<companion::Choice> edges_of(const Map& map) {
    return choices_among(map.edge_kinds, edges_used(map));
}

companion::Key pick_key(std::string name, std::string label, std::vector<companion::Choice> choices,
                        const std::string& usual) {
    auto fallback = std::ranges::find(choices, usual, &companion::Choice::value);
    if (fallback == choices.end()) fallback = choices.begin();
    fallback->unlisted = false;
    return choice_key(std::move(name), std::move(label), choices, fallback->value);
}

/// Where the entry that a key names stands in its whole chart, of which only some is offered.
template <class Entry>
std::uint8_t picked(const std::vector<Entry>& chart, const Asked& asked, const std::string& key) {
    return std::ranges::find(chart, asked.text(key), &Entry::name) - chart.begin();
}

/// The key that speaks for the attackers in that area. Those in the second are like the first unless it is given.
std::string key_for(Area area, const Asked& asked, const std::string& key) {
    return area == Stage::second && asked.has_any("others-" + key) ? "others-" + key : key;
}

companion::Key second_area_key(const std::string& name, std::string label, std::vector<companion::Choice> choices) {
    return choice_key("others-" + name, std::move(label), std::move(choices), "").blank_for("The same").rare();
}

std::vector<companion::Choice> approaches() {
    return {{"front", "Over their front"}, {"rear", "From beside or behind"}};
}

/// Those that a charge may cross.
std::vector<EdgeKind> edges_to_charge(const Map& map) {
    std::vector<EdgeKind> edges = edges_used(map);
    std::erase_if(edges, [](const EdgeKind& edge) { return !edge.allows_charge; });
    return edges;
}

companion::Key leader_key(std::string name, std::string label) {
    return number_key(std::move(name), std::move(label), 0, 6)
        .blank_for("None")
        .explained("With cavalry alone, use his second rating if he has one.");
}

void add_base_keys(const Map& map, KeyList& keys, const std::string& role, const std::string& whose) {
    std::vector<std::string> still_applied{"density"};
    if (has_hidden_ford(map)) still_applied.emplace_back("the ford");
    if (has_exposed_bank(map)) still_applied.emplace_back("the east bank");
    still_applied.emplace_back("artillery leaders");
    keys.push_back(companion::decimal_key("base-" + role, whose + " dice before halving", 0, most_base_strength)
                       .explained("With terrain, leaders and lancers counted in.")
                       .base());
    keys.push_back(number_key("base-" + role + "-bonus", whose + " bonuses to hit", 0, 9, 0)
                       .explained("Used with the dice above. Leave out " + listed(still_applied) + ".")
                       .base());
}

/// The side of the first counter named by its id, unless a side was typed.
Side attacker_in(const Scenario& scenario, const Asked& asked, const std::string& key) {
    for (const bool defending : {false, true}) {
        for (const TypedCounter& counter : read_counters(scenario, asked.text(defending ? "defenders" : key))) {
            if (counter.named && !asked.typed("side"))
                return defending ? enemy_of(counter.piece.side) : counter.piece.side;
        }
    }
    return static_cast<Side>(asked.number("side"));
}

Pieces add_counters(const Scenario& scenario, const Asked& asked, const std::string& key, Area area, Stage& stage) {
    const Role role = area == Stage::target ? Role::defender : Role::attacker;
    Pieces added;
    for (const TypedCounter& counter : read_counters(scenario, asked.text(key))) {
        if (counter.named && counter.piece.side != stage.battle().side_in(role))
            throw BadName(
                fmt::format("{} belongs to the other side, and cannot be among the {}", counter.piece.name, key));
        added.add(stage.add(counter, role, area));
    }
    if (added.empty() && area != Stage::second) throw BadName("give " + key + " at least one counter");
    return added;
}

/// What all three have: the counters, the target's ground, and the others in the attackers' area.
Stage stage_for(const Scenario& scenario, const Asked& asked, Fight kind, const std::string& key) {
    Stage stage(scenario, attacker_in(scenario, asked, key));
    stage.position.combat.kind = kind;
    add_counters(scenario, asked, key, Stage::lead, stage);
    if (kind != Fight::charge) add_counters(scenario, asked, "others", Stage::second, stage);
    add_counters(scenario, asked, "defenders", Stage::target, stage);
    const auto& terrain = scenario.map.terrain;
    const auto open = (std::ranges::find(terrain, true, &Terrain::open) - terrain.begin()) % terrain.size();
    for (const Area area : {Stage::lead, Stage::second}) stage.ground(area).terrain = open;
    if (asked.flag("invested")) stage.invest();
    if (asked.has_any("works")) {
        const auto is_before = [&](Area area) { return asked.text(key_for(area, asked, "approach")) == "front"; };
        stage.fortify(picked(scenario.map.works, asked, "works"), Areas{Stage::lead, Stage::second}.where(is_before));
    }
    Ground& target = stage.ground(Stage::target);
    target.terrain = picked(terrain, asked, "terrain");
    target.stacking = asked.number("stacking");
    target.rise = asked.text("rise") == "target" || asked.text("rise") == "both";
    stage.ground(Stage::lead).rise = asked.text("rise") == "attacker" || asked.text("rise") == "both";
    if (terrain[target.terrain].look == "ford") stage.scenario.map.ford.area = Stage::target;
    return stage;
}

void form_square_if(bool wanted, Stage& stage) {
    if (!wanted) return;
    if (!may_form_square(stage.battle(), Stage::target))
        throw BadName("a square needs infantry that is neither routed nor extended, in terrain that allows it");
    stage.position.squares.add(Stage::target);
}

/// Leaders, flanks and density, for an assault or a charge. It musters the stage.
void close_in(const Asked& asked, Stage& stage) {
    for (const Role role : {Role::attacker, Role::defender}) {
        const std::string key = role == Role::attacker ? "leader" : "defending-leader";
        if (!asked.has(key)) continue;
        const Piece leader = stage.add(Kind::leader, role, role == Role::attacker ? Stage::lead : Stage::target);
        stage.scenario.pieces[leader].ratings = {.tactical = asked.number(key), .cavalry_tactical = asked.number(key)};
    }
    if (asked.flag("flank")) stage.turn_flank();
    for (const Area area : {Stage::lead, Stage::second}) stage.ground(area).stacking = asked.number("from-stacking");
    stage.muster();
    Load& load = stage.position.load[Stage::lead];
    load.sp = static_cast<std::int16_t>(load.sp + asked.number("bystanders"));
}

/// For combined arms. A counter typed with no formation is taken to be of the same as the rest.
void settle_formations(bool cavalry_apart, Stage& stage) {
    const Battle battle = stage.battle();
    auto& counters = stage.position.counters;
    const Pieces troops = battle.troops(battle.fighting(Role::attacker));
    const Pieces known = troops.where([&](Piece id) { return counters[id].formation != Formation::none; });
    for (const Piece id : troops - known) counters[id].formation = counters[known.first()].formation;
    if (!cavalry_apart) return;
    for (const Piece id : troops)
        counters[id].formation = battle.is(id, Kind::cavalry) ? Formation{1} : Formation::none;
}

void require_attackers_able(Stage& stage) {
    const Battle battle = stage.battle();
    for (const Piece id : battle.fighting(Role::attacker)) {
        if (battle.routed(id)) throw BadName("a routed unit does not attack");
        if (stage.position.combat.kind != Fight::assault) continue;
        const Area from = battle.area_of(id);
        if (!stage.scenario.map.edge_kinds[stage.edge_from(from).kind].half_mp[Gait::foot])
            throw BadName("no assault crosses that edge, except by a bridge, a causeway or the ford");
        if (battle.terrain(from).look == "ford") throw BadName("units in a ford do not attack");
    }
}

void set_out_assault(const Scenario& scenario, const Asked& asked, Answer& answer) {
    Stage stage = stage_for(scenario, asked, Fight::assault, "attackers");
    for (const Area area : {Stage::lead, Stage::second}) {
        stage.ground(area).terrain = picked(scenario.map.terrain, asked, key_for(area, asked, "from"));
        stage.edge_from(area).kind = picked(scenario.map.edge_kinds, asked, key_for(area, asked, "edge"));
        stage.edge_from(area).slope = asked.flag("uphill") ? Slope::up : Slope::level;
    }
    close_in(asked, stage);
    const Battle battle = stage.battle();
    if (battle.troops(battle.pieces_in(Stage::lead)).empty())
        throw BadName("guns alone do not assault: add infantry or cavalry");
    require_attackers_able(stage);
    settle_formations(asked.flag("other-wing"), stage);
    stage.position.combat.guards_waived = asked.flag("waive-guards");
    form_square_if(asked.flag("square"), stage);
    answer_assault(stage, asked, answer);
    if (const int percent = scenario.series.exhausted_at; percent > 0)
        answer.note(fmt::format("Leave out of the attack any infantry that has lost {}% of its steps.", percent),
                    rule::exhausted);
}

void set_out_charge(const Scenario& scenario, const Asked& asked, Answer& answer) {
    Stage stage = stage_for(scenario, asked, Fight::charge, "attackers");
    close_in(asked, stage);
    const Battle battle = stage.battle();
    if (chargers_among(battle, battle.fighting(Role::attacker)) != battle.fighting(Role::attacker))
        throw BadName("only cavalry charges, and neither Cossacks nor routed units");
    form_square_if(asked.text("reaction") == "square", stage);
    if (asked.text("reaction") == "countercharge") {
        if (chargers_among(battle, battle.fighting(Role::defender)).empty())
            throw BadName("a countercharge needs cavalry among the defenders, other than Cossacks");
        stage.position.combat.kind = Fight::countercharge;
        // It is counted as an assault, and so minds the edge.
        const auto& edges = scenario.map.edge_kinds;
        stage.edge_from(Stage::lead).kind =
            asked.has_any("edge")
                ? picked(edges, asked, "edge")
                : (std::ranges::find(edges, true, &EdgeKind::allows_charge) - edges.begin()) % edges.size();
    }
    answer_charge(stage, asked, answer);
}

void set_out_bombardment(const Scenario& scenario, const Asked& asked, Answer& answer) {
    Stage stage = stage_for(scenario, asked, Fight::bombardment, "guns");
    stage.set_range(Stage::lead, asked.number("range"));
    stage.set_range(Stage::second, asked.number("others-range"));
    for (const Area area : {Stage::lead, Stage::second})
        stage.ground(area).terrain = picked(scenario.map.terrain, asked, key_for(area, asked, "from"));
    stage.ground(Stage::target).exposed = asked.text("east-bank") == "target";
    stage.ground(Stage::lead).exposed = asked.text("east-bank") == "guns";
    for (const std::string& name : {asked.text("gunner"), asked.text("second-gunner")}) {
        const Piece gunner = scenario.pieces.named(name);
        if (gunner == Piece::none) continue;
        if (scenario.pieces[gunner].side != stage.position.turn.active) throw BadName(name + " serves the other side");
        stage.add({scenario.pieces[gunner]}, Role::attacker, Stage::lead);
    }
    stage.muster();
    const Battle battle = stage.battle();
    if (battle.only(Kind::artillery, battle.fighting(Role::attacker)) != battle.fighting(Role::attacker))
        throw BadName("only artillery bombards; type a battery as 2/artillery");
    require_attackers_able(stage);
    form_square_if(asked.flag("square"), stage);
    answer_bombardment(stage, asked, answer);
}

KeyList target_keys(const Scenario& scenario) {
    const Map& map = scenario.map;
    KeyList keys{counters_key("defenders", "Defenders", "8-4"),
                 pick_key("terrain", "Their terrain", terrains_of(map), "clear")};
    std::vector<companion::Choice> works;
    for (const Works& kind : works_used(map)) works.push_back({kind.name, kind.label});
    if (!works.empty()) {
        keys.push_back(choice_key("works", "Their works", works, "").blank_for("None"));
        keys.push_back(choice_key("approach", "The attack on the works comes", approaches(), "front"));
    }
    keys.push_back(pick_key("stacking", "Stacking value of their area", choices_from(map.stacking), "1"));
    keys.push_back(flag_key("invested", "It is a town with enemy infantry on two sides")
                       .rare()
                       .listed_if(has_town_to_invest(map)));
    keys.push_back(
        choice_key("rise", "On a rise", choices_of({"neither", "attacker", "target", "both"}), "neither").rare());
    return keys;
}

/// The ground on which the attackers in a second area stand, and how they come at any works.
void add_second_area(const Map& map, KeyList& keys) {
    keys.push_back(second_area_key("from", "Their terrain", terrains_of(map)));
    if (!works_used(map).empty()) keys.push_back(second_area_key("approach", "They come at the works", approaches()));
}

KeyList assault_keys(const Map& map) {
    KeyList keys{pick_key("from", "Attackers’ terrain", terrains_of(map), "clear").rare(),
                 pick_key("edge", "Edge crossed", edges_of(map), "open").rare(),
                 flag_key("uphill", "Up a slope").rare(),
                 counters_key("others", "Attackers from a second area", "")
                     .explained(has_hidden_ford(map) ? "Against the ford, these are on the other bank." : "")
                     .rare()};
    add_second_area(map, keys);
    keys.insert(keys.end(), {second_area_key("edge", "Their edge", edges_of(map)),
                             flag_key("square", "The defenders are in square").rare(),
                             flag_key("other-wing", "The attacking cavalry is of another formation").rare(),
                             flag_key("waive-guards", "The attacker does without the guards bonus").rare()});
    return keys;
}

KeyList charge_keys(const Map& map) {
    KeyList keys{choice_key("reaction", "The defenders", choices_of({"stand", "square", "countercharge"}), "stand")
                     .of("defenders")};
    const std::vector<EdgeKind> edges = edges_to_charge(map);
    if (std::ranges::any_of(edges, [](const EdgeKind& edge) { return edge.assault != 1; })) {
        keys.push_back(pick_key("edge", "Edge crossed", choices_from(edges), "open")
                           .explained("It matters only to a countercharge.")
                           .rare());
    }
    return keys;
}

KeyList close_combat_keys(const Scenario& scenario) {
    KeyList keys{
        leader_key("leader", "Attacking leader’s rating").of("attackers"),
        leader_key("defending-leader", "Defending leader’s rating").explained("").of("defenders"),
        flag_key("flank", "The defenders are flanked").of("defenders"),
        pick_key("from-stacking", "Stacking value of the attackers’ area", choices_from(scenario.map.stacking), "1")
            .rare(),
        number_key("bystanders", "SP there that take no part", 0, 99, 0).explained("They count for density.").rare()};
    add_base_keys(scenario.map, keys, "attacker", "Attacker’s");
    add_base_keys(scenario.map, keys, "defender", "Defender’s");
    return keys;
}

KeyList gunnery_keys(const Scenario& scenario) {
    std::vector<companion::Choice> gunners{{"none", "None"}};
    for (const Piece id : scenario.of_kind[Kind::gunner])
        gunners.push_back({scenario.pieces[id].name, scenario.pieces[id].label});
    const int longest = static_cast<int>(scenario.series.range_factors.size());
    const Map& map = scenario.map;
    KeyList keys{number_key("range", "Range", 1, longest, 1),
                 pick_key("from", "The guns’ terrain", terrains_of(map), "clear").rare(),
                 choice_key("gunner", "Artillery leader", gunners, "none").of("guns")};
    keys.push_back(
        choice_key("east-bank", "On the exposed east bank", choices_of({"neither", "target", "guns"}), "neither")
            .explained("For a target, only when it is fired on from across the river.")
            .listed_if(has_exposed_bank(map)));
    keys.push_back(counters_key("others", "Guns in a second area", "", "artillery")
                       .explained(has_hidden_ford(map) ? "Against the ford, guns at range 1 are at its other end." : "")
                       .rare());
    keys.push_back(number_key("others-range", "Their range", 1, longest, std::min(2, longest)).rare());
    add_second_area(map, keys);
    keys.push_back(choice_key("second-gunner", "A second artillery leader", gunners, "none").rare());
    keys.push_back(flag_key("square", "The target is in square").rare());
    add_base_keys(map, keys, "attacker", "The guns’");
    return keys;
}

KeyList joined(std::initializer_list<KeyList> lists) {
    KeyList all;
    for (const KeyList& list : lists) all.insert(all.end(), list.begin(), list.end());
    return all;
}

}  // namespace

std::vector<companion::Question> combat_questions(const Scenario& scenario, const ScenarioInfo& info) {
    const auto on = [&scenario](auto set_out) {
        return [&scenario, set_out](const Asked& asked, Answer& answer) { set_out(scenario, asked, answer); };
    };
    const companion::Key side = side_key(info, "Attacking side", Side::first);
    return {{"assault",
             "Assault",
             "A whole assault, from the counters’ values",
             joined({{side, counters_key("attackers", "Attackers", "10-4")},
                     target_keys(scenario),
                     close_combat_keys(scenario),
                     assault_keys(scenario.map)}),
             on(set_out_assault),
             {6}},
            {"charge",
             "Charge",
             "A whole cavalry charge",
             joined({{side, counters_key("attackers", "Chargers", "3-5 1-4/cavalry/heavy", "cavalry")},
                     target_keys(scenario),
                     charge_keys(scenario.map),
                     close_combat_keys(scenario)}),
             on(set_out_charge),
             {6}},
            {"bombard",
             "Bombardment",
             "A bombardment, with the +1 cap and its exceptions",
             joined({{side, counters_key("guns", "Guns", "2/artillery", "artillery")},
                     target_keys(scenario),
                     gunnery_keys(scenario)}),
             on(set_out_bombardment),
             {6}}};
}

}  // namespace vedette::area
