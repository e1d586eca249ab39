#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lab/study.hpp"
#include "lab/totals.hpp"

/// A folder of battles that need have nothing in common, each judged on its own.
namespace vedette::lab {

struct SurveyedFile {
    /// Without its folder.
    std::string name;
    /// Its number among the study's runs, unless it has faults.
    std::optional<std::size_t> run;
    std::vector<std::string> faults;
    /// Those of the options asked for that it was given.
    Options options;
};

struct Survey {
    /// It has no runs if every battle is faulty.
    Study study;
    /// Both are in the order of their names.
    std::vector<SurveyedFile> battles;
    std::vector<std::string> libraries;

    [[nodiscard]] bool sound() const { return study.runs.size() == battles.size(); }
};

/// A built-in id is never taken for a folder.
bool names_folder(const std::string& scenario);

/// The inquiry's one scenario is the folder. A bot may also be for `first`, `second` or, with no name, any side. An
/// option goes to the battles that have it. Throws BadName, or BadFile for the folder itself.
Survey plan_survey(Inquiry inquiry);

/// What `vedette simulate FOLDER --json` prints; see docs/lab.md.
JsonObject survey_json(const Survey& survey, const Totals& totals);

}  // namespace vedette::lab
