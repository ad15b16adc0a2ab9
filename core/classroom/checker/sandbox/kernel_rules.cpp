#include "classroom/checker/sandbox/kernel_rules.h"

#ifdef Q_OS_LINUX

#include <QFileInfo>

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <linux/securebits.h>
#include <memory>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace ttt::check {

namespace {

// What later versions of Landlock add. Debian 12's headers stop at version 2.
constexpr int versionWithTruncate = 3;
constexpr int versionWithSignals = 6;
constexpr quint64 truncateRight = 1U << 14;
constexpr quint64 signalScope = 1U << 1;

constexpr rlim_t largestFile = 256 << 20;

/// A file descriptor that is closed with its last user.
std::shared_ptr<QFile> owned(long descriptor)
{
    auto file = std::make_shared<QFile>();
    const bool isOpen = descriptor >= 0 && file->open(static_cast<int>(descriptor),
                                                      QIODevice::ReadOnly, QFile::AutoCloseHandle);
    return isOpen ? file : nullptr;
}

/// A path that does not exist is passed over.
void allow(const QFile& ruleset, const QString& path, quint64 rights)
{
    constexpr quint64 rightsOfAFile = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                      LANDLOCK_ACCESS_FS_WRITE_FILE | truncateRight;
    const landlock_path_beneath_attr rule{
        .allowed_access = QFileInfo(path).isDir() ? rights : rights & rightsOfAFile,
        .parent_fd = open(QFile::encodeName(path).constData(), O_PATH | O_CLOEXEC)};
    if (rule.parent_fd >= 0) {
        syscall(SYS_landlock_add_rule, ruleset.handle(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
        close(rule.parent_fd);
    }
}

std::shared_ptr<QFile> fileRules(const QString& folder, const QStringList& readable, int version)
{
    const quint64 reading =
        LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
    const quint64 everything = (LANDLOCK_ACCESS_FS_REFER - 1) |
                               (version > 1 ? LANDLOCK_ACCESS_FS_REFER : 0) |
                               (version >= versionWithTruncate ? truncateRight : 0);
    // As in landlock_ruleset_attr: files, the network, and scopes.
    const std::array<quint64, 3> handled{everything, 0,
                                         version >= versionWithSignals ? signalScope : 0};
    auto ruleset = owned(syscall(SYS_landlock_create_ruleset, handled.data(), sizeof handled, 0));
    if (!ruleset)
        return nullptr;
    const QStringList system{"/usr",  "/bin", "/sbin",       "/lib",        "/lib64",
                             "/etc",  "/opt", "/snap",       "/nix/store",  "/gnu/store",
                             "/proc", "/sys", "/dev/random", "/dev/urandom"};
    for (const QString& path : system + readable)
        allow(*ruleset, path, reading);
    for (const char* device : {"/dev/null", "/dev/zero", "/dev/tty"})
        allow(*ruleset, device, everything);
    allow(*ruleset, folder,
          everything & ~(LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK));
    return ruleset;
}

/// Closes the ways out that Landlock leaves open. Empty if libseccomp fails.
QByteArray systemCallFilter(bool skipsSleep, int version)
{
    const std::unique_ptr<void, decltype(&seccomp_release)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                                   seccomp_release);
    bool isComplete = filter != nullptr;
    const auto answer = [&](int error, const std::vector<int>& calls,
                            const std::vector<scmp_arg_cmp>& conditions = {}) {
        for (const int call : calls) {
            isComplete =
                isComplete && seccomp_rule_add_array(filter.get(), SCMP_ACT_ERRNO(error), call,
                                                     conditions.size(), conditions.data()) == 0;
        }
    };
    answer(EPERM, {SCMP_SYS(socket), SCMP_SYS(connect), SCMP_SYS(io_uring_setup), SCMP_SYS(setsid),
                   SCMP_SYS(setpgid), SCMP_SYS(keyctl), SCMP_SYS(add_key), SCMP_SYS(request_key),
                   SCMP_SYS(shmat), SCMP_SYS(shmget), SCMP_SYS(shmctl), SCMP_SYS(semget),
                   SCMP_SYS(semctl), SCMP_SYS(msgget), SCMP_SYS(msgctl), SCMP_SYS(mq_open)});
    // A pair of stream sockets is only a pipe, but one for datagrams can send to any address.
    for (const scmp_datum_t type : {SOCK_DGRAM, SOCK_RAW})
        answer(EPERM, {SCMP_SYS(socketpair)}, {{1, SCMP_CMP_MASKED_EQ, 0xF, type}});
    answer(EPERM, {SCMP_SYS(prlimit64)}, {{0, SCMP_CMP_NE, 0, 0}});

    // Landlock does not guard a file's mode, owner, times or attributes, and seccomp cannot see a
    // path. So these calls succeed and do nothing, which lets a program copy its own files.
    constexpr int fchmodat2 = 452;
    constexpr int setxattrat = 463;
    constexpr int removexattrat = 466;
    constexpr int fileSetattr = 469;
    answer(0, {SCMP_SYS(chmod),
               SCMP_SYS(fchmod),
               SCMP_SYS(fchmodat),
               fchmodat2,
               SCMP_SYS(chown),
               SCMP_SYS(fchown),
               SCMP_SYS(lchown),
               SCMP_SYS(fchownat),
               SCMP_SYS(utime),
               SCMP_SYS(utimes),
               SCMP_SYS(futimesat),
               SCMP_SYS(utimensat),
               SCMP_SYS(setxattr),
               SCMP_SYS(lsetxattr),
               SCMP_SYS(fsetxattr),
               setxattrat,
               SCMP_SYS(removexattr),
               SCMP_SYS(lremovexattr),
               SCMP_SYS(fremovexattr),
               removexattrat,
               fileSetattr});

    if (skipsSleep)
        answer(0, {SCMP_SYS(nanosleep), SCMP_SYS(clock_nanosleep)});
    if (version < versionWithTruncate) {
        answer(EPERM, {SCMP_SYS(truncate)});
        answer(ENOSYS, {SCMP_SYS(openat2)});
        // O_TRUNC empties even a file that is not opened for writing.
        for (const scmp_datum_t flags : {O_TRUNC | O_RDONLY, O_TRUNC | O_ACCMODE}) {
            answer(EPERM, {SCMP_SYS(open)}, {{1, SCMP_CMP_MASKED_EQ, O_TRUNC | O_ACCMODE, flags}});
            answer(EPERM, {SCMP_SYS(openat)},
                   {{2, SCMP_CMP_MASKED_EQ, O_TRUNC | O_ACCMODE, flags}});
        }
    }
    if (version < versionWithSignals) {
        answer(EPERM, {SCMP_SYS(kill), SCMP_SYS(tkill), SCMP_SYS(tgkill), SCMP_SYS(rt_sigqueueinfo),
                       SCMP_SYS(rt_tgsigqueueinfo), SCMP_SYS(pidfd_send_signal)});
    }

    const auto exported = owned(memfd_create("filter", MFD_CLOEXEC));
    if (!isComplete || !exported || seccomp_export_bpf(filter.get(), exported->handle()) != 0)
        return {};
    exported->seek(0);
    return exported->readAll();
}

} // namespace

int landlockVersion()
{
    return static_cast<int>(std::max(
        0L, syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION)));
}

std::function<void()> kernelRules(const QString& folder, const QStringList& readable,
                                  bool skipsSleep, int version)
{
    const auto ruleset = fileRules(folder, readable, version);
    const QByteArray filter = systemCallFilter(skipsSleep, version);
    if (!ruleset || filter.isEmpty())
        return {};
    // This runs between fork() and exec(), where nothing may be allocated.
    return [ruleset, filter, descriptor = ruleset->handle()] {
        const sock_fprog program{
            static_cast<unsigned short>(filter.size() / sizeof(sock_filter)),
            reinterpret_cast<sock_filter*>(const_cast<char*>(filter.constData()))};
        const rlimit fileSize{largestFile, largestFile};
        const rlimit none{0, 0};
        setrlimit(RLIMIT_FSIZE, &fileSize);
        setrlimit(RLIMIT_CORE, &none);
        prctl(PR_SET_SECUREBITS, SECBIT_NOROOT); // root's program gets none of root's powers
        if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
            syscall(SYS_landlock_restrict_self, descriptor, 0) != 0 ||
            prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0)
            _exit(EXIT_FAILURE);
    };
}

} // namespace ttt::check

#else

namespace ttt::check {

int landlockVersion()
{
    return 0;
}

std::function<void()> kernelRules(const QString&, const QStringList&, bool, int)
{
    return {};
}

} // namespace ttt::check

#endif
