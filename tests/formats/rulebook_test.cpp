// Each rulebook has a line for every id that its rules cite, and a test for every line.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <sstream>

#include "formats/files.hpp"
#include "formats/read/rulebook.hpp"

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

/// The length of the comment, string or single character that the source begins with.
std::size_t first_token_length(std::string_view source) {
    const auto through = [&](std::string_view end) {
        return std::min(source.find(end, 2), source.size() - end.size()) + end.size();
    };
    if (source.starts_with("//")) return through("\n");
    if (source.starts_with("/*")) return through("*/");
    if (source.starts_with("R\"(")) return through(")\"");
    if (source.size() > 2 && source[0] == '\'' && source[2] == '\'') return 3;
    if (source[0] != '"') return 1;
    std::size_t end = 1;
    while (end + 1 < source.size() && source[end] != '"') end += source[end] == '\\' ? 2 : 1;
    return std::min(end + 1, source.size());
}

bool begins_an_assertion(std::string_view source) {
    if (!source.starts_with("EXPECT_") && !source.starts_with("ASSERT_")) return false;
    const std::string_view kind = source.substr(7);
    return kind.starts_with("EQ(") || kind.starts_with("TRUE(") || kind.starts_with("THAT(");
}

/// The strings between the brackets of each EXPECT_EQ, EXPECT_TRUE or EXPECT_THAT, or their ASSERT forms. Comments,
/// failure messages and assertions that something is absent are left out, since they pass without the rule.
std::set<std::string> strings_asserted_in(std::string_view source) {
    std::set<std::string> strings;
    bool asserting = false;
    int depth = 0;
    while (!source.empty()) {
        asserting = asserting || begins_an_assertion(source);
        const std::string_view token = source.substr(0, first_token_length(source));
        source.remove_prefix(token.size());
        if (!asserting) continue;
        if (token[0] == '"') strings.emplace(token.substr(1, token.size() - 2));
        if (token == "(") ++depth;
        if (token == ")") asserting = --depth > 0;
    }
    return strings;
}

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
    std::set<std::string> asserted;
    for (const auto& file : std::filesystem::directory_iterator(VEDETTE_SOURCE_DIR "/tests/rules/" + ruleset)) {
        asserted.merge(strings_asserted_in(source_text(file.path())));
    }
    std::vector<std::string> untested;
    for (const RuleLine& line : rulebook()) {
        if (line.ruleset == ruleset && !asserted.contains(line.id)) untested.push_back(line.id);
    }
    return untested;
}

TEST(Rulebook, HasALineForEveryRuleThatTheCodeCites) {
    for (const char* ruleset : {"hex", "area", "table"})
        EXPECT_EQ(faults_in_rulebook(ruleset), std::vector<std::string>());
}

TEST(Rulebook, HasNoLineThatNoTestAsserts) {
    for (const char* ruleset : {"hex", "area", "table"})
        EXPECT_EQ(rules_without_a_test(ruleset), std::vector<std::string>());
}

TEST(Rulebook, OnlyAnAssertionCountsAsATest) {
    const auto* source = R"(
        // EXPECT_TRUE(cited("comment"));
        const Row row{"row", '"'};
        EXPECT_FALSE(cited("absent"));
        ASSERT_EQ(refusal(')' /* "aside" */), "asserted") << "message";
    )";
    EXPECT_EQ(strings_asserted_in(source), std::set<std::string>{"asserted"});
}

}  // namespace
}  // namespace vedette::test
