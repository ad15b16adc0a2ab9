#include "ui/classroom/checker/evidence_view.h"

#include "classroom/checker/move_tally.h"
#include "ui/theme/scale.h"

#include <QFontDatabase>

namespace ttt::checker {

EvidenceView::EvidenceView(QWidget* parent) : QTextEdit(parent)
{
    setReadOnly(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(space::small);
}

void EvidenceView::setParagraphs(const QString& heading,
                                 const std::vector<check::Paragraph>& paragraphs)
{
    QString all = heading + Theme::current().window.name();
    for (const check::Paragraph& paragraph : paragraphs)
        all += paragraph.text;
    if (std::exchange(m_shown, all) == all)
        return;

    clear();
    QTextCursor cursor(document());
    QTextCharFormat strong;
    strong.setFontWeight(QFont::DemiBold);
    cursor.setBlockFormat({});
    cursor.insertText(heading, strong);
    for (const check::Paragraph& paragraph : paragraphs) {
        QTextBlockFormat block;
        QTextCharFormat letters;
        block.setTopMargin(paragraph.isCode ? space::tight : space::medium);
        if (paragraph.isCode) {
            block.setBackground(Theme::current().window);
            letters.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families() +
                                    QStringList("monospace"));
        }
        cursor.insertBlock(block, letters);
        cursor.insertText(QString(paragraph.text).replace('\n', QChar::LineSeparator));
    }
    moveCursor(QTextCursor::Start);
}

BoardPicture pictureOf(const check::Row& row)
{
    const check::Fault fault = row.faults.empty() ? check::Fault() : row.faults.front();
    BoardPicture picture{.marks = fault.board};
    if (fault.move) {
        picture.marks[Rules().indexOf(*fault.move)] = fault.choice->sideToMove();
        picture.annotations.blamed = fault.move;
    }
    for (const Cell cell : Rules().cells()) {
        const QString name = row.cellNames.value(Rules().indexOf(cell));
        if (picture.at(cell))
            continue;
        Annotations::Label& label = picture.annotations.labels[cell] = {name, name};
        if (fault.move) {
            label.value = -check::valueOf(fault.choice->result(cell));
            label.best = check::keepsValue(*fault.choice, cell);
        }
    }
    return picture;
}

} // namespace ttt::checker
