#include "formats/json_writer.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <vector>

#include "support/reading.hpp"

namespace vedette {
namespace {

TEST(JsonWriter, PrintsEveryKindOfValueInTheOrderGiven) {
    JsonObject object{{"z", nullptr}, {"flag", true}, {"nested", {{"whole", -3}, {"real", 2.0}}}};
    object.add("none", std::optional<int>()).add("list", std::vector<std::vector<int>>{{}, {1, 2}});
    object.add(JsonObject()).add({{"map", std::map<std::string, double>{{"a", 0.1}, {"b", NAN}}}});
    object.add("seed", UINT64_MAX).add("read", Json::array({"x"})).add("items", JsonList{1, "[", JsonList()});
    EXPECT_EQ(object.text(),
              R"({"z":null,"flag":true,"nested":{"whole":-3,"real":2.0},"none":null,"list":[[],[1,2]],)"
              R"("map":{"a":0.1,"b":null},"seed":18446744073709551615,"read":["x"],"items":[1,"[",[]]})");
    EXPECT_EQ(JsonObject().add(JsonObject{{"a", 1e21}}).text(), R"({"a":1e+21})");
    EXPECT_EQ(JsonObject().add("v", JsonObject{{"a", 1}}, {{"b", 2}, {"c", 3}}).text(), R"({"v":{"a":1,"b":2,"c":3}})");
    EXPECT_EQ(JsonObject().add("v", JsonObject(), {{"b", 2}}).add("w", 3).text(), R"({"v":{"b":2},"w":3})");
}

TEST(JsonWriter, AnyTextStaysTextInANameOrAValue) {
    const std::string odd("18\" \\ Кутузов {\n\t\0\x7f", 26);
    EXPECT_EQ(parsed({{odd, odd}}), Json({{odd, odd}}));
    EXPECT_EQ(parsed("caf\xe9"), "caf\uFFFD");
}

TEST(JsonWriter, TheTestsNoticeAMemberThatIsNamedTwice) {
    EXPECT_THROW(parsed({{"offer", {{"to", 1}, {"to", 2}}}}), std::logic_error);
}

}  // namespace
}  // namespace vedette
