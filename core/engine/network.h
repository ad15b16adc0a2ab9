#pragma once

// What the networks of Ultimate and of five in a row have in common. They work in integers, so
// every processor gives the same result. tests/tuning/ trains them.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <stdexcept>

namespace ttt {

/// A lead of this many points multiplies the odds of winning by e.
constexpr int scoreScale = 200;

namespace network {

/// A number in fixed point, in which `one` stands for 1.
using Fixed = std::int16_t;
constexpr int one = 256;

/// The files of resources/networks/, which the build puts into the program.
std::span<const unsigned char> ultimateFile();
std::span<const unsigned char> fiveFile();

/// A file is the numbers of `Weights` in order, each with its low byte first.
template <typename Weights>
std::unique_ptr<const Weights> load(std::span<const unsigned char> file)
{
    static_assert(std::endian::native == std::endian::little);
    if (file.size() != sizeof(Weights))
        throw std::logic_error("the file of weights does not fit the network");
    auto weights = std::make_unique<Weights>();
    std::memcpy(weights.get(), file.data(), file.size());
    return weights;
}

/// The trainer puts each new network here, while no search runs.
template <typename Weights>
inline std::unique_ptr<const Weights> inTraining;

/// The weights that searches use.
template <typename Weights>
const Weights& inUse(std::span<const unsigned char> builtIn)
{
    if (inTraining<Weights>)
        return *inTraining<Weights>;
    static const auto weights = load<Weights>(builtIn);
    return *weights;
}

template <std::size_t size>
int dot(const std::array<Fixed, size>& first, const std::array<Fixed, size>& second)
{
    int sum = 0;
    for (std::size_t i = 0; i < size; ++i)
        sum += first[i] * second[i];
    return sum;
}

/// Adds `terms` to `sums`, `times` times. The sums wrap round if they overflow.
template <std::size_t size>
void add(std::array<Fixed, size>& __restrict sums, const std::array<Fixed, size>& terms,
         Fixed times = 1)
{
#pragma GCC unroll 16
    for (std::size_t i = 0; i < size; ++i)
        sums[i] = static_cast<Fixed>(sums[i] + times * terms[i]);
}

/// The vector instructions to use. Baseline is SSE2 on x86-64, and Neon on Arm.
enum class Instructions { Baseline, Avx2 };

#ifdef __x86_64__

inline Instructions bestInstructions()
{
    return __builtin_cpu_supports("avx2") ? Instructions::Avx2 : Instructions::Baseline;
}

/// Compiles `work`, and all that it calls, a second time.
template <typename Work>
[[gnu::target("avx2"), gnu::flatten]] auto withAvx2(const Work& work)
{
    return work();
}

#else

inline Instructions bestInstructions()
{
    return Instructions::Baseline;
}

template <typename Work>
auto withAvx2(const Work& work)
{
    return work();
}

#endif

/// Calls `work`, which is plain loops over arrays that the compiler can vectorise.
template <typename Work>
auto vectorised(Instructions instructions, const Work& work)
{
    return instructions == Instructions::Avx2 ? withAvx2(work) : work();
}

} // namespace network

} // namespace ttt
