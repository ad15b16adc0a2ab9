#include "ui/classroom/explorer/pages/compare_page.h"

#include "classroom/minimax/move_order.h"
#include "classroom/minimax/trace.h"
#include "ui/classroom/explorer/text/search_text.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/common/live_text.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace ttt::explorer {

namespace {

/// Underlines a cell with a bar, as long as the share of the work that its item holds.
class ShareBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (const double share = index.data(Qt::UserRole).toDouble(); share > 0) {
            const QRect room = option.rect.adjusted(4, option.rect.height() - 6, -4, -2);
            const QRect bar(room.topLeft(), QSize(std::max(2, qRound(room.width() * share)), 4));
            painter->fillRect(QStyle::visualRect(option.direction, room, bar), Theme::current().x);
        }
    }
};

QTableWidget* newResultTable(const char* name, int columns)
{
    auto* table = new QTableWidget(0, columns);
    table->setObjectName(name);
    table->setItemDelegate(new ShareBar(table));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 16);
    table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return table;
}

template <typename T, std::size_t count>
QStringList namesOf(const std::array<T, count>& values, QString (*name)(T))
{
    QStringList names;
    for (const T value : values)
        names << name(value);
    return names;
}

} // namespace

ComparePage::ComparePage(QWidget* parent)
    : Card(parent), m_ordersHeading(newLabel("ordersHeading", TextStyle::Strong)),
      m_orders(newResultTable("orders", textbook::allOrders.size())),
      m_depthsHeading(newLabel("depthsHeading", TextStyle::Strong)),
      m_depths(newResultTable("depths", textbook::allEvaluations.size()))
{
    m_orders->setRowCount(textbook::allAlgorithms.size());
    QBoxLayout* column = newCardColumn(this);
    column->addWidget(m_ordersHeading);
    column->addWidget(m_orders);
    column->addSpacing(10);
    column->addWidget(m_depthsHeading);
    column->addWidget(m_depths);
    column->addStretch();
    setFocusProxy(m_orders);
    setTexts();
}

void ComparePage::setProblem(const textbook::Problem& problem)
{
    m_problem = problem;
    m_worker.cancel();
    m_experiments.clear();
    if (isVisible())
        measure();
}

void ComparePage::showEvent(QShowEvent*)
{
    if (m_experiments.empty())
        measure();
}

void ComparePage::planExperiments()
{
    const textbook::State& root = m_problem.root;
    const int deepest = textbook::withinNodeLimit({root}).options.depth.value_or(
        root.position() ? static_cast<int>(root.legalMoves().size()) : 0);
    m_orders->clearContents();
    m_depths->clearContents();
    m_depths->setRowCount(deepest);
    m_depths->setVisible(deepest > 0);
    m_depthsHeading->setVisible(deepest > 0);
    for (int row = 0; row < m_orders->rowCount(); ++row) {
        for (int column = 0; column < m_orders->columnCount(); ++column) {
            textbook::Options options = textbook::withinNodeLimit(m_problem).options;
            options.algorithm = textbook::allAlgorithms.at(row);
            options.order = textbook::allOrders.at(column);
            if (textbook::isAvailable(options.order, root))
                m_experiments.push_back({m_orders, row, column, options});
        }
    }
    for (int row = 0; row < deepest; ++row) {
        for (int column = 0; column < m_depths->columnCount(); ++column) {
            textbook::Options options = m_problem.options;
            options.depth = row + 1;
            options.evaluation = textbook::allEvaluations.at(column);
            m_experiments.push_back({m_depths, row, column, options});
        }
    }
}

void ComparePage::measure()
{
    planExperiments();
    setTexts();
    m_worker.start(
        [this, root = m_problem.root, experiments = m_experiments](const Worker::Job& job) {
            for (std::size_t index = 0; index < experiments.size(); ++index) {
                const textbook::Answer answer = textbook::search(
                    {root, experiments[index].options}, {.time = std::nullopt, .stop = job.stop});
                job.post([this, index, answer] {
                    m_experiments.at(index).answer = answer;
                    showResult(m_experiments.at(index));
                });
            }
            return true;
        },
        [](bool) {});
}

void ComparePage::setTexts()
{
    m_ordersHeading->setText(tr("Positions visited, by algorithm and move order"));
    m_depthsHeading->setText(
        tr("Positions visited, score and move, by depth limit and evaluation"));
    m_orders->setAccessibleName(m_ordersHeading->text());
    m_depths->setAccessibleName(m_depthsHeading->text());
    m_orders->setHorizontalHeaderLabels(namesOf(textbook::allOrders, SearchText::order));
    m_orders->setVerticalHeaderLabels(namesOf(textbook::allAlgorithms, SearchText::algorithm));
    m_depths->setHorizontalHeaderLabels(namesOf(textbook::allEvaluations, SearchText::evaluation));
    QStringList depths;
    for (int row = 0; row < m_depths->rowCount(); ++row)
        depths << SearchText::depth(row + 1);
    m_depths->setVerticalHeaderLabels(depths);
    for (const Experiment& experiment : m_experiments)
        showResult(experiment);
    m_orders->updateGeometry();
    m_depths->updateGeometry();
}

void ComparePage::showResult(const Experiment& experiment)
{
    auto* item = new QTableWidgetItem(experiment.answer ? "" : "…");
    if (const auto& answer = experiment.answer; answer && answer->score) {
        QStringList parts{QLocale().toString(static_cast<qint64>(answer->nodes))};
        if (experiment.table == m_depths) {
            parts << SearchText::number(*answer->score, m_problem.root)
                  << m_problem.root.nameOf(*answer->move);
        } else {
            const std::uint64_t ofMinimax = m_experiments.front().answer->nodes;
            item->setData(Qt::UserRole, static_cast<double>(answer->nodes) / ofMinimax);
        }
        item->setText(parts.join("  ·  "));
    }
    experiment.table->setItem(experiment.row, experiment.column, item);
}

} // namespace ttt::explorer
