#pragma once

#include "classroom/checker/sandbox/kernel_rules.h"
#include "tests/checker/learners.h"
#include "ui/classroom/checker/checker_window.h"
#include "ui/classroom/checker/options_dialog.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>
#include <QTextEdit>
#include <QTreeWidget>

namespace ttt::testing {

inline QMessageBox* questionOver(const QWidget& window)
{
    const auto boxes = window.findChildren<QMessageBox*>();
    const auto shown = std::ranges::find_if(boxes, &QWidget::isVisible);
    return shown == boxes.end() ? nullptr : *shown;
}

inline void answerWith(const QWidget& window, QMessageBox::ButtonRole role)
{
    const QMessageBox* box = questionOver(window);
    QVERIFY(box);
    for (QAbstractButton* button : box->buttons()) {
        if (box->buttonRole(button) == role)
            button->click();
    }
}

/// Where programs cannot be confined, there is a question before they are run.
inline void agreeIfAsked(const QWidget& window)
{
    QCOMPARE(questionOver(window) != nullptr, check::landlockVersion() == 0);
    if (questionOver(window))
        answerWith(window, QMessageBox::DestructiveRole);
}

struct OpenChecker {
    explicit OpenChecker(const QString& python = {}) : window(nullptr, python)
    {
        window.setAttribute(Qt::WA_DeleteOnClose, false);
        window.show();
    }

    void run(const Homework& homework)
    {
        window.checkFile(homework.file());
        agreeIfAsked(window);
    }
    bool finishes() const
    {
        const auto isIdle = [&] { return window.findChild<QWidget*>("progress")->isHidden(); };
        return QTest::qWaitFor(isIdle, patience);
    }
    QString text(const char* name) const { return window.findChild<QLabel*>(name)->text(); }
    void click(const char* name) const
    {
        QTest::mouseClick(window.findChild<QPushButton*>(name), Qt::LeftButton);
    }
    QString evidence() const { return window.findChild<QTextEdit*>("evidence")->toPlainText(); }
    QTreeWidget* card() const { return window.findChild<QTreeWidget*>("card"); }
    /// Opens the options, lets `change` change them, and presses OK.
    void changeOptions(const std::function<void(const QDialog&)>& change) const
    {
        click("options");
        const auto* dialog = window.findChildren<checker::OptionsDialog*>().last();
        change(*dialog);
        dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    }

    CheckerWindow window;
};

} // namespace ttt::testing
