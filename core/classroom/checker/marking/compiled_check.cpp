#include "classroom/checker/marking/compiled_check.h"

#include "classroom/checker/sandbox/sandbox.h"
#include "formats/typed_text.h"

#include <QDir>
#include <QStandardPaths>

namespace ttt::check {

namespace {

using Language = Program::Language;

constexpr std::chrono::minutes timeToBuild{2};

/// Windows needs the suffix, and other systems do not mind it.
const QString executable = "checked-game.exe";

QString firstInstalled(const QStringList& names)
{
    const auto found = std::ranges::find_if(
        names, [](const QString& name) { return !QStandardPaths::findExecutable(name).isEmpty(); });
    return found == names.end() ? names.first() : *found;
}

/// With no optimisation, as a beginner builds it: that can turn a harmless slip into a crash.
QStringList compilerFor(const Program& program, const QString& folder)
{
    QStringList sources;
    for (const QString& source : program.sources)
        sources << "./" + source; // so that no name is taken for an option
    if (program.language == Language::Java) {
        return QStringList{"javac",       "-J-Duser.language=en",
                           "-proc:none",  "-nowarn",
                           "-d",          ".",
                           "-sourcepath", QFileInfo(program.file).path(),
                           "-encoding",   program.isUtf8 ? "UTF-8" : "ISO-8859-1"} +
               sources;
    }
    QStringList command{firstInstalled(program.language == Language::C
                                           ? QStringList{"cc", "gcc", "clang"}
                                           : QStringList{"c++", "g++", "clang++"}),
                        "-w", "-I.", "-o", executable};
    for (const QString& name : QDir(folder).entryList({"include", "src"}, QDir::Dirs))
        command << "-I" + name;
    return command + sources + QStringList("-lm");
}

/// What the compiler printed, if it failed.
std::optional<QString> compile(const Sandbox& sandbox, const std::stop_token& stop)
{
    ProgramOutput errors;
    ChildProcess compiler({}, errors, [&](QProcess& process) {
        sandbox.prepare(process);
        QProcessEnvironment environment = process.processEnvironment();
        environment.insert("LANGUAGE", "en"); // its messages are read below
        process.setProcessEnvironment(environment);
    });
    const QDeadlineTimer deadline(timeToBuild);
    while (compiler.readLine(deadline, stop)) {
    }
    compiler.waitForEnd(std::chrono::seconds(1));
    if (compiler.exitStatus() == 0)
        return std::nullopt;
    return compiler.whyNotStarted().value_or(errors.text());
}

/// Only an error on a line of the student's is theirs, and not even that if it is a missing
/// library.
Failure buildFailure(const QString& printed, const QString& folder)
{
    const auto error = R"((?m)^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*))"_re.match(printed);
    const QString message = error.captured(3);
    const bool isOurs =
        !error.hasMatch() || QDir::isAbsolutePath(error.captured(1)) ||
        message.contains(
            "No such file|file not found|package .* does not exist|Permission denied"_re);
    if (isOurs)
        return {.message = error.hasMatch() ? message : printed.trimmed().right(300).simplified(),
                .isOurs = true};
    SourceLine place{QDir::cleanPath(folder + '/' + error.captured(1)), error.captured(2).toInt()};
    if (QFile source(place.file); place.file.startsWith(folder) && source.open(QIODevice::ReadOnly))
        place.text =
            QString::fromUtf8(source.readAll().split('\n').value(place.line - 1)).trimmed();
    return {.kind = FaultKind::DoesNotCompile, .message = message, .place = place};
}

} // namespace

Report buildAndCheck(const Program& program, const QString& folder, CheckRequest request,
                     const std::stop_token& stop)
{
    const auto launch = launchOf({.command = compilerFor(program, folder), .folder = folder});
    if (!launch)
        return untried(launch.error());
    const Sandbox build(*launch);
    if (!build.problem().isEmpty())
        return untried(build.problem());
    if (const auto printed = compile(build, stop))
        return failedToStart(buildFailure(*printed, folder));

    request.onlyPlay = true;
    request.program = {.command = {"java", "-cp", ".", program.mainClass},
                       .folder = build.folder()};
    if (program.language != Language::Java) {
        request.program.command = {build.folder() + '/' + executable};
        // A confined linker cannot do this itself.
        QFile::setPermissions(request.program.command.first(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return checkProgram(request, stop);
}

} // namespace ttt::check
