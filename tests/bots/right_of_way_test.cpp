#include "bots/right_of_way.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace vedette {
namespace {

TEST(RightOfWay, HoldsUpASearchOnlyWhileItLastsAndNeverForGood) {
    EXPECT_FALSE(give_way());
    {
        const RightOfWay move;
        std::jthread([] { EXPECT_TRUE(give_way()); }).join();
        {
            const RightOfWay another;
        }
        std::jthread([] { EXPECT_TRUE(give_way()); }).join();
    }
    EXPECT_FALSE(give_way());
}

}  // namespace
}  // namespace vedette
