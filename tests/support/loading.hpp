#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "formats/scenario_info.hpp"
#include "support/scripts.hpp"

namespace vedette {
struct Document;
class Field;
class Scenario;
}  // namespace vedette

/// Scenarios for tests, always through the real reader. All throw BadFile but faults_in().
namespace vedette::test {

/// A file of that text, called variant.toml, opened as the program would.
std::shared_ptr<const Scenario> open_text(std::string_view text);
/// What that reports, a line for each fault; blank if there are none.
std::string faults_in(std::string_view text);

/// A ruleset's own scenario, which open_scenario() keeps to itself.
template <class RulesScenario>
struct Loaded {
    ScenarioInfo info;
    RulesScenario scenario;
};

struct Source {
    std::string id_or_path;
    /// The rest take their defaults.
    Options options = {};
    /// TOML texts that amend it in turn, before the options do.
    std::vector<std::string> amendments = {};

    bool operator<(const Source& other) const {
        return std::tie(id_or_path, options, amendments) < std::tie(other.id_or_path, other.options, other.amendments);
    }
};

/// These give `read` the root of the document, and then look for keys that it did not ask for.
using ReadRoot = std::function<void(const Field& root, const ScenarioInfo& info)>;
void read_whole(const Document& document, const ReadRoot& read);
void read_whole(const Source& source, const ReadRoot& read);

/// `read` is a ruleset's Format::read_scenario(), and `from` a Source or a Document.
template <class RulesScenario, class From>
std::shared_ptr<const Loaded<RulesScenario>> load(RulesScenario (*read)(const Field&, const ScenarioInfo&),
                                                  const From& from) {
    std::shared_ptr<const Loaded<RulesScenario>> loaded;
    read_whole(from, [&](const Field& root, const ScenarioInfo& info) {
        loaded = std::make_shared<const Loaded<RulesScenario>>(Loaded<RulesScenario>{info, read(root, info)});
    });
    return loaded;
}

/// The same for a built-in file, which is read once for each way of asking.
template <class RulesScenario>
std::shared_ptr<const Loaded<RulesScenario>> load_once(RulesScenario (*read)(const Field&, const ScenarioInfo&),
                                                       const Source& source) {
    static std::map<Source, std::shared_ptr<const Loaded<RulesScenario>>> all;
    auto& loaded = all[source];
    if (!loaded) loaded = load(read, source);
    return loaded;
}

/// Throws if there is none, so that a test cannot pass on the blank entry.
template <class Roster>
const auto& entry(const Roster& roster, const std::string& name) {
    return roster[known(roster.named(name), name)];
}

}  // namespace vedette::test
