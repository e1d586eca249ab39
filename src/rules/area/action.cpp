#include "rules/area/action.hpp"

#include <algorithm>
#include <functional>

#include "core/grammar.hpp"
#include "core/words.hpp"

namespace vedette::area {
namespace {

/// The operands are p(iece), o(ther), f(rom), t(o), v(ia), F(ormation),
/// D(ivision), c(rossing), T(ask), C(ommand), which is a formation or a division, or g(roup), which may also be an
/// area.
constexpr Table<Verb, grammar::Form, 52> forms{{{
    {"done", ""},          {"activate", "g"},      {"combine", "D"},
    {"stall", "D"},        {"place", "pt"},        {"face", "pt"},
    {"attach", "po"},      {"detach", "p"},        {"square", "f"},
    {"leave-square", "f"}, {"extend", "pt"},       {"close", "pt"},
    {"transfer", "DF"},    {"charge", "fvt"},      {"rush", "pt"},
    {"bombard", "pt"},     {"bombard-all", "ft"},  {"shell", "pc"},
    {"move", "pt"},        {"move-stack", "pt"},   {"move-division", "pt"},
    {"search", "p"},       {"burn", "pc"},         {"shift", "ft"},
    {"wait", ""},          {"assault", "ft"},      {"join", "f"},
    {"withhold", "p"},     {"lend", "p"},          {"waive-guards", ""},
    {"stand", ""},         {"fall-back", ""},      {"countercharge", ""},
    {"pursue", ""},        {"lose", "p"},          {"retreat", "pt"},
    {"retreat-all", "ft"}, {"advance", "p"},       {"advance-all", ""},
    {"abandon", "p"},      {"recover", "p"},       {"combine-cavalry", "p"},
    {"commit", "C"},       {"send-battery", "pF"}, {"delegate", "CtT"},
    {"recall", "C"},       {"overrule", "p"},      {"release", "p"},
    {"proceed", ""},       {"march", "Ct"},        {"follow", ""},
    {"assault-all", "ft"},
}}};

std::string operand_text(const Scenario& scenario, char operand, const Action& action) {
    const Map& map = scenario.map;
    switch (operand) {
        case 'p': return scenario.pieces[action.piece].name;
        case 'o': return scenario.pieces[action.other].name;
        case 'f': return map.areas[action.from].name;
        case 't': return action.to == Area::none ? "off" : map.areas[action.to].name;
        case 'v': return map.areas[action.via].name;
        case 'c': return map.crossings[action.crossing].name;
        case 'F': return scenario.formations[action.formation].name;
        case 'D': return scenario.divisions[action.division].name;
        case 'T': return std::string(task_names[action.task]);
        default:
            // Two of the three are blank.
            return scenario.formations[action.formation].name + scenario.divisions[action.division].name +
                   map.areas[action.from].name;
    }
}

Task task_named(std::string_view word) {
    const auto found = std::ranges::find(task_names.values, word);
    return found == task_names.values.end() ? Task::none : static_cast<Task>(found - task_names.values.begin());
}

bool read_operand(const Scenario& scenario, char operand, std::string_view word, Action& action) {
    const auto store = [&](auto& field, const auto& roster) { return grammar::store(field, roster.named(word)); };
    const Map& map = scenario.map;
    switch (operand) {
        case 'p': return store(action.piece, scenario.pieces);
        case 'o': return store(action.other, scenario.pieces);
        case 'f': return store(action.from, map.areas);
        case 't': return word == "off" || store(action.to, map.areas);
        case 'v': return store(action.via, map.areas);
        case 'c': return store(action.crossing, map.crossings);
        case 'F': return store(action.formation, scenario.formations);
        case 'D': return store(action.division, scenario.divisions);
        case 'C': return store(action.formation, scenario.formations) || store(action.division, scenario.divisions);
        case 'T': return grammar::store(action.task, task_named(word));
        default:
            return store(action.formation, scenario.formations) || store(action.division, scenario.divisions) ||
                   store(action.from, map.areas);
    }
}

}  // namespace

std::string_view name_of(Verb verb) {
    return forms[verb].verb;
}

std::string to_text(const Scenario& scenario, const Action& action) {
    return grammar::write(forms[action.verb], [&](char operand) { return operand_text(scenario, operand, action); });
}

std::optional<Action> action_from(const Scenario& scenario, std::string_view text) {
    return grammar::read<Action>(forms, words_of(text), std::bind_front(read_operand, std::cref(scenario)));
}

}  // namespace vedette::area
