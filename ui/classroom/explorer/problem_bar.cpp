#include "ui/classroom/explorer/problem_bar.h"

#include "classroom/minimax/trace.h"
#include "text/game_text.h"
#include "ui/classroom/explorer/actions.h"
#include "ui/classroom/explorer/controls.h"
#include "ui/classroom/explorer/examples.h"
#include "ui/classroom/explorer/options_bar.h"
#include "ui/classroom/explorer/search_text.h"
#include "ui/classroom/explorer/typed_root.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>

namespace ttt::explorer {

namespace {

constexpr int gameSource = 0;

} // namespace

ProblemBar::ProblemBar(QWidget* parent)
    : QWidget(parent), m_source(newChoice("source", static_cast<int>(Examples::all().size()) + 2)),
      m_field(new QLineEdit), m_oStarts(new QCheckBox), m_options(new OptionsBar),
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
    m_controls->addWidget(m_options);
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
    connect(m_options, &OptionsBar::changed, this, [this] {
        showNote();
        emit changed();
    });
    showGame();
    keepTranslated(this, [this] { setTexts(); });
}

textbook::Problem ProblemBar::problem() const
{
    return {m_root, m_options->options()};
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
    const int needed = m_source->sizeHint().width() + m_field->sizeHint().width() +
                       m_oStarts->sizeHint().width() + m_options->sizeHint().width();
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
        show(index, {m_game.position, m_options->options()});
    else if (index == ownSource())
        show(index, {m_own, m_options->options()});
    else
        show(index, Examples::all().at(index - 1).problem.read());
}

void ProblemBar::show(int source, const textbook::Problem& problem)
{
    const QSignalBlocker blocker(m_source);
    m_source->setCurrentIndex(source);
    m_root = problem.root;
    m_options->setProblem(problem);
    m_fieldIsWrong = false;
    m_field->setText(QString::fromStdString(m_root.text()));
    m_field->setCursorPosition(0);
    m_oStarts->setChecked(m_root.position() ? m_root.position()->first() == Mark::O
                                            : !m_root.isMax());
    setTexts();
    emit changed();
}

void ProblemBar::readField()
{
    const Rules& likely = (m_root.position() ? *m_root.position() : m_game.position).rules();
    const auto root = readRoot(m_field->text(), likely, m_oStarts->isChecked() ? Mark::O : Mark::X);
    if (root) {
        showOwn(*root);
        emit entered();
    } else {
        m_fieldIsWrong = true;
        setEmphasis(m_note, 1, QFont::DemiBold);
        m_note->say(root.error());
    }
}

void ProblemBar::setTexts()
{
    m_source->setAccessibleName(tr("Position"));
    m_source->setItemText(gameSource, tr("Your game"));
    int index = gameSource;
    for (const Example& example : Examples::all())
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
    const std::optional<int> depth = textbook::affordable(problem()).options.depth;
    if (depth && depth != m_options->options().depth) {
        limit = tr("To stay within %L1 positions, the search looks only %n move(s) ahead.", nullptr,
                   *depth)
                    .arg(textbook::maxTraceNodes);
    }
    setEmphasis(m_note, 1);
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
        return Examples::all().at(source - 1).caption;
    if (source == gameSource && m_game.why != GameRoot::Why::Current)
        return gameNote();
    return tr("Type or paste a position, such as %1, or a tree, such as %2.")
        .arg("x../.o./..x", "[[3,12],[2,4]]");
}

QString ProblemBar::gameNote() const
{
    if (m_game.why == GameRoot::Why::OtherKind)
        return tr("The explorer cannot search this kind of game, so here is the classic board.");
    const QString note = m_game.why == GameRoot::Why::TurningPoint
                             ? tr("The game turned here, at move %1, when %2 played %3.")
                             : tr("This is the game before move %1, when %2 played %3.");
    return note.arg(m_game.moveNumber)
        .arg(GameText::mark(m_game.position.sideToMove()), GameText::cell(m_game.played));
}

} // namespace ttt::explorer
