#pragma once

#include <QWidget>

class QPushButton;

namespace ttt {

class PlainLabel;

/// The head of a page or a panel: its title, and a button that leads back to the game.
class TitleRow : public QWidget {
    Q_OBJECT

public:
    explicit TitleRow(const QString& title = {});

    void setTitle(const QString& title, bool leadsBack);

signals:
    void backRequested();

private:
    PlainLabel* m_title;
    QPushButton* m_back = nullptr;
};

} // namespace ttt
