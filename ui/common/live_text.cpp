#include "ui/common/live_text.h"

#include <QCoreApplication>
#include <QEvent>

namespace ttt {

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
