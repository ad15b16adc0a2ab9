#pragma once

#include "engine/network.h"
#include "engine/random.h"

#include <cmath>
#include <iostream>

#include <QByteArray>

namespace ttt::tuning {

inline float sigmoid(float logit)
{
    return 1 / (1 + std::exp(-std::clamp(logit, -30.0F, 30.0F)));
}

/// The loss for a prediction, less the part that no prediction could avoid. Its slope by the logit
/// is `predicted - truth`.
inline float crossEntropy(float predicted, float truth)
{
    const auto term = [](float p, float q) { return p * std::log((p + 1e-6F) / (q + 1e-6F)); };
    return term(truth, predicted) + term(1 - truth, 1 - predicted);
}

template <std::size_t size>
void add(std::array<float, size>& sums, const std::array<float, size>& terms, float factor = 1)
{
#pragma GCC unroll 32
    for (std::size_t i = 0; i < size; ++i)
        sums[i] += factor * terms[i];
}

template <std::size_t size>
float dot(const std::array<float, size>& first, const std::array<float, size>& second)
{
    float sum = 0;
    for (std::size_t i = 0; i < size; ++i)
        sum += first[i] * second[i];
    return sum;
}

/// `Weights` holds nothing but arrays of float.
template <typename Weights>
std::span<float> numbersOf(Weights& weights)
{
    return {reinterpret_cast<float*>(&weights), sizeof(Weights) / sizeof(float)};
}

struct Schedule {
    int epochs = 0; ///< How often each sample is drawn, on average.
    int batchSize = 0;
    float firstStep = 0;
    float decay = 0; ///< Pulls every weight towards 0, which keeps the rarely used ones small.
    float limit = 8; ///< Of a weight's size.
};

/// Stochastic gradient descent by the AdamW rule, with a step that shrinks to nothing.
/// `learn(sample, gradient)` adds to the gradient, and returns the loss. The first fiftieth of the
/// samples is not learnt from, and the loss on those is printed at the end.
template <typename Weights, typename Sample, typename Learn>
void descend(Weights& weights, const std::vector<Sample>& samples, const Schedule& schedule,
             Random& random, const Learn& learn)
{
    const int heldOut = static_cast<int>(samples.size() / 50);
    const int learnt = static_cast<int>(samples.size()) - heldOut;
    const auto gradient = std::make_unique<Weights>();
    const std::span<float> numbers = numbersOf(weights);
    const std::span<float> slopes = numbersOf(*gradient);
    std::vector<float> means(numbers.size());
    std::vector<float> squares(numbers.size());
    const auto batches = std::int64_t{learnt} * schedule.epochs / schedule.batchSize;
    for (int batch = 0; batch < batches; ++batch) {
        for (int i = 0; i < schedule.batchSize; ++i)
            learn(samples[heldOut + random.below(learnt)], *gradient);
        const float left = 1 - static_cast<float>(batch) / static_cast<float>(batches);
        const float warmUp = std::min(1.0F, static_cast<float>(batch + 1) / 200);
        const float step = schedule.firstStep * left * warmUp;
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            means[i] += 0.1F * (slopes[i] - means[i]);
            squares[i] += 0.01F * (slopes[i] * slopes[i] - squares[i]);
            const float change =
                means[i] / (std::sqrt(squares[i]) + 1e-4F) + schedule.decay * numbers[i];
            numbers[i] =
                std::min(std::max(numbers[i] - step * change, -schedule.limit), schedule.limit);
            slopes[i] = 0;
        }
    }

    const auto meanLossFrom = [&](int first) {
        double loss = 0;
        for (const Sample& sample : std::span(samples).subspan(first, heldOut))
            loss += learn(sample, *gradient);
        return loss / heldOut;
    };
    std::cerr << samples.size() << " positions; loss " << meanLossFrom(heldOut) << ", held out "
              << meanLossFrom(0) << '\n';
}

/// Gives every weight a small random value.
template <typename Weights>
void scatter(Weights& weights, float greatest, Random& random)
{
    for (float& weight : numbersOf(weights))
        weight = greatest * static_cast<float>(random.below(2001) - 1000) / 1000;
}

/// As network::load() reads it.
template <typename Weights>
QByteArray toFile(Weights& weights)
{
    std::vector<network::Fixed> numbers;
    for (const float weight : numbersOf(weights))
        numbers.push_back(static_cast<network::Fixed>(std::lround(weight * network::one)));
    return {reinterpret_cast<const char*>(numbers.data()),
            std::ssize(std::as_bytes(std::span(numbers)))};
}

template <template <typename> typename Network>
std::unique_ptr<const Network<network::Fixed>> fixedFrom(const QByteArray& file)
{
    return network::load<Network<network::Fixed>>(
        {reinterpret_cast<const unsigned char*>(file.data()),
         static_cast<std::size_t>(file.size())});
}

template <template <typename> typename Network>
std::unique_ptr<Network<float>> floatsFrom(const QByteArray& file)
{
    const auto fixed = fixedFrom<Network>(file);
    const auto* next = reinterpret_cast<const network::Fixed*>(fixed.get());
    auto weights = std::make_unique<Network<float>>();
    for (float& weight : numbersOf(*weights))
        weight = static_cast<float>(*next++) / network::one;
    return weights;
}

template <template <typename> typename Network>
void use(const QByteArray& file)
{
    network::inTraining<Network<network::Fixed>> = fixedFrom<Network>(file);
}

} // namespace ttt::tuning
