#pragma once

#include "model/session.h"

#include <QObject>

class QWidget;

namespace ttt {

/// Keeps a window open while games of the history are in no file, until they are saved somewhere or
/// the player lets them go.
class CloseGuard : public QObject {
    Q_OBJECT

public:
    CloseGuard(Session& session, QWidget* window);

    /// If not, it closes the window itself as soon as that is safe.
    bool mayClose();

private:
    void ask(int gamesAtRisk);
    void rescueTo(const QString& path);
    void close();

    Session& m_session;
    QWidget* m_window;
    bool m_isWaiting = false;
    bool m_isSettled = false;
};

} // namespace ttt
