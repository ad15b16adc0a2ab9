#include "ui/common/live_text.h"

#include <QAccessibleWidget>
#include <QTimer>

namespace ttt {

void announce(QWidget* source, const QString& text)
{
    QWidget* window = source->window();
    if (!QAccessible::isActive() || !window->isVisible() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(window, text);
#elif defined(Q_OS_WIN)
    // Older Qt has no announcements, but turns a new text value into a notification.
    QAccessibleValueChangeEvent event(window, text);
#else
    // Older Qt has no announcements, and Orca hears neither its alerts nor its new descriptions.
    // It does speak a notification that appears. It asks for the text later, so each has its own.
    static constexpr auto notificationName = "notification";
    [[maybe_unused]] static const bool isInstalled = [] {
        QAccessible::installFactory([](const QString&, QObject* object) -> QAccessibleInterface* {
            return object->objectName() == notificationName
                       ? new QAccessibleWidget(static_cast<QWidget*>(object),
                                               QAccessible::Notification)
                       : nullptr;
        });
        return true;
    }();
    auto* notification = new QWidget(window);
    notification->setObjectName(notificationName);
    notification->setAccessibleName(text);
    notification->hide();
    QTimer::singleShot(std::chrono::seconds(20), notification, &QObject::deleteLater);
    QAccessibleEvent event(notification, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

void updateAccessibleName(QWidget* widget, const QString& name)
{
    if (name != widget->accessibleName())
        widget->setAccessibleName(name);
}

PlainLabel::PlainLabel(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void PlainLabel::say(const QString& text)
{
    setText(text);
    announce(this, text);
}

int PlainLabel::heightForWidth(int width) const
{
    const int needed = QLabel::heightForWidth(width);
    return m_reservedLines == 0 ? needed
                                : std::max(needed, m_reservedLines * fontMetrics().lineSpacing());
}

QString withoutMnemonic(QString text)
{
    if (const qsizetype bracket = text.indexOf("(&"); bracket >= 0)
        text.remove(bracket, 4);
    return text.remove('&').remove(u'…');
}

} // namespace ttt
