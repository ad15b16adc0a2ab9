#include "ui/common/live_text.h"

#include <QAccessible>
#include <QApplication>
#include <QEvent>
#include <QPointer>

namespace ttt {

namespace {

class Retranslator : public QObject {
public:
    Retranslator(QWidget* owner, std::function<void()> setTexts)
        : QObject(owner), m_setTexts(std::move(setTexts))
    {
        owner->installEventFilter(this);
        m_setTexts();
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange)
            m_setTexts();
        return false;
    }

private:
    std::function<void()> m_setTexts;
};

} // namespace

void keepTranslated(QWidget* owner, std::function<void()> setTexts)
{
    new Retranslator(owner, std::move(setTexts));
}

void announce(QWidget* source, const QString& text)
{
    QWidget* focused = source->window()->focusWidget();
    if (!focused || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(focused, text);
    QAccessible::updateAccessibility(&event);
#else
    // Older Qt has no announcements, and its Linux bridge drops alerts. What it does forward is a
    // new description, which screen readers speak when it is the focused control's.
    static QPointer<QWidget> lastSpeaker;
    if (lastSpeaker)
        lastSpeaker->setAccessibleDescription({});
    lastSpeaker = focused;
    focused->setAccessibleDescription(text);
#endif
}

void updateAccessibleName(QWidget* widget, const QString& name)
{
    if (name != widget->accessibleName())
        widget->setAccessibleName(name);
}

void nameIconButton(QWidget* button, const QString& name)
{
    updateAccessibleName(button, name);
    button->setToolTip(name);
}

PlainLabel::PlainLabel(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

void PlainLabel::setEmphasis(qreal scale, QFont::Weight weight)
{
    setFont(scaledFont(QApplication::font(), scale, weight));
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

QFont scaledFont(QFont font, qreal scale, QFont::Weight weight)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    font.setWeight(weight);
    return font;
}

QString withoutMnemonic(QString text)
{
    if (const qsizetype bracket = text.indexOf("(&"); bracket >= 0)
        text.remove(bracket, 4);
    return text.remove('&').remove(u'…');
}

} // namespace ttt
