#pragma once

// A language is a file: resources/translations/tictactoe_LOCALE.ts. Nothing else lists them.

#include <QLocale>

namespace ttt {

struct Language {
    QString locale; ///< In lower case, as the settings store it: zh_cn.
    QString name;   ///< In the language itself, for those who read no other.
};

std::vector<Language> availableLanguages();

/// QLocale::system(), except that LC_ALL=C overrules LANGUAGE, as it does for other programs.
QLocale systemLocale();

/// Sets the whole program, Qt's own buttons included, to the first of `locale`'s languages that it
/// has. What is not translated stays in English. Call it before any window is made.
void useLanguageOf(const QLocale& locale);

} // namespace ttt
