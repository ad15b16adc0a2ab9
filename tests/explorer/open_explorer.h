#pragma once

#include "tests/support/positions.h"
#include "ui/classroom/explorer/explorer_window.h"
#include "ui/classroom/explorer/tree/tree_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QTest>

namespace ttt::testing {

inline const Position emptyBoard;

/// An open explorer, worked as a learner would. It deals only with what is on show.
class OpenExplorer : public ExplorerWindow {
public:
    /// On a first visit.
    OpenExplorer() { open(); }
    /// On a later one, with these lessons done.
    explicit OpenExplorer(const QStringList& done) : ExplorerWindow(nullptr, true, done) { open(); }
    /// On a later one, during a game.
    explicit OpenExplorer(const Position& position) : ExplorerWindow(nullptr, true)
    {
        setGame(Game(position));
        open();
    }

    template <typename Widget = QAbstractButton>
    Widget* part(const QString& name) const
    {
        for (Widget* widget : findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        throw std::runtime_error("not on show: " + name.toStdString());
    }
    bool shows(const QString& name) const
    {
        return std::ranges::any_of(findChildren<QWidget*>(name), &QWidget::isVisible);
    }
    explorer::TreeView* tree() const { return part<explorer::TreeView>("tree"); }
    QString text(const QString& name) const
    {
        return part<QLabel>(name)->text().replace(u'\u00a0', ' ');
    }
    QString root() const { return tree()->picture().nodes().at(0).view.state.text(); }

    void finishSearching() const
    {
        if (!QTest::qWaitFor([this] { return !isBusy(); }, 120'000))
            throw std::runtime_error("the search never ended");
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(windowHandle(), key, modifiers);
    }
    void command(Qt::Key key) { press(key, Qt::ControlModifier); }
    /// Into whatever has the focus, and then Enter.
    void answer(const QString& typed)
    {
        QTest::keyClicks(focusWidget(), typed);
        press(Qt::Key_Return);
    }
    void enter(const QString& root)
    {
        command(Qt::Key_L);
        answer(root);
        finishSearching();
    }
    void choose(const QString& list, const QString& item) const
    {
        auto* choice = part<QComboBox>(list);
        choice->setCurrentIndex(choice->findText(item, Qt::MatchStartsWith));
        emit choice->activated(choice->currentIndex());
        finishSearching();
    }
    void click(const QString& name) const { QTest::mouseClick(part(name), Qt::LeftButton); }
    void goTo(int step) const { part<QSlider>("timeline")->setValue(step); }
    int step() const { return part<QSlider>("timeline")->value(); }
    QImage picture()
    {
        for (int pass = 0; pass < 8; ++pass) // each settles one level of nested layouts
            QCoreApplication::processEvents();
        return grab().toImage();
    }
    /// Whether all that is unfolded is in sight.
    bool showsWholeTree()
    {
        picture();
        const QRect drawn = tree()->mapFromScene(tree()->picture().bounds()).boundingRect();
        return tree()->viewport()->rect().adjusted(-1, -1, 1, 1).contains(drawn);
    }

private:
    void open()
    {
        resize(1200, 780);
        show();
        if (!QTest::qWaitForWindowActive(this))
            throw std::runtime_error("the explorer did not open");
        finishSearching();
    }
};

} // namespace ttt::testing
