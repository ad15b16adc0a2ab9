#include "classroom/checker/playing/questions.h"

#include "classroom/checker/playing/dialogue.h"

#include <QRegularExpression>

namespace ttt::check {

namespace {

QRegularExpression wordsLike(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

Option::Promise promiseOf(const QString& label)
{
    using enum Option::Promise;
    static const std::array<std::pair<QRegularExpression, Option::Promise>, 4> promises{
        {{wordsLike(R"(easy|medium|normal|random|beginner|f[aá]cil|exit|quit|restart|reset|help)"
                    R"(|multi|(two|2).?players|two.player|friend|pvp|^\W*no?\b)"
                    R"(|\b(human|player|ai|computer|bot)\b.?\d? ?vs?\.? \1)"),
          Unwanted},
         {wordsLike("impos+ible|unbeatable|expert|perfect|mini?.?max|insane|master|alpha"),
          Hardest},
         {wordsLike("hard|dif[ií]cil|smart|advanced"), Hard},
         {wordsLike(R"(\b(ai|ia|cpu|bot|pc)\b|comput|single|machine|(one|1).player)"), Computer}}};
    for (const auto& [pattern, promise] : promises) {
        if (label.contains(pattern))
            return promise;
    }
    return Unknown;
}

bool speaksOfSides(const QString& text)
{
    static const auto pattern =
        wordsLike(R"(first|second|\b[12]\W?(st|nd)\b|starts|to start\?|begins|prim[ei]|\b[xo]\b)");
    return text.contains(pattern);
}

bool speaksOfLevels(const QString& text)
{
    static const auto pattern = wordsLike("easy|hard|difficult|level|depth|f[aá]cil|unbeatable");
    return text.contains(pattern);
}

/// Lone numbers and letters, words in quotes or beside a slash, and the names of levels. Each is
/// labelled by what follows it.
std::vector<Option> optionsIn(const QString& line)
{
    static const auto option =
        wordsLike(R"((?<![\w'’.])(\d\d?|[b-hj-z])(?![\w'’])|(?<!\w)[ai](?=[).:\]/])|(?<=/)\w+)"
                  R"(|\w+(?=/)|(?<=['"\[])\w+(?=['"\]])|\b(easy|medium|hard|impossible|yes|no)\b)");
    static const QRegularExpression menuLine(R"(^\W*\w\s?[-.):\]=](?!.*\s\W?\w[.):\]]\s*\w))");
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch& match : option.globalMatch(line))
        found << match;
    std::vector<Option> options;
    for (qsizetype index = 0; index < found.size(); ++index) {
        const QString text = found[index].captured();
        const qsizetype end =
            index + 1 < found.size() ? found[index + 1].capturedStart() : line.size();
        const QString label = line.left(end).mid(found[index].capturedEnd());
        // A menu's line is all about its first option, as in "2. Player 1 against player 2".
        if (index == 0 && line.contains(menuLine))
            return {{text, promiseOf(line.mid(found[index].capturedEnd()))}};
        options.push_back({text, promiseOf(text.size() > 2 ? text : label)});
    }
    return options;
}

/// The last lines of words, which hold the question and any menu above it.
QStringList questionIn(const QString& text)
{
    constexpr qsizetype mostLines = 8;
    static const QRegularExpression word(R"(\p{L}{2})");
    const QStringList lines = withoutEscapes(text).split('\n').filter(word);
    return lines.last(std::min(mostLines, lines.size()));
}

Prompt typedPrompt(const QString& text)
{
    static const auto move = wordsLike(R"(move|position|\brow|\bcol|cell|square|spot|coordinate)"
                                       R"(|[01] ?(-|–|to|and) ?[89]\b|your turn)");
    static const auto other =
        wordsLike(R"(\by(es)? ?(/|or) ?no?\b|first|\bx\W* ?(/|or) ?\W*o\b|name)");
    const QStringList lines = questionIn(text);
    const QString all = lines.join('\n');
    Prompt prompt{.text = all,
                  .question = lines.value(lines.size() - 1).trimmed(),
                  .guesses = {"1", "y", "X", "Ann", "", "2", "3"},
                  .offersLevels = speaksOfLevels(all)};
    const bool followsABoard = !boardsIn(text).empty() && !prompt.offersLevels;
    prompt.seemsToWantAMove =
        (prompt.question.contains(move) || followsABoard) && !prompt.question.contains(other);
    if (prompt.question.contains("name", Qt::CaseInsensitive))
        prompt.options.push_back({"Ann", Option::Promise::Hardest});
    if (prompt.question.contains("size", Qt::CaseInsensitive))
        prompt.options.push_back({"3", Option::Promise::Hardest});
    if (prompt.question.contains("depth", Qt::CaseInsensitive))
        prompt.options.push_back({"9", Option::Promise::Hardest});
    if (!prompt.options.empty())
        return prompt;

    // The lines above count if the question itself offers nothing, or to say what a number means.
    const std::vector<Option> asked = optionsIn(prompt.question);
    const auto isNumber = [](const Option& option) { return option.text.front().isDigit(); };
    if (std::ranges::all_of(asked, isNumber)) {
        for (const QString& line : lines.first(std::max<qsizetype>(lines.size() - 1, 0)))
            std::ranges::copy(optionsIn(line), std::back_inserter(prompt.options));
    }
    std::ranges::copy(asked, std::back_inserter(prompt.options));
    std::ranges::stable_partition(prompt.options, isNumber);
    QSet<QString> seen;
    std::erase_if(prompt.options, [&](const Option& option) {
        const bool isRepeated = seen.contains(option.text);
        seen << option.text;
        return isRepeated;
    });
    const bool choosesSide =
        speaksOfSides(prompt.question) || (speaksOfSides(all) && !prompt.offersLevels);
    for (Option& option : prompt.options)
        option.choosesSide = choosesSide;
    return prompt;
}

Prompt windowPrompt(const Screen& screen)
{
    Prompt prompt{.question = screen.choices.join('\n'), .seemsToWantAMove = true};
    for (const QString& choice : screen.choices) {
        const bool isKey = choice.startsWith('[');
        prompt.options.push_back({choice, promiseOf(choice), !isKey && speaksOfSides(choice)});
        prompt.offersLevels = prompt.offersLevels || promiseOf(choice) >= Option::Promise::Hard;
    }
    return prompt;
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

Prompt promptOn(const Screen& screen)
{
    Prompt prompt = screen.isWindow ? windowPrompt(screen) : typedPrompt(screen.text);
    std::ranges::stable_sort(prompt.options, std::greater(), &Option::promise);
    return prompt;
}

const QList<QStringList>& typedKeymaps()
{
    static const QList<QStringList> keymaps = [] {
        const auto singles = [](const QString& keys) { return keys.split("", Qt::SkipEmptyParts); };
        QList<QStringList> all{singles("123456789"), singles("012345678")};
        for (const QString form : {"%1 %2", "%1\n%2", "%1,%2", "%1%2"})
            all << pairs(form, "123", "123") << pairs(form, "012", "012");
        for (const QString letters : {"abc", "ABC"}) {
            all << pairs("%1%2", letters, "123") << pairs("%1%2", "123", letters)
                << pairs("%1 %2", letters, "123") << pairs("%1\n%2", letters, "123")
                << pairs("%1\n%2", "123", letters);
        }
        all << pairs("%1%2", "ABC", "012") << pairs("%1, %2", "123", "123")
            << pairs("%1, %2", "012", "012") << pairs("(%1,%2)", "123", "123")
            << pairs("(%1,%2)", "012", "012") << singles("abcdefghi") << singles("qweasdzxc");
        return all;
    }();
    return keymaps;
}

} // namespace ttt::check
