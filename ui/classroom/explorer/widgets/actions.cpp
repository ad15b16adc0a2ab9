#include "ui/classroom/explorer/widgets/actions.h"

#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QTextBrowser>
#include <QToolButton>

namespace ttt::explorer {

namespace {

struct ActionRow {
    const char* name;
    const char* keys;
    const char* text;
};

/// In the order of Action.
constexpr std::array<ActionRow, static_cast<int>(Action::Close) + 1> actionRows{{
    {"showCourse", "Ctrl+1", QT_TRANSLATE_NOOP("Explorer", "Course")},
    {"showTree", "Ctrl+2", QT_TRANSLATE_NOOP("Explorer", "Explore")},
    {"showQuiz", "Ctrl+3", QT_TRANSLATE_NOOP("Explorer", "You Try")},
    {"showComparison", "Ctrl+4", QT_TRANSLATE_NOOP("Explorer", "Compare")},
    {"stepForward", "PgDown; Ctrl+Right", QT_TRANSLATE_NOOP("Explorer", "Step")},
    {"stepBack", "PgUp; Ctrl+Left", QT_TRANSLATE_NOOP("Explorer", "Back")},
    {"stepOver", "Ctrl+Down", QT_TRANSLATE_NOOP("Explorer", "Step Over")},
    {"nextCutOff", "C", QT_TRANSLATE_NOOP("Explorer", "Next Cut-off")},
    {"firstStep", "Ctrl+Home", QT_TRANSLATE_NOOP("Explorer", "First Step")},
    {"lastStep", "Ctrl+End", QT_TRANSLATE_NOOP("Explorer", "Last Step")},
    {"play", "Ctrl+P", QT_TRANSLATE_NOOP("Explorer", "Play or pause")},
    {"unfoldAll", "U", QT_TRANSLATE_NOOP("Explorer", "Unfold All")},
    {"zoomIn", "Ctrl++; Ctrl+=", QT_TRANSLATE_NOOP("Explorer", "Zoom In")},
    {"zoomOut", "Ctrl+-", QT_TRANSLATE_NOOP("Explorer", "Zoom Out")},
    {"zoomToFit", "Ctrl+0", QT_TRANSLATE_NOOP("Explorer", "Fit")},
    {"typePosition", "Ctrl+L", QT_TRANSLATE_NOOP("Explorer", "Type a position or a tree")},
    {"paste", "Ctrl+V", QT_TRANSLATE_NOOP("Explorer", "Paste a position or a tree")},
    {"backToGame", "Ctrl+G", QT_TRANSLATE_NOOP("Explorer", "Back to the Game")},
    {"present", "F5; Shift+F5", QT_TRANSLATE_NOOP("Explorer", "Present")},
    {"export", "Ctrl+S", QT_TRANSLATE_NOOP("Explorer", "Export")},
    {"help", "F1", QT_TRANSLATE_NOOP("Explorer", "Keyboard Shortcuts")},
    {"close", "Ctrl+W", QT_TRANSLATE_NOOP("Explorer", "Close")},
}};

QString keyNamesOf(const ActionRow& row)
{
    QStringList names;
    for (const QKeySequence& keys : QKeySequence::listFromString(row.keys))
        names << keys.toString(QKeySequence::NativeText);
    return names.join(", ");
}

QString labelOf(const ActionRow& row)
{
    return QCoreApplication::translate("Explorer", row.text);
}

} // namespace

QAction* newAction(QWidget* owner, Action which, const std::function<void()>& run)
{
    const ActionRow row = actionRows.at(static_cast<std::size_t>(which));
    auto* action = new QAction(owner);
    action->setObjectName(row.name);
    action->setShortcuts(QKeySequence::listFromString(row.keys));
    QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    action->setText(labelOf(row));
    action->setToolTip(labelOf(row) + "  (" + keyNamesOf(row) + ')');
    return action;
}

QToolButton* newButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setObjectName(action->objectName());
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize(QSize(1, 1) * std::max(16, button->fontMetrics().ascent()));
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                       : Qt::ToolButtonTextBesideIcon);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    const auto name = [=] { updateAccessibleName(button, action->text()); };
    QObject::connect(action, &QAction::changed, button, name);
    name();
    return button;
}

QList<std::pair<QString, QString>> keyRows()
{
    QList<std::pair<QString, QString>> rows;
    for (const ActionRow& row : actionRows)
        rows.append({keyNamesOf(row), labelOf(row)});
    rows.append({QCoreApplication::translate("Explorer", "Arrow keys"),
                 QCoreApplication::translate("Explorer",
                                             "Choose a position in the tree; with Shift, pan")});
    rows.append({QCoreApplication::translate("Explorer", "Enter or Space"),
                 QCoreApplication::translate("Explorer", "Fold or unfold it")});
    return rows;
}

void showKeys(QWidget* parent)
{
    auto* window = parent->findChild<SideWindow*>("keys");
    if (!window) {
        window = new SideWindow(parent);
        window->setObjectName("keys");
        auto* text = new QTextBrowser;
        (new QVBoxLayout(window))->addWidget(text);
        window->setWindowTitle(labelOf(actionRows.at(static_cast<int>(Action::Help))));
        QString html;
        for (const auto& [keys, meaning] : keyRows()) {
            html += QString("<tr><td><b>%1</b></td><td>%2</td></tr>")
                        .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
        }
        text->setAccessibleName(window->windowTitle());
        text->setHtml("<table cellpadding='3'>" + html + "</table>");
        resizeInLines(window, 30, 36);
    }
    window->show();
    window->activateWindow();
}

} // namespace ttt::explorer
