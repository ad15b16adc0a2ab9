#include "ui/window/notice_bar.h"

#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace ttt {

NoticeBar::NoticeBar() : m_text(new PlainLabel)
{
    m_text->setObjectName("notice");
    m_text->setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(space::medium, space::small, space::medium, space::medium);
    row->addWidget(m_text, 1);
    QPushButton* dismiss = addButton(row, "dismiss", tr("OK"));
    connect(dismiss, &QPushButton::clicked, this, [this] {
        if (m_waiting.isEmpty())
            m_note.clear();
        else
            m_waiting.removeFirst();
        showFirst();
    });
    showFirst();
}

void NoticeBar::report(const StorageError& error)
{
    m_waiting << error;
    showFirst();
}

void NoticeBar::withdrawWriteErrors()
{
    m_waiting.removeIf(
        [](const StorageError& error) { return error.kind == StorageError::Kind::CannotWrite; });
    showFirst();
}

void NoticeBar::moveOn()
{
    m_note.clear();
    if (isVisible() && !m_waiting.isEmpty() &&
        m_waiting.first().kind != StorageError::Kind::CannotWrite)
        m_waiting.removeFirst();
    showFirst();
}

void NoticeBar::setNote(const QString& note)
{
    if (note == m_note)
        return;
    m_note = note;
    showFirst();
}

void NoticeBar::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    const QColor colour = m_waiting.isEmpty() ? theme.x : theme.bad;
    paintPanel(painter, rect(), colour);
}

void NoticeBar::showFirst()
{
    setHidden(m_waiting.isEmpty() && m_note.isEmpty());
    m_text->say(m_waiting.isEmpty() ? m_note : m_waiting.first().message());
    update();
}

} // namespace ttt
