#include "ui/theme/theme.h"

#include "ui/theme/desktop.h"
#include "ui/theme/scale.h"
#include "ui/theme/style.h"

#include <QApplication>
#include <QPointer>
#include <QStyleHints>
#include <QTimer>
#include <QToolTip>

namespace ttt {

namespace {

const Theme* themeInUse = &Theme::light();

/// Keeps the application's palette and text size in step with the choice and with the desktop.
class ThemeKeeper : public QObject {
public:
    ThemeKeeper() : QObject(qApp)
    {
        QApplication::setStyle(new Style);
        qApp->installEventFilter(this);
        m_refresh.setSingleShot(true);
        connect(&m_refresh, &QTimer::timeout, this, &ThemeKeeper::refresh);
        connect(&Desktop::instance(), &Desktop::changed, this, &ThemeKeeper::refresh);
    }

    void choose(ThemeChoice choice)
    {
        if (choice == m_choice)
            return;
        m_choice = choice;
        refresh();
    }

    void setZoom(qreal zoom)
    {
        m_zoom = zoom;
        scaleText();
    }
    qreal zoom() const { return m_zoom; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::ThemeChange && m_choice == ThemeChoice::System)
            m_refresh.start(0); // every window gets the event, and one refresh serves them all
        else if (event->type() == QEvent::ApplicationFontChange && watched == qApp)
            QTimer::singleShot(0, this, renewTextStyles); // once the widgets have it
        return false;
    }

private:
    static bool desktopIsDark()
    {
        if (const auto dark = Desktop::choices().dark)
            return *dark;
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        if (const auto scheme = QApplication::styleHints()->colorScheme();
            scheme != Qt::ColorScheme::Unknown)
            return scheme == Qt::ColorScheme::Dark;
#endif
        QApplication::setPalette(QPalette()); // uncovers the desktop's own
        const QPalette desktop = QApplication::palette();
        return desktop.window().color().lightness() < desktop.windowText().color().lightness();
    }

    void scaleText()
    {
        const qreal wanted = Desktop::choices().textScale * m_zoom;
        if (wanted != m_textScale)
            QApplication::setFont(scaledFont(QApplication::font(), wanted / m_textScale));
        m_textScale = wanted;
    }

    void refresh()
    {
        scaleText();
        const DesktopChoices& desktop = Desktop::choices();
        if (m_choice == ThemeChoice::HighContrast ||
            (m_choice == ThemeChoice::System && desktop.highContrast))
            themeInUse = &Theme::highContrast();
        else if (m_choice == ThemeChoice::Dark ||
                 (m_choice == ThemeChoice::System && desktopIsDark()))
            themeInUse = &Theme::dark();
        else
            themeInUse = &Theme::light();
        QApplication::setPalette(themeInUse->palette());
        QToolTip::setPalette(themeInUse->palette());
    }

    std::optional<ThemeChoice> m_choice;
    qreal m_zoom = 1;
    qreal m_textScale = 1; ///< What the application's font has been multiplied by.
    QTimer m_refresh;
};

ThemeKeeper& themeKeeper()
{
    static QPointer<ThemeKeeper> keeper;
    if (!keeper)
        keeper = new ThemeKeeper;
    return *keeper;
}

} // namespace

const Theme& Theme::light()
{
    static const Theme theme{.window = 0xe8ecf6,
                             .surface = 0xffffff,
                             .outline = 0xd0d7e8,
                             .shadow = QColor(38, 56, 110, 30),
                             .grid = 0x8490ab,
                             .text = 0x1c2333,
                             .mutedText = 0x565f72,
                             .x = 0x1760cf,
                             .o = 0xd45d00,
                             .oText = 0xa94600,
                             .good = 0x14703c,
                             .bad = 0xbb2246};
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{.window = 0x161a23,
                             .surface = 0x212734,
                             .outline = 0x353d4f,
                             .shadow = QColor(0, 0, 0, 60),
                             .grid = 0x6c7791,
                             .text = 0xe9ecf3,
                             .mutedText = 0xa5aec0,
                             .x = 0x6fb1ff,
                             .o = 0xffa94d,
                             .oText = 0xffa94d,
                             .good = 0x62d394,
                             .bad = 0xff8a9e};
    return theme;
}

const Theme& Theme::highContrast()
{
    static const Theme theme{.window = Qt::black,
                             .surface = Qt::black,
                             .outline = Qt::white,
                             .shadow = Qt::transparent,
                             .grid = Qt::white,
                             .text = Qt::white,
                             .mutedText = Qt::white,
                             .x = 0x66e0ff,
                             .o = 0xffd21f,
                             .oText = 0xffd21f,
                             .good = 0x6dff8f,
                             .bad = 0xff9ecb};
    return theme;
}

const Theme& Theme::current()
{
    return *themeInUse;
}

QColor Theme::of(Value value) const
{
    if (value == Value::Draw)
        return mutedText;
    return value == Value::Win ? good : bad;
}

QColor Theme::tint(const QColor& colour) const
{
    const auto mix = [](int base, int added) { return (base * 9 + added) / 10; };
    return {mix(surface.red(), colour.red()), mix(surface.green(), colour.green()),
            mix(surface.blue(), colour.blue())};
}

QPalette Theme::palette() const
{
    QPalette palette(text, surface, outline, grid, outline, text, text, surface, window);
    palette.setColor(QPalette::ButtonText, text);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, mutedText);
    palette.setColor(QPalette::ToolTipBase, surface);
    palette.setColor(QPalette::ToolTipText, text);
    palette.setColor(QPalette::Highlight, x);
    palette.setColor(QPalette::HighlightedText, surface);
    palette.setColor(QPalette::Link, x);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, withAlpha(mutedText, 0.55));
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // no etched text
    return palette;
}

void applyTheme(ThemeChoice choice)
{
    themeKeeper().choose(choice);
}

void setApplicationZoom(qreal zoom)
{
    themeKeeper().setZoom(zoom);
}

qreal applicationZoom()
{
    return themeKeeper().zoom();
}

QColor withAlpha(QColor colour, qreal alpha)
{
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace ttt
