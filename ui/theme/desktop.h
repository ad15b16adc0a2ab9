#pragma once

#include <QObject>

#include <optional>

namespace ttt {

/// What the player has chosen for all programs, where Qt 6.4 does not pass it on.
struct DesktopChoices {
    std::optional<bool> dark{}; ///< Empty if the desktop does not say.
    bool highContrast = false;
    bool reducedMotion = false;
    qreal textScale = 1;

    bool operator==(const DesktopChoices&) const = default;
};

/// Follows those choices: through the settings portal on Linux, and the system's own calls on
/// Windows. It never waits for an answer.
class Desktop : public QObject {
    Q_OBJECT

public:
    /// Lives as long as the application.
    static Desktop& instance();
    static const DesktopChoices& choices() { return instance().m_choices; }

public slots:
    void read();
    void adopt(const ttt::DesktopChoices& choices);

signals:
    void changed();

private:
    Desktop();

    DesktopChoices m_choices;
};

} // namespace ttt
