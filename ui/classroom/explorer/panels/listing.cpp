#include "ui/classroom/explorer/panels/listing.h"

#include "ui/common/live_text.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QTextBlock>

namespace ttt::explorer {

Listing::Listing()
{
    QFont code = font();
    code.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    code.setStyleHint(QFont::Monospace);
    setFont(code);
    setTextStyle(this, TextStyle::Caption);
    setObjectName("listing");
    setReadOnly(true);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("Python code"));
}

void Listing::showCode(const textbook::Code& code, const std::vector<int>& marked)
{
    QStringList lines;
    for (const textbook::CodeLine& line : code)
        lines << line.text;
    if (toPlainText() != lines.join('\n'))
        setPlainText(lines.join('\n'));
    m_marked = marked;
    showMarks();
    QStringList spoken;
    for (const int line : marked) {
        spoken << lines[line].trimmed();
        setTextCursor(QTextCursor(document()->findBlockByNumber(line)));
    }
    centerCursor();
    setAccessibleDescription(spoken.join('\n'));
}

void Listing::showMarks()
{
    QTextCharFormat lit;
    lit.setBackground(Theme::current().x);
    lit.setForeground(Theme::current().surface);
    lit.setProperty(QTextFormat::FullWidthSelection, true);
    QList<QTextEdit::ExtraSelection> marks;
    for (const int line : m_marked)
        marks.append({QTextCursor(document()->findBlockByNumber(line)), lit});
    setExtraSelections(marks);
}

void Listing::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        showMarks();
}

void Listing::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    centerCursor();
}

} // namespace ttt::explorer
