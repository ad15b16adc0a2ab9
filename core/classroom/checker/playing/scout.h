#pragma once

#include "classroom/checker/playing/dialogue.h"
#include "classroom/checker/playing/questions.h"

namespace ttt::check {

/// How to play a program.
struct Controls {
    QStringList opening{};         ///< The answers to its questions before the first move.
    QStringList keys{};            ///< What to type or click for each cell, in reading order.
    std::vector<Prompt> prompts{}; ///< Those that were answered by trial, then the first move's.
    Mark side = Mark::O;           ///< The program's.
    Mark first = Mark::X;
    bool isWindow = false;
};

/// Finds by trial what a game's opening questions want, and how a move is typed.
class Scout {
public:
    Scout(Console& console, std::stop_token stop) : m_console(console), m_stop(std::move(stop)) {}

    /// The opening begins with `given`. Among later answers, those in `liked` are tried first.
    std::optional<Controls> find(const QStringList& given, const QStringList& liked = {});

    /// Once find() has failed: what stood in the way, and the run that showed it.
    const ProgramProblem& obstacle() const { return m_obstacle; }
    const QString& transcript() const { return m_transcript; }

private:
    /// What comes of trying moves at a prompt.
    enum class Trial { Refused, Unanswered, Answered };

    std::optional<Controls> search(const QStringList& opening, std::vector<Prompt> prompts);
    std::optional<Controls> searchAnswers(const QStringList& answers, const QStringList& opening,
                                          const std::vector<Prompt>& prompts);
    Trial tryKeymaps(const Screen& screen, Controls& controls);
    Trial tryKeymap(const QStringList& keymap, Controls& controls);
    void noteObstacle(const Dialogue& dialogue, bool showsOurMove);
    bool hasGivenUp() const;

    Console& m_console;
    std::stop_token m_stop;
    QStringList m_liked;
    QStringList m_lastKeymap; ///< The one that worked.
    int m_runs = 0;
    int m_timeOuts = 0;
    bool m_hasTriedAMove = false;
    ProgramProblem m_obstacle{ProgramProblem::Kind::NoBoard};
    QString m_transcript;
};

} // namespace ttt::check
