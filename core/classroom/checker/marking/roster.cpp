#include "classroom/checker/marking/roster.h"

#include "classroom/checker/marking/archive.h"
#include "classroom/checker/sandbox/sandbox.h"
#include "formats/typed_text.h"

#include <QDir>

namespace ttt::check {

namespace {

/// What an entry's name says.
struct Label {
    QString student;
    QString id; ///< The same for all the entries of one student.
    QString upload;
    bool isFromAPlatform = true;
};

Label labelOf(const QFileInfo& entry)
{
    const QString name = entry.fileName();
    // A folder "Ana Ruiz_4711_assignsubmission_file", or that and "_game.py" for a file.
    if (const auto moodle = R"(^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*))"_re.match(name);
        moodle.hasMatch())
        return {moodle.captured(1), moodle.captured(2), moodle.captured(3)};
    // "ruizana_LATE_4711_90210_game-1.py": a file that is handed in again gets a number.
    const auto canvas =
        R"((?i)^([^_]+)_(?:late_)?(\d+)_(?:\d+_(.+?)(?:-\d+)?|text|link)(\.\w+)$)"_re.match(name);
    if (canvas.hasMatch() && entry.isFile())
        return {canvas.captured(1), canvas.captured(2),
                (canvas.capturedLength(3) > 0 ? canvas.captured(3) : "text") + canvas.captured(4)};
    return {entry.isDir() ? name : QString(name).remove(R"((?i)(\.tar)?\.\w+$)"_re), name, name,
            false};
}

QFileInfoList entriesOf(const QString& folder)
{
    return QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::Hidden |
                                          QDir::NoDotAndDotDot,
                                      QDir::Name | QDir::IgnoreCase);
}

/// An archive of a class is often that of its folder, which is then all that it holds.
QString classFolderIn(const QString& unpacked)
{
    QFileInfoList entries = entriesOf(unpacked);
    entries.removeIf(isClutter);
    const bool isWrapped =
        entries.size() == 1 && entries.first().isDir() && !labelOf(entries.first()).isFromAPlatform;
    return isWrapped ? entries.first().filePath() : unpacked;
}

void addStudents(Roster& roster)
{
    std::vector<Label> labels; // one for each student
    for (const QFileInfo& entry : entriesOf(roster.folder)) {
        if (isClutter(entry)) {
            roster.skipped << entry.fileName();
            continue;
        }
        const Label label = labelOf(entry);
        const auto place =
            std::ranges::find_if(labels,
                                 [&](const Label& each) {
                                     return each.id == label.id && each.student == label.student;
                                 }) -
            labels.begin();
        if (place == std::ssize(labels)) {
            labels.push_back(label);
            roster.students.push_back({label.student});
        }
        roster.students[place].uploads.push_back({entry.filePath(), label.upload});
    }
    for (std::size_t place = 0; const Label& label : labels) {
        if (std::ranges::count(labels, label.student, &Label::student) > 1)
            roster.students[place].name =
                label.isFromAPlatform ? label.student + ' ' + label.id : label.id;
        ++place;
    }
}

std::optional<QString> gather(const Upload& upload, const QString& folder)
{
    const QFileInfo source(upload.path);
    const QString target = folder + '/' + upload.name;
    if (source.isFile() && isArchive(upload.path))
        return unpack(upload.path, folder, limitsForAStudent);
    if (source.isFile() && source.size() > largestFileCopied)
        return CheckText::tr("“%1” is larger than %2 MB.")
            .arg(upload.name, QString::number(largestFileCopied / 1'000'000));
    // Of two files with one name, the later was handed in last.
    QFile::remove(target);
    if (!(source.isDir() ? copyFolder(upload.path, folder) : QFile::copy(upload.path, target)))
        return CheckText::tr("“%1” could not be copied.").arg(source.fileName());
    if (source.isFile())
        return std::nullopt;
    // Moodle gives each student a folder, in which is the archive that they made.
    for (const QFileInfo& entry : QDir(upload.path).entryInfoList(QDir::Files | QDir::NoSymLinks)) {
        if (!isArchive(entry.fileName()))
            continue;
        if (auto problem =
                unpack(entry.filePath(), folder + '/' + entry.baseName(), limitsForAStudent))
            return problem;
    }
    return std::nullopt;
}

} // namespace

Expected<Roster, QString> rosterOf(const QString& path)
{
    const QFileInfo given(path);
    Roster roster{path};
    if (given.isFile() && isArchive(path)) {
        roster.unpacked = std::make_shared<QTemporaryDir>();
        if (!roster.unpacked->isValid())
            return roster.unpacked->errorString();
        if (const auto problem = unpack(path, roster.unpacked->path(), limitsForAClass))
            return *problem;
        roster.folder = classFolderIn(roster.unpacked->path());
    } else if (!given.isDir()) {
        return CheckText::tr("There is no folder or archive “%1”.")
            .arg(QDir::toNativeSeparators(path));
    }
    addStudents(roster);
    if (roster.students.empty())
        return CheckText::tr("There is no student’s work in “%1”.")
            .arg(QDir::toNativeSeparators(path));
    return roster;
}

std::optional<QString> gather(const Student& student, const QString& folder)
{
    for (const Upload& upload : student.uploads) {
        if (auto problem = gather(upload, folder))
            return problem;
    }
    return std::nullopt;
}

} // namespace ttt::check
