#include "ui/classroom/explorer/options_bar.h"

#include "classroom/minimax/move_order.h"
#include "ui/classroom/explorer/controls.h"
#include "ui/classroom/explorer/search_text.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QStandardItemModel>

namespace ttt::explorer {

namespace {

constexpr int deepestOffered = 8;

template <typename T, std::size_t count>
void nameChoice(QComboBox* choice, const std::array<T, count>& values, QString (*name)(T))
{
    for (const T value : values)
        choice->setItemText(static_cast<int>(value), name(value));
}

} // namespace

OptionsBar::OptionsBar(QWidget* parent)
    : QWidget(parent), m_algorithm(newChoice("algorithm", textbook::allAlgorithms.size())),
      m_order(newChoice("order", textbook::allOrders.size())),
      m_depth(newChoice("depth", 1 + deepestOffered)),
      m_evaluation(newChoice("evaluation", textbook::allEvaluations.size()))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QComboBox* choice : {m_algorithm, m_order, m_depth, m_evaluation}) {
        row->addWidget(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &OptionsBar::changed);
    }
    setProblem({});
    keepTranslated(this, [this] { setTexts(); });
}

textbook::Options OptionsBar::options() const
{
    const int depth = m_depth->currentIndex();
    return {textbook::allAlgorithms.at(m_algorithm->currentIndex()),
            textbook::allOrders.at(m_order->currentIndex()),
            depth > 0 ? std::optional(depth) : std::nullopt,
            textbook::allEvaluations.at(m_evaluation->currentIndex())};
}

void OptionsBar::setProblem(const textbook::Problem& problem)
{
    const QSignalBlocker blocker(this);
    const auto& [root, options] = problem;
    const auto* orders = qobject_cast<QStandardItemModel*>(m_order->model());
    for (const textbook::Order order : textbook::allOrders)
        orders->item(static_cast<int>(order))->setEnabled(textbook::isAvailable(order, root));
    const bool isBoard = root.position() != nullptr;
    m_algorithm->setCurrentIndex(static_cast<int>(options.algorithm));
    m_order->setCurrentIndex(
        textbook::isAvailable(options.order, root) ? static_cast<int>(options.order) : 0);
    m_depth->setCurrentIndex(isBoard ? options.depth.value_or(0) : 0);
    m_evaluation->setCurrentIndex(isBoard ? static_cast<int>(options.evaluation) : 0);
    m_depth->setEnabled(isBoard);
    m_evaluation->setEnabled(isBoard);
}

void OptionsBar::setTexts()
{
    nameChoice(m_algorithm, textbook::allAlgorithms, SearchText::algorithm);
    nameChoice(m_order, textbook::allOrders, SearchText::order);
    nameChoice(m_evaluation, textbook::allEvaluations, SearchText::evaluation);
    m_depth->setItemText(0, SearchText::depth({}));
    for (int depth = 1; depth <= deepestOffered; ++depth)
        m_depth->setItemText(depth, SearchText::depth(depth));
    for (const auto& [choice, name] :
         {std::pair(m_algorithm, tr("Algorithm")), std::pair(m_order, tr("Move order")),
          std::pair(m_depth, tr("Depth limit")), std::pair(m_evaluation, tr("Evaluation"))}) {
        choice->setAccessibleName(name);
        choice->setToolTip(name);
    }
}

} // namespace ttt::explorer
