#include "ui/coach/puzzle_panel.h"

#include "coach/puzzles/puzzle_text.h"
#include "formats/error_text.h"
#include "rules/game_text.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/game/callout.h"
#include "ui/theme/scale.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QPushButton>

namespace ttt {

/// A puzzle's difficulty, as five dots of which that many are filled.
class DifficultyDots : public QWidget {
public:
    DifficultyDots()
    {
        setObjectName("difficulty");
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        setDifficulty(1);
    }

    void setDifficulty(int difficulty)
    {
        m_difficulty = difficulty;
        updateAccessibleName(this, PuzzleText::difficulty(difficulty));
        setToolTip(accessibleName());
        update();
    }

    QSize sizeHint() const override
    {
        const int line = fontMetrics().height();
        return {line * Puzzle::hardest * 3 / 4, line};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal pitch = static_cast<qreal>(width()) / Puzzle::hardest;
        for (int dot = 0; dot < Puzzle::hardest; ++dot) {
            const bool isFilled = dot < m_difficulty;
            painter.setPen(QPen(isFilled ? theme.x : theme.grid, 1.5));
            painter.setBrush(isFilled ? QBrush(theme.x) : QBrush());
            painter.drawEllipse(QPointF((dot + 0.5) * pitch, height() / 2.0), pitch * 0.3,
                                pitch * 0.3);
        }
    }

private:
    int m_difficulty = 0;
};

PuzzlePanel::PuzzlePanel(Storage& storage, const QStringList& people, Seed seed)
    : m_trainer(storage, people, seed), m_games(new QComboBox), m_origin(new PlainLabel),
      m_difficulty(new DifficultyDots), m_rule(new PlainLabel), m_task(new PlainLabel),
      m_reward(new Callout(Callout::Role::Reward, "solved")), m_feedback(new PlainLabel)
{
    layOut();
    m_pause.setSingleShot(true);

    connect(m_games, &QComboBox::activated, this,
            [this](int index) { m_trainer.chooseGame(m_gameRules.at(index)); });
    connect(m_hint, &QPushButton::clicked, &m_trainer, &Trainer::hint);
    connect(m_retry, &QPushButton::clicked, &m_trainer, &Trainer::retry);
    connect(m_reveal, &QPushButton::clicked, &m_trainer, &Trainer::reveal);
    connect(m_next, &QPushButton::clicked, &m_trainer, &Trainer::next);
    connect(&m_trainer, &Trainer::changed, this, &PuzzlePanel::followTrainer);
    connect(&m_pause, &QTimer::timeout, this, &PuzzlePanel::showNextMove);

    showAttempt();
}

void PuzzlePanel::layOut()
{
    for (const Preset& game : puzzleGames()) {
        m_gameRules.push_back(game.rules);
        m_games->addItem({});
    }
    m_games->setObjectName("puzzleGame");
    m_games->setAccessibleName(tr("Puzzles of which game"));
    m_games->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_origin->setObjectName("origin");
    m_origin->setMuted();
    m_rule->setObjectName("rule");
    m_rule->setForegroundRole(QPalette::Link);
    setTextStyle(m_rule, TextStyle::Strong);
    m_task->setObjectName("task");
    m_task->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_task->reserveLines(2);
    setTextStyle(m_task, TextStyle::Title);
    m_feedback->setObjectName("feedback");
    m_feedback->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_feedback->reserveLines(4);

    auto* column = new QVBoxLayout(this);
    auto* standing = new QHBoxLayout;
    auto* help = new QHBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(space::small);
    column->addWidget(m_games);
    column->addLayout(standing);
    standing->addWidget(m_origin, 1);
    auto* dotsName = new PlainLabel;
    dotsName->setMuted();
    dotsName->setWordWrap(false);
    dotsName->setText(tr("Difficulty"));
    standing->addWidget(dotsName);
    standing->addWidget(m_difficulty);
    column->addSpacing(space::medium);
    column->addWidget(m_rule);
    column->addWidget(m_task);
    column->addWidget(m_reward);
    column->addWidget(m_feedback);
    column->addLayout(help);
    m_hint = addButton(help, "puzzleHint", tr("Hint"));
    m_retry = addButton(help, "retry", tr("&Try again"));
    m_reveal = addButton(help, "reveal", tr("&Show the answer"));
    m_next = addButton(column, "next", tr("&Next puzzle"));
    column->addStretch();
}

void PuzzlePanel::applySettings(const Settings& settings)
{
    m_reward->setAnimated(settings.animation);
    m_pause.setInterval(settings.timeControl.pause);
    showAttempt();
}

void PuzzlePanel::setOnStage(bool onStage)
{
    if (!onStage)
        m_pause.stop();
}

bool PuzzlePanel::awaitsMove() const
{
    return m_trainer.attempt() && !m_trainer.attempt()->move && isCaughtUp();
}

void PuzzlePanel::chooseCell(Cell cell)
{
    if (!awaitsMove())
        return;
    if (const auto error = m_game.position().whyIllegal(cell)) {
        m_feedback->say(ErrorText::of(*error, toText(cell)));
        return;
    }
    m_trainer.answer(cell);
    emit cued(Cue::Move);
}

void PuzzlePanel::perform(Request request)
{
    if (request == Request::Hint)
        m_trainer.hint();
    else
        m_trainer.retry();
}

void PuzzlePanel::followTrainer()
{
    const std::optional<Attempt>& attempt = m_trainer.attempt();
    m_gameRules.at(gameIndex()) = m_trainer.rules();
    if (attempt)
        m_game = attempt->game();
    else if (m_game.rules() != m_trainer.rules())
        m_game = Game(Position(m_trainer.rules()));

    // Only the opponent's moves, which come with a response, wait for their turn.
    m_movesShown = attempt && attempt->response ? std::min(m_movesShown, m_game.moveCount())
                                                : m_game.moveCount();
    if (isCaughtUp())
        m_pause.stop();
    else if (!m_pause.isActive())
        m_pause.start();
    showAttempt();
    if (attempt && isCaughtUp())
        announceChange();
}

void PuzzlePanel::showNextMove()
{
    ++m_movesShown;
    emit cued(Cue::Move);
    showAttempt();
    if (isCaughtUp())
        announceChange();
    else
        m_pause.start();
}

/// Says how the attempt stands, and puts the focus where the player will act next.
void PuzzlePanel::announceChange()
{
    const Attempt& attempt = *m_trainer.attempt();
    if (attempt.isSolved()) {
        if (!attempt.isRevealed)
            emit cued(Cue::Win);
        m_next->setFocus();
    } else if (attempt.isWrong()) {
        m_retry->setFocus();
    } else if (!m_games->hasFocus()) {
        emit boardFocusWanted();
    }
    const bool isFresh =
        !attempt.response && !attempt.move && !attempt.isRevealed && !attempt.isHinted;
    if (attempt.response || !attempt.move)
        announce(this, (isFresh ? m_rule->text() + ' ' + m_task->text() + ' ' : QString()) +
                           feedback(false));
}

int PuzzlePanel::gameIndex() const
{
    const std::vector<Preset> games = puzzleGames();
    return static_cast<int>(
        std::ranges::find(games, puzzleGameOf(m_trainer.rules()).key, &Preset::key) -
        games.begin());
}

QString PuzzlePanel::origin() const
{
    const std::optional<Attempt>& attempt = m_trainer.attempt();
    if (attempt && attempt->source == Attempt::Source::Day)
        return tr("Today’s puzzle");
    if (attempt && attempt->source == Attempt::Source::OwnMistake)
        return tr("From one of your games");
    return tr("%n solved", nullptr,
              m_trainer.progress().games.value(puzzleGameOf(m_trainer.rules()).key).solved);
}

QString PuzzlePanel::feedback(bool hasBoard) const
{
    const std::optional<Attempt>& attempt = m_trainer.attempt();
    if (!attempt)
        return tr("Finding a puzzle…");
    const Puzzle& step = attempt->step;
    // A wrong move is called so at once, while the board shows why.
    if (attempt->move && attempt->response && (isCaughtUp() || attempt->isWrong()))
        return PuzzleText::response(step, *attempt->move, *attempt->response, hasBoard);
    if (!awaitsMove())
        return {};
    if (attempt->isRevealed)
        return tr("%1 Play it out on the board.").arg(PuzzleText::answers(step));
    if (attempt->isHinted)
        return hasBoard ? tr("One of the ringed cells is right.")
                        : tr("One of these is right: %1.").arg(GameText::cells(candidatesOf(step)));
    return step == attempt->puzzle ? PuzzleText::briefing(step, hasBoard)
                                   : PuzzleText::goingOn(step);
}

void PuzzlePanel::showAttempt()
{
    const std::optional<Attempt>& attempt = m_trainer.attempt();
    for (int index = 0; index < m_games->count(); ++index)
        m_games->setItemText(index, GameText::rules(m_gameRules.at(index)));
    m_games->setCurrentIndex(gameIndex());
    m_origin->setText(origin());
    if (attempt)
        m_difficulty->setDifficulty(attempt->puzzle.difficulty);
    m_rule->setText(PuzzleText::rule(attempt ? attempt->puzzle.game.rules() : m_trainer.rules()));
    m_rule->setVisible(!m_rule->text().isEmpty());
    m_task->setText(attempt ? PuzzleText::task(attempt->puzzle) : QString());
    m_feedback->setText(feedback(true));

    const bool isSolved = attempt && attempt->isSolved();
    const bool isWrong = attempt && attempt->isWrong();
    if (!isSolved || !isCaughtUp() || !m_trainer.earnsCredit())
        m_reward->clear();
    else if (attempt->source == Attempt::Source::Day)
        m_reward->set("solved", tr("Today’s puzzle is done!"));
    else
        m_reward->set("solved",
                      attempt->isFirstTry ? tr("At the first try!") : tr("You got there!"));
    m_next->setDefault(isSolved && isCaughtUp());
    m_reveal->setEnabled(attempt && !isSolved && !attempt->isRevealed);
    m_retry->setVisible(isWrong); // the two share a place
    m_hint->setVisible(!isWrong);
    m_hint->setEnabled(m_reveal->isEnabled() && !attempt->isHinted);
    m_retry->setDefault(isWrong);
    emit sceneChanged();
}

Scene PuzzlePanel::scene() const
{
    const Game game = m_game.firstMoves(m_movesShown);
    Scene scene{.record = {game}, .picture = BoardPicture::of(game.position(), game.lastMove())};
    // The player did not see the marks made, yet has to know in which order they will go.
    if (!scene.picture.features.byAge.empty()) {
        for (int number = 0; const Cell move : game.moves())
            scene.picture.moveNumbers[move] = ++number;
    }
    const std::optional<Attempt>& attempt = m_trainer.attempt();
    if (!attempt)
        return scene;

    Annotations& annotations = scene.picture.annotations;
    annotations.namesCells = true;
    scene.showsOpinion = attempt->isRevealed || attempt->isHinted;
    if (awaitsMove())
        scene.pointerMark = attempt->step.side();
    if (awaitsMove() && attempt->isRevealed)
        annotations.suggested = attempt->step.answers;
    else if (awaitsMove() && attempt->isHinted)
        annotations.suggested = candidatesOf(attempt->step);
    else if (awaitsMove())
        scene.possible = {Request::Hint};
    if (attempt->isWrong()) {
        scene.possible = {Request::Undo};
        scene.picture.isDefeat = true;
        if (game.position().at(*attempt->move) == attempt->step.side()) // it may have vanished
            annotations.blamed = attempt->move;
    }
    return scene;
}

} // namespace ttt
