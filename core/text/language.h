#pragma once

#include <QLocale>

namespace ttt {

/// QLocale::system(), except that LC_ALL=C overrules LANGUAGE, as it does for other programs.
QLocale systemLocale();

/// Switches the whole program, Qt's own buttons included, to the first of `locale`'s languages that
/// it has, or else to English. Open windows get a LanguageChange event.
void useLanguageOf(const QLocale& locale);

} // namespace ttt
