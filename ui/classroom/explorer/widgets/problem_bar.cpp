#include "ui/classroom/explorer/widgets/problem_bar.h"

#include "classroom/minimax/move_order.h"
#include "classroom/minimax/trace.h"
#include "classroom/minimax/typed_root.h"
#include "coach/review.h"
#include "rules/game_text.h"
#include "ui/classroom/explorer/text/search_text.h"
#include "ui/classroom/explorer/widgets/actions.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QToolButton>

namespace ttt::explorer {

namespace {

constexpr int gameSource = 0;
constexpr int deepestOffered = 8;

template <typename T, std::size_t count>
void nameChoice(QComboBox* choice, const std::array<T, count>& values, QString (*name)(T))
{
    for (const T value : values)
        choice->setItemText(static_cast<int>(value), name(value));
}

void selectSilently(QComboBox* choice, int index)
{
    const QSignalBlocker blocker(choice);
    choice->setCurrentIndex(index);
}

/// A search that shows one idea well.
struct Example {
    QString name;
    QString caption;
    textbook::WrittenProblem problem;
};

/// In the current language.
std::vector<Example> examples()
{
    using textbook::Algorithm;
    return {{ProblemBar::tr("1. Three moves left"),
             ProblemBar::tr(
                 "Values rise from the ends of the game: X takes the highest, O the lowest."),
             {"xo./xo./ox.", {Algorithm::Minimax}}},
            {ProblemBar::tr("2. A branch to prune"),
             ProblemBar::tr("One good reply is enough to rule a move out."),
             {"x.x/x../o.o"}},
            {ProblemBar::tr("3. Win now or later"),
             ProblemBar::tr("X can win at once on c3, but minimax takes the first +1 it finds."),
             {"xox/o.x/.o.", {Algorithm::Minimax}}},
            {ProblemBar::tr("4. Opposite corners"),
             ProblemBar::tr("Mirror images have the same value, so one search serves all."),
             {"x../.o./..x", {Algorithm::Symmetry}}},
            {ProblemBar::tr("5. The whole game"),
             ProblemBar::tr("With best play, every first move draws."),
             {".../.../...", {Algorithm::Minimax}}},
            {ProblemBar::tr("6. A tree of numbers"),
             ProblemBar::tr("Exams use trees like this one. Type your own in the field above."),
             {"[[3,12,8],[2,4,6],[14,5,2]]"}},
            {ProblemBar::tr("7. A deep cut-off"),
             ProblemBar::tr("A bound that is set at the root prunes a leaf four moves down."),
             {"[[[[6,8],[5,9]],[[11,12],[7,10]]],"
              "[[[4,2],[3,1]],[[13,14],[15,16]]]]"}},
            {ProblemBar::tr("8. A first exercise"),
             ProblemBar::tr("A tree that is small enough to search by hand."),
             {"[[4,7],[2,9]]"}}};
}

} // namespace

GameRoot rootOf(const Game& game, const std::stop_token& stop)
{
    if (!game.start().tools().explorer)
        return {.why = GameRoot::Why::OtherKind};
    if (!game.isOver() || game.moveCount() == 0)
        return {game.position()};
    constexpr int lastFew = 4;
    const auto turn = turningPoint(review(game, {.time = {}, .nodes = 20'000, .stop = stop}));
    const int index = turn.value_or(std::max(0, game.moveCount() - lastFew));
    return {game.firstMoves(index).position(),
            turn ? GameRoot::Why::TurningPoint : GameRoot::Why::NearTheEnd, index + 1,
            game.moves()[index]};
}

ProblemBar::ProblemBar(QWidget* parent)
    : QWidget(parent), m_source(newChoice("source", static_cast<int>(examples().size()) + 2)),
      m_field(new QLineEdit), m_oStarts(new QCheckBox),
      m_algorithm(newChoice("algorithm", textbook::allAlgorithms.size())),
      m_order(newChoice("order", textbook::allOrders.size())),
      m_depth(newChoice("depth", 1 + deepestOffered)),
      m_evaluation(newChoice("evaluation", textbook::allEvaluations.size())),
      m_controls(new QBoxLayout(QBoxLayout::LeftToRight)), m_note(newLabel("note")),
      m_backToGame(newButton(newAction(this, Action::BackToGame, [this] { showGame(); })))
{
    m_field->setObjectName("typed");
    m_field->setLayoutDirection(Qt::LeftToRight);
    m_oStarts->setObjectName("oStarts");
    m_backToGame->setAutoRaise(true);
    auto* what = new QHBoxLayout;
    what->addWidget(m_source);
    what->addWidget(m_field, 1);
    what->addWidget(m_oStarts);
    m_controls->addLayout(what, 1);
    auto* how = new QHBoxLayout;
    for (QComboBox* choice : {m_algorithm, m_order, m_depth, m_evaluation}) {
        how->addWidget(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, [this] {
            showNote();
            emit changed();
        });
    }
    m_controls->addLayout(how);
    auto* notes = new QHBoxLayout;
    notes->addWidget(m_note, 1);
    notes->addWidget(m_backToGame);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(m_controls);
    column->addLayout(notes);

    connect(m_source, &QComboBox::currentIndexChanged, this, &ProblemBar::showSource);
    connect(m_field, &QLineEdit::returnPressed, this, &ProblemBar::readField);
    connect(m_oStarts, &QCheckBox::clicked, this, &ProblemBar::readField);
    showOptions({});
    showGame();
    setTexts();
}

textbook::Problem ProblemBar::problem() const
{
    return {m_root, options()};
}

void ProblemBar::setGame(const GameRoot& game, bool follow)
{
    m_game = game;
    if (follow && m_source->currentIndex() == gameSource && !showsGame())
        showGame();
    else
        showNote();
}

void ProblemBar::showGame()
{
    showSource(gameSource);
}

void ProblemBar::showOwn(const textbook::State& root)
{
    m_own = root;
    showSource(ownSource());
}

void ProblemBar::replaceLargeGame()
{
    constexpr std::size_t mostMovesByHand = 4;
    const bool isExercise = !m_root.isTerminal() && m_root.legalMoves().size() <= mostMovesByHand;
    if (m_source->currentIndex() == gameSource && !isExercise)
        showSource(ownSource() - 1); // the last example
}

void ProblemBar::enter(const QString& text)
{
    m_field->setText(text);
    readField();
}

void ProblemBar::focusField()
{
    m_field->setFocus();
    m_field->selectAll();
}

void ProblemBar::resizeEvent(QResizeEvent*)
{
    const int needed =
        m_controls->itemAt(0)->sizeHint().width() + m_controls->itemAt(1)->sizeHint().width();
    m_controls->setDirection(needed < width() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

int ProblemBar::ownSource() const
{
    return m_source->count() - 1;
}

bool ProblemBar::showsGame() const
{
    return m_source->currentIndex() == gameSource && m_root == m_game.position;
}

void ProblemBar::showSource(int index)
{
    if (index == gameSource)
        show(index, {m_game.position, options()});
    else if (index == ownSource())
        show(index, {m_own, options()});
    else
        show(index, examples().at(index - 1).problem.read());
}

void ProblemBar::show(int source, const textbook::Problem& problem)
{
    selectSilently(m_source, source);
    m_root = problem.root;
    showOptions(problem);
    m_fieldIsWrong = false;
    m_field->setText(m_root.text());
    m_field->setCursorPosition(0);
    m_oStarts->setChecked(m_root.position() ? m_root.position()->first() == Mark::O
                                            : !m_root.isMax());
    setTexts();
    emit changed();
}

void ProblemBar::readField()
{
    const Rules& likely = (m_root.position() ? *m_root.position() : m_game.position).rules();
    const auto root =
        textbook::readRoot(m_field->text(), likely, m_oStarts->isChecked() ? Mark::O : Mark::X);
    if (root) {
        showOwn(*root);
        emit entered();
    } else {
        m_fieldIsWrong = true;
        setTextStyle(m_note, TextStyle::Strong);
        m_note->say(root.error());
    }
}

textbook::Options ProblemBar::options() const
{
    const int depth = m_depth->currentIndex();
    return {textbook::allAlgorithms.at(m_algorithm->currentIndex()),
            textbook::allOrders.at(m_order->currentIndex()),
            depth > 0 ? std::optional(depth) : std::nullopt,
            textbook::allEvaluations.at(m_evaluation->currentIndex())};
}

/// Shows the problem's options, less those that do not apply to its root.
void ProblemBar::showOptions(const textbook::Problem& problem)
{
    const auto& [root, chosen] = problem;
    const auto* orders = qobject_cast<QStandardItemModel*>(m_order->model());
    for (const textbook::Order order : textbook::allOrders)
        orders->item(static_cast<int>(order))->setEnabled(textbook::isAvailable(order, root));
    const bool isBoard = root.position() != nullptr;
    selectSilently(m_algorithm, static_cast<int>(chosen.algorithm));
    selectSilently(m_order,
                   textbook::isAvailable(chosen.order, root) ? static_cast<int>(chosen.order) : 0);
    selectSilently(m_depth, isBoard ? chosen.depth.value_or(0) : 0);
    selectSilently(m_evaluation, isBoard ? static_cast<int>(chosen.evaluation) : 0);
    m_depth->setEnabled(isBoard);
    m_evaluation->setEnabled(isBoard);
}

void ProblemBar::nameOptions()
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

void ProblemBar::setTexts()
{
    nameOptions();
    m_source->setAccessibleName(tr("Position"));
    m_source->setItemText(gameSource, tr("Your game"));
    int index = gameSource;
    for (const Example& example : examples())
        m_source->setItemText(++index, example.name);
    m_source->setItemText(ownSource(), tr("Your own"));
    m_field->setAccessibleName(tr("A position, moves or a tree of numbers"));
    m_field->setToolTip(m_field->accessibleName());
    m_field->setPlaceholderText(m_field->accessibleName());
    m_oStarts->setText(tr("%1 starts").arg(SearchText::player(Mark::O, m_root)));
    if (m_fieldIsWrong)
        readField(); // for its message in the new language
    else
        showNote();
}

void ProblemBar::showNote()
{
    QString limit;
    const std::optional<int> depth = textbook::withinNodeLimit(problem()).options.depth;
    if (depth && depth != options().depth) {
        limit = tr("To stay within %L1 positions, the search looks only %n move(s) ahead.", nullptr,
                   *depth)
                    .arg(textbook::maxTraceNodes);
    }
    setTextStyle(m_note, TextStyle::Body);
    m_note->setText(SearchText::join(sourceNote(), limit));
    m_backToGame->setVisible(!showsGame());
}

QString ProblemBar::sourceNote() const
{
    const int source = m_source->currentIndex();
    if (source == gameSource && !showsGame())
        return tr("The game has moved on since this position.");
    if (m_root.isTerminal())
        return tr("This game is over, so there is nothing to search. Choose an example above.");
    if (source != gameSource && source != ownSource())
        return examples().at(source - 1).caption;
    if (source == gameSource && m_game.why != GameRoot::Why::Current)
        return gameNote();
    return tr("Type or paste a position, such as %1, or a tree, such as %2.")
        .arg("x../.o./..x", "[[3,12],[2,4]]");
}

QString ProblemBar::gameNote() const
{
    if (m_game.why == GameRoot::Why::OtherKind)
        return tr("Learn Minimax cannot search this kind of game, so here is the classic board.");
    const QString note = m_game.why == GameRoot::Why::TurningPoint
                             ? tr("The game turned here, at move %1, when %2 played %3.")
                             : tr("This is the game before move %1, when %2 played %3.");
    return note.arg(m_game.moveNumber)
        .arg(GameText::mark(m_game.position.sideToMove()), toText(m_game.played));
}

} // namespace ttt::explorer
