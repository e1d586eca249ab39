#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "formats/files.hpp"
#include "formats/rulebook.hpp"
#include "rules/hex/notation.hpp"
#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

std::string source_text(const std::filesystem::path& path) {
    return read_file((VEDETTE_SOURCE_DIR / path).string(), 1'000'000);
}

std::set<std::string> ids_in_the_book() {
    std::set<std::string> ids;
    for (const RuleLine& line : rulebook()) {
        if (line.ruleset != "hex") continue;
        EXPECT_TRUE(ids.insert(line.id).second) << line.id << " is there twice";
        EXPECT_TRUE(line.origin == "published" || line.origin == "reconstructed") << line.id;
    }
    return ids;
}

TEST(Rulebook, HasALineForEveryRuleThatTheCodeCites) {
    const auto book = ids_in_the_book();
    const auto pieces = parts_of(source_text("src/rules/hex/rule_ids.hpp"), '"');
    ASSERT_GT(pieces.size(), 100U);
    // Every second piece was in quotes, and the first of those is an include.
    for (std::size_t i = 3; i < pieces.size(); i += 2) EXPECT_TRUE(book.contains(pieces[i])) << pieces[i];
}

TEST(Rulebook, HasNoLineThatNoTestNames) {
    std::string tests;
    for (const auto& file : std::filesystem::directory_iterator(VEDETTE_SOURCE_DIR "/tests/rules/hex")) {
        tests += source_text(file.path());
    }
    for (const std::string& id : ids_in_the_book()) {
        const auto named = [&](const char* end) { return tests.find(id + end) != std::string::npos; };
        EXPECT_TRUE(named("\"") || named("\n") || named(",")) << id;
    }
}

}  // namespace
}  // namespace vedette::hex::cases
