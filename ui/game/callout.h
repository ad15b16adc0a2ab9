#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace ttt {

class PlainLabel;

/// A picture and one line, on a card. It is hidden while it has no text, and screen readers are
/// told each new one.
class Callout : public QWidget {
    Q_OBJECT

public:
    enum class Role {
        Remark, ///< What an opponent says.
        Reward  ///< Large and golden. Its picture springs into view.
    };

    /// `name` is the object name of its label.
    Callout(Role role, const QString& name);

    /// `picture` is one of the SVG files. Returns whether the text is new.
    bool set(const QString& picture, const QString& text);
    void clear() { set({}, {}); }
    void setAnimated(bool animated) { m_isAnimated = animated; }
    bool isMoving() const { return m_entrance.state() == QAbstractAnimation::Running; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    int pictureSize() const;
    void leaveRoomForPicture();

    Role m_role;
    QString m_picture;
    PlainLabel* m_text;
    bool m_isAnimated = false;
    QVariantAnimation m_entrance;
};

} // namespace ttt
