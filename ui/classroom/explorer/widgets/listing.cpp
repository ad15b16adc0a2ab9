#include "ui/classroom/explorer/widgets/listing.h"

#include "ui/common/live_text.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QScrollBar>
#include <QTextBlock>

namespace ttt::explorer {

Listing::Listing(QWidget* parent) : QPlainTextEdit(parent)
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

QSize Listing::minimumSizeHint() const
{
    return {200, 9 * fontMetrics().lineSpacing()};
}

void Listing::showNode(const textbook::TraceCursor& cursor, const textbook::NodeView& node)
{
    setAlgorithm(cursor.trace().problem.options.algorithm);
    m_marked.clear();
    QStringList lines;
    for (int line = 0; node.index == cursor.step().node && line < std::ssize(m_code); ++line) {
        if (textbook::hasJustRun(m_code[line], node)) {
            m_marked.push_back(line);
            lines << m_code[line].text.trimmed();
        }
    }
    setAccessibleDescription(lines.join('\n'));
    showMarks();
}

void Listing::setAlgorithm(textbook::Algorithm algorithm)
{
    if (algorithm == m_algorithm)
        return;
    m_algorithm = algorithm;
    m_code = textbook::pythonListing(algorithm);
    QStringList lines;
    for (const textbook::CodeLine& line : m_code)
        lines << line.text;
    setPlainText(lines.join('\n'));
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
    if (m_marked.empty())
        return;
    // From the top of the function, as far as that keeps the marks in sight.
    int top = m_marked.back();
    const int room = viewport()->height() / fontMetrics().lineSpacing() - 1;
    while (!m_code[top].text.startsWith("def") && m_marked.back() - top + 1 < room)
        --top;
    verticalScrollBar()->setValue(top);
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
    showMarks();
}

} // namespace ttt::explorer
