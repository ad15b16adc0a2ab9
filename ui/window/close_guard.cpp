#include "ui/window/close_guard.h"

#include "ui/common/dialogs.h"

#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>

namespace ttt {

CloseGuard::CloseGuard(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_window(window)
{
}

bool CloseGuard::mayClose()
{
    if (m_isSettled || !m_session.hasUnsavedGames())
        return true;
    if (!m_isWaiting) {
        m_isWaiting = true;
        m_session.storage().flush(this, [this](int gamesAtRisk) {
            m_isWaiting = false;
            if (gamesAtRisk == 0)
                close();
            else
                ask(gamesAtRisk);
        });
    }
    return false;
}

void CloseGuard::ask(int gamesAtRisk)
{
    auto* box = new QMessageBox(
        QMessageBox::Warning, QGuiApplication::applicationDisplayName(),
        tr("%n game(s) could not be saved.", nullptr, gamesAtRisk) + "\n\n" +
            tr("Make room and close again, or save elsewhere. History can add the games from "
               "that file later."),
        QMessageBox::Cancel, m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* elsewhere = box->addButton(tr("&Save Elsewhere…"), QMessageBox::AcceptRole);
    box->setDefaultButton(elsewhere);
    connect(box->addButton(tr("Close &Without Saving"), QMessageBox::DestructiveRole),
            &QPushButton::clicked, this, &CloseGuard::close, Qt::QueuedConnection);
    connect(elsewhere, &QPushButton::clicked, this, [this] {
        askForFileToSave(m_window, tr("Save Games"), tr("Histories") + " (*.jsonl)",
                         tr("games", "a file name") + ".jsonl",
                         [this](const QString& path) { rescueTo(path); });
    });
    box->open();
}

void CloseGuard::rescueTo(const QString& path)
{
    m_session.storage().ask(
        this, [path](Archive& archive) { return archive.rescueTo(path); },
        [this](const std::optional<WriteError>& error) {
            if (error)
                warn(m_window, tr("The games could not be saved there either."), error->reason);
            else
                close();
        });
}

void CloseGuard::close()
{
    m_isSettled = true;
    m_window->close();
}

} // namespace ttt
