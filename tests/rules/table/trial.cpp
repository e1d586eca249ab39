#include "rules/table/trial.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "core/words.hpp"
#include "formats/table.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table::cases {
namespace {

bool clears_table(const Case& set_up) {
    return !set_up.pieces.empty() && !set_up.keep;
}

std::shared_ptr<const test::Loaded<Scenario>> scenario_for(const Case& set_up) {
    constexpr int never = 1000;
    static std::map<test::Source, std::shared_ptr<test::Loaded<Scenario>>> unbreakable;
    const test::Source source{set_up.scenario, set_up.options};
    auto loaded = test::load_once(Format::read_scenario, source);
    if (set_up.armies_break || !clears_table(set_up)) return loaded;
    auto& copy = unbreakable[source];
    if (!copy) copy = std::make_shared<test::Loaded<Scenario>>(*loaded);
    copy->scenario.break_percent = never;
    return copy;
}

}  // namespace

Trial::Trial(const Case& set_up) : BasicTrial(scenario_for(set_up)) {
    if (set_up.phase == Phase::deployment) {
        start();
        return;
    }
    if (clears_table(set_up)) {
        for (const UnitId id : scenario().units.ids()) position_.take_off(id, Status::withdrawn);
        position_.leaders = {};
    }
    position_.turn.number = set_up.turn;
    position_.mist_lifted = !set_up.mist;
    put(set_up.pieces);
    begin(set_up.turn, set_up.phase, set_up.first);
}

void Trial::put_entry(const std::vector<std::string>& words) {
    const auto point = [&] { return Point{std::stod(words.at(1)), std::stod(words.at(2))}; };
    if (const LeaderId id = scenario().leaders.named(words.at(0)); id != LeaderId::none) {
        position_.leaders[id] = {point(), true};
        return;
    }
    const UnitId id = unit(words[0]);
    const AreaId area = scenario().ground.areas.named(words.at(1));
    position_.take_off(id, Status::withdrawn);
    if (area != AreaId::none) {
        position_.put(scenario(), id, garrison_of(scenario(), area, 0));
    } else {
        const auto formation = key_named(formation_names, words.at(4));
        if (!formation) throw std::logic_error("no formation is called " + words[4]);
        position_.put(scenario(), id, {{point(), std::stoi(words[3])}, *formation});
    }
    Unit& placed = position_.units[id];
    placed.figures = scenario().units[id].figures;
    for (const std::string& word : std::span(words).subspan(area == AreaId::none ? 5 : 2)) {
        if (word[0] == '/') {
            placed.figures = std::stoi(word.substr(1));
        } else if (word == "halted") {
            placed.halted_until = position_.turn.number;
        } else if (word == "unformed" || word == "routing") {
            position_.unformed.add(id);
            if (word == "routing") position_.routing.add(id);
        } else {
            throw std::logic_error("no state is called " + word);
        }
    }
}

Trial& Trial::put(std::string_view pieces) {
    for (const std::string& entry : parts_of(pieces, ',')) put_entry(parts_of(entry, ' '));
    Chance chance(Key{});
    Play play(scenario(), position_, chance, nullptr);
    update_sight(play);
    return *this;
}

Trial& Trial::begin(int turn, Phase phase, Side first) {
    if (turn != position_.turn.number) position_.turn = {.number = turn};
    position_.turn.first = position_.turn.active = first;
    position_.turn.phase = phase;
    position_.pending.clear();
    position_.charges.clear();
    Chance chance(Key{});
    const Play play(scenario(), position_, chance, nullptr);
    if (phase <= Phase::initiative) {
        // A turn that follows the deployment keeps its number.
        position_.turn.phase = Phase::deployment;
        play.then(BeginTurn{});
    } else {
        play.then(TestTheArmies{}, Withdraw{french}, Withdraw{allies}, EndTurn{});
        if (phase <= Phase::melee) play.then(ChooseMelee{});
        if (phase <= Phase::fire) play.then(BeginFire{});
        if (phase <= Phase::movement) play.then(BeginPhase{first}, BeginPhase{enemy_of(first)});
    }
    awaited_.clear();
    events_.clear();
    play_line("", "");
    return *this;
}

Trial& Trial::seed(std::uint64_t seed) {
    seeded_.emplace(Key::from_seed(seed));
    return *this;
}

void Trial::check() const {
    if (awaited_.empty()) return check_invariants(position_);
    // The engine never rests before a roll, so there any decision stands in for it.
    Position halted = position_;
    halted.pending.clear();
    halted.pending.push_back(ChooseInitiative{});
    check_invariants(halted);
}

void Trial::take(const Action& answer, Chance& chance, Actions& offered) {
    check_allowed(answer);
    Rules::apply(scenario(), position_, answer, chance, &events_, offered);
    check();
}

void Trial::attempt() {
    position_ = step_.from;
    events_.erase(events_.begin() + static_cast<std::ptrdiff_t>(step_.events), events_.end());
    awaited_.clear();
    Chance fixed(Key{});
    fixed.supply(step_.pips);
    Chance& chance = seeded_ ? *seeded_ : fixed;
    Actions offered;
    try {
        Play play(scenario(), position_, chance, &events_);
        decisions::settle(play, offered);
        if (step_.text == "end") {
            while (!battle().over() && position_.turn.number == step_.from.turn.number)
                take(Action(offered[0]), chance, offered);
        } else if (!step_.text.empty()) {
            take(action(step_.text), chance, offered);
        }
    } catch (const RollNeeded& roll) {
        awaited_ = roll.rule.id;
    }
    check_all_used(fixed);
}

void Trial::play_line(const std::string& text, std::string_view dice) {
    // Play that stopped within the turn may be taken on to its end.
    const bool resumes = text == "roll" || (text == "end" && !awaited_.empty());
    if (resumes == awaited_.empty())
        throw std::logic_error(resumes ? "comes when no roll is due" : "comes before a roll for " + awaited_);
    if (!resumes) step_ = {position_, events_.size(), text, {}};
    const int filler = test::filler_of(dice);
    for (const int die : test::pips_of(dice)) step_.pips.push_back(die);
    for (attempt(); filler != 0 && !awaited_.empty() && position_.turn.phase != Phase::initiative; attempt())
        step_.pips.push_back(filler);
    check();
    if (resumes && text == "end" && awaited_.empty() && position_.turn.phase != Phase::initiative && !battle().over())
        play_line(text, filler == 0 ? "" : std::to_string(filler) + "...");
}

Refusal Trial::why_not(std::string_view text) const {
    if (!awaited_.empty()) throw std::logic_error("play has stopped before a roll for " + awaited_);
    return Rules::refusal(scenario(), position_, action(text));
}

std::string Trial::refusal(std::string_view text) const {
    const Refusal bar = why_not(text);
    return bar ? bar.rule.id : "allowed";
}

std::string Trial::choices() const {
    return awaited_.empty() ? test::joined(offered_texts(), ", ") : "";
}

std::string Trial::state(std::string_view name) const {
    constexpr Table<Status, std::string_view, 6> statuses{
        {"unseen", "waiting", "", "destroyed", "exited", "withdrawn"}};
    const UnitId id = unit(name);
    const Unit& found = position_.units[id];
    if (found.status != Status::on_table) return std::string(statuses[found.status]);
    return std::string(formation_names[found.stand.formation]) + " " + std::to_string(found.figures) +
           (battle().unformed(id) ? " unformed" : "") + (found.halted_until >= position_.turn.number ? " halted" : "") +
           (battle().routing(id) ? " routing" : "") + (battle().in_melee(id) ? " melee" : "");
}

std::string Trial::where(std::string_view name) const {
    const Pose pose = position_.units[unit(name)].stand.pose;
    std::ostringstream text;
    text << std::round(pose.at.x * 10) / 10 << ' ' << std::round(pose.at.y * 10) / 10 << ' ' << pose.facing;
    return text.str();
}

double Trial::between(std::string_view a, std::string_view b) const {
    return battle().between(unit(a), unit(b));
}

bool Trial::sums_cite(const Event& event, std::string_view rule) {
    const auto cites = [&](const Tally& sum) { return test::has_term(sum, rule); };
    if (const auto* fired = std::get_if<Fired>(&event)) return cites(fired->shot.dice) || cites(fired->shot.needs);
    if (const auto* tested = std::get_if<MoraleTested>(&event)) return cites(tested->factors);
    const auto* fought = std::get_if<Fought>(&event);
    return fought != nullptr && std::ranges::any_of(fought->factors, cites);
}

bool Trial::noted(Note note) const {
    return std::ranges::any_of(events<Noted>(), [&](const Noted& event) { return event.note == note; });
}

UnitId Trial::unit(std::string_view name) const {
    return test::known(scenario().units.named(name), name);
}

LeaderId Trial::leader(std::string_view name) const {
    return test::known(scenario().leaders.named(name), name);
}

}  // namespace vedette::table::cases
