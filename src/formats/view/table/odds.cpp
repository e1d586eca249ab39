// A charge's odds come from the rules themselves, which are run for each answer and each way that its dice can fall.

#include <fmt/format.h>

#include <map>

#include "core/distribution.hpp"
#include "formats/view/table/parts.hpp"
#include "formats/view/working.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/melee.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/plotting.hpp"

namespace vedette::table {
namespace {

/// What becomes of a unit that is charged.
enum class Reply : std::uint8_t {
    stands,
    squares,
    fails_square,
    countercharges,
    evades,
    fails_evasion,
    wavers,
    breaks,
    runs_on,
    fights_on,
};

constexpr Table<Reply, const char*, 10> reply_labels{{"Stands", "Forms square", "Is caught forming square",
                                                      "Countercharges", "Evades", "Is caught evading", "Wavers",
                                                      "Breaks", "Runs on", "Is in melee already"}};

Distribution total_of(int dice) {
    return Distribution({0, 1. / 6, 1. / 6, 1. / 6, 1. / 6, 1. / 6, 1. / 6}).times(dice);
}

/// Dice that stand for all that would have the same effect.
struct Fall {
    std::vector<int> faces;
    double chance = 0;
};

/// One for each value that `effect` gives to the total of so many dice.
template <class Effect>
std::vector<Fall> falls_by_total(int dice, Effect effect) {
    const Distribution totals = total_of(dice);
    std::vector<Fall> falls;
    for (int total = dice; total <= 6 * dice; ++total) {
        if (total == dice || effect(total) != effect(total - 1)) {
            falls.emplace_back();
            for (int die = 0; die < dice; ++die) falls.back().faces.push_back((total + die) / dice);
        }
        falls.back().chance += totals.chances()[total];
    }
    return falls;
}

/// Where a 6 must be followed by a second die, every 6 shown is made good.
std::vector<Fall> falls_by_hits(const Shot& shot) {
    const int dice = shot.dice.total();
    const Distribution hits = Distribution({1 - shot.hit_chance(), shot.hit_chance()}).times(dice);
    std::vector<Fall> falls;
    for (int count = 0; count <= dice; ++count) {
        falls.push_back({std::vector(dice, 1), hits.chances()[count]});
        std::fill_n(falls.back().faces.begin(), count, 6);
        if (shot.needs.total() > 6) falls.back().faces.resize(dice + count, 6);
    }
    return falls;
}

/// All the ways in which one reply can end. Its chances are shares of `chance`.
struct Prospect {
    double chance = 0;
    std::optional<Shot> fire;
    double caught = 0;
    double destroyed = 0;
    /// By what the attacker and the defender add to their dice.
    std::map<std::pair<int, int>, double> melees;
    /// The factors of the likeliest way to a melee.
    JsonList working;
    double likeliest = 0;

    /// That the attacker wins a melee, or with `sign` -1 that he loses one, given the reply.
    [[nodiscard]] double chance_to_win(int sign = 1) const {
        // Three dice less three dice fall as six dice less 21.
        const Distribution six_dice = total_of(6);
        double sum = 0;
        for (const auto& [factors, share] : melees) {
            const int lead = sign * (factors.first - factors.second);
            sum += share / chance * six_dice.chance_of_at_least(std::max(0, 22 - lead));
        }
        return sum;
    }
};

/// The charge, as far as some dice take it.
struct Course {
    Position position;
    Events<Event> events;
    std::optional<RuleId> next_roll;
    bool answered = false;

    template <class Kind, class Test>
    [[nodiscard]] const Kind* find(Test test) const {
        for (const auto& told : events) {
            if (const auto* event = std::get_if<Kind>(&told.event); event != nullptr && test(*event)) return event;
        }
        return nullptr;
    }
};

class ChargeForecast {
public:
    /// `charges` are all on one target.
    ChargeForecast(const Phrases& say, const Clashes& charges)
        : say_(say), target_(charges[0].target), start_(say.position) {
        start_.charges = charges;
        Staff& enemy = start_.staffs[say.side_of(target_)];
        enemy.asks = true;
        enemy.seen = say.friends(say.active());
        for (const Verb answer : {Verb::stand, Verb::square, Verb::countercharge, Verb::evade}) explore(answer, {});
    }

    std::map<Reply, Prospect> prospects;
    /// The target's test, if it takes one.
    std::optional<Tally> test;

private:
    [[nodiscard]] Course course_of(Verb answer, const std::vector<int>& dice) const {
        Course course{start_};
        Chance chance(Key{});
        chance.supply(dice);
        Play play(say_.scenario, course.position, chance, &course.events);
        try {
            NextCharge::run(play);
            while (std::holds_alternative<MeetCharge>(course.position.pending.back())) {
                Actions open;
                decisions::offer(play, open);
                course.answered = open.contains({answer});
                decisions::answer(play, Action{course.answered ? answer : Verb::stand});
            }
        } catch (const RollNeeded& needed) {
            course.next_roll = needed.rule;
        }
        return course;
    }

    [[nodiscard]] std::vector<Fall> falls_after(const Course& course, Verb answer, std::vector<int> dice) const {
        const RuleId rule = *course.next_roll;
        // The dice of an evasion are taken one at a time.
        if (rule != rule::morale && rule != rule::fire) return falls_by_total(1, std::identity());
        // What a roll needs is told only once it has been made.
        constexpr std::size_t most_in_a_roll = most_fire_dice;
        dice.resize(dice.size() + most_in_a_roll, 1);
        const Course further = course_of(answer, dice);
        const Event& roll = further.events.at(course.events.size()).event;
        if (rule == rule::fire) return falls_by_hits(std::get<Fired>(roll).shot);
        const int factors = std::get<MoraleTested>(roll).factors.total();
        return falls_by_total(3, [&](int total) { return say_.charts().morale.nerve_for(total + factors); });
    }

    void explore(Verb answer, const Fall& so_far) {
        const double chance = so_far.faces.empty() ? 1 : so_far.chance;
        const Course course = course_of(answer, so_far.faces);
        // Whatever happens without that answer is found under standing.
        const bool may_yet_answer = answer != Verb::evade && so_far.faces.empty() && course.next_roll;
        if (answer != Verb::stand && !course.answered && !may_yet_answer) return;
        if (!course.next_roll || *course.next_roll == rule::target_gone) return record(course, answer, chance);
        for (const Fall& fall : falls_after(course, answer, so_far.faces)) {
            Fall next{so_far.faces, chance * fall.chance};
            next.faces.insert(next.faces.end(), fall.faces.begin(), fall.faces.end());
            explore(answer, next);
        }
    }

    [[nodiscard]] Reply reply_in(const Course& course, Verb answer, const MoraleTested* tested) const {
        if (say_.in_melee(target_)) return Reply::fights_on;
        if (answer == Verb::evade) return course.next_roll ? Reply::fails_evasion : Reply::evades;
        if (tested == nullptr) return Reply::runs_on;
        if (tested->result != Nerve::steady) return tested->result == Nerve::halt ? Reply::wavers : Reply::breaks;
        if (answer != Verb::square) return answer == Verb::stand ? Reply::stands : Reply::countercharges;
        const auto formed = [](const Noted& event) { return event.note == Note::forms_square; };
        return course.find<Noted>(formed) != nullptr ? Reply::squares : Reply::fails_square;
    }

    void record(const Course& course, Verb answer, double chance) {
        const auto* tested = course.find<MoraleTested>([&](const MoraleTested& each) { return each.unit == target_; });
        if (tested != nullptr) test = tested->factors;
        Prospect& prospect = prospects[reply_in(course, answer, tested)];
        prospect.chance += chance;
        if (const auto* fired = course.find<Fired>([](const Fired&) { return true; })) prospect.fire = fired->shot;
        prospect.caught += course.next_roll ? chance : 0;
        prospect.destroyed += course.position.on_table.has(target_) ? 0 : chance;

        const Battle after{say_.scenario, course.position};
        if (!after.in_melee(target_)) return;
        const Units melee = melee_of(after, target_);
        const Clash& first =
            *std::ranges::find_if(after.position.contacts, [&](const Clash& each) { return melee.has(each.unit); });
        const auto [ours, theirs] = after.side_of(first.unit) == after.active() ? std::pair(first.unit, first.target)
                                                                                : std::pair(first.target, first.unit);
        const Tally attack = melee_factors(after, ours, theirs, melee);
        const Tally defence = melee_factors(after, theirs, ours, melee);
        prospect.melees[{attack.total(), defence.total()}] += chance;
        if (chance <= prospect.likeliest) return;
        prospect.likeliest = chance;
        prospect.working = {Working(say_.name(ours), attack), Working(say_.name(theirs), defence)};
    }

    const Phrases& say_;
    UnitId target_;
    Position start_;
};

JsonObject reply_json(Reply reply, const Prospect& prospect) {
    constexpr double sure = 1 - 1e-9;
    double melee = 0;
    JsonList rolls;
    for (const auto& [factors, share] : prospect.melees) {
        melee += share / prospect.chance;
        rolls.add({{"ours", factors.first}, {"theirs", factors.second}, {"chance", share / prospect.chance}});
    }
    JsonObject json{{"label", reply_labels[reply]},
                    {"melee", melee},
                    {"wins", prospect.chance_to_win()},
                    {"loses", prospect.chance_to_win(-1)},
                    {"rolls", rolls},
                    {"caught", prospect.caught / prospect.chance},
                    {"destroyed", prospect.destroyed / prospect.chance}};
    if (prospect.chance < sure) json.add("chance", prospect.chance);
    if (prospect.fire)
        json.add("fire", {{"dice", prospect.fire->dice.total()}, {"needs", prospect.fire->needs.total()}});
    if (melee > 0) json.add("working", prospect.working);
    return json;
}

std::string headline_of(const std::map<Reply, Prospect>& replies) {
    std::vector<long> wins;
    for (const auto& [reply, prospect] : replies) {
        if (!prospect.melees.empty()) wins.push_back(std::lround(100 * prospect.chance_to_win()));
    }
    if (wins.empty()) return "It will not come to a melee.";
    const auto [least, most] = std::ranges::minmax(wins);
    if (replies.size() == 1) return fmt::format("It wins {}% of the time.", most);
    if (least == most) return fmt::format("It wins {}% of the time, unless the enemy gives way.", most);
    return fmt::format("It wins from {}% to {}%, by how it is met.", least, most);
}

/// Those that the side would make, with this one among them.
Clashes charges_with(const Phrases& say, const Action& charge) {
    const Clashes declared = declared_charges(say, say.active());
    const auto is_it = [&](const Clash& each) { return each.unit == charge.unit && each.target == charge.target; };
    if (std::ranges::any_of(declared, is_it)) return declared;
    Position plotted = say.position;
    record_order(plotted, say, charge);
    return declared_charges({say.scenario, plotted}, say.active());
}

}  // namespace

JsonObject shot_odds(const Phrases& say, const Action& fire) {
    const Shot shot = shot_at(say, fire.unit, fire.target);
    const Distribution losses = loss_odds(shot);
    const int fewest = say.fewest_figures(fire.target);
    return {{"dice", shot.dice.total()},
            {"needs", shot.needs.total()},
            {"working", shot_working(shot)},
            {"hits", losses.chances()},
            {"expected", shot.mean()},
            {"destroys", losses.chance_of_at_least(say.unit(fire.target).figures - fewest + 1)}};
}

void add_charge_odds(const Phrases& say, const Action& charge, Offer& offer) {
    Clashes charges = charges_with(say, charge);
    const bool firm = charges[0].target == charge.target;
    charges.erase_if([&](const Clash& each) { return each.target != charge.target; });
    const ChargeForecast forecast(say, charges);

    JsonList replies;
    for (const auto& [reply, prospect] : forecast.prospects) replies.add(reply_json(reply, prospect));
    JsonList working;
    if (forecast.test) {
        const int steady = say.charts().morale.steady_on;
        working.add(Working(fmt::format("Its test, as far as you can see; {} is steady", steady), *forecast.test));
    }

    Units others;
    for (const Clash& each : charges) others.add(each.unit);
    others.remove(charge.unit);
    const double inches = charge_path(say, charge.unit, charge.target, say.known(say.active())).run;
    offer.note =
        fmt::format("{:.1f} inches to go{}. {}{}", inches, others.empty() ? "" : ", with " + say.names(others),
                    headline_of(forecast.prospects), firm ? "" : " Other charges come first, and may change that.");
    offer.details.add("replies", replies).add("firm", firm).add("working", working);
}

}  // namespace vedette::table
