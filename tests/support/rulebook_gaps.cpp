#include "support/rulebook_gaps.hpp"

#include <filesystem>
#include <set>
#include <sstream>

#include "formats/files.hpp"
#include "formats/rulebook.hpp"

namespace vedette::test {
namespace {

std::string source_text(const std::filesystem::path& path) {
    return read_file((VEDETTE_SOURCE_DIR / path).string(), 1'000'000);
}

std::vector<std::string> ids_in_the_code(const std::string& ruleset) {
    std::istringstream header(source_text("src/rules/" + ruleset + "/rule_ids.hpp"));
    std::vector<std::string> ids;
    for (std::string before, quoted; std::getline(header, before, '"') && std::getline(header, quoted, '"');) {
        if (!before.ends_with("#include ")) ids.push_back(quoted);
    }
    return ids;
}

}  // namespace

std::vector<std::string> faults_in_rulebook(const std::string& ruleset) {
    std::vector<std::string> faults;
    std::set<std::string> book;
    for (const RuleLine& line : rulebook()) {
        if (line.ruleset != ruleset) continue;
        if (!book.insert(line.id).second) faults.push_back(line.id + " is there twice");
        if (line.origin != "published" && line.origin != "reconstructed") faults.push_back(line.id + " has no origin");
    }
    const auto cited = ids_in_the_code(ruleset);
    if (cited.empty()) faults.emplace_back("no ids were found in the code");
    for (const std::string& id : cited) {
        if (!book.contains(id)) faults.push_back(id + " is missing");
    }
    return faults;
}

std::vector<std::string> rules_without_a_test(const std::string& ruleset) {
    std::string tests;
    for (const auto& file : std::filesystem::directory_iterator(VEDETTE_SOURCE_DIR "/tests/rules/" + ruleset)) {
        tests += source_text(file.path());
    }
    std::vector<std::string> untested;
    for (const RuleLine& line : rulebook()) {
        const auto named = [&](const char* end) { return tests.find(line.id + end) != std::string::npos; };
        if (line.ruleset == ruleset && !named("\"") && !named("\n") && !named(",")) untested.push_back(line.id);
    }
    return untested;
}

}  // namespace vedette::test
