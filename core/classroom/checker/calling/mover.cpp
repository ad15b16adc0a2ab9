#include "classroom/checker/calling/mover.h"

#include "classroom/checker/card_text.h"
#include "formats/notation.h"

#include <QDir>
#include <QJsonArray>

namespace ttt::check {

namespace {

using namespace std::chrono_literals;

class CommandMover : public Mover {
public:
    CommandMover(QStringList command, const Sandbox* sandbox, const RunOptions& options)
        : m_command(std::move(command)), m_sandbox(sandbox), m_time(options.time)
    {
        for (const Cell cell : Rules().cells())
            description.cellNames << toText(cell);
    }

    std::optional<StartError> start() override
    {
        if (m_process)
            return std::nullopt;
        m_hasAnswered = false;
        m_process.emplace(m_command, m_output, [this](QProcess& process) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("PYTHONUNBUFFERED", "1");
            process.setProcessEnvironment(environment);
            if (m_sandbox)
                m_sandbox->prepare(process);
        });
        const auto reason = m_process->whyNotStarted();
        if (!reason)
            return std::nullopt;
        m_process.reset();
        return StartError{
            CheckText::tr("“%1” could not be started: %2").arg(m_command.value(0), *reason)};
    }

    Answer ask(const Game& game, int luck) override
    {
        constexpr qsizetype longestShown = 200;
        if (const auto error = start())
            return {.failure = Failure{.message = error->sentence, .isOurs = true}};
        const bool marksTellAll = game.position().tools().setUp;
        const QString question = marksTellAll ? toText(game.position()) : toText(game.moves());
        Answer answer{.call = shellLine(question)};
        m_process->write(question.toUtf8() + '\n');
        const auto line = m_process->readLine(QDeadlineTimer(m_time), stop);
        if (!line) {
            const auto status = m_process->exitStatus();
            m_process.reset();
            // A program may answer once and leave in good order.
            if (m_hasAnswered && status == 0)
                return ask(game, luck);
            answer.failure = {.kind = faultKindOf(line.error()),
                              .message = status ? "exit status " + QString::number(*status) : "",
                              .isOurs = m_sandbox && tellsOfARefusal(m_output.text())};
            if (answer.failure->isOurs)
                answer.failure->message = m_output.text().trimmed().section('\n', -1);
            return answer;
        }
        m_hasAnswered = true;
        if (line->size() >= ChildProcess::longestLine) // it may have no end to read on from
            m_process.reset();
        answer.text = QString::fromUtf8(line->left(longestShown).trimmed());
        if (const auto cell = parseCell(answer.text, game.rules()))
            answer.move = *cell;
        else if (answer.text == "0") // off the board, but it may show that it counts from 0
            answer.move = Cell{-1, 0};
        if (answer.text.toInt() > 0 && game.rules() == Rules())
            description.cellNames = QString("123456789").split("", Qt::SkipEmptyParts);
        return answer;
    }

    void addTo(Report& report) const override { report.output = m_output; }

private:
    QString shellLine(const QString& question) const
    {
        QString line = "echo " + question + " |";
        for (const QString& word : m_command)
            line += word.contains(' ') ? " \"" + word + '"' : ' ' + word;
        return line;
    }

    QStringList m_command;
    const Sandbox* m_sandbox;
    std::chrono::milliseconds m_time;
    ProgramOutput m_output;
    std::optional<ChildProcess> m_process; ///< After m_output, which it writes to.
    bool m_hasAnswered = false;            ///< In this run.
};

/// `kind` is one of those in the adapter's calls/guessing.py.
StartError whyNoCall(const QString& kind, const Failure& failure)
{
    const QString& what = failure.message;
    if (kind == "function" && what.isEmpty())
        return {CheckText::tr("No function that chooses a move was found.")};
    if (kind == "function")
        return {CheckText::tr("The file has no function “%1”.").arg(what)};
    if (kind == "parameter")
        return {
            CheckText::tr("The checker does not know what to give this parameter: %1.").arg(what)};
    if (kind == "skipped")
        return {CheckText::tr("The function needs a name that only its game sets: %1.").arg(what)};
    if (kind == "answers")
        return {
            CheckText::tr("The likeliest function gave nothing that could be read as its move: %1.")
                .arg(what)};
    return {CheckText::tr("The likeliest function failed on every kind of board: %1.").arg(what)};
}

} // namespace

std::unique_ptr<Mover> commandMover(const QStringList& command, const Sandbox* sandbox,
                                    const RunOptions& options)
{
    return std::make_unique<CommandMover>(command, sandbox, options);
}

PythonMover::PythonMover(const Sandbox& sandbox, const QString& function, const RunOptions& options,
                         bool onlyContracts)
    : m_process(sandbox),
      m_load{{"do", "load"},
             {"file", QDir::toNativeSeparators(sandbox.copyOf(sandbox.launch().file))},
             {"function", function},
             {"first", letterOf(options.first)},
             {"contracts only", onlyContracts},
             {"guess", QJsonValue()}},
      m_time(options.time)
{
}

std::optional<StartError> PythonMover::start()
{
    if (m_process.isRunning())
        return std::nullopt;
    const auto reply = m_process.ask(m_load, std::max(m_time, leastTimeToStart), stop);
    if (reply["guess"].isArray()) {
        m_load["guess"] = reply["guess"];
        m_process.end();
        return start();
    }
    m_output.append(reply["text"].toString().toUtf8());
    if (reply.failure || reply["cannot"].isObject()) {
        m_process.end();
        if (reply.failure)
            return StartError{sentenceFor(*reply.failure), reply.failure};
        return whyNoCall(reply["cannot"]["kind"].toString(), m_process.failureIn(reply["cannot"]));
    }
    const QString sides = reply["sides"].toString();
    description = {reply["function"].toString(),
                   {sides.contains('x'), sides.contains('o')},
                   reply.texts("cells"),
                   reply["certain"].toBool(),
                   reply["functions"].toObject()};
    return std::nullopt;
}

QJsonObject PythonMover::requestFor(const Position& position, int luck)
{
    return {{"do", "move"},
            {"position", lettersOf(position.marks())},
            {"side", letterOf(position.sideToMove())},
            {"luck", luck}};
}

Answer PythonMover::answerIn(const PythonProcess::Reply& reply)
{
    Answer answer{.failure = reply.failure,
                  .text = reply["gave"].toString(),
                  .call = reply["call"].toString(),
                  .changedBoard = reply["changed"].toBool(),
                  .outcomes = reply["outcomes"].toInt()};
    if (reply["move"].isArray())
        answer.move = Cell{reply["move"][1].toInt(-1), reply["move"][0].toInt(-1)};
    return answer;
}

Answer PythonMover::ask(const Game& game, int luck)
{
    return answerIn(send(requestFor(game.position(), luck), m_time));
}

PythonProcess::Reply PythonMover::send(const QJsonObject& request, std::chrono::milliseconds time)
{
    if (m_isOnTrial && m_trialHasEnded)
        return {.failure = Failure()};
    if (const auto error = start())
        return {.failure = error->failure.value_or(Failure())};
    const auto reply = m_process.ask(request, time, stop);
    if (m_isOnTrial) {
        m_trialHasEnded = reply.hasEnded;
        return reply;
    }
    m_output.append(reply["text"].toString().toUtf8());
    // Memory that it has taken may never be given back.
    if (reply.hasEnded || (reply.failure && reply.failure->kind == FaultKind::OutOfMemory))
        m_process.end();
    return reply;
}

bool PythonMover::onTrial(const QJsonValue& edit, const std::function<bool()>& test)
{
    if (start() || !m_process.canFork())
        return false;
    QJsonObject load = m_load;
    load["fork"] = true;
    load["edit"] = edit;
    m_isOnTrial = true;
    m_trialHasEnded = false;
    const bool passes = send(load, 5s)["function"].isString() && test();
    m_isOnTrial = false;
    m_process.goBack();
    return passes;
}

void PythonMover::addTo(Report& report) const
{
    m_process.addTo(report);
    report.output = m_output;
}

} // namespace ttt::check
