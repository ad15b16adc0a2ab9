#include "ui/classroom/explorer/problem_bar.h"

#include "classroom/minimax/move_order.h"
#include "classroom/minimax/trace.h"
#include "classroom/minimax/typed_root.h"
#include "ui/classroom/explorer/text/search_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QStandardItemModel>

namespace ttt::explorer {

namespace {

using textbook::Algorithm;

constexpr int ownSource = -1;
constexpr int gameSource = 0;
constexpr int smallTreeSource = 1;
constexpr int deepestOffered = 8;

struct Example {
    QString name;
    textbook::WrittenProblem problem;
};

std::vector<Example> examples()
{
    return {{ProblemBar::tr("A small tree"), {"[[4,7],[2,9]]"}},
            {ProblemBar::tr("A deep cut-off"),
             {"[[[[6,8],[5,9]],[[11,12],[7,10]]],[[[4,2],[3,1]],[[13,14],[15,16]]]]"}},
            {ProblemBar::tr("A branch to prune"), {"x.x/x../o.o"}},
            {ProblemBar::tr("Mirror images"), {"x../.o./..x", {Algorithm::Symmetry}}},
            {ProblemBar::tr("The whole game"), {".../.../...", {Algorithm::Minimax}}}};
}

} // namespace

ProblemBar::ProblemBar() : m_field(new QLineEdit), m_oStarts(new QCheckBox)
{
    auto* column = new QVBoxLayout(this);
    auto* what = new QHBoxLayout;
    auto* how = new QHBoxLayout;
    column->setContentsMargins({});
    column->addLayout(what);
    column->addLayout(how);

    QStringList sources{tr("Your game")};
    for (const Example& example : examples())
        sources << example.name;
    m_source = addChoice(what, "source", tr("Position"), sources);
    m_source->setPlaceholderText(tr("Your own"));
    m_field->setObjectName("typed");
    m_field->setAccessibleName(tr("A position, moves or a tree of numbers"));
    m_oStarts->setObjectName("oStarts");
    what->addWidget(m_field, 1);
    what->addWidget(m_oStarts);

    QStringList depths{SearchText::depth({})};
    for (int depth = 1; depth <= deepestOffered; ++depth)
        depths << SearchText::depth(depth);
    m_algorithm = addChoice(how, "algorithm", tr("Algorithm"), SearchText::algorithms());
    m_order = addChoice(how, "order", tr("Move order"), SearchText::orders());
    m_depth = addChoice(how, "depth", tr("Depth limit"), depths);
    m_evaluation = addChoice(how, "evaluation", tr("Evaluation"), SearchText::evaluations());
    m_note = addLabel(how, "note");
    m_note->setMinimumWidth(1);
    how->setStretchFactor(m_note, 1);

    for (const QComboBox* option : {m_algorithm, m_order, m_depth, m_evaluation})
        connect(option, &QComboBox::activated, this, &ProblemBar::changed);
    connect(this, &ProblemBar::changed, this, &ProblemBar::showNote);
    connect(m_source, &QComboBox::activated, this, &ProblemBar::showSource);
    connect(m_field, &QLineEdit::returnPressed, this, &ProblemBar::readField);
    connect(m_oStarts, &QCheckBox::clicked, this, &ProblemBar::readField);
    show(gameSource, {});
}

QComboBox* ProblemBar::addChoice(QBoxLayout* row, const char* name, const QString& title,
                                 const QStringList& items)
{
    auto* choice = new QComboBox(this);
    choice->setObjectName(name);
    choice->setAccessibleName(title);
    choice->setToolTip(title);
    choice->setMinimumWidth(90); // it shrinks when room is short
    choice->addItems(items);
    row->addWidget(choice);
    return choice;
}

textbook::Problem ProblemBar::problem() const
{
    const int depth = m_depth->currentIndex();
    return {m_root,
            {textbook::allAlgorithms.at(m_algorithm->currentIndex()),
             textbook::allOrders.at(m_order->currentIndex()),
             depth > 0 ? std::optional(depth) : std::nullopt,
             textbook::allEvaluations.at(m_evaluation->currentIndex())}};
}

void ProblemBar::setGame(const Position& game, bool isBusy)
{
    if (std::exchange(m_game, game) == game || m_source->currentIndex() != gameSource)
        return;
    if (isBusy)
        m_source->setCurrentIndex(ownSource);
    else
        showSource(gameSource);
}

void ProblemBar::showOwn(const textbook::Problem& problem)
{
    show(ownSource, problem);
}

void ProblemBar::replaceLargeGame()
{
    constexpr std::size_t mostMovesByHand = 4;
    const bool isExercise = !m_root.isTerminal() && m_root.legalMoves().size() <= mostMovesByHand;
    if (m_source->currentIndex() == gameSource && !isExercise)
        showSource(smallTreeSource);
}

void ProblemBar::enter(const QString& text)
{
    m_field->setText(text);
    readField();
}

void ProblemBar::focusField()
{
    m_field->setFocus(Qt::ShortcutFocusReason); // which selects its text
}

void ProblemBar::showSource(int source)
{
    if (source == gameSource)
        show(source, {m_game.isExplorable() ? m_game : Position(), problem().options});
    else
        show(source, examples().at(source - 1).problem.read());
}

/// The options that do not apply to the root are left out.
void ProblemBar::show(int source, const textbook::Problem& problem)
{
    const auto& [root, options] = problem;
    const bool isBoard = root.position() != nullptr;
    m_root = root;
    m_source->setCurrentIndex(source);
    m_field->setText(root.text());
    m_oStarts->setText(tr("%1 starts").arg(SearchText::player(Mark::O, root)));
    m_oStarts->setChecked(isBoard ? root.position()->first() == Mark::O : !root.isMax());

    const auto* orders = qobject_cast<QStandardItemModel*>(m_order->model());
    for (const textbook::Order order : textbook::allOrders)
        orders->item(static_cast<int>(order))->setEnabled(isAvailable(order, root));
    m_algorithm->setCurrentIndex(static_cast<int>(options.algorithm));
    m_order->setCurrentIndex(isAvailable(options.order, root) ? static_cast<int>(options.order)
                                                              : 0);
    m_depth->setCurrentIndex(isBoard ? options.depth.value_or(0) : 0);
    m_evaluation->setCurrentIndex(isBoard ? static_cast<int>(options.evaluation) : 0);
    m_depth->setEnabled(isBoard);
    m_evaluation->setEnabled(isBoard);
    emit changed();
}

void ProblemBar::readField()
{
    const Rules likely = m_root.position() ? m_root.position()->rules() : Rules();
    const auto root =
        textbook::readRoot(m_field->text(), likely, m_oStarts->isChecked() ? Mark::O : Mark::X);
    if (root && (root->numbers() || root->position()->isExplorable())) {
        showOwn({*root, problem().options});
        emit entered();
        return;
    }
    m_note->setForegroundRole(QPalette::Link);
    m_note->say(root ? tr("The tree of this game is too large to read.") : root.error());
}

void ProblemBar::showNote()
{
    const std::optional<int> depth = withinNodeLimit(problem()).options.depth;
    QString note = tr("Type or paste a position, such as %1, or a tree, such as %2.")
                       .arg("x../.o./..x", "[[3,12],[2,4]]");
    if (m_source->currentIndex() == gameSource && !m_game.isExplorable()) {
        note = tr("Learn Minimax cannot search this kind of game, so here is the classic board.");
    } else if (m_root.isTerminal()) {
        note = tr("This game is over, so there is nothing to search. Choose an example above.");
    } else if (depth && depth != problem().options.depth) {
        note = tr("To stay within %L1 positions, the search looks only %n move(s) ahead.", nullptr,
                  *depth)
                   .arg(textbook::maxTraceNodes);
    }
    m_note->setMuted();
    m_note->setText(note);
}

} // namespace ttt::explorer
