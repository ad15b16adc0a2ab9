#pragma once

// Everything that the explorer can be told to do, with its name and its keys.

#include <QList>
#include <QString>

#include <functional>

class QAction;
class QToolButton;
class QWidget;

namespace ttt::explorer {

enum class Action {
    ShowCourse,
    ShowTree,
    ShowQuiz,
    ShowComparison,
    StepForward,
    StepBack,
    StepOver,
    NextCutOff,
    FirstStep,
    LastStep,
    Play,
    UnfoldAll,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    TypePosition,
    Paste,
    BackToGame,
    Present,
    Export,
    Help,
    Close
};

/// Its keys work anywhere in the window while `owner` is visible. Its text follows the language.
QAction* newAction(QWidget* owner, Action which, const std::function<void()>& run);

/// A button for the action, with the same object name. A click leaves the focus where it is.
QToolButton* newButton(QAction* action);

/// The explorer's keys and what each does, in the current language.
QList<std::pair<QString, QString>> keyRows();

/// Opens a window that lists them.
void showKeys(QWidget* parent);

} // namespace ttt::explorer
