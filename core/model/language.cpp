#include "model/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QTranslator>

namespace ttt {

namespace {

const QString folder = ":/translations";

QStringList translatedLocales()
{
    QStringList locales;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"tictactoe_*.qm"}))
        locales << file.baseName().section('_', 1);
    return locales;
}

/// For each of its languages in turn: that region's translation, or else any region's.
QString bestTranslationFor(const QLocale& locale)
{
    const QStringList translated = translatedLocales();
    for (const QString& name : locale.uiLanguages()) {
        const QLocale wanted(name);
        if (translated.contains(wanted.name()))
            return wanted.name();
        for (const QString& candidate : translated) {
            if (QLocale(candidate).language() == wanted.language())
                return candidate;
        }
    }
    return "en";
}

} // namespace

std::vector<Language> availableLanguages()
{
    //: The name of the language of this file, in that language.
    const char* const ownName = QT_TRANSLATE_NOOP("Language", "English");
    std::vector<Language> languages;
    for (const QString& locale : translatedLocales()) {
        QTranslator catalogue;
        QString name = locale == "en" ? ownName : QString();
        if (name.isEmpty() && catalogue.load("tictactoe_" + locale, folder))
            name = catalogue.translate("Language", ownName);
        languages.push_back(
            {locale.toLower(), name.isEmpty() ? QLocale(locale).nativeLanguageName() : name});
    }
    return languages;
}

QLocale systemLocale()
{
    const QString all = qEnvironmentVariable("LC_ALL");
    return all == "C" || all == "POSIX" ? QLocale::c() : QLocale::system();
}

void useLanguageOf(const QLocale& locale)
{
    QCoreApplication* application = QCoreApplication::instance();
    const QString language = bestTranslationFor(locale);
    // Dates and numbers keep the user's own conventions, as long as the language is theirs.
    QLocale::setDefault(QLocale(language).language() == locale.language() ? locale
                                                                          : QLocale(language));
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // The last one installed is asked first. English has a catalogue for its plural forms.
    for (const QString& catalogue :
         QStringList{"tictactoe_en", "qtbase_" + language, "tictactoe_" + language}) {
        auto* translator = new QTranslator(application);
        if (translator->load(catalogue, folder))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace ttt
