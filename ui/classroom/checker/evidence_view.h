#pragma once

#include "classroom/checker/card_text.h"
#include "ui/board/board_picture.h"

#include <QTextEdit>

namespace ttt::checker {

/// One row's sentence and evidence. All of it is plain text, since much is the learner's own.
class EvidenceView : public QTextEdit {
    Q_OBJECT

public:
    explicit EvidenceView(QWidget* parent = nullptr);

    /// It keeps its place if nothing has changed.
    void setParagraphs(const QString& heading, const std::vector<check::Paragraph>& paragraphs);

private:
    QString m_shown;
};

/// The row's example. The free cells have the learner's own names, and where the computer was to
/// move, their true values.
BoardPicture pictureOf(const check::Row& row);

} // namespace ttt::checker
