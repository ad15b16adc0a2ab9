#include "ui/common/title_row.h"

#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/theme/pictures.h"

#include <QBoxLayout>
#include <QPushButton>

namespace ttt {

TitleRow::TitleRow(const QString& title) : m_title(new PlainLabel)
{
    m_title->setObjectName("panelTitle");
    m_title->setText(title);
    setTextStyle(m_title, TextStyle::Title);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_title, 1);
    m_back = addButton(row, "backToGame", tr("&Back to the game"));
    m_back->setIcon(iconOf("previous"));
    connect(m_back, &QPushButton::clicked, this, &TitleRow::backRequested);
}

void TitleRow::setTitle(const QString& title, bool leadsBack)
{
    m_title->setText(title);
    m_back->setVisible(leadsBack);
}

} // namespace ttt
