#include "rules/area/dice.hpp"

#include <cmath>

#include "rules/area/bombardment.hpp"
#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/investment.hpp"
#include "rules/area/leaders.hpp"

namespace vedette::area {
namespace {

constexpr double half = 0.5;
constexpr double quarter = 0.25;
constexpr int shaken_morale = 2;
constexpr int most_morale_dice = 2;

struct Factor {
    double value = 1;
    RuleId rule{};
    const char* what = nullptr;

    /// Of all the terrain that bears on a unit, only the worst counts.
    void lower_to(const Factor& other) {
        if (other.value < value) *this = other;
    }
};

/// What the counts of both sides depend on.
struct Circumstances {
    Circumstances(const Battle& battle, const Combat& combat) : from(attack_areas(battle, combat)) {
        flanked_units = battle.only(Kind::infantry, combat.parties[Role::defender].units & battle.position.on_map)
                            .where([&](Piece id) { return flanked(battle, id, from); });
        if (combat.kind == Fight::bombardment || combat.kind == Fight::pursuit) return;
        for (const Role role : {Role::attacker, Role::defender}) morale[role] = bare_area_morale(battle, combat, role);
    }

    Areas from;
    Table<Role, int, 2> morale;
    Pieces flanked_units;
};

/// One side of a combat, being counted.
template <class AnyPool>
class Counting {
public:
    Counting(const Battle& battle, const Combat& combat, const Circumstances& circumstances, Role role)
        : battle_(battle),
          combat_(combat),
          role_(role),
          own_(combat.parties[role].units & battle.position.on_map),
          foes_(combat.parties[other(role)].units & battle.position.on_map),
          from_(circumstances.from),
          morale_(circumstances.morale),
          flanked_(circumstances.flanked_units),
          squared_(battle.position.squares.has(combat.target) && combat.kind != Fight::pursuit) {}

    [[gnu::flatten]] double strength() {
        for (const Piece unit : own_) add_unit(unit);
        add_leadership();
        return pool_.strength.total();
    }

    AnyPool count() {
        strength();
        return finish(true);
    }

    AnyPool count_from(const BaseFigures& base) {
        pool_.strength.add(base.strength, halving_rule(battle_.scenario.series), "your own figure");
        pool_.modifier.add(base.bonus, rule::modifier_cap, "your own bonuses");
        return finish(false);
    }

private:
    /// `series_bonuses` is false where a player has counted those of the series rules himself.
    AnyPool finish(bool series_bonuses) {
        const double total = pool_.strength.total();
        const double lost = dice_for(battle_.scenario.series, total) - total;
        if (battle_.scenario.series.halved_dice) {
            pool_.strength.add(lost, halving_rule(battle_.scenario.series), "halved, rounding up");
        } else {
            pool_.strength.add(lost, rule::strength, "rounding up");
        }
        if (!attacking() && !battle_.only(Trait::steadfast, own_).empty()) {
            pool_.strength.add(1, rule::steadfast, "grenadiers in defence");
        }
        if (combat_.kind != Fight::pursuit) add_modifiers(series_bonuses);
        return pool_;
    }

    [[nodiscard]] bool attacking() const { return role_ == Role::attacker; }
    [[nodiscard]] bool is_assault() const {
        return combat_.kind == Fight::assault || combat_.kind == Fight::countercharge;
    }
    [[nodiscard]] const Terrain& target() const { return battle_.terrain(combat_.target); }
    [[nodiscard]] const Pieces& attackers() const { return attacking() ? own_ : foes_; }
    [[nodiscard]] bool cavalry_alone() const { return battle_.only(Kind::cavalry, attackers()) == attackers(); }

    void add_unit(Piece unit) {
        constexpr Table<Kind, const char*, 3> arms{{"infantry SP", "cavalry SP", "artillery SP"}};
        const Series& series = battle_.scenario.series;
        double sp = 0;
        const auto add = [&](double amount, RuleId rule, const char* what) {
            pool_.strength.add(amount, rule, what);
            sp += amount;
        };
        const auto scale = [&](const Factor& factor) { add(sp * (factor.value - 1), factor.rule, factor.what); };
        add(battle_.sp(unit), rule::strength, arms[battle_.piece(unit).kind]);
        if (series.lancer_bonus) add(battle_.piece(unit).lancer_bonus, lancers_rule(series), "lancers");
        if (!attacking() && battle_.scenario.armies[battle_.side_of(unit)].extended_defends_in_full) {
            add(battle_.step_of(unit).sp - battle_.sp(unit), rule::extended_defence,
                "an extended line at full strength");
        }
        scale(terrain_factor(unit));
        scale(posture(unit));
        if (battle_.routed(unit)) scale({routed_factor, rule::rout, "routed"});
        if (flanked_.has(unit)) scale({flanked_factor, rule::flanks, "taken in flank"});
    }

    [[nodiscard]] Factor woods_factor(Piece unit) const {
        const Army& army = battle_.scenario.armies[battle_.side_of(unit)];
        return {battle_.is(unit, Kind::infantry) ? army.infantry_in_woods : army.others_in_woods, rule::woods, "woods"};
    }

    /// The target's factor, or that of the woods that the unit attacks out of, if it is worse.
    [[nodiscard]] Factor out_of(Area origin, Piece unit, Factor factor) const {
        if (battle_.terrain(origin).woods) factor.lower_to(woods_factor(unit));
        return factor;
    }

    /// That factor, or the one that the target's works put on an attack from there, if it is worse.
    [[nodiscard]] Factor over_works(Area origin, double Works::* on_the_attack, Factor factor) const {
        if (const Works* works = battle_.map().works_against(origin, combat_.target))
            factor.lower_to({works->*on_the_attack, rule::works, "the front of the works"});
        return factor;
    }

    [[nodiscard]] Factor terrain_factor(Piece unit) const {
        if (combat_.kind == Fight::bombardment) {
            const Factor cover{target().bombardment, rule::terrain, "the target's cover"};
            return out_of(battle_.area_of(unit), unit, over_works(battle_.area_of(unit), &Works::bombardment, cover));
        }
        if (combat_.kind == Fight::charge && attacking()) {
            const Factor going{target().charge, rule::terrain, "the ground charged"};
            return out_of(combat_.start, unit, over_works(combat_.lead, &Works::charge, going));
        }
        Factor worst;
        if (!attacking()) worst.lower_to({target().defence, rule::terrain, "the ground defended"});
        if (!is_assault()) return worst;

        const Area origin = attacking() && combat_.kind == Fight::assault ? battle_.area_of(unit) : combat_.lead;
        const bool only_own_woods_count = !attacking() && battle_.scenario.series.refined_woods;
        if (target().woods || (battle_.terrain(origin).woods && !only_own_woods_count))
            worst.lower_to(woods_factor(unit));
        if (battle_.is(unit, Kind::cavalry))
            worst.lower_to({target().cavalry, rule::terrain, "cavalry in close country"});
        if (!attacking()) return worst;
        worst.lower_to({target().assault, rule::terrain, "the ground assaulted"});
        if (const Link* link = battle_.map().link(origin, combat_.target)) {
            const EdgeKind& edge = kind_of(battle_, *link);
            worst.lower_to({edge.assault, rule::edges, edge.water ? "across water" : "across broken ground"});
            if (link->slope == Slope::up) worst.lower_to({battle_.map().uphill_assault, rule::edges, "uphill"});
        }
        return over_works(origin, &Works::assault, worst);
    }

    [[nodiscard]] Factor posture(Piece unit) const {
        const bool cavalry = battle_.is(unit, Kind::cavalry);
        const bool heavy_horse = cavalry && battle_.is(unit, Trait::heavy);
        if (combat_.kind == Fight::pursuit) return {};
        if (combat_.kind == Fight::bombardment) {
            const int range = battle_.map().distance(battle_.area_of(unit), combat_.target);
            const double factor = range_factor(battle_.scenario.series, range);
            return {factor, rule::bombardment, factor > 1 ? "close range" : "long range"};
        }
        if (attacking()) {
            if (squared_ && cavalry_alone()) return {quarter, rule::square, "cavalry against a square"};
            return {combat_.kind == Fight::charge && heavy_horse ? 2.0 : 1.0, rule::charge, "heavy cavalry charging"};
        }
        if (battle_.in_square(unit)) return {cavalry_alone() ? 1 : half, rule::square, "a square against infantry"};
        const bool steady = battle_.is_long(unit) || heavy_horse || squared_;
        return {combat_.kind == Fight::charge && !steady ? half : 1, rule::charge,
                "guns and light troops meeting a charge"};
    }

    void add_leadership() {
        const Piece leader = combat_.parties[role_].leader;
        if (battle_.position.on_map.has(leader)) {
            pool_.strength.add(tactical_rating(battle_, leader, own_), rule::tactical, "its leader");
        }
        if (!is_assault()) return;
        const int lead = morale_[role_] - morale_[other(role_)];
        pool_.strength.add(std::clamp(lead, 0, most_morale_dice), rule::morale, "higher morale");
    }

    [[nodiscard]] bool foe_is_dense() const {
        if (attacking()) return battle_.dense(combat_.target);
        // Chargers that are only being considered have not reached their last area yet.
        return battle_.load_of(combat_.kind == Fight::assault ? Pieces() : foes_).sp >=
                   battle_.limits(combat_.lead).dense_at ||
               from_.any([&](Area area) { return battle_.dense(area); });
    }

    [[nodiscard]] bool has_combined_arms() const {
        if (!target().allows_combined_arms || battle_.only(Kind::cavalry, own_).empty()) return false;
        return battle_.longs(own_).any([&](Piece infantry) {
            const Link* link = battle_.map().link(battle_.area_of(infantry), combat_.target);
            const Pieces horse = battle_.only(Kind::cavalry, own_ & battle_.pieces_in(battle_.area_of(infantry)));
            return link != nullptr && !kind_of(battle_, *link).water && horse.any([&](Piece id) {
                return !battle_.is(id, Trait::cossack) && formation_of(battle_, id) == formation_of(battle_, infantry);
            });
        });
    }

    /// Whether an attack on the ford comes from both banks. Only areas next to it count.
    [[nodiscard]] bool from_both_ends() const {
        return from_.where([&](Area area) { return battle_.map().distance(area, combat_.target) == 1; }).size() > 1;
    }

    void bonus(bool earned, RuleId rule, const char* what) { pool_.modifier.add(earned ? 1 : 0, rule, what); }

    void add_close_combat_bonuses() {
        const bool guards = !battle_.only(Trait::guard, battle_.only(Kind::infantry, own_)).empty();
        bonus(attacking() && !flanked_.empty(), rule::flanks, "the enemy is flanked");
        bonus(morale_[other(role_)] <= shaken_morale, rule::modifiers, "the enemy is shaken");
        bonus(attacking() && has_combined_arms(), rule::combined_arms, "combined arms");
        bonus(guards && !(attacking() && combat_.guards_waived), rule::guards, "guards");
    }

    /// True if an artillery leader's bonus is still to be added, after the cap.
    bool add_gunnery_bonuses(bool series_bonuses) {
        const Ground& ground = battle_.ground(combat_.target);
        const Pieces gunners = gunners_with(battle_, own_);
        const Pieces gifted = battle_.only(Trait::beyond_cap, gunners);
        bonus(gunners != gifted, rule::gunner, "an artillery leader");
        const bool from_other_bank = !(from_ - ground.bank - Areas{battle_.map().ford.area}).empty();
        const bool from_above = !ground.rise && from_.any([&](Area area) { return battle_.ground(area).rise; });
        bonus(ground.exposed && from_other_bank, rule::exposed, "an exposed bank");
        bonus(series_bonuses && from_above, rule::modifiers, "firing from a rise");
        return !gifted.empty();
    }

    void add_modifiers(bool series_bonuses) {
        const bool firing = combat_.kind == Fight::bombardment;
        const bool at_ford = attacking() && battle_.is_ford(combat_.target);
        const bool ford_stacks = battle_.scenario.series.ford_bonus_stacks;
        bonus(foe_is_dense(), rule::stacking, "the enemy is dense");
        const bool guns_or_foot_at_square =
            attacking() && squared_ && (firing || !battle_.only(Kind::infantry, own_).empty());
        bonus(series_bonuses && guns_or_foot_at_square, rule::square, "the target is a square");
        bonus(at_ford && !ford_stacks, rule::ford_bonus, "the target is in the ford");
        bonus(series_bonuses && attacking() && is_invested(battle_, combat_.target), rule::invested,
              "the target is invested");
        const bool gifted = firing && add_gunnery_bonuses(series_bonuses);
        if (series_bonuses && !firing) add_close_combat_bonuses();
        pool_.modifier.at_most(1, rule::modifier_cap, "bonuses do not add up");
        bonus(at_ford && ford_stacks, rule::ford_bonus, "the target is in the ford, beyond the cap");
        bonus(at_ford && from_both_ends(), rule::ford_bonus, "from both banks");
        bonus(gifted, rule::beyond_cap, "a gifted artillery leader");
        if (firing) pool_.modifier.at_most(2, rule::beyond_cap, "the most for a bombardment");
    }

    const Battle& battle_;
    const Combat& combat_;
    Role role_;
    Pieces own_;
    Pieces foes_;
    const Areas& from_;
    Table<Role, int, 2> morale_;
    const Pieces& flanked_;
    bool squared_;
    AnyPool pool_;
};

}  // namespace

Pool pool_of(const Battle& battle, const Combat& combat, Role role) {
    return Counting<Pool>(battle, combat, {battle, combat}, role).count();
}

Pool pool_of(const Battle& battle, const Combat& combat, Role role, const BaseFigures& base) {
    return Counting<Pool>(battle, combat, {battle, combat}, role).count_from(base);
}

BarePool bare_pool_of(const Battle& battle, const Combat& combat, Role role) {
    return Counting<BarePool>(battle, combat, {battle, combat}, role).count();
}

Table<Role, BarePool, 2> bare_pools_of(const Battle& battle, const Combat& combat) {
    const Circumstances circumstances(battle, combat);
    return {{Counting<BarePool>(battle, combat, circumstances, Role::attacker).count(),
             Counting<BarePool>(battle, combat, circumstances, Role::defender).count()}};
}

double strength_of(const Battle& battle, const Combat& combat, Role role) {
    return Counting<BarePool>(battle, combat, {battle, combat}, role).strength();
}

int dice_for(const Series& series, double strength) {
    return static_cast<int>(std::ceil(strength * dice_per_strength(series)));
}

int absorbed_by(const Battle& battle, const Combat& combat, Role role) {
    if (combat.kind == Fight::pursuit) return 0;
    if (role == Role::defender) {
        const Works* works = works_met(battle, combat);
        return std::max(battle.terrain(combat.target).absorbs, works == nullptr ? 0 : works->absorbs);
    }
    // Walls are no shelter to an attack that also comes over open ground.
    int least = battle.terrain(combat.lead).absorbs;
    for (const Area area : attack_areas(battle, combat)) least = std::min(least, battle.terrain(area).absorbs);
    return least;
}

RuleId rule_of_shelter(const Battle& battle, const Combat& combat, Role role) {
    const bool by_works =
        role == Role::defender && absorbed_by(battle, combat, role) > battle.terrain(combat.target).absorbs;
    return by_works ? rule::works : rule::stronghold;
}

Distribution hit_odds(const Pool& pool, int absorbed) {
    const double chance = hit_chance(pool.modifier.total());
    return Distribution({1 - chance, chance}).times(pool.dice()).less(absorbed);
}

Areas attack_areas(const Battle& battle, const Combat& combat) {
    if (combat.kind == Fight::charge || combat.kind == Fight::countercharge) return {combat.lead};
    return battle.areas_of(combat.parties[Role::attacker].units);
}

const Works* works_met(const Battle& battle, const Combat& combat) {
    if (battle.ground(combat.target).works_front.empty()) return nullptr;
    return battle.map().works_against(attack_areas(battle, combat), combat.target);
}

bool defender_flanked(const Battle& battle, const Combat& combat) {
    const Areas from = attack_areas(battle, combat);
    return (combat.parties[Role::defender].units & battle.position.on_map).any([&](Piece id) {
        return flanked(battle, id, from);
    });
}

Piece owes_first_hit(const Battle& battle, const Combat& combat) {
    if (combat.guards_waived) return Piece::none;
    return battle.only(Trait::first_hit, battle.only(Trait::guard, combat.parties[Role::attacker].units)).first();
}

}  // namespace vedette::area
