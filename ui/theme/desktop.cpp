#include "ui/theme/desktop.h"

#include <QGuiApplication>
#include <QPointer>

#include <algorithm>

#ifdef Q_OS_WIN
#include <QAbstractNativeEventFilter>
#include <QSettings>
#include <qt_windows.h>
#elif defined(QT_DBUS_LIB)
#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#endif

namespace ttt {

Desktop& Desktop::instance()
{
    static QPointer<Desktop> desktop;
    if (!desktop)
        desktop = new Desktop;
    return *desktop;
}

void Desktop::adopt(const DesktopChoices& choices)
{
    if (choices == m_choices)
        return;
    m_choices = choices;
    emit changed();
}

#ifdef Q_OS_WIN

namespace {

class SettingListener : public QObject, public QAbstractNativeEventFilter {
public:
    using QObject::QObject;

    bool nativeEventFilter(const QByteArray&, void* message, qintptr*) override
    {
        if (static_cast<MSG*>(message)->message == WM_SETTINGCHANGE)
            QMetaObject::invokeMethod(&Desktop::instance(), &Desktop::read, Qt::QueuedConnection);
        return false;
    }
};

} // namespace

Desktop::Desktop() : QObject(qApp)
{
    qApp->installNativeEventFilter(new SettingListener(this));
    read();
}

void Desktop::read()
{
    const QSettings looks(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    HIGHCONTRASTW contrast{sizeof(HIGHCONTRASTW), 0, nullptr};
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, contrast.cbSize, &contrast, 0);
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    adopt({.dark = !looks.value("AppsUseLightTheme", true).toBool(),
           .highContrast = (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0,
           .reducedMotion = !animates});
}

#elif defined(QT_DBUS_LIB)

namespace {

constexpr auto portalService = "org.freedesktop.portal.Desktop";
constexpr auto portalPath = "/org/freedesktop/portal/desktop";
constexpr auto portalSettings = "org.freedesktop.portal.Settings";

// Older portals have only GNOME's keys for all but the colour scheme.
constexpr auto standardKeys = "org.freedesktop.appearance";
constexpr auto gnomeKeys = "org.gnome.desktop.interface";
constexpr auto gnomeAccessKeys = "org.gnome.desktop.a11y.interface";

DesktopChoices choicesIn(const QMap<QString, QVariantMap>& settings)
{
    const QVariantMap standard = settings[standardKeys];
    const QVariantMap gnome = settings[gnomeKeys];
    const QString gtkTheme = qEnvironmentVariable("GTK_THEME", gnome["gtk-theme"].toString());

    DesktopChoices choices;
    if (const int scheme = standard["color-scheme"].toInt(); scheme == 1 || scheme == 2)
        choices.dark = scheme == 1;
    choices.highContrast = standard["contrast"].toInt() == 1 ||
                           settings[gnomeAccessKeys]["high-contrast"].toBool() ||
                           gtkTheme.startsWith("HighContrast");
    choices.reducedMotion =
        standard["reduced-motion"].toInt() == 1 || !gnome.value("enable-animations", true).toBool();
    // On X11 it is part of the screen's resolution, which Qt follows.
    if (QGuiApplication::platformName().startsWith("wayland"))
        choices.textScale = std::clamp(gnome.value("text-scaling-factor", 1).toReal(), 0.5, 3.0);
    return choices;
}

} // namespace

Desktop::Desktop() : QObject(qApp), m_choices(choicesIn({}))
{
    QDBusConnection::sessionBus().connect({}, portalPath, portalSettings, "SettingChanged", this,
                                          SLOT(read()));
    read();
}

void Desktop::read()
{
    auto question =
        QDBusMessage::createMethodCall(portalService, portalPath, portalSettings, "ReadAll");
    question << QStringList{standardKeys, gnomeKeys, gnomeAccessKeys};
    auto* call =
        new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(question), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        if (!call->isError())
            adopt(choicesIn(
                qdbus_cast<QMap<QString, QVariantMap>>(call->reply().arguments().value(0))));
        call->deleteLater();
    });
}

#else

Desktop::Desktop() : QObject(qApp) {}

void Desktop::read() {}

#endif

} // namespace ttt
