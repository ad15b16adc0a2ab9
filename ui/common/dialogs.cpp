#include "ui/common/dialogs.h"

#include "storage/safe_write.h"
#include "ui/theme/scale.h"

#include <QApplication>
#include <QBuffer>
#include <QFileDialog>
#include <QImageWriter>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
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

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QString& filter)
{
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QString withListedSuffix(const QString& path, const QString& filter, const QString& usualSuffix)
{
    const QStringList patterns = filter.split(QRegularExpression("[ ()]"));
    const bool isListed = patterns.contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive);
    return isListed ? path : path + (path.endsWith('.') ? "" : ".") + usualSuffix;
}

QString pictureFilter()
{
    QStringList patterns;
    for (const QByteArray& format : QImageWriter::supportedImageFormats())
        patterns << "*." + QString::fromLatin1(format);
    return QCoreApplication::translate("Dialogs", "PNG pictures (*.png)") + ";;" +
           QCoreApplication::translate("Dialogs", "All pictures") + " (" + patterns.join(' ') + ')';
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

void askToChoose(QWidget* parent, const QString& question, const QString& detail,
                 const QStringList& answers, const std::function<void(int)>& chosen)
{
    QMessageBox* box = newMessageBox(parent, QMessageBox::Question, question, detail);
    for (int index = 0; index < answers.size(); ++index) {
        QObject::connect(box->addButton(answers[index], QMessageBox::ActionRole),
                         &QPushButton::clicked, parent, [chosen, index] { chosen(index); });
    }
    box->addButton(QMessageBox::Cancel);
    box->open();
}

void askForText(QWidget* parent, const QString& title, const QString& label,
                const std::function<void(const QString&)>& typed)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, typed);
    dialog->open();
}

void askForFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                      const FileChosen& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, filter);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, const FileChosen& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, {});
    dialog->setFileMode(QFileDialog::Directory);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void askForFileToSave(QWidget* parent, const QString& title, const QString& filter,
                      const QString& suggestedName, const FileChosen& chosen)
{
    QFileDialog* dialog = newFileDialog(parent, title, filter);
    // Not setDefaultSuffix(): it skips "Mr. Smith", and acts after a native dialog has asked.
    const auto named = [=](const QString& typed) {
        static const QRegularExpression onlyPattern(R"(\(\*\.(\w+)\))");
        const auto chosenType = onlyPattern.match(dialog->selectedNameFilter());
        const QString path = withListedSuffix(
            typed, filter,
            chosenType.hasMatch() ? chosenType.captured(1) : QFileInfo(suggestedName).suffix());
        if (path == typed || !QFileInfo::exists(path)) {
            chosen(path);
            return;
        }
        confirm(parent,
                QCoreApplication::translate("Dialogs", "“%1” already exists. Replace it?")
                    .arg(QFileInfo(path).fileName()),
                {}, QCoreApplication::translate("Dialogs", "Replace"), [=] { chosen(path); });
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, named);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggestedName);
    dialog->open();
}

void exportPicture(QWidget* parent, const QImage& picture, const QString& suggestedName)
{
    const auto save = [parent, picture](const QString& path) {
        const QString failure =
            QCoreApplication::translate("Dialogs", "The picture could not be saved.");
        QBuffer encoded;
        QImageWriter writer(&encoded, QFileInfo(path).suffix().toLower().toUtf8());
        if (!writer.write(picture))
            warn(parent, failure, writer.errorString());
        else if (const auto error = replaceFile(path, encoded.data()))
            warn(parent, failure, error->reason);
    };
    askForFileToSave(parent, QCoreApplication::translate("Dialogs", "Export Picture"),
                     pictureFilter(), suggestedName, save);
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
    const QSizeF wanted = QSizeF(width, height) * roomyLineHeight(window);
    window->resize(wanted.toSize().boundedTo(window->screen()->availableSize() * 0.92));
}

} // namespace ttt
