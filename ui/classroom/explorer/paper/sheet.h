#pragma once

#include "ui/classroom/explorer/tree/tree_painter.h"

#include <QCoreApplication>
#include <QPageLayout>

namespace ttt::explorer {

/// A whole search on one page, in black and white: a worksheet with empty boxes, or its key.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    /// Whether the boxes of its worksheet would be large enough to write in.
    static bool fits(const textbook::SharedTrace& trace);

    /// `content` is Worksheet or Key. `number` is its place in the set, from 1.
    Sheet(textbook::SharedTrace trace, Content content, int number);

    /// In points.
    QSizeF pageSize() const { return m_page.fullRect(QPageLayout::Point).size(); }
    /// Fills the painter's device.
    void paint(QPainter& painter) const;
    /// A page for each.
    static QByteArray toPdf(const std::vector<Sheet>& sheets);

private:
    /// Where the tree may go, in points.
    QRectF room() const;
    /// Points for each unit of the picture.
    qreal scale() const;
    void paintHeading(QPainter& painter) const;
    QString title() const;
    QString instructions() const;

    textbook::SharedTrace m_trace;
    Content m_content;
    int m_number;
    TreePicture m_picture;
    QPageLayout m_page; ///< Upright or on its side, whichever makes the tree larger.
};

} // namespace ttt::explorer
