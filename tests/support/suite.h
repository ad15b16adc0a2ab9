#pragma once

#include <QTest>

#include <map>
#include <memory>

namespace ttt::testing {

using SuiteFactory = std::unique_ptr<QObject> (*)();

inline std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

} // namespace ttt::testing

/// Lets the test program run `Class` when it is given `name`, as in test_NAME.cpp.
#define TTT_SUITE(name, Class)                                                                     \
    const auto registered##Class = ttt::testing::suites().emplace(                                 \
        name, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
