#pragma once

#include "ui/classroom/explorer/tree/stepper.h"
#include "ui/classroom/explorer/tree/tree_painter.h"

#include <QCoreApplication>
#include <QPageLayout>

namespace ttt::explorer {

/// A search on one page, in black and white: a worksheet with empty boxes, or its key. A tree whose
/// boxes would be too small to write in is cut at a depth, which the page states. Making one may
/// search again, so it belongs on a worker's thread.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    /// `content` is Worksheet or Key. `number` is its place in a set, from 1.
    static Sheet of(const SharedTrace& trace, Content content, std::optional<int> number = {});

    /// A page for each.
    static QByteArray toPdf(const std::vector<Sheet>& sheets);
    QByteArray toSvg() const;
    QByteArray toPng() const;

private:
    Sheet(SharedTrace trace, Content content, std::optional<int> number,
          std::optional<int> cutDepth, TreePicture::Layout layout);

    QSizeF pagePoints() const { return m_page.fullRect(QPageLayout::Point).size(); }
    /// Where the tree may go, in points.
    QRectF room() const;
    /// Points for each unit of the picture.
    qreal scale() const;
    void paint(QPainter& painter) const;
    void paintHeading(QPainter& painter) const;
    QString title() const;
    QStringList captions() const;

    SharedTrace m_trace;
    Content m_content;
    std::optional<int> m_number;
    std::optional<int> m_cutDepth;
    TreePicture m_picture;
    QPageLayout m_page; ///< Upright or on its side, whichever makes the tree larger.
};

} // namespace ttt::explorer
