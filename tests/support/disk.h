#pragma once

// A disk that is slow, or that fails only when asked to make sure of the data, as a network folder
// may. It replaces the C library's fsync(), so include it in one file of a Linux program.

#include <atomic>
#include <cerrno>
#include <chrono>
#include <thread>

#include <sys/syscall.h>
#include <unistd.h>

namespace ttt::testing {

inline std::atomic<bool> syncFails = false;
inline std::atomic<int> syncMilliseconds = 0;

} // namespace ttt::testing

// NOLINTNEXTLINE(misc-definitions-in-headers, readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor)
{
    std::this_thread::sleep_for(std::chrono::milliseconds(ttt::testing::syncMilliseconds));
    if (!ttt::testing::syncFails)
        return static_cast<int>(syscall(SYS_fsync, descriptor));
    errno = EIO;
    return -1;
}
