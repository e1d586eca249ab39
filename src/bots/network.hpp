#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

/// A small neural network in integers, so that it gives the same answer with any processor's vector instructions or
/// with none. docs/training.md describes its file.
namespace vedette {

/// What goes into and comes out of a layer.
using Signal = std::int16_t;
inline constexpr int signal_one = 512;

/// The instructions that a layer's sums are done with.
enum class Instructions : std::uint8_t { plain, vector };

class Layer {
public:
    /// Outputs are summed so many at a time.
    static constexpr std::size_t block = 16;
    static constexpr std::size_t most_outputs = 256;

    /// Takes one layer off the front of `bytes`. Throws std::runtime_error if they do not hold one.
    explicit Layer(std::string_view& bytes);

    [[nodiscard]] std::size_t inputs() const { return weights_.size() / outputs(); }
    [[nodiscard]] std::size_t outputs() const { return biases_.size(); }

    /// Outputs below `least` are raised to it: 0 for a hidden layer. Without vector instructions it uses plain ones.
    void apply(std::span<const Signal> input, std::span<Signal> output, Signal least = 0,
               Instructions instructions = Instructions::vector) const;

private:
    /// For each pair of inputs, and each output, the pair's two weights.
    std::vector<std::int16_t> weights_;
    std::vector<std::int32_t> biases_;
};

using Network = std::vector<Layer>;

/// Throws std::runtime_error.
Network network_from(std::string_view bytes);

/// 1 / (1 + e^-x), to five places, by arithmetic alone: libraries' exponentials differ in their last bits.
double logistic(double x);

}  // namespace vedette
