#pragma once

// Small tools for reading what people type.

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace ttt {

/// A string literal, in the form that a template can take.
template <std::size_t Size>
struct PatternText {
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is the type of a literal
    constexpr PatternText(const char (&literal)[Size]) { std::ranges::copy(literal, text.begin()); }
    std::array<char, Size> text{};
};

/// "a+"_re is that regular expression, compiled once.
template <PatternText Pattern>
const QRegularExpression& operator""_re()
{
    static const QRegularExpression compiled(QString::fromUtf8(Pattern.text.data()));
    return compiled;
}

/// UTF-8, or what a byte-order mark says. Whatever is not text becomes a replacement character.
QString decodeText(const QByteArray& bytes);

/// Evens out the ways people type the same thing, and keeps the layout: lower case, every line
/// break as '\n', and full-width forms, box drawing and pictures of marks as ASCII.
QString inPlainCharacters(const QString& typed);
/// The same, with tabs as spaces and no surrounding blanks.
QString normalised(const QString& typed);

// The rest take text in plain characters.

inline bool isBlank(const QString& text)
{
    return QStringView(text).trimmed().isEmpty();
}

inline bool consistsOf(QStringView text, QStringView characters)
{
    return std::ranges::all_of(text, [=](QChar c) { return characters.contains(c); });
}

inline qsizetype countOf(QStringView characters, QStringView text)
{
    return std::ranges::count_if(text, [=](QChar c) { return characters.contains(c); });
}

inline bool hasAnyOf(QStringView text, QStringView characters)
{
    return countOf(characters, text) > 0;
}

/// How many more brackets, of any shape, are opened than closed.
inline qsizetype bracketsLeftOpen(QStringView text)
{
    return countOf(u"[({", text) - countOf(u"])}", text);
}

QString trimmed(QStringView text, QStringView padding);
/// Empty unless `text` is all digits, and fits an int.
std::optional<int> toNumber(QStringView text);
/// Whether some run of letters has two that are not marks.
bool hasWord(const QString& text);
/// What stands between blanks, bars, commas, brackets and quotes.
QStringList wordsIn(const QString& text);

} // namespace ttt
