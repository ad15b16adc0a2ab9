#pragma once

#include "storage/game_file.h"
#include "ui/game/activity.h"

#include <QObject>

class QWidget;

namespace ttt {

/// Moves games between the window and the outside: files, the clipboard, drag and drop.
/// What cannot be read gets a message, and no signal.
class FileExchange : public QObject {
    Q_OBJECT

public:
    /// Makes `window` accept drops.
    explicit FileExchange(QWidget* window);

public slots:
    /// What is saved and copied, and whose rules pasted text is read under.
    void setShown(const ttt::Scene& scene) { m_shown = scene; }
    void openFile(const QString& path);
    void askToOpen();
    void askToReview();
    void askToSave();
    void askToExportPicture();
    void copyPosition() const;
    void copyDrawing() const;
    void copyPythonList() const;
    void copyMoves() const;
    void paste();

signals:
    void gameOpened(const ttt::GameRecord& record);
    void gameOpenedForReview(const ttt::GameRecord& record);
    /// Follows an opened game, if something had to be inferred to read it. Plain text.
    void noted(const QString& sentence);
    /// A Python file was dropped or opened. It has been neither read nor run.
    void programOpened(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using OpenedSignal = void (FileExchange::*)(const GameRecord&);

    static QString fileFilter();
    void readFile(const QString& path, OpenedSignal opened);
    void openText(const QString& text);
    /// Emits the game, asks which reading is meant, or shows `failure` with its cause.
    void deliver(const Expected<OpenedGame, FileError>& result, OpenedSignal opened,
                 const QString& failure);

    QWidget* m_window;
    Scene m_shown;
};

} // namespace ttt
