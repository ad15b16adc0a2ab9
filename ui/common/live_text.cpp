#include "ui/common/live_text.h"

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

} // namespace

void keepTranslated(QWidget* owner, std::function<void()> setTexts)
{
    new Retranslator(owner, std::move(setTexts));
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
