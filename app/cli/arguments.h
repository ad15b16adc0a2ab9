#pragma once

#include "app/common/console.h"
#include "engine/engine.h"
#include "formats/notation.h"

#include <QCommandLineParser>
#include <QCoreApplication>

namespace ttt::cli {

using console::Refusal;

class Arguments;

/// One command of the terminal program: what it takes, and what it does. main.cpp lists them.
struct Command {
    static constexpr int anyNumber = std::numeric_limits<int>::max();

    QStringList names;
    QString synopsis;
    QString summary;
    /// Returns the exit status, or throws Refusal.
    int (*run)(const Arguments&);
    QStringList options{}; ///< Those with a value, beyond the options for every command.
    QStringList flags{};
    QStringList required{};
    int mostWords = 0;
};

Command checkCommand();
Command playCommand();
Command gomocupCommand();
Command matchCommand();
Command perftCommand();
Command puzzleCommand();
Command reviewCommand();
Command searchCommand();
Command moveCommand();
Command analyseCommand();
Command solveCommand();

/// The command line, checked against what its command takes. All of it may throw Refusal.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    Arguments(const QStringList& commandLine, const std::vector<Command>& commands);

    /// Null if only the help or the version is asked for.
    const Command* command() const { return m_command; }
    /// What follows the command's name, options aside.
    const QStringList& words() const { return m_words; }

    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    /// As it was typed.
    QString text(const QString& option) const { return m_parser.value(option); }
    /// Of an option that may be repeated.
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    /// With case and blanks evened out.
    QString keyword(const QString& option) const;
    std::optional<quint64> number(const QString& option, quint64 least, quint64 most) const;
    /// The place of the option's value among `keys`.
    std::optional<int> choice(const QString& option, const QStringList& keys) const;
    Refusal badChoice(const QString& option, const QStringList& keys) const;

    // The options that several commands share.

    RuleChoices rules() const;
    /// The empty board under those rules.
    Position start() const;
    /// Without --time, a command gives each position `byDefault`.
    Limits limits(std::chrono::milliseconds byDefault = defaultThinkingTime) const;
    Seed seed() const;

    static QString usage(const std::vector<Command>& commands);

private:
    void checkAgainstCommand(const QString& name) const;

    QCommandLineParser m_parser;
    const Command* m_command = nullptr;
    QStringList m_words;
};

} // namespace ttt::cli
