#include "classroom/checker/marking/programs.h"

#include "classroom/checker/sandbox/sandbox.h"
#include "formats/typed_text.h"

#include <QDir>

namespace ttt::check {

namespace {

using Language = StudentProgram::Language;

constexpr std::size_t mostPrograms = 3;
constexpr qsizetype mostSources = 200;

struct SourceFile {
    QString path;
    Language language;
    QString text;
    bool isHelper = false; ///< Another file imports or includes it.

    /// Where `main` is in the text of C, C++ or Java. It is -1 if there is none.
    qsizetype placeOfMain() const
    {
        return text.indexOf(language == Language::Java ? R"(\bvoid\s+main\s*\()"_re
                                                       : R"((?m)^[\w \t]*\bmain\s*\()"_re);
    }
    bool hasMain() const { return placeOfMain() >= 0; }
};

QStringList filesBelow(const QString& folder)
{
    QStringList files;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!isClutter(entry))
            files << (entry.isDir() ? filesBelow(entry.filePath()) : QStringList(entry.filePath()));
    }
    return files;
}

bool isTest(const QString& path)
{
    return path.contains(
        R"((^|/)(tests?/|test_|setup\.py$|Test[A-Z])|(_test|[a-z]Tests?)\.\w+$)"_re);
}

bool isImported(const SourceFile& used, const std::vector<SourceFile>& sources)
{
    const QFileInfo file(used.path);
    const QRegularExpression importOfIt(
        used.language == Language::Python
            ? R"((?m)^[ \t"]*(from|import)\b.*\b)" +
                  QRegularExpression::escape(file.completeBaseName()) + R"(\b)"
            : R"(#\s*include\s*"(.*/)?)" + QRegularExpression::escape(file.fileName()));
    return std::ranges::any_of(sources, [&](const SourceFile& user) {
        return &user != &used && user.text.contains(importOfIt);
    });
}

std::vector<SourceFile> sourcesAmong(const QStringList& paths, const QDir& folder)
{
    std::vector<SourceFile> sources;
    for (const QString& path : paths) {
        if (QFile file(folder.filePath(path)); languageOf(path) && file.open(QIODevice::ReadOnly))
            sources.push_back(
                {path, *languageOf(path),
                 QString::fromUtf8(file.read(largestFileCopied)).replace('\r', '\n')});
    }
    const auto isOfTests = [](const SourceFile& each) { return isTest(each.path); };
    if (!std::ranges::all_of(sources, isOfTests))
        std::erase_if(sources, isOfTests);
    for (SourceFile& source : sources)
        source.isHelper = isImported(source, sources);
    std::ranges::stable_sort(sources, std::greater{},
                             [](const SourceFile& each) { return each.text.size(); });
    return sources;
}

/// javac insists that a file has the name of its public class, but the file is often handed in
/// under the student's name. So it is renamed.
void nameMainClass(StudentProgram& program, const SourceFile& start, const QDir& folder)
{
    const QString& text = start.text;
    const QString beforeMain = text.left(start.placeOfMain());
    const auto& outermost = R"((?m)^(public\s+)?(?:final\s+)?class\s+(\w+))"_re;
    program.mainClass = QFileInfo(program.file).completeBaseName();
    for (const auto& found : outermost.globalMatch(beforeMain))
        program.mainClass = found.captured(2);
    const QString renamed =
        QDir::cleanPath(QFileInfo(program.file).path() + '/' + program.mainClass + ".java");
    if (text.contains(QRegularExpression(R"(public\s+(final\s+)?class\s+)" +
                                         QRegularExpression::escape(program.mainClass) +
                                         R"(\b)")) &&
        QFile::rename(folder.filePath(program.file), folder.filePath(renamed)))
        program.sources.first() = program.file = renamed;
    if (const auto package = R"((?m)^\s*package\s+([\w.]+))"_re.match(text); package.hasMatch())
        program.mainClass.prepend(package.captured(1) + '.');
}

StudentProgram programFrom(const SourceFile& start, const std::vector<SourceFile>& sources,
                           const QDir& folder)
{
    StudentProgram program{start.language, start.path};
    if (start.language == Language::Python)
        return program;
    program.sources << start.path;
    for (const SourceFile& source : sources) {
        if (source.language == start.language && !source.isHelper && !source.hasMain())
            program.sources << source.path;
        program.isUtf8 = program.isUtf8 && !source.text.contains(QChar::ReplacementCharacter);
    }
    if (start.language == Language::Java)
        nameMainClass(program, start, folder);
    return program;
}

} // namespace

std::optional<StudentProgram::Language> languageOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (LearnerProgram::isPythonFile(path))
        return Language::Python;
    if (suffix == "cpp" || suffix == "cc" || suffix == "cxx")
        return Language::Cpp;
    if (suffix == "c")
        return Language::C;
    return suffix == "java" ? std::optional(Language::Java) : std::nullopt;
}

Expected<std::vector<StudentProgram>, QString> programsIn(const QString& folder)
{
    const QDir root(folder);
    QStringList paths;
    for (const QString& file : filesBelow(folder))
        paths << root.relativeFilePath(file);
    if (paths.isEmpty())
        return CheckText::tr("Nothing was handed in.");
    if (std::ranges::count_if(
            paths, [](const QString& path) { return languageOf(path).has_value(); }) > mostSources)
        return CheckText::tr("It has more than %1 source files.").arg(mostSources);

    const std::vector<SourceFile> sources = sourcesAmong(paths, root);
    const bool importEachOther = std::ranges::all_of(sources, &SourceFile::isHelper);
    std::vector<StudentProgram> programs;
    for (const SourceFile& source : sources) {
        const bool isPython = source.language == Language::Python;
        // CS50's file is checked itself, and not through the window that the course supplies.
        if (isPython && source.text.contains("def initial_state") &&
            source.text.contains("def minimax"))
            return std::vector{StudentProgram{Language::Python, source.path}};
        if (source.language == Language::Java &&
            source.text.contains(R"(import\s+(javax\.swing|javafx))"_re))
            return CheckText::tr("A Java game with a window cannot be checked.");
        const bool isEmptyExtra = source.text.trimmed().isEmpty() && sources.size() > 1;
        const bool isScript =
            !source.isHelper || importEachOther || source.text.contains("__main__");
        const bool starts = isPython ? isScript && !isEmptyExtra : source.hasMain();
        if (starts && programs.size() < mostPrograms)
            programs.push_back(programFrom(source, sources, root));
    }
    if (programs.empty()) {
        constexpr int mostNamed = 5;
        return CheckText::tr("No Python, C, C++ or Java program starts from these files: %1")
            .arg(paths.mid(0, mostNamed).join(", ") + (paths.size() > mostNamed ? ", …" : ""));
    }
    return programs;
}

} // namespace ttt::check
