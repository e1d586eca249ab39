// One attack, set out on an empty board for the referee to judge and roll.
#include <fmt/format.h>

#include "companion/hex/questions.hpp"
#include "formats/errors.hpp"
#include "formats/view/hex/phrases.hpp"
#include "rules/hex/battles.hpp"
#include "rules/hex/dice.hpp"
#include "rules/hex/forecast.hpp"
#include "rules/hex/melee.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/retreat.hpp"

namespace vedette::hex {
namespace {

using companion::Choice;

constexpr int most_blocks = 12;
constexpr int longest_range = 10;
constexpr int middle_row = board_rows / 2;

/// The hex so far to the east of the attacker.
constexpr Hex along(int hexes) {
    return hex_at(middle_row, 2 * (hexes + 1));
}

template <class Entry>
std::uint8_t index_named(const std::vector<Entry>& entries, const std::string& name) {
    return std::ranges::find(entries, name, &Entry::name) - entries.begin();
}

class Attack {
public:
    Attack(Scenario charts, const Asked& asked)
        : scenario(std::move(charts)), asked_(asked), target_(along(asked.number("range"))) {
        lay_ground();
        const bool answering = asked.text("role") == "battle-back";
        position.turn.acts_as = scenario.cards.named(asked.text("card"));
        const UnitId attacker = add("attacker", "blocks", Side::first, along(0));
        position.units[attacker].turn.hexes_moved = answering ? 0 : asked.number("moved");
        volley = {attacker, target_, asked.number("range") > 1 ? Role::fire : Role::melee, asked.flag("retiring")};
        if (volley.role == Role::melee && asked.text("role") != "attack")
            volley.role = answering ? Role::battle_back : Role::bonus_melee;
        position.units[attacker].turn.waded = asked.has_any("waded") && asked.flag("waded");
        if (answering) position.units[attacker].turn.order = Order::free;
        add_target();
        if (asked.has("guns")) {
            const Hex gun = along(1 + asked.number("guns-range"));
            if (volley.role == Role::fire || answering) throw BadName("guns support only an attack in melee");
            add("guns", "guns-blocks", Side::first, gun);
            volley.guns.add(gun);
        }
    }

    [[nodiscard]] Battle battle() const { return {scenario, position}; }
    [[nodiscard]] const Unit& roller() const { return position.units[volley.roller]; }
    [[nodiscard]] const Unit& target() const { return position.units[position.unit_in[target_]]; }

    /// Whether flags can cost it blocks. Otherwise it has all the room that it needs, which the board may not give it.
    [[nodiscard]] bool cornered() const {
        return asked_.has("room") || (battle().has_unit(target_) && rule_to_stand(battle(), target()));
    }

    [[nodiscard]] bool hemmed_in() const { return asked_.has("room") && asked_.number("room") == 0; }

    [[nodiscard]] Forecast forecast() const {
        Scenario roomy = scenario;
        UnitType& type = roomy.charts.unit_types[target().type];
        if (!cornered()) type.hexes_for_first_flag = type.hexes_per_flag = 0;
        return forecast_of({roomy, position}, volley);
    }

    [[nodiscard]] Refusal bar() const {
        const Battle battle = this->battle();
        if (!scenario.map.passable.has(target_) || !scenario.map.passable.has(along(0)))
            return {rule::terrain_movement, "no unit can stand in that terrain"};
        for (const Unit* unit : {&roller(), &target()}) {
            if (unit->square && !battle.terrain(unit->hex).allows_square)
                return {rule::form_square, "no square forms in that terrain"};
        }
        if (volley.role == Role::bonus_melee && battle.type(roller()).arm != Arm::cavalry)
            return {rule::breakthrough, "only cavalry makes a bonus attack"};
        if (roller().turn.hexes_moved > (roller().square ? 0 : move_allowance(battle, roller())))
            return {rule::movement, "it cannot have moved so far"};
        if (const Refusal bar = bar_to_battle(battle, roller())) return bar;
        if (volley.role == Role::fire && asked_.text("role") != "attack")
            return {rule::melee, "a battle back or a bonus attack is made on an adjacent unit"};
        if (volley.role == Role::fire) return bar_to_fire(battle, roller(), target_);
        if (guns_for(battle, roller(), target_) != volley.guns)
            return {rule::combined_arms, "that battery cannot support this attack"};
        return bar_to_melee(battle, roller(), target_, volley.role);
    }

    Scenario scenario;
    Position position;
    Volley volley;

private:
    void lay_ground() {
        const auto& terrain = scenario.charts.terrain;
        scenario.map.terrain.values.fill(index_named(terrain, "clear") % terrain.size());
        scenario.map.terrain[along(0)] = asked_.number("from");
        scenario.map.terrain[target_] = asked_.number("into");
        scenario.map.survey(scenario.charts);
        if (asked_.has("room")) {
            const int wall = asked_.number("room") + 1;
            const HexSet walls = HexSet::where([&](Hex hex) { return std::abs(row_of(hex) - middle_row) == wall; });
            scenario.map.passable = scenario.map.passable - walls;
            scenario.map.open_to_artillery = scenario.map.open_to_artillery - walls;
        }
        // The pieces here are not those that the goals speak of, and either army may be the target.
        scenario.victory = {};
        scenario.survey_goals();
        const Side defender =
            asked_.has_any("target-side") && asked_.number("target-side") == 0 ? Side::first : Side::second;
        scenario.armies[Side::second].flags =
            scenario.armies[defender].flags == Flags::cost_blocks ? Flags::cost_blocks : Flags::retreat;
        for (Terrain& kind : scenario.charts.terrain)
            kind.cover.ignores_flags[Side::second] = kind.cover.ignores_flags[defender];
        scenario.demolition.reset();
        scenario.leaders = {{Side::second, "its leader", target_}};
        if (asked_.text("works") == "attacker") position.works[Hexside::e].add(along(0));
        if (asked_.text("works") == "target") position.works[Hexside::w].add(target_);
    }

    UnitId add(const std::string& key, const std::string& blocks_key, Side side, Hex hex) {
        const std::uint8_t index = index_named(scenario.charts.unit_types, asked_.text(key));
        const UnitType& type = scenario.charts.unit_types[index];
        const auto blocks = static_cast<std::uint8_t>(asked_.has(blocks_key) ? asked_.number(blocks_key) : type.blocks);
        Unit unit{side, index, hex, blocks, blocks, asked_.text("square") == key};
        if (unit.square && type.arm != Arm::infantry)
            throw BadName("only infantry forms square, and the " + key + " is not");
        unit.turn.order = scenario.cards[position.turn.acts_as].on.at(index).orders ? Order::card : Order::free;
        return position.add(unit);
    }

    void add_target() {
        const bool alone = asked_.text("target") == "leader";
        if (alone || asked_.flag("leader")) position.add(Leader{Side::second, target_});
        if (!alone) add("target", "target-blocks", Side::second, target_);
        // Its friends stand behind it if it is supported. Far off they still keep the game from ending with its loss.
        const bool supported = asked_.flag("supported");
        position.add(Unit{Side::second, 0, supported ? neighbour(target_, Hexside::ne) : hex_at(0, 0), 1, 1});
        if (supported) position.add(Unit{Side::second, 0, neighbour(target_, Hexside::se), 1, 1});
        const Battle battle = this->battle();
        if (volley.retiring && (alone || volley.role == Role::fire || battle.type(target()).arm != Arm::cavalry ||
                                battle.type(roller()).arm != Arm::infantry)) {
            throw BadName("only cavalry attacked in melee by infantry retires and reforms");
        }
    }

    const Asked& asked_;
    Hex target_;
};

/// Gives the blocks that they cost.
int tell_of_flags(const Attack& attack, Play& play, int flags, const Pool& pool, Answer& answer) {
    const Unit& target = attack.target();
    const int ignored = pool.bounce ? 0 : std::min(flags, flag_allowance(play, target, attack.roller().hex).total());
    if (ignored == flags) {
        answer.result(flags == 1 ? "It may ignore the flag." : "It may ignore the flags.", rule::flags);
        return 0;
    }
    const int owed = hexes_owed(play, target, flags - ignored);
    const int lost = attack.cornered() ? std::min<int>(target.blocks, retreats_of(play, target, owed).shortfall) : 0;
    const std::string hexes = counted(owed, "hex", "hexes");
    std::string deed = "retreats " + hexes;
    if (lost > 0) deed = fmt::format("owes {}, and loses {} for want of room", hexes, counted(lost, "block"));
    if (rule_to_stand(play, target))
        deed = "owes " + hexes + (target.square ? ", which a square pays in blocks" : ", which it pays in blocks");
    answer.result(
        fmt::format("{} {}.", ignored > 0 ? fmt::format("It may ignore {}, and", counted(ignored, "flag")) : "It",
                    deed),
        rule::retreat);
    if (play.type(target).nation.iron_will && !pool.rockets)
        answer.result("Each Iron Will counter that is spent lets it ignore one more.", rule::iron_will);
    return lost;
}

void offer_battle_back(const Asked& asked, int blocks, int attacker_blocks, Answer& answer) {
    const auto swapped = [&](const char* key) {
        return asked.text(key) == "attacker" ? "target" : asked.text(key) == "target" ? "attacker" : "none";
    };
    answer.offer("Battle back, if it holds its hex", {{"attacker", asked.text("target")},
                                                      {"blocks", std::to_string(blocks)},
                                                      {"target", asked.text("attacker")},
                                                      {"target-blocks", std::to_string(attacker_blocks)},
                                                      {"from", asked.text("into")},
                                                      {"into", asked.text("from")},
                                                      {"square", swapped("square")},
                                                      {"works", swapped("works")},
                                                      {"role", "battle-back"},
                                                      {"moved", "0"},
                                                      {"card", "none"},
                                                      {"guns", ""},
                                                      {"room", ""},
                                                      {"leader", "no"},
                                                      {"supported", "no"}});
}

void roll_attack(Attack& attack, const Pool& pool, const Asked& asked, Answer& answer) {
    Events<Event> events;
    Play play(attack.scenario, attack.position, answer.chance(), &events);
    const bool unit = play.has_unit(attack.volley.target);
    const bool led = play.has_leader(attack.volley.target);
    answer.roll("The attack", pool.dice(), 0, [&] { resolve(play, attack.volley); });
    const auto& rolled = std::get<Attacked>(events.front().event);
    std::vector<bool> scored(answer.dice_used());
    for (std::size_t i = 0; i < rolled.dice.size(); ++i)
        scored[i] = pool.hits_on[rolled.dice[i]] && (!pool.rockets || rolled.hits > 0);
    answer.mark_hits(scored);
    answer.fact("rolled", {{"hits", rolled.hits}, {"flags", rolled.flags}});
    answer.result(fmt::format("{}, {}", counted(rolled.hits, "hit"), counted(rolled.flags, "flag")), rule::battles);

    if (pool.rockets && std::ranges::count(rolled.dice, Face::sabre) >= 2)
        answer.result("Two sabres: the battery loses a block.", rule::rockets);
    int left = attack.target().blocks;
    if (unit)
        answer.result(left == 0 ? "The target is destroyed." : "The target has " + counted(left, "block") + ".",
                      rule::battles);
    if (led && (rolled.hits > 0 || !unit)) {
        const bool lives = play.leader(LeaderId{1}).hex != Hex::off;
        answer.result(lives ? "The leader survives." : "The leader is killed.",
                      unit ? rule::leader_check : rule::lone_leader);
    }
    if (left == 0) return;
    if (rolled.flags > 0) left -= tell_of_flags(attack, play, rolled.flags, pool, answer);
    if (left == 0) return answer.result("That destroys it.", rule::blocked_retreat);
    const bool rolled_first = attack.target().square && play.type(attack.roller()).arm == Arm::cavalry;
    if (attack.volley.role != Role::fire && attack.volley.role != Role::battle_back && !attack.volley.retiring &&
        !rolled_first)
        offer_battle_back(asked, left, attack.roller().blocks, answer);
}

void tell_of_losses(const Attack& attack, const Pool& pool, Answer& answer) {
    const Forecast forecast = attack.forecast();
    answer.fact("kill", forecast.destroyed);
    answer.fact("flag", forecast.flag);
    answer.fact("leader_killed", forecast.leader_killed);
    answer.note(
        fmt::format("{} to destroy the target{}, and {} for a flag or more.", companion::percent(forecast.destroyed),
                    pool.flags_count && !attack.cornered() ? " if it has room to retreat" : "",
                    companion::percent(forecast.flag)),
        rule::battles);
    const Battle battle = attack.battle();
    if (battle.has_unit(attack.volley.target) && battle.has_leader(attack.volley.target))
        answer.note(companion::percent(forecast.leader_killed) + " to kill its leader" +
                        (attack.hemmed_in() ? ", if he has no way out either." : "."),
                    rule::leader_check);
}

void answer_attack(const Scenario& scenario, const Asked& asked, Answer& answer) {
    Attack attack(scenario, asked);
    const Battle battle = attack.battle();
    const Refusal bar = attack.bar();
    const Pool pool = bar ? Pool{} : pool_of(battle, attack.volley);
    const Distribution hits = hit_odds(pool);
    answer.fact("dice", pool.dice());
    answer.fact("hits", hits.chances());
    for (const Contribution& roller : working_of(battle, attack.volley)) {
        Tally dice = roller.dice;
        if (bar) dice.at_most(0, bar.rule, bar.reason);
        answer.working("Dice of the " + battle.type(battle.unit(roller.unit)).label, dice);
    }
    if (bar) {
        answer.headline("No attack");
        return answer.note(capitalised(bar.reason) + ".", bar.rule);
    }

    std::vector<std::string> faces;
    for (const Face face : all_faces) {
        if (pool.hits_on[face]) faces.emplace_back(face_names[face]);
    }
    answer.headline(fmt::format("{}, hitting on {}", dice_count(pool.dice()), listed(faces, "or")) +
                    (pool.rockets ? " only if both show it" : ""));
    answer.odds("Hits", hits);
    tell_of_losses(attack, pool, answer);
    const Card card = attack.position.turn.acts_as;
    if (card != Card::none && attack.roller().turn.order != Order::card)
        answer.note(scenario.cards[card].title() + " adds nothing to this attack.", scenario.cards[card].rule());
    if (pool.rockets) answer.note("No flag can be ignored, and two sabres cost the battery a block.", rule::rockets);
    const bool charged = battle.has_unit(attack.volley.target) && battle.type(attack.roller()).arm == Arm::cavalry;
    if (charged && !attack.target().square && battle.type(attack.target()).battalion_mass)
        answer.note("The target may form Battalion Mass, a square that ties up no card.", rule::battalion_mass);
    if (pool.lance) answer.note("Lancers throw each of their flags again.", rule::lance);
    if (pool.cancelled > 0) answer.note("The cuirass turns one hit.", rule::cuirass);
    if (attack.target().square && battle.type(attack.roller()).arm == Arm::cavalry &&
        attack.volley.role != Role::battle_back)
        answer.note("The square rolls first, and may bounce the cavalry.", rule::square_dice);
    if (answer.rolling()) roll_attack(attack, pool, asked, answer);
}

/// Its own or else, as in files that name no nations, "french" for french-line. A type such as ski-company has none.
std::string nation_of(const UnitType& type) {
    if (!type.nation.name.empty()) return type.nation.name;
    const std::string first = type.name.substr(0, type.name.find('-'));
    return first == type.name || lower_case(type.label).find(first) != std::string::npos ? "" : first;
}

/// The types that are in this battle come first.
std::vector<Choice> unit_choices(const Scenario& scenario, bool guns_only) {
    std::vector<Choice> present;
    std::vector<Choice> others;
    for (std::size_t i = 0; i < scenario.charts.unit_types.size(); ++i) {
        const UnitType& type = scenario.charts.unit_types[i];
        if (guns_only && type.arm != Arm::artillery) continue;
        const std::string nation = nation_of(type);
        const bool here = std::ranges::count(scenario.units, i, &UnitSetUp::type) > 0;
        const std::string label = nation.empty() ? type.label : capitalised(nation) + " " + type.label;
        const std::string group = nation.empty() ? "In this battle" : capitalised(nation);
        (here ? present : others).push_back({type.name, label, here ? group : "Not in this battle", nation});
    }
    present.insert(present.end(), others.begin(), others.end());
    return present;
}

std::string preferring(const std::vector<Choice>& choices, const std::string& value) {
    return std::ranges::count(choices, value, &Choice::value) > 0 ? value : choices.front().value;
}

/// Whether flags do one thing to one army, and another to the other.
bool sides_differ(const Scenario& scenario) {
    return scenario.armies[Side::first].flags != scenario.armies[Side::second].flags ||
           std::ranges::any_of(scenario.charts.terrain, [](const Terrain& kind) {
               return kind.cover.ignores_flags[Side::first] != kind.cover.ignores_flags[Side::second];
           });
}

}  // namespace

companion::Die battle_die_for_table() {
    return {static_cast<int>(battle_die.size()), Format::faces()};
}

companion::Question dice_question(const Scenario& scenario, const ScenarioInfo& info) {
    using namespace companion;
    const std::vector<Choice> units = unit_choices(scenario, false);
    std::vector<Choice> targets = units;
    targets.push_back({"leader", "A lone leader", "Leaders"});
    std::vector<Choice> terrain;
    for (std::size_t i = 0; i < scenario.charts.terrain.size(); ++i) {
        const Terrain& kind = scenario.charts.terrain[i];
        const bool here =
            !kind.impassable && !HexSet::where([&](Hex hex) { return scenario.map.terrain[hex] == i; }).empty();
        terrain.push_back({kind.name, kind.label, here ? "On this map" : "Other terrain"});
    }
    std::vector<Choice> cards{{"none", "None", "Tactic cards"}};
    for (const Card id : scenario.cards.ids()) {
        const CardType& card = scenario.cards[id];
        cards.push_back({card.name, card.title(), card.is(Orders::by_section) ? "Section cards" : "Tactic cards"});
    }
    const std::vector<Choice> ends = choices_of({"none", "attacker", "target"});

    Question question{
        "dice",
        "Attack",
        "The dice and odds of any fire or melee",
        {choice_key("attacker", "Attacker", units, preferring(units, "french-line")).as_subject(),
         number_key("blocks", "Attacker’s blocks", 1, most_blocks).blank_for("Full").of("attacker"),
         choice_key("target", "Target", targets, preferring(units, "russian-line")).as_subject(),
         number_key("range", "Range (1 is melee)", 1, longest_range, 1),
         number_key("moved", "Hexes moved", 0, max_move, 0).of("attacker"),
         choice_key("from", "Attacker’s terrain", terrain, preferring(terrain, "clear")),
         choice_key("into", "Target’s terrain", terrain, preferring(terrain, "clear")),
         choice_key("card", "Card", cards, "none"),
         number_key("target-blocks", "Target’s blocks", 1, most_blocks).blank_for("Full").rare(),
         choice_key("role", "Kind of roll", choices_of({"attack", "battle-back", "bonus-attack"}), "attack").rare(),
         choice_key("square", "In square", ends, "none").rare(),
         choice_key("works", "Behind field works", ends, "none").rare(),
         flag_key("leader", "The target has a leader").rare(), flag_key("supported", "The target is supported").rare(),
         number_key("room", "Hexes that the target can retreat", 0, middle_row - 1).blank_for("Enough").rare(),
         flag_key("retiring", "The target retires and reforms").rare(),
         choice_key("guns", "Supporting battery", unit_choices(scenario, true), "").blank_for("None").rare(),
         number_key("guns-range", "Battery’s range", 1, max_range, 2).rare(),
         number_key("guns-blocks", "Battery’s blocks", 1, most_blocks).blank_for("Full").rare()},
        [&scenario](const Asked& asked, Answer& answer) { answer_attack(scenario, asked, answer); },
        battle_die_for_table()};
    if (!scenario.map.breaks_charge.empty())
        question.keys.push_back(flag_key("waded", "The attacker crossed water that breaks a charge").of("attacker"));
    if (sides_differ(scenario))
        question.keys.push_back(choice_key("target-side", "The target’s army",
                                           choices_of({info.sides[Side::first], info.sides[Side::second]}),
                                           info.sides[Side::second]));
    return question;
}

}  // namespace vedette::hex
