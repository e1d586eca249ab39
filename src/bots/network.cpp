#include "bots/network.hpp"

#include <algorithm>
#include <array>
#include <boost/endian/conversion.hpp>
#include <cstring>
#include <limits>
#include <stdexcept>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__wasm__)
#include <wasm_simd128.h>
#endif

namespace vedette {
namespace {

/// A weight of 1 is 2 to this power.
constexpr int weight_bits = 11;
constexpr std::size_t most_inputs = 512;

template <class Number>
Number take_number(std::string_view& bytes) {
    if (bytes.size() < sizeof(Number)) throw std::runtime_error("the network's file is cut short");
    const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
    bytes.remove_prefix(sizeof(Number));
    return boost::endian::endian_load<Number, sizeof(Number), boost::endian::order::little>(first);
}

/// A layer's work for one input. Most inputs are 0, so only the pairs that are not are listed.
struct Sums {
    const Signal* input;
    const std::int16_t* weights;
    const std::int32_t* biases;
    std::size_t outputs;
    std::span<const std::uint16_t> pairs;
    Signal least;

    [[nodiscard]] const std::int16_t* weights_of(std::size_t pair, std::size_t output) const {
        return weights + (2 * ((pair * outputs) + output));
    }
    /// Both inputs of the pair, in one word.
    [[nodiscard]] std::int32_t both(std::size_t pair) const {
        std::int32_t word = 0;
        std::memcpy(&word, input + (2 * pair), sizeof word);
        return word;
    }
};

void sum_plainly(const Sums& sums, Signal* output) {
    for (std::size_t first = 0; first < sums.outputs; first += Layer::block) {
        // Unsigned, to wrap round as the vector instructions do.
        std::array<std::uint32_t, Layer::block> totals{};
        for (const std::size_t pair : sums.pairs) {
            const std::int16_t* weights = sums.weights_of(pair, first);
            for (std::size_t lane = 0; lane < Layer::block; ++lane) {
                totals[lane] += static_cast<std::uint32_t>(sums.input[2 * pair] * weights[2 * lane]) +
                                static_cast<std::uint32_t>(sums.input[(2 * pair) + 1] * weights[(2 * lane) + 1]);
            }
        }
        for (std::size_t lane = 0; lane < Layer::block; ++lane) {
            const auto total = static_cast<std::int32_t>(totals[lane] + sums.biases[first + lane]);
            output[first + lane] =
                std::clamp<int>(total >> weight_bits, sums.least, std::numeric_limits<Signal>::max());
        }
    }
}

#if defined(__x86_64__)

/// So many blocks of outputs at once, with their totals in registers.
template <std::size_t blocks>
[[gnu::target("avx2")]] void sum_blocks(const Sums& sums, std::size_t first, Signal* output) {
    __m256i totals[2 * blocks];  // NOLINT(*-avoid-c-arrays): std::array drops the type's attributes.
    std::memcpy(totals, sums.biases + first, sizeof totals);
    for (const std::size_t pair : sums.pairs) {
        const __m256i both = _mm256_set1_epi32(sums.both(pair));
        const auto* weights = reinterpret_cast<const __m256i*>(sums.weights_of(pair, first));
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 2 * blocks; ++i)
            totals[i] = _mm256_add_epi32(totals[i], _mm256_madd_epi16(both, _mm256_loadu_si256(weights + i)));
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < blocks; ++i) {
        // Packing interleaves its arguments' halves, which the permutation undoes.
        const __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(totals[2 * i], weight_bits),
                                                  _mm256_srai_epi32(totals[(2 * i) + 1], weight_bits));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(output + first) + i,
                            _mm256_max_epi16(_mm256_permute4x64_epi64(packed, 0xd8), _mm256_set1_epi16(sums.least)));
    }
}

void sum_by_vectors(const Sums& sums, Signal* output) {
    if (!__builtin_cpu_supports("avx2")) return sum_plainly(sums, output);
    std::size_t first = 0;
    for (; first + (4 * Layer::block) <= sums.outputs; first += 4 * Layer::block) sum_blocks<4>(sums, first, output);
    for (; first + (2 * Layer::block) <= sums.outputs; first += 2 * Layer::block) sum_blocks<2>(sums, first, output);
    if (first < sums.outputs) sum_blocks<1>(sums, first, output);
}

#elif defined(__wasm__)

// Only this function has vectors: WebKit cannot interpret one that does, and must wait for its compiler.
[[gnu::target("simd128"), gnu::noinline]] void sum_by_vectors(const Sums& sums, Signal* output) {
    constexpr std::size_t vectors = Layer::block / 4;
    for (std::size_t first = 0; first < sums.outputs; first += Layer::block) {
        std::array<v128_t, vectors> totals;
        for (std::size_t i = 0; i < vectors; ++i) totals[i] = wasm_v128_load(sums.biases + first + (4 * i));
        for (const std::size_t pair : sums.pairs) {
            const v128_t both = wasm_i32x4_splat(sums.both(pair));
            const std::int16_t* weights = sums.weights_of(pair, first);
            for (std::size_t i = 0; i < vectors; ++i)
                totals[i] = wasm_i32x4_add(totals[i], wasm_i32x4_dot_i16x8(both, wasm_v128_load(weights + (8 * i))));
        }
        for (std::size_t i = 0; i < vectors; i += 2) {
            const v128_t packed = wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(totals[i], weight_bits),
                                                          wasm_i32x4_shr(totals[i + 1], weight_bits));
            wasm_v128_store(output + first + (4 * i), wasm_i16x8_max(packed, wasm_i16x8_splat(sums.least)));
        }
    }
}

#else

void sum_by_vectors(const Sums& sums, Signal* output) {
    sum_plainly(sums, output);
}

#endif

}  // namespace

Layer::Layer(std::string_view& bytes) {
    const std::size_t inputs = take_number<std::uint16_t>(bytes);
    const std::size_t outputs = take_number<std::uint16_t>(bytes);
    if (inputs % 2 != 0 || inputs > most_inputs || outputs == 0 || outputs % block != 0 || outputs > most_outputs)
        throw std::runtime_error("a layer of the network has a shape that cannot be used");
    weights_.resize(inputs * outputs);
    for (std::size_t output = 0; output < outputs; ++output) {
        for (std::size_t input = 0; input < inputs; ++input)
            weights_[(2 * ((input / 2 * outputs) + output)) + (input % 2)] = take_number<std::int16_t>(bytes);
    }
    for (std::size_t output = 0; output < outputs; ++output) biases_.push_back(take_number<std::int32_t>(bytes));
}

void Layer::apply(std::span<const Signal> input, std::span<Signal> output, Signal least,
                  Instructions instructions) const {
    if (input.size() * outputs() != weights_.size() || output.size() != outputs())
        throw std::logic_error("the network was trained for other inputs");
    std::array<std::uint16_t, most_inputs / 2> pairs;  // NOLINT(*-member-init)
    Sums sums{input.data(), weights_.data(), biases_.data(), outputs(), {}, least};
    std::size_t count = 0;
    for (std::size_t pair = 0; pair < input.size() / 2; ++pair) {
        pairs[count] = pair;
        count += sums.both(pair) == 0 ? 0 : 1;
    }
    sums.pairs = {pairs.data(), count};
    instructions == Instructions::vector ? sum_by_vectors(sums, output.data()) : sum_plainly(sums, output.data());
}

Network network_from(std::string_view bytes) {
    Network layers;
    while (!bytes.empty()) layers.emplace_back(bytes);
    return layers;
}

double logistic(double x) {
    constexpr int squarings = 10;
    const double small = -std::clamp(x, -30.0, 30.0) / (1U << squarings);
    double power = 1 + small + (small * small / 2);
    for (int i = 0; i < squarings; ++i) power *= power;
    return 1 / (1 + power);
}

}  // namespace vedette
