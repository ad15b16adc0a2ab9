#include "formats/typed_text.h"

#include <QTextStream>

namespace ttt {

QString decodeText(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll();
}

QString inPlainCharacters(const QString& typed)
{
    if (std::ranges::all_of(typed, [](QChar c) { return c.unicode() < 0x80 && c != '\r'; }))
        return typed.toLower(); // the quick way, which every game of a long history takes
    return typed.normalized(QString::NormalizationForm_KC)
        .remove(R"([\p{Cf}\x{FE0F}\x{20E3}])"_re) // invisible, or part of an emoji
        .replace(R"(\r\n?|\x{2028})"_re, "\n")
        .replace("[×✕✖✗❌●⚫]"_re, "x")
        .replace("[○◯⭕〇⚪]"_re, "o")
        .replace("[。·•・□▢◻☐⬛⬜]"_re, ".")
        .replace("[–—−─━┄┅┈┉╌╍═]"_re, "-")
        .replace("[│┃┆┇┊┋╎╏║]"_re, "|")
        .replace("[─-╿]"_re, "+")
        .replace("[‘’]"_re, "'")
        .replace("[“”]"_re, "\"")
        .replace(u'、', ',')
        .replace(u'⁄', '/')
        .replace(u'→', '>')
        .toLower();
}

QString normalised(const QString& typed)
{
    return inPlainCharacters(typed).replace('\t', ' ').trimmed();
}

QString trimmed(QStringView text, QStringView padding)
{
    while (!text.isEmpty() && padding.contains(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && padding.contains(text.back()))
        text.chop(1);
    return text.toString();
}

std::optional<int> toNumber(QStringView text)
{
    bool fits = false;
    const int number = consistsOf(text, u"0123456789") ? text.toInt(&fits) : 0;
    return fits ? std::optional(number) : std::nullopt;
}

bool hasWord(const QString& text)
{
    return text.contains("[a-np-wyz[:^ascii:]][xo]*+[a-np-wyz[:^ascii:]]"_re);
}

QStringList wordsIn(const QString& text)
{
    return text.split(R"([\s|,;\[\](){}'"]+)"_re, Qt::SkipEmptyParts);
}

} // namespace ttt
