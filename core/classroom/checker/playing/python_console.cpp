#include "classroom/checker/playing/console.h"

#include <QDir>
#include <QJsonArray>

namespace ttt::check {

namespace {

QList<QStringList> listsIn(const QJsonValue& array)
{
    QList<QStringList> lists;
    for (const QJsonValue list : array.toArray())
        lists << list.toVariant().toStringList();
    return lists;
}

class PythonConsole : public Console {
public:
    PythonConsole(const Launch& launch, const QString& file, const QJsonValue& edit,
                  const RunOptions& options, std::stop_token stop)
        : m_sandbox(launch), m_play{{"do", "play"},
                                    {"file", QDir::toNativeSeparators(m_sandbox.copyOf(file))},
                                    {"edit", edit}},
          m_time(options.time), m_stop(std::move(stop))
    {
    }

    Screen begin(int luck) override
    {
        if (!m_sandbox.problem().isEmpty())
            return {.failure = Failure{.message = m_sandbox.problem(), .isOurs = true}};
        if (!m_process.isRunning() || !m_process.canFork()) {
            m_process.end();
            m_history.clear();
        }
        m_depth = 0;
        return step({.luck = luck, .extra = m_play, .time = std::max(m_time, leastTimeToStart)});
    }

    Screen send(const Input& input) override
    {
        return m_process.isRunning() ? step(input) : Screen();
    }
    bool canGoBack() const override { return m_process.canFork(); }
    void addTo(Report& report) const override { m_process.addTo(report); }

private:
    /// If the inputs so far are those of the last run, the screen is known and nothing is run.
    Screen step(const Input& input)
    {
        const auto effect = [](const Input& each) {
            return std::tie(each.text, each.luck, each.extra);
        };
        if (m_depth < m_history.size() && effect(m_history[m_depth].first) == effect(input))
            return m_history[m_depth++].second;
        for (; m_history.size() > m_depth; m_history.pop_back())
            m_process.goBack();
        if (input.extra.contains("trace") || (input.extra.contains("edit") && m_depth > 0))
            m_process.ask({{"do", "list_edits"}}, m_time, m_stop);
        QJsonObject request = input.extra;
        request["input"] = input.text;
        request["luck"] = input.luck;
        request["fork"] = true;
        m_history.emplace_back(
            input, screenOf(m_process.ask(request, input.time.value_or(m_time), m_stop)));
        return m_history[m_depth++].second;
    }

    Screen screenOf(const PythonProcess::Reply& reply)
    {
        if (reply["strings"].isArray())
            source = {.words = reply.texts("strings"),
                      .keymaps = listsIn(reply["cell names"]),
                      .functions = reply.texts("functions"),
                      .speaksOfLevels = reply["levels"].toBool(),
                      .usesPictures = reply["pictures"].toBool(),
                      .usesASearch = reply["search"].toBool()};
        Screen screen{.isWaiting = !reply.hasEnded,
                      .text = plainText(reply["text"].toString()),
                      .failure = reply.failure,
                      .outcomes = reply["outcomes"].toInt(1),
                      .unimitated = reply["unimitated"].toString(),
                      .trace = m_process.traceIn(reply),
                      .isWindow = reply["choices"].isArray(),
                      .keymaps = listsIn(reply["keymaps"]),
                      .choices = reply.texts("choices"),
                      .state = reply["state"].toString()};
        int line = 0;
        for (const QJsonValue drawing : reply["drawings"].toArray()) {
            ++line;
            screen.drawings.append(
                {drawing[0].toString(), drawing[1].toVariant().toStringList(), line, line});
        }
        screen.drawings << drawingsIn(screen.text);
        return screen;
    }

    Sandbox m_sandbox;
    PythonProcess m_process{m_sandbox};
    QJsonObject m_play; ///< The request.
    std::chrono::milliseconds m_time;
    std::stop_token m_stop;
    std::vector<std::pair<Input, Screen>> m_history; ///< Each has a process, if it can fork.
    std::size_t m_depth = 0;                         ///< How far along it the caller is.
};

} // namespace

std::unique_ptr<Console> pythonConsole(const Launch& launch, const QString& file,
                                       const QJsonValue& edit, const RunOptions& options,
                                       const std::stop_token& stop)
{
    return std::make_unique<PythonConsole>(launch, file, edit, options, stop);
}

} // namespace ttt::check
