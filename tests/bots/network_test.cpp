#include "bots/network.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "core/rng.hpp"

namespace vedette {
namespace {

/// `weight` is asked for each output's weights in turn.
std::string layer_file(int inputs, int outputs, const std::function<int()>& weight, int bias) {
    std::string bytes;
    const auto put = [&](int number, unsigned size) {
        for (unsigned byte = 0; byte < size; ++byte)
            bytes += static_cast<char>(static_cast<unsigned>(number) >> (8 * byte));
    };
    put(inputs, 2);
    put(outputs, 2);
    for (int count = 0; count < inputs * outputs; ++count) put(weight(), 2);
    for (int count = 0; count < outputs; ++count) put(bias, 4);
    return bytes;
}

TEST(Network, ALayerWeighsItsInputsAndAddsItsBias) {
    int count = 0;
    // Output n is n times the first input, less the second, plus 1.
    const auto weight = [&] { return count++ % 2 == 0 ? 2048 * (count / 2) : -2048; };
    const Layer layer = network_from(layer_file(2, 16, weight, 2048 * signal_one)).at(0);
    const std::array<Signal, 2> input{100, 1000};
    std::array<Signal, 16> output{};
    layer.apply(input, output, -200);
    for (int n = 0; n < 16; ++n) EXPECT_EQ(output[n], std::max(-200, (100 * n) - 1000 + signal_one)) << n;
}

TEST(Network, VectorInstructionsGiveThePlainAnswerEvenWhereSumsOverflow) {
    Rng rng(1);
    for (const int outputs : {16, 32, 48, 64, 112}) {
        for (const int largest : {300, 32767}) {
            const auto number = [&] { return static_cast<int>(rng.below(std::uint64_t{2} * largest)) - largest; };
            const Layer layer = network_from(layer_file(90, outputs, number, number())).at(0);
            std::vector<Signal> input(90);
            for (Signal& signal : input) signal = rng.below(2) == 0 ? 0 : number();
            std::vector<Signal> plain(outputs);
            std::vector<Signal> fast(outputs);
            layer.apply(input, plain, -5, Instructions::plain);
            layer.apply(input, fast, -5, Instructions::vector);
            EXPECT_EQ(fast, plain);
            EXPECT_THAT(plain, testing::Contains(testing::Gt(0)));
        }
    }
}

TEST(Network, AFileThatIsCutShortOrOfAnotherShapeIsRefused) {
    const auto one = [] { return 1; };
    const std::string whole = layer_file(4, 16, one, 0);
    EXPECT_THROW(network_from(whole.substr(0, whole.size() - 1)), std::runtime_error);
    EXPECT_THROW(network_from(layer_file(3, 16, one, 0)), std::runtime_error);
    EXPECT_THROW(network_from(layer_file(4, 10, one, 0)), std::runtime_error);
    std::array<Signal, 16> signals{};
    EXPECT_THROW(network_from(whole).at(0).apply(signals, signals), std::logic_error);
}

TEST(Network, ItsLogisticIsTheTrueOneToFivePlaces) {
    for (int tenths = -400; tenths <= 400; ++tenths)
        EXPECT_NEAR(logistic(tenths / 10.0), 1 / (1 + std::exp(-tenths / 10.0)), 1e-5);
}

}  // namespace
}  // namespace vedette
