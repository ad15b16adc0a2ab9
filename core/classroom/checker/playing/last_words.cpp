#include "classroom/checker/playing/last_words.h"

#include "classroom/checker/card_text.h"
#include "classroom/checker/playing/menus.h"
#include "rules/game_text.h"

namespace ttt::check {

namespace {

/// Without the board's own lines.
QStringList linesOfWords(const QString& text)
{
    static const auto noWord = wordsLike(R"(\b(none|null|empty|[xo]+|abc)\b)");
    static const auto word = wordsLike(R"(\p{L}{2}|\p{Han})");
    QStringList lines;
    for (const QString& line : text.split('\n')) {
        if (QString(line).replace('_', ' ').remove(noWord).contains(word))
            lines << line.simplified().left(200);
    }
    return lines;
}

/// Equal for two lines that differ only in their numbers, cells and marks.
QString patternOf(QString line)
{
    static const auto variable = wordsLike(R"(\b[xo]\b|\b[a-c]\d?\b|\P{L})");
    return line.remove(variable);
}

QString quoted(const QStringList& lines)
{
    return CheckText::tr("“%1”").arg(lines.mid(0, 2).join(" / "));
}

QString outcomeOf(std::optional<Mark> winner)
{
    return winner ? CheckText::tr("%1 wins").arg(GameText::mark(*winner)) : CheckText::tr("a draw");
}

} // namespace

void LastWords::addMidGame(const QString& text)
{
    for (const QString& line : linesOfWords(text))
        m_midGame << patternOf(line);
}

void LastWords::addEnding(const Turn& turn, const Controls& controls, const Fault& example)
{
    const Position position = turn.position();
    const auto computer =
        controls.hasComputer ? std::optional(turn.after.sideToMove()) : std::nullopt;
    const QStringList lines = linesOfWords(turn.text);
    const QString key = letterOf(position.winner()) + letterOf(computer) + lines.join('\n');
    const auto known = m_endings.find(key);
    if (known == m_endings.end() ||
        std::pair(example.typed.size(), example.typed) <
            std::pair(known->second.example.typed.size(), known->second.example.typed))
        m_endings[key] = {lines, position.winner(), computer, controls.format.hasLetters, example};
}

std::vector<LastWords::Ending> LastWords::announcements() const
{
    std::vector<Ending> endings;
    for (auto [key, ending] : m_endings) {
        ending.lines.removeIf(
            [this](const QString& line) { return m_midGame.contains(patternOf(line)); });
        endings.push_back(ending);
    }
    std::ranges::stable_sort(endings, {},
                             [](const Ending& each) { return each.example.typed.size(); });
    return endings;
}

/// Only plain phrases count. Any other words are judged by whether they tell the outcomes apart.
bool LastWords::namesTheWrongWinner(const Ending& ending)
{
    static const QString wins =
        R"((has |have |is |is the |are the |a )?(wins?|won|winner|gan[aóo]\w*|venceu|gagn[eé]|gewinnt|获?胜|赢)(?!\s*[:=]?\s*\d|\w))";
    static const auto doubt = wordsLike(R"(\b(not?|never|if|can|nobody|none|try)\b|n['’]t|\?)");
    static const auto markWins =
        wordsLike(R"(\b([xo])\W{0,3} ?)" + wins + R"(|winner( is)?\W+(player )?([xo])\b)");
    static const auto computerWins =
        wordsLike(R"((\b(computer|ai|cpu|bot)|^\W*i) )" + wins + R"(|\byou (have )?los[et]\b)");
    static const auto playerWins = wordsLike(R"(\b(you|human) )" + wins);
    static const auto draw = wordsLike(
        R"(^\W*((it\W?s|it is|the game is|game) )?(an? )?(draw|tie|tied|empate|match nul|unentschieden|平局)( game)?\W*$)");
    return std::ranges::any_of(ending.lines, [&](const QString& line) {
        if (line.contains(draw))
            return ending.winner.has_value();
        if (line.contains(doubt))
            return false;
        const QRegularExpressionMatch match = markWins.match(line);
        const QString named =
            (match.captured(1) + match.captured(match.lastCapturedIndex())).left(1).toLower();
        if (ending.hasLetters && match.hasMatch() && named != letterOf(ending.winner))
            return true;
        return ending.computer &&
               ((line.contains(computerWins) && ending.winner != ending.computer) ||
                (line.contains(playerWins) && ending.winner != opponent(*ending.computer)));
    });
}

Row LastWords::judge(bool mayUsePictures) const
{
    std::vector<Ending> endings = announcements();
    Row row = Row::of(Check::Announces);
    const auto fail = [&](const Ending& ending, const QString& sentence) {
        Fault fault = ending.example;
        fault.kind = FaultKind::WrongAnnouncement;
        fault.sentence += sentence;
        fault.gave = ending.lines.join('\n');
        row.add(fault);
        return row;
    };
    if (const auto wrong = std::ranges::find_if(endings, namesTheWrongWinner);
        wrong != endings.end())
        return fail(*wrong, CheckText::tr("It says %1, but the result is: %2.")
                                .arg(quoted(wrong->lines), outcomeOf(wrong->winner)));

    // "You win" is the same outcome whichever mark the player has.
    const auto isOtherOutcome = [](const Ending& one, const Ending& other) {
        return one.winner != other.winner && one.computer == other.computer;
    };
    const auto hasOtherOutcome = [&](const Ending& one) {
        return std::ranges::any_of(endings,
                                   [&](const Ending& other) { return isOtherOutcome(one, other); });
    };
    if (std::ranges::none_of(endings, hasOtherOutcome))
        return Row::of(Check::Announces, Status::NotTried,
                       CheckText::tr("Its games did not end in two different ways."));
    QStringList always = endings[0].lines;
    always.removeIf([&](const QString& line) {
        return !std::ranges::all_of(endings,
                                    [&](const Ending& each) { return each.lines.contains(line); });
    });
    const auto isSilent = [&](const Ending& each) {
        return std::ranges::all_of(each.lines,
                                   [&](const QString& line) { return always.contains(line); });
    };
    const auto twinOf = [&](const Ending& one) {
        return std::ranges::find_if(endings, [&](const Ending& other) {
            return isOtherOutcome(one, other) && one.lines == other.lines;
        });
    };
    // A window may say "Winner!" beside a picture of the mark.
    const auto lacksOwnWords = [&](const Ending& one) {
        return isSilent(one) || twinOf(one) != endings.end();
    };
    if (mayUsePictures && std::ranges::any_of(endings, lacksOwnWords))
        return Row::of(
            Check::Announces, Status::NotTried,
            CheckText::tr("No words were found for a result. A picture cannot be read."));
    if (std::ranges::all_of(endings, isSilent))
        return Row::of(Check::Announces, Status::NotWritten,
                       CheckText::tr("To write: %1").arg(dutyOf(row.name)));

    QMap<QString, QString> said;
    for (const Ending& ending : endings) {
        if (isSilent(ending) && !ending.winner)
            return fail(ending, CheckText::tr("It announces a win, but not a draw."));
        if (const auto twin = twinOf(ending); twin != endings.end() && !isSilent(ending))
            return fail(ending, CheckText::tr("It says %1 both for “%2” and for “%3”.")
                                    .arg(quoted(ending.lines), outcomeOf(ending.winner),
                                         outcomeOf(twin->winner)));
        QStringList own = ending.lines;
        own.removeIf([&](const QString& line) { return always.contains(line); });
        if (!said.contains(outcomeOf(ending.winner)) && !own.isEmpty())
            said[outcomeOf(ending.winner)] = quoted(own);
    }
    if (std::ranges::any_of(endings, isSilent))
        return Row::of(Check::Announces, Status::NotTried,
                       CheckText::tr("No words were found for a win."));
    return Row::of(
        Check::Announces, Status::Pass,
        CheckText::tr("Its last words tell the results apart: %1").arg(said.values().join(", ")));
}

} // namespace ttt::check
