#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/rule.hpp"
#include "core/side.hpp"

namespace vedette {

/// What happened in one game, in the terms that all rulesets share. Each numbers its own units and places.
struct Chronicle {
    struct Casualty {
        int lost = 0;
        bool destroyed = false;
    };
    struct Place {
        int fights = 0;
        int losses = 0;
    };

    void fight(int place) { ++places[place].fights; }
    void lose(int unit, int place, int amount) {
        units[unit].lost += amount;
        places[place].losses += amount;
    }
    void cite(RuleId rule) { ++rules[rule.id]; }
    void cite_terms(const auto& tally) {
        for (const auto& term : tally.terms()) cite(term.rule);
    }

    std::map<int, Casualty> units;
    std::map<int, Place> places;
    /// How often each rule caused an event or changed a roll.
    std::map<std::string_view, int> rules;
    /// How it ended, without the score, so that like endings can be counted together.
    std::string ending;
};

/// What a scenario's chronicles count.
struct Legend {
    struct Unit {
        Side side;
        std::string label;
        /// 0 if it is not known beforehand.
        int strength;
    };

    /// What strength is counted in, such as "blocks".
    std::string measure;
    std::map<int, Unit> units;
};

}  // namespace vedette
