#include "classroom/checker/marking/archive.h"

#include "classroom/checker/learner_program.h"
#include "formats/typed_text.h"

#include <QDir>
#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>
#include <clocale>

namespace ttt::check {

namespace {

using Reader = std::unique_ptr<archive, decltype(&archive_read_free)>;

/// A zip need not say how its names are encoded, and then only their bytes are to be had.
QString nameOf(archive_entry* entry)
{
    const wchar_t* name = archive_entry_pathname_w(entry);
    return name != nullptr ? QString::fromWCharArray(name)
                           : QString::fromUtf8(archive_entry_pathname(entry));
}

/// Empty for a link or a folder, and for a name that leads out of the folder.
QString safePathOf(archive_entry* entry)
{
    const QString path = QDir::cleanPath(nameOf(entry).replace('\\', '/').replace(':', '_'));
    const bool isInside = !path.startsWith('/') && !path.startsWith("..");
    return archive_entry_filetype(entry) == AE_IFREG && isInside ? path : QString();
}

} // namespace

bool isArchive(const QString& path)
{
    return path.contains(R"((?i)\.(zip|7z|rar|tar|tgz|tar\.(gz|bz2|xz))$)"_re);
}

std::optional<QString> unpack(const QString& archive, const QString& folder, ArchiveLimits limits)
{
    const QString name = QFileInfo(archive).fileName();
    QString tooLarge = CheckText::tr("“%1” holds more than %2 MB or %3 files.")
                           .arg(name, QLocale().toString(limits.bytes / 1'000'000),
                                QLocale().toString(limits.entries));
    const auto failure = [&name](const QString& cause) {
        return CheckText::tr("“%1” could not be unpacked: %2").arg(name, cause);
    };
#ifdef Q_OS_LINUX
    // libarchive converts names through the locale, and a script often has none.
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const QScopeGuard restore([usual = uselocale(utf8)] { uselocale(usual); });
#endif
    const Reader reader(archive_read_new(), archive_read_free);
    // Not every filter, since libarchive would start other programs for some.
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz})
        support(reader.get());
    std::array<char, 65'536> block{};
    if (archive_read_open_filename_w(reader.get(), archive.toStdWString().c_str(), block.size()) !=
        ARCHIVE_OK)
        return failure(archive_error_string(reader.get()));

    archive_entry* entry = nullptr;
    for (int status = 0;
         (status = archive_read_next_header(reader.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN || nameOf(entry).isEmpty())
            return failure(archive_error_string(reader.get()));
        if (--limits.entries < 0 || archive_entry_size(entry) > limits.bytes)
            return tooLarge;
        const QString path = safePathOf(entry);
        QFile file(folder + '/' + path);
        if (!path.isEmpty() &&
            !(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly)))
            return failure(path + ": " + file.errorString());
        while (const auto count = archive_read_data(reader.get(), block.data(), block.size())) {
            if (count < 0)
                return failure(archive_error_string(reader.get()));
            limits.bytes -= count;
            if (limits.bytes < 0) // the size that it states may be false
                return tooLarge;
            if (file.isOpen() && (file.write(block.data(), count) != count || !file.flush()))
                return failure(path + ": " + file.errorString());
        }
    }
    return std::nullopt;
}

} // namespace ttt::check
