#include "ui/common/dialogs.h"

#include "storage/safe_write.h"

#include <QApplication>
#include <QBuffer>
#include <QFileDialog>
#include <QImageWriter>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

namespace ttt {

namespace {

QMessageBox* newMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                           const QString& detail)
{
    // One text, because QMessageBox would still guess at markup in its informative text.
    auto* box = new QMessageBox(icon, QGuiApplication::applicationDisplayName(),
                                (text + "\n\n" + detail).trimmed(), QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QString& filter,
                           const FileChosen& chosen)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    return dialog;
}

} // namespace

void warn(QWidget* parent, const QString& text, const QString& detail)
{
    QMessageBox* box = newMessageBox(parent, QMessageBox::Warning, text, detail);
    box->addButton(QMessageBox::Ok);
    box->open();
}

void confirm(QWidget* parent, const QString& question, const QString& detail, const QString& verb,
             const std::function<void()>& confirmed)
{
    QMessageBox* box = newMessageBox(parent, QMessageBox::Question, question, detail);
    QObject::connect(box->addButton(verb, QMessageBox::DestructiveRole), &QPushButton::clicked,
                     parent, confirmed);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                      const FileChosen& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, filter, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFileToSave(QWidget* parent, const QString& title, const QString& filter,
                      const QString& suggestedName, const FileChosen& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, filter, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    dialog->open();
}

void exportPicture(QWidget* parent, const QImage& picture, const QString& suggestedName)
{
    const auto save = [parent, picture](const QString& path) {
        const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
        QBuffer encoded;
        picture.save(&encoded, QImageWriter::supportedImageFormats().contains(suffix)
                                   ? suffix.constData()
                                   : "png");
        if (const auto error = replaceFile(path, encoded.data())) {
            warn(parent, QCoreApplication::translate("Dialogs", "The picture could not be saved."),
                 error->reason);
        }
    };
    askForFileToSave(parent, QCoreApplication::translate("Dialogs", "Export Picture"),
                     QCoreApplication::translate("Dialogs", "PNG pictures (*.png)"), suggestedName,
                     save);
}

void attachMenu(QToolButton* button, QMenu* menu)
{
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    // The menu takes the event that would tell the button that the pointer has left.
    QObject::connect(menu, &QMenu::aboutToHide, button,
                     [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
}

void resizeInLines(QWidget* window, qreal width, qreal height)
{
    const QSizeF wanted = QSizeF(width, height) * std::max(17, window->fontMetrics().height());
    window->resize(wanted.toSize().boundedTo(window->screen()->availableSize() * 0.92));
}

} // namespace ttt
