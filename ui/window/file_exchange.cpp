#include "ui/window/file_exchange.h"

#include "text/error_text.h"
#include "ui/board/board_picture.h"
#include "ui/common/dialogs.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace ttt {

FileExchange::FileExchange(QWidget* window) : QObject(window), m_window(window)
{
    window->setAcceptDrops(true);
    window->installEventFilter(this);
}

void FileExchange::openFile(const QString& path)
{
    if (const auto record = readFile(path))
        emit gameOpened(*record);
}

void FileExchange::askToOpen()
{
    askForFileToOpen(m_window, tr("Open Game"), fileFilter(),
                     [this](const QString& path) { openFile(path); });
}

void FileExchange::askToReview()
{
    askForFileToOpen(m_window, tr("Review Game"), fileFilter(), [this](const QString& path) {
        if (const auto record = readFile(path))
            emit gameOpenedForReview(*record);
    });
}

void FileExchange::askToSave()
{
    const auto save = [this, record = m_current.asPlayed()](const QString& path) {
        if (const auto error = writeGameFile(path, record))
            warn(m_window, tr("“%1” could not be saved.").arg(QFileInfo(path).fileName()),
                 error->reason);
    };
    askForFileToSave(m_window, tr("Save Game"), fileFilter(),
                     tr("game", "a file name") + ".tictactoe", save);
}

void FileExchange::askToExportPicture()
{
    const Game& game = m_current.game();
    exportPicture(m_window, toImage(BoardPicture::of(game.position(), game.lastMove()), 1024),
                  tr("board", "a file name") + ".png");
}

void FileExchange::copyPosition() const
{
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(toText(m_current.game().position())));
}

void FileExchange::copyMoves() const
{
    QGuiApplication::clipboard()->setText(toMoveListText(m_current.game()));
}

void FileExchange::paste()
{
    openText(QGuiApplication::clipboard()->text());
}

bool FileExchange::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QString path = drop->mimeData()->urls().value(0).toLocalFile();
    if (path.isEmpty() && !drop->mimeData()->hasText())
        return false;
    drop->setDropAction(Qt::CopyAction); // never a move, which would delete the original
    drop->accept();
    if (event->type() == QEvent::Drop && path.isEmpty())
        openText(drop->mimeData()->text());
    else if (event->type() == QEvent::Drop)
        openFile(path);
    return true;
}

QString FileExchange::fileFilter()
{
    return tr("Tic-Tac-Toe games") + " (*.tictactoe *.json *.txt);;" + tr("All files") + " (*)";
}

std::optional<GameRecord> FileExchange::readFile(const QString& path) const
{
    const auto bytes = readSmallFile(path);
    const auto record = bytes ? readGameBeside(m_current.record, *bytes) : bytes.error();
    if (record)
        return *record;
    warn(m_window, tr("“%1” could not be opened.").arg(QFileInfo(path).fileName()),
         ErrorText::of(record.error()));
    return std::nullopt;
}

void FileExchange::openText(const QString& text)
{
    if (const auto record = readGameBeside(m_current.record, text.toUtf8()))
        emit gameOpened(*record);
    else
        warn(m_window, tr("That text could not be read as a game."), ErrorText::of(record.error()));
}

} // namespace ttt
