#include "ui/explorer/compare_page.h"

#include "ui/common/live_text.h"
#include "ui/explorer/search_words.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>
#include <QStyle>

namespace ttt::explorer {

class EffortBar : public QWidget {
public:
    void setShare(double share)
    {
        m_share = share;
        update();
    }

    QSize sizeHint() const override { return {100, 26}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        paintCard(painter, rect(), theme.window, theme.outline, 5);
        if (m_share > 0) {
            const QRect bar(0, 0, std::max(3, qRound(width() * m_share)), height());
            paintCard(painter, QStyle::visualRect(layoutDirection(), rect(), bar), theme.x, theme.x,
                      std::min(5.0, bar.width() / 2.0));
        }
    }

private:
    double m_share = 0;
};

ComparePage::ComparePage(QWidget* parent) : Card(parent), m_heading(new PlainLabel)
{
    m_heading->setEmphasis(1.5, QFont::DemiBold);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(36, 16, 36, 16);
    column->addStretch(1);
    column->addWidget(m_heading);
    for (const Algorithm algorithm : allAlgorithms) {
        column->addStretch(1);
        column->addLayout(newRow(algorithm));
    }
    column->addStretch(2);
    keepTranslated(this, [this] { showEfforts(); });
}

QLayout* ComparePage::newRow(Algorithm algorithm)
{
    const Row row{new PlainLabel, new PlainLabel, new PlainLabel, new PlainLabel, new EffortBar};
    row.nodes->setObjectName(QString::fromLatin1(keyOf(algorithm).data()) + "Nodes");
    for (PlainLabel* label : {row.name, row.nodes})
        label->setEmphasis(1.2, QFont::DemiBold);
    for (PlainLabel* label : {row.idea, row.time})
        label->setMuted();
    for (PlainLabel* label : {row.nodes, row.time}) {
        label->setWordWrap(false);
        label->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    }
    m_rows.push_back(row);

    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->addWidget(row.name, 0, 0);
    grid->addWidget(row.nodes, 0, 1);
    grid->addWidget(row.bar, 1, 0, 1, 2);
    grid->addWidget(row.idea, 2, 0);
    grid->addWidget(row.time, 2, 1);
    return grid;
}

void ComparePage::setPosition(const Position& position)
{
    m_position = position;
    m_worker.cancel();
    m_efforts.clear();
    showEfforts();
    if (isVisible())
        measure();
}

void ComparePage::showEvent(QShowEvent*)
{
    if (m_efforts.empty())
        measure();
    else
        announce(this, summary());
}

void ComparePage::measure()
{
    m_worker.start([position = m_position](
                       const Worker::Job& job) { return textbook::compare(position, job.stop); },
                   [this](std::vector<textbook::Effort> efforts) {
                       m_efforts = std::move(efforts);
                       showEfforts();
                       if (isVisible() && isActiveWindow())
                           announce(this, summary());
                   });
}

void ComparePage::showEfforts()
{
    m_heading->setText(tr("The same answer, for less work"));
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        row.name->setText(SearchWords::algorithm(allAlgorithms.at(index)));
        row.idea->setText(SearchWords::idea(allAlgorithms.at(index)));
        if (m_efforts.empty()) {
            row.nodes->setText("…");
            row.time->clear();
            row.bar->setShare(0);
            continue;
        }
        const textbook::Effort& effort = m_efforts[index];
        const double milliseconds = effort.time.count();
        row.nodes->setText(SearchWords::visited(effort.nodes));
        row.time->setText(tr("%L1 ms").arg(milliseconds, 0, 'f', milliseconds < 1 ? 3 : 1));
        row.bar->setShare(static_cast<double>(effort.nodes) / m_efforts.front().nodes);
    }
}

QString ComparePage::summary() const
{
    QStringList lines;
    for (const Row& row : m_rows)
        lines << row.name->text() << row.nodes->text() << row.time->text();
    return lines.join('\n');
}

} // namespace ttt::explorer
