#include "ui/window/file_exchange.h"

#include "formats/copied_text.h"
#include "formats/error_text.h"
#include "formats/records.h"
#include "ui/common/dialogs.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace ttt {

namespace {

void putOnClipboard(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
}

} // namespace

FileExchange::FileExchange(QWidget* window) : QObject(window), m_window(window)
{
    window->setAcceptDrops(true);
    qApp->installEventFilter(this);
}

void FileExchange::openFile(const QString& path)
{
    if (path.endsWith(".py", Qt::CaseInsensitive) || path.endsWith(".ipynb", Qt::CaseInsensitive))
        emit programOpened(path);
    else
        readFile(path, &FileExchange::gameOpened);
}

void FileExchange::askToOpen()
{
    askForFileToOpen(m_window, tr("Open Game"), fileFilter(),
                     [this](const QString& path) { openFile(path); });
}

void FileExchange::askToReview()
{
    askForFileToOpen(m_window, tr("Review Game"), fileFilter(), [this](const QString& path) {
        readFile(path, &FileExchange::gameOpenedForReview);
    });
}

void FileExchange::askToSave()
{
    const auto save = [this,
                       record = m_shown.wholeGame.value_or(m_shown.record)](const QString& path) {
        if (const auto error = writeGameFile(path, record))
            warn(m_window, tr("“%1” could not be saved.").arg(QFileInfo(path).fileName()),
                 error->reason);
    };
    QString filter = tr("Tic-Tac-Toe games") + " (*.tictactoe *.json *.txt);;";
    if (sgf::canHold(m_shown.record.game.rules()))
        filter += tr("SGF records") + " (*.sgf);;";
    askForFileToSave(m_window, tr("Save Game"), filter + tr("All files") + " (*)",
                     tr("game", "a file name") + ".tictactoe", save);
}

void FileExchange::askToExportPicture()
{
    exportPicture(m_window, toImage(m_shown.picture, 1024), tr("board", "a file name") + ".png");
}

void FileExchange::copyPosition() const
{
    // Where the marks are not the whole position, the moves stand for it.
    if (m_shown.record.game.start().tools().setUp)
        putOnClipboard(toCopiedText(m_shown.record.game.position(), PositionForm::Notation));
    else
        copyMoves();
}

void FileExchange::copyDrawing() const
{
    putOnClipboard(toCopiedText(m_shown.record.game.position(), PositionForm::Drawing));
}

void FileExchange::copyPythonList() const
{
    putOnClipboard(toCopiedText(m_shown.record.game.position(), PositionForm::PythonList));
}

void FileExchange::copyMoves() const
{
    putOnClipboard(toCopiedText(m_shown.record.game));
}

void FileExchange::paste()
{
    openText(QGuiApplication::clipboard()->text());
}

bool FileExchange::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FileOpen) { // from macOS's Finder
        openFile(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }
    if (watched != m_window ||
        (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop))
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QString path = drop->mimeData()->urls().value(0).toLocalFile();
    if (path.isEmpty() && !drop->mimeData()->hasText())
        return false;
    drop->setDropAction(Qt::CopyAction); // never a move, which would delete the original
    drop->accept();
    if (event->type() == QEvent::DragEnter)
        return true;
    if (path.isEmpty())
        openText(drop->mimeData()->text());
    else
        openFile(path);
    return true;
}

QString FileExchange::fileFilter()
{
    return tr("Games and records") + " (*.tictactoe *.json *.txt *.sgf *.psq);;" + tr("All files") +
           " (*)";
}

void FileExchange::readFile(const QString& path, OpenedSignal opened)
{
    const auto text = readTextFile(path);
    deliver(text ? openGameBeside(m_shown.record, *text) : text.error(), opened,
            tr("“%1” could not be opened.").arg(QFileInfo(path).fileName()));
}

void FileExchange::openText(const QString& text)
{
    deliver(openGameBeside(m_shown.record, text), &FileExchange::gameOpened,
            tr("That text could not be read as a game."));
}

void FileExchange::deliver(const Expected<OpenedGame, FileError>& result, OpenedSignal opened,
                           const QString& failure)
{
    if (result) {
        emit(this->*opened)(result->record);
        if (result->inferred != Inferred::Nothing)
            emit noted(ReadingText::note({result->record.game, result->inferred}));
        return;
    }
    const auto& error = result.error().notation;
    if (!error || error->readings.empty()) {
        warn(m_window, failure, ErrorText::of(result.error()));
        return;
    }
    askToChoose(m_window, ErrorText::of(*error), ReadingText::readings(*error).join('\n'),
                ReadingText::choices(*error),
                [this, opened, games = error->readings, lineup = m_shown.record.lineup](int index) {
                    emit(this->*opened)({games[index], lineup});
                });
}

} // namespace ttt
