#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/read/document.hpp"
#include "formats/read/fields.hpp"
#include "formats/scenario_info.hpp"

/// What scenario files have in common, whatever their ruleset: `extends`, options, titles and sides.
namespace vedette {

inline constexpr int scenario_format = 1;

std::vector<std::string> built_in_ids();

/// The built-in files that have a title. The rest are only there to be extended.
std::vector<std::string> playable_built_ins();

/// A built-in's id, or a path's file name without its ending.
std::string scenario_id(const std::string& id_or_path);

/// The file, merged onto all that it extends. Throws BadFile.
Document read_scenario_file(const std::string& id_or_path);

/// The same for several, of which the later amend the earlier. What they both extend is merged once.
Document read_scenario_files(const std::vector<std::string>& ids_or_paths);

/// What one file's own `extends` names, as it is written. Throws BadFile.
std::vector<std::string> parents_named(const Document& file);

/// Whether it has no battle in it, but only what battles may extend.
bool is_library(const Document& document);

/// One file's own values, from its text. `file` is only a name for its faults. Throws BadFile.
Document parse_scenario(std::string_view text, const std::string& file);

/// The text of a built-in file, playable or not.
std::optional<std::string_view> built_in_text(const std::string& id);

/// The id or path of the first file that it extends, if any. Throws BadFile.
std::optional<std::string> parent_scenario(const std::string& id_or_path);

/// All but the ruleset, whose names are not known here.
ScenarioInfo read_info(const Field& root, const std::string& id);

/// Fills in the defaults. Throws BadName for an unknown option or value.
Options choose_options(const ScenarioInfo& info, const Options& asked);

/// Makes the changes that those values call for, in the order of the options' names. Throws BadFile.
Document with_options(const Document& document, const Options& options);

}  // namespace vedette
