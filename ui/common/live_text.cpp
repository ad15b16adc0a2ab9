#include "ui/common/live_text.h"

#include "text/game_text.h"

#include <QCoreApplication>
#include <QEvent>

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

constexpr auto stonesProperty = "showsStones";

/// As set for the nearest area round `widget` in its window. Invalid if there is none.
QVariant stonesAround(const QWidget* widget)
{
    const QVariant own = widget->property(stonesProperty);
    return own.isValid() || widget->isWindow() ? own : stonesAround(widget->parentWidget());
}

} // namespace

void keepTranslated(QWidget* owner, std::function<void()> setTexts)
{
    new Retranslator(owner, std::move(setTexts));
}

void setShowsStones(QWidget* area, bool stones)
{
    if (area->property(stonesProperty) == QVariant(stones))
        return;
    area->setProperty(stonesProperty, stones);
    QEvent change(QEvent::LanguageChange);
    QCoreApplication::sendEvent(area, &change);
}

bool showsStones(const QWidget* widget)
{
    return stonesAround(widget).toBool();
}

QString worded(const QWidget* widget, const QString& sentence)
{
    const QVariant stones = stonesAround(widget);
    if (!stones.isValid())
        return sentence;
    return GameText::evenlySpaced(stones.toBool() ? GameText::forStones(sentence) : sentence);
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
