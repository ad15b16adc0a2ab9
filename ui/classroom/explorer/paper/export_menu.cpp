#include "ui/classroom/explorer/paper/export_menu.h"

#include "classroom/minimax/quiz.h"
#include "classroom/minimax/typed_root.h"
#include "storage/safe_write.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QProgressDialog>
#include <QRandomGenerator>
#include <QSpinBox>

namespace ttt::explorer {

namespace {

/// Every worksheet of a set has the model's shape, and takes the search as many nodes.
struct Difficulty {
    QString name;
    textbook::Problem model;
};

std::vector<Difficulty> difficulties()
{
    const auto model = [](const char* root, textbook::Algorithm algorithm) {
        return textbook::WrittenProblem{root, {algorithm}}.read();
    };
    using enum textbook::Algorithm;
    const char* const classic = "[[3,12,8],[2,4,6],[14,5,2]]";
    return {
        {ExportMenu::tr("1. Minimax, 9 leaves"), model(classic, Minimax)},
        {ExportMenu::tr("2. Minimax, boards with three moves left"), model("xox/o.x/.o.", Minimax)},
        {ExportMenu::tr("3. Alpha-beta, 9 leaves"), model(classic, AlphaBeta)},
        {ExportMenu::tr("4. Alpha-beta, 12 leaves"),
         model("[[[3,5],[6,9]],[[1,2],[0,7]],[[8,4],[9,1]]]", AlphaBeta)},
        {ExportMenu::tr("5. Alpha-beta, 16 leaves"),
         model("[[[[6,8],[5,9]],[[11,12],[7,10]]],[[[4,2],[3,1]],[[13,14],[15,16]]]]", AlphaBeta)}};
}

std::optional<QString> writeExport(const QString& path, const QByteArray& content)
{
    const auto error = replaceFile(path, content);
    return error ? std::optional(error->reason) : std::nullopt;
}

} // namespace

ExportMenu::ExportMenu(std::function<SharedTrace()> shown, QWidget* window)
    : QMenu(window), m_shown(std::move(shown))
{
    QAction* worksheet = addAction({}, this, [this] { askWhere(Content::Worksheet); });
    QAction* key = addAction({}, this, [this] { askWhere(Content::Key); });
    addSeparator();
    QAction* set = addAction({}, this, [this] { askForSet(); });
    worksheet->setObjectName("worksheet");
    key->setObjectName("key");
    set->setObjectName("set");
    worksheet->setText(tr("This Tree as a Worksheet…"));
    key->setText(tr("Its Answer Key…"));
    set->setText(tr("A Set for a Class…"));
}

void ExportMenu::askWhere(Content content)
{
    const SharedTrace trace = m_shown();
    if (!trace)
        return;
    askForFileToSave(parentWidget(), tr("Export the Tree"), "PDF (*.pdf);;SVG (*.svg);;PNG (*.png)",
                     content == Content::Key ? "key.pdf" : "worksheet.pdf",
                     [=, this](const QString& path) { save(trace, content, path); });
}

void ExportMenu::askForSet()
{
    std::vector<Difficulty> choices = difficulties();
    if (const SharedTrace trace = m_shown())
        choices.push_back({tr("Like the tree on show"), trace->problem});

    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("setDialog");
    dialog->setWindowTitle(withoutMnemonic(tr("A Set for a Class…")));
    auto* count = new QSpinBox;
    count->setObjectName("count");
    count->setRange(1, 200);
    count->setValue(30);
    auto* difficulty = new QComboBox;
    difficulty->setObjectName("difficulty");
    for (const Difficulty& choice : choices)
        difficulty->addItem(choice.name);
    auto* note = new PlainLabel;
    note->setText(tr("One PDF: a different, numbered worksheet for each student, then the keys."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    form->addRow(note);
    form->addRow(tr("Worksheets"), count);
    form->addRow(tr("Difficulty"), difficulty);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const textbook::Problem model = choices.at(difficulty->currentIndex()).model;
        const int wanted = count->value();
        askForFileToSave(
            parentWidget(), dialog->windowTitle(), "PDF (*.pdf)", "worksheets.pdf",
            [this, model, wanted](const QString& path) { saveSet(model, wanted, path); });
    });
    dialog->open();
}

void ExportMenu::save(const SharedTrace& trace, Content content, const QString& path)
{
    run([=](const std::stop_token&) {
        const Sheet sheet = Sheet::of(trace, content);
        const QString suffix = QFileInfo(path).suffix().toLower();
        if (suffix == "pdf")
            return writeExport(path, Sheet::toPdf({sheet}));
        return writeExport(path, suffix == "svg" ? sheet.toSvg() : sheet.toPng());
    });
}

void ExportMenu::saveSet(const textbook::Problem& model, int count, const QString& path)
{
    const Seed seed = QRandomGenerator::global()->generate64();
    const auto work = [=](const std::stop_token& stop) -> std::optional<QString> {
        const std::vector<textbook::State> roots = textbook::similarRoots(model, count, seed, stop);
        if (std::ssize(roots) < count)
            return tr("Only %n different tree(s) like this one could be found.", nullptr,
                      static_cast<int>(roots.size()));
        std::vector<Sheet> sheets;
        for (const Content content : {Content::Worksheet, Content::Key}) {
            for (int index = 0; index < count && !stop.stop_requested(); ++index)
                sheets.push_back(
                    Sheet::of(textbook::record({roots[index], model.options}), content, index + 1));
        }
        return stop.stop_requested() ? std::nullopt : writeExport(path, Sheet::toPdf(sheets));
    };
    run(work, tr("Cancel"));
}

void ExportMenu::run(const Export& work, const QString& stopButton)
{
    // It is modal, so that no second export can take the worker from this one.
    auto* progress = new QProgressDialog(tr("Exporting…"), stopButton, 0, 0, parentWidget());
    progress->open();
    connect(progress, &QProgressDialog::canceled, this, [this, progress] {
        m_writer.cancel();
        progress->deleteLater();
    });
    m_writer.start([work](const Worker::Job& job) { return work(job.stop); },
                   [this, progress](const std::optional<QString>& failure) {
                       delete progress;
                       if (failure)
                           warn(parentWidget(), tr("The tree could not be exported."), *failure);
                   });
}

} // namespace ttt::explorer
