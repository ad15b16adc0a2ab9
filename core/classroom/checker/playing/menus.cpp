#include "classroom/checker/playing/menus.h"

namespace ttt::check {

namespace {

const QRegularExpression& menuLine()
{
    static const auto pattern = wordsLike(R"(^\W*(\d\d?|\p{L})\s?[-.):\]=>])");
    return pattern;
}

QStringList wordLinesIn(const QString& text)
{
    static const auto word = wordsLike(R"(\p{L}{2})");
    return text.split('\n').filter(word);
}

/// Numbers, lone letters, and words that are set off by punctuation or that the source knows. Each
/// is labelled by what follows it.
void addOptionsIn(const QString& line, const QStringList& known, std::vector<Option>& options)
{
    static const auto token = wordsLike(R"(\w+('\w+)?)");
    static const auto setOff =
        wordsLike(R"([/|"'[(<]\s?@|@\s?[/|]|(, | or )@\s?([,).:?]|or |$)|: @,)");
    static const auto range = wordsLike(R"((\d)\s?(-|–|to|\.\.)\s?(\d)\b)");
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& match : token.globalMatch(line)) {
        const QString word = match.captured();
        const bool isShort = word.size() == 1 ? !QString("aAI").contains(word) ||
                                                    line.mid(match.capturedEnd(), 1) != " "
                                              : word.size() == 2 && word.toInt() > 0;
        const QString around =
            line.left(match.capturedStart()) + '@' + line.mid(match.capturedEnd());
        if (isShort || known.contains(word, Qt::CaseInsensitive) ||
            (known.isEmpty() && around.contains(setOff)))
            found << match;
    }
    for (qsizetype index = 0; index < found.size(); ++index) {
        const QString word = found[index].captured();
        const bool ownsTheLine = index == 0 && line.contains(menuLine());
        const qsizetype end = ownsTheLine || index + 1 == found.size()
                                  ? line.size()
                                  : found[index + 1].capturedStart();
        const int strength =
            strengthOf(word.size() > 2 ? word : line.left(end).mid(found[index].capturedEnd()));
        const qsizetype spelling = known.contains(word) ? -1 : known.indexOf(wordsLike(word));
        options.push_back({spelling < 0 ? word : known[spelling], strength});
    }
    const QRegularExpressionMatch ends = range.match(line);
    for (int number = ends.captured(1).toInt() + 1; number < ends.captured(3).toInt(); ++number)
        options.push_back({QString::number(number)});
}

QStringList pairs(const QString& form, const QString& rows, const QString& columns)
{
    QStringList keymap;
    for (const QChar row : rows) {
        for (const QChar column : columns)
            keymap << form.arg(row).arg(column);
    }
    return keymap;
}

} // namespace

QRegularExpression wordsLike(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

int strengthOf(const QString& label)
{
    static const std::array<std::pair<QRegularExpression, int>, 4> strengths{
        {{wordsLike(R"(easy|medium|normal|random|beginner|f[aá]cil|(two|2).?player|friend)"), -1},
         {wordsLike("impos+ib|unbeat|expert|perfe|mini?.?max|insane|master|alpha"), 3},
         {wordsLike(R"(hard|dif+[ií]cil|smart|advanced)"), hardLevel},
         {wordsLike(R"(\b(ai|ia|cpu|bot|pc)\b|comput|single|machine)"), 1}}};
    for (const auto& [pattern, strength] : strengths) {
        if (label.contains(pattern))
            return strength;
    }
    return 0;
}

bool mentionsAComputer(const QString& text)
{
    static const auto gap = wordsLike(R"(\P{L}+)");
    return std::ranges::any_of(text.split(gap),
                               [](const QString& word) { return strengthOf(word) > 0; });
}

QStringList menuLinesIn(const QString& text)
{
    return wordLinesIn(text).filter(menuLine());
}

QString questionIn(const QString& text)
{
    const QStringList lines = wordLinesIn(text);
    return menuLinesIn(text).join('\n') + '\n' + lines.value(lines.size() - 1).trimmed();
}

std::vector<Option> optionsOn(const Screen& screen, const QStringList& known)
{
    constexpr qsizetype mostLines = 4;
    static const auto word = wordsLike(R"(\p{L}{2}|\p{L}/\p{L})");
    std::vector<Option> options;
    for (const QString& choice : screen.choices)
        options.push_back({choice, strengthOf(choice)});
    if (!screen.isWindow) {
        // The question, and its menu. Failing that, the lines above it.
        const QStringList lines = screen.text.split('\n').filter(word);
        const QStringList menu = menuLinesIn(screen.text);
        const auto addFrom = [&](const QStringList& some) {
            for (const QString& line : some)
                addOptionsIn(line, known, options);
        };
        addFrom(lines.last(std::min<qsizetype>(1, lines.size())));
        if (std::ranges::all_of(options, [](const Option& each) { return each.text[0].isDigit(); }))
            addFrom(menu.size() > 1 ? menu : lines.last(std::min(mostLines, lines.size())));
    }
    std::ranges::stable_sort(options, std::greater(),
                             [](const Option& each) { return std::abs(each.strength); });
    QSet<QString> seen;
    std::erase_if(options, [&](const Option& each) {
        const bool isRepeated = seen.contains(each.text);
        seen << each.text;
        return isRepeated;
    });
    std::ranges::stable_sort(options, std::greater(), &Option::strength);
    return options;
}

QStringList otherAnswersTo(const QString& prompt)
{
    static const auto gap = wordsLike(R"(\W+)");
    // The last two are from a popular course, whose game offers nothing.
    return QStringList{"3",
                       "9",
                       "2",
                       "1",
                       "0",
                       "y",
                       "n",
                       "X",
                       "O",
                       "",
                       "start user hard",
                       "start hard user"} +
           prompt.trimmed().section('\n', -1).toLower().split(gap, Qt::SkipEmptyParts);
}

const QList<QStringList>& typedKeymaps()
{
    static const QList<QStringList> keymaps = [] {
        const auto singles = [](const QString& keys) { return keys.split("", Qt::SkipEmptyParts); };
        QList<QStringList> all{singles("123456789"), singles("012345678")};
        // Two lines come first: given one, C would print its second prompt in front of the board.
        for (const QString form : {"%1\n%2", "%1 %2", "%1,%2", "%1%2", "%1, %2", "(%1,%2)"})
            all << pairs(form, "123", "123") << pairs(form, "012", "012");
        for (const QString letters : {"abc", "ABC"}) {
            all << pairs("%1%2", letters, "123") << pairs("%1%2", "123", letters)
                << pairs("%1 %2", letters, "123") << pairs("%1\n%2", letters, "123")
                << pairs("%1\n%2", "123", letters) << pairs("%1%2", letters, "012");
        }
        all << singles("abcdefghi") << singles("qweasdzxc");
        return all;
    }();
    return keymaps;
}

} // namespace ttt::check
