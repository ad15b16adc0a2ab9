#pragma once

#include "ui/classroom/explorer/tree/stepper.h"
#include "ui/classroom/explorer/tree/tree_painter.h"

#include <QCoreApplication>
#include <QPageSize>

namespace ttt::explorer {

/// A search on one page, in black and white: a worksheet with empty boxes, or its key. A tree that
/// would be too small to read is cut at a depth, which the page states. Making one may search
/// again, so it belongs on a worker's thread.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    enum class Format { Pdf, Svg, Png };

    /// `content` is Worksheet or Key.
    static Sheet of(const SharedTrace& trace, Content content);

    QByteArray toFile(Format format) const;

private:
    Sheet(SharedTrace trace, Content content, std::optional<int> cutDepth,
          TreePicture::Layout layout);

    QSizeF pagePoints() const;
    /// Points for each unit of the picture.
    qreal scale() const;
    /// The whole page, in the picture's units.
    QRectF page() const;
    void paint(QPaintDevice& device) const;
    QString title() const;
    QStringList captions() const;

    SharedTrace m_trace;
    Content m_content;
    std::optional<int> m_cutDepth;
    TreePicture m_picture;
    QPageSize m_paper;
};

} // namespace ttt::explorer
