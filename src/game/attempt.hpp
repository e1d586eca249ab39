#pragma once

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

#include "core/chance.hpp"
#include "formats/view/edits.hpp"
#include "game/roll.hpp"
#include "game/scenario_of.hpp"

namespace vedette {

/// Something that changes a position, and may draw on chance to do it. Rules run straight through, so with real dice
/// it is tried again on the untouched position each time that more have been rolled.
template <class Format>
struct Attempt {
    using Rules = typename Format::Rules;
    using Position = typename Rules::Position;
    struct Opening {};
    using Deed = std::variant<Opening, typename Rules::Action, Edit>;

    struct Outcome {
        /// Half changed, if it is `short_of` a die.
        Position position;
        Events<typename Rules::Event> events;
        std::optional<RollNeeded> short_of;
        Counters counters;
    };

    const ScenarioOf<Format>* scenario;
    Deed deed;
    /// The number of its record.
    std::size_t number;
    Key key;
    Counters counters;
    /// Those that have been entered so far.
    std::vector<int> dice;

    [[nodiscard]] Outcome with_own_dice(const Position& from, std::vector<int>* rolled) const {
        Chance chance(key, counters);
        chance.record_into(rolled);
        return run(from, chance);
    }

    [[nodiscard]] Outcome with(const Position& from, const std::vector<int>& faces) const {
        Chance chance(key, counters);
        chance.supply(faces);
        return run(from, chance);
    }

    /// The opening gives no position until it is through, and the log needs one to name its pieces by.
    [[nodiscard]] Position for_names(const Position& from, const Outcome& outcome) const {
        return outcome.short_of && number == 0 ? imagined(from).position : outcome.position;
    }

    /// All the dice that can be thrown together next: those that follow one another however they fall.
    [[nodiscard]] Roll next_roll(const Position& from, const Outcome& so_far, const RollNeeded& needed) const {
        Roll roll{.roller = needed.roller, .rule = needed.rule, .faces = needed.faces, .names = Format::faces()};
        roll.dice = std::min(run_of(from, so_far, needed, 1), run_of(from, so_far, needed, needed.faces));
        const Outcome whole = imagined(from);
        if (whole.events.size() > so_far.events.size()) {
            const auto& [event, audience] = whole.events[so_far.events.size()];
            roll.purpose = Format::purpose(scenario->battle, scenario->info(),
                                           number == 0 ? whole.position : so_far.position, needed.rule, event);
            roll.audience = audience;
            // The same thing may be told twice, in more and less detail.
            if (const std::size_t twin = so_far.events.size() + 1;
                twin < whole.events.size() && !roll.purpose.empty() &&
                Format::purpose(scenario->battle, scenario->info(), number == 0 ? whole.position : so_far.position,
                                needed.rule, whole.events[twin].event) == roll.purpose) {
                for (const Viewer viewer : all_viewers) {
                    if (whole.events[twin].audience.includes(viewer)) roll.audience.admit(viewer);
                }
            }
        }
        return roll;
    }

private:
    [[nodiscard]] Outcome run(const Position& from, Chance& chance) const {
        const auto& battle = scenario->battle;
        Outcome outcome{from};
        typename Rules::Actions offered;
        try {
            if (const auto* action = std::get_if<typename Rules::Action>(&deed)) {
                Rules::apply(battle, outcome.position, *action, chance, &outcome.events, offered);
            } else if (const auto* edit = std::get_if<Edit>(&deed)) {
                Format::edit(battle, scenario->info(), outcome.position, *edit);
                settle_after_edit(battle, outcome.position, chance, &outcome.events);
            } else {
                outcome.position = Rules::start(battle, chance, &outcome.events, offered);
            }
        } catch (const RollNeeded& needed) {
            outcome.short_of = needed;
        }
        outcome.counters = chance.counters();
        return outcome;
    }

    /// With made-up dice after the real ones, to see what the next roll is about.
    [[nodiscard]] Outcome imagined(const Position& from) const {
        constexpr int plenty = 2000;
        std::vector<int> faces = dice;
        Rng rng(0);
        for (int die = 0; die < plenty; ++die) faces.push_back(1 + static_cast<int>(rng.below(6)));
        return with(from, faces);
    }

    /// How many of that roll's dice are asked for before anything else happens, if all show that face.
    [[nodiscard]] int run_of(const Position& from, const Outcome& so_far, const RollNeeded& needed, int face) const {
        constexpr int most = 100;
        std::vector<int> faces = dice;
        for (int count = 1; count < most; ++count) {
            faces.push_back(face);
            const Outcome next = with(from, faces);
            const bool same = next.short_of && next.short_of->roller == needed.roller &&
                              next.short_of->rule == needed.rule && next.events.size() == so_far.events.size();
            if (!same) return count;
        }
        return 1;
    }
};

}  // namespace vedette
