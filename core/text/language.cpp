#include "text/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace ttt {

namespace {

QString bestTranslationFor(const QLocale& locale)
{
    for (const QString& name : locale.uiLanguages()) {
        switch (QLocale(name).language()) {
        case QLocale::English: return "en";
        case QLocale::Spanish: return "es";
        case QLocale::Chinese: return "zh_CN";
        default: break;
        }
    }
    return "en";
}

} // namespace

QLocale systemLocale()
{
    const QString all = qEnvironmentVariable("LC_ALL");
    return all == "C" || all == "POSIX" ? QLocale::c() : QLocale::system();
}

void useLanguageOf(const QLocale& locale)
{
    QCoreApplication* application = QCoreApplication::instance();
    const QString language = bestTranslationFor(locale);
    if (application->property("language") == language)
        return;
    application->setProperty("language", language);

    // Dates and numbers keep the user's own conventions, as long as the language is theirs.
    QLocale::setDefault(QLocale(language).language() == locale.language() ? locale
                                                                          : QLocale(language));
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString catalogue : {"qtbase_", "tictactoe_"}) {
        auto* translator = new QTranslator(application);
        if (translator->load(catalogue + language, ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace ttt
