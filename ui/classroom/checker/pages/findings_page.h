#pragma once

#include "classroom/checker/program_check.h"

#include <QWidget>

class QComboBox;
class QPushButton;
class QTreeWidget;

namespace ttt {
class PlainLabel;
} // namespace ttt

namespace ttt::checker {

/// The faults, the lost game and the note of a check, explained one at a time.
class FindingsPage : public QWidget {
    Q_OBJECT

public:
    /// Nothing, if nothing has been found.
    using Entry = std::variant<std::monostate, check::Finding, Game>;

    explicit FindingsPage(QWidget* parent = nullptr);

    /// It shows the first entry, or stays with the one that the user has chosen.
    void setCheck(const ProgramCheck& check);
    Entry current() const;

signals:
    void currentChanged();

private:
    QString titleOf(const Entry& entry) const;
    void showCurrent();
    /// What was checked, or why nothing could be.
    void showSummary();
    void showTrace(const check::Trace& trace);

    ProgramCheck m_check;
    std::vector<Entry> m_entries;
    bool m_isUsersChoice = false;
    QComboBox* m_choice;
    PlainLabel* m_example;
    PlainLabel* m_cause;
    PlainLabel* m_lineLabel;
    PlainLabel* m_line;
    PlainLabel* m_summary;
    PlainLabel* m_wrongCall;
    QTreeWidget* m_trace;
    QPushButton* m_starter;
    QPushButton* m_copy;
    QPushButton* m_showGame;
};

} // namespace ttt::checker
