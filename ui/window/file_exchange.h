#pragma once

#include "model/game_state.h"
#include "storage/game_file.h"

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
    void setState(const ttt::GameState& state) { m_current = state; }
    void openFile(const QString& path);
    void askToOpen();
    void askToReview();
    void askToSave();
    void askToExportPicture();
    void copyPosition() const;
    void copyMoves() const;
    void paste();

signals:
    void gameOpened(const ttt::GameRecord& record);
    void gameOpenedForReview(const ttt::GameRecord& record);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    static QString fileFilter();
    std::optional<GameRecord> readFile(const QString& path) const;
    void openText(const QString& text);

    QWidget* m_window;
    GameState m_current;
};

} // namespace ttt
