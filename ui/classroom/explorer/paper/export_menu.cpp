#include "ui/classroom/explorer/paper/export_menu.h"

#include "classroom/minimax/quiz.h"
#include "classroom/minimax/typed_root.h"
#include "storage/safe_write.h"
#include "ui/classroom/explorer/paper/sheet.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QBuffer>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPainter>
#include <QProgressDialog>
#include <QRandomGenerator>
#include <QSpinBox>
#include <QSvgGenerator>

namespace ttt::explorer {

namespace {

QByteArray pictureFile(const textbook::TraceCursor& cursor, const TreePicture& picture,
                       const TreeStyle& style, bool isSvg)
{
    const QRectF bounds = picture.bounds();
    QBuffer file;
    if (isSvg) {
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setViewBox(bounds);
        QPainter painter(&svg);
        paintTree(painter, cursor, picture, style, bounds);
    } else {
        constexpr qreal mostPixelsAcross = 16'000;
        const qreal scale = std::min(2.0, mostPixelsAcross / bounds.width());
        QImage image((bounds.size() * scale).toSize(), QImage::Format_RGB32);
        image.fill(style.theme.surface);
        QPainter painter(&image);
        painter.scale(scale, scale);
        paintTree(painter, cursor, picture, style, bounds);
        image.save(&file, "png");
    }
    return file.data();
}

} // namespace

ExportMenu::ExportMenu(const Stepper& stepper, const TreeView& tree, QWidget* window)
    : QMenu(window), m_stepper(stepper), m_tree(tree)
{
    addAction(tr("This Tree as a Picture…"), this, [this] {
        askForFileToSave(parentWidget(), tr("Export the Tree"), "PNG (*.png);;SVG (*.svg)",
                         "tree.png", [this](const QString& path) { savePicture(path); });
    })->setObjectName("picture");
    addAction(tr("Worksheets…"), this, &ExportMenu::askForWorksheets)->setObjectName("worksheets");
}

QList<std::pair<QString, textbook::Problem>> ExportMenu::difficulties()
{
    const auto model = [](const char* root, textbook::Algorithm algorithm) {
        return textbook::WrittenProblem{root, {algorithm}}.read();
    };
    using enum textbook::Algorithm;
    // Alpha-beta needs twelve leaves, for a class not to share a few patterns of cuts.
    return {
        {tr("1. Minimax, 9 leaves"), model("[[3,12,8],[2,4,6],[14,5,2]]", Minimax)},
        {tr("2. Minimax, boards with three moves left"), model("xox/o.x/.o.", Minimax)},
        {tr("3. Alpha-beta, 12 leaves, two moves deep"),
         model("[[3,12,8],[2,4,6],[14,5,2],[7,1,9]]", AlphaBeta)},
        {tr("4. Alpha-beta, 12 leaves, three moves deep"),
         model("[[[3,5],[6,9]],[[1,2],[0,7]],[[8,4],[9,1]]]", AlphaBeta)},
        {tr("5. Alpha-beta, 16 leaves"),
         model("[[[[6,8],[9,5]],[[11,2],[7,10]]],[[[4,12],[13,9]],[[3,14],[15,1]]]]", AlphaBeta)}};
}

void ExportMenu::savePicture(const QString& path)
{
    save(path, [trace = m_stepper.trace(), step = m_stepper.step(), picture = m_tree.picture(),
                style = TreeStyle{Theme::light(), m_tree.content()}, path](const std::stop_token&) {
        return pictureFile({*trace, step}, picture, style,
                           path.endsWith(".svg", Qt::CaseInsensitive));
    });
}

void ExportMenu::askForWorksheets()
{
    auto models = difficulties();
    const qsizetype own = models.size();
    if (Sheet::fits(m_stepper.trace()))
        models.append({tr("The tree on show, then others like it"), m_stepper.trace()->problem});

    auto* dialog = new QDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("worksheetsDialog");
    dialog->setWindowTitle(tr("Worksheets"));
    auto* count = new QSpinBox;
    count->setObjectName("count");
    count->setRange(1, 200);
    count->setValue(30);
    auto* difficulty = new QComboBox;
    difficulty->setObjectName("difficulty");
    for (const auto& [name, model] : std::as_const(models))
        difficulty->addItem(name);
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
        const int chosen = difficulty->currentIndex();
        askForFileToSave(parentWidget(), tr("Worksheets"), "PDF (*.pdf)", "worksheets.pdf",
                         [=, this, wanted = count->value()](const QString& path) {
                             saveWorksheets(models.at(chosen).second, chosen == own, wanted, path);
                         });
    });
    dialog->open();
}

void ExportMenu::saveWorksheets(const textbook::Problem& model, bool isOwn, int count,
                                const QString& path)
{
    const Seed seed = QRandomGenerator::global()->generate64();
    save(path, [=](const std::stop_token& stop) -> Expected<QByteArray, QString> {
        std::vector<textbook::State> roots =
            similarRoots(model, isOwn ? count - 1 : count, seed, stop);
        if (isOwn)
            roots.insert(roots.begin(), model.root);
        if (std::ssize(roots) < count)
            return tr("Only %n different tree(s) like this one could be found.", nullptr,
                      static_cast<int>(roots.size()));
        std::vector<Sheet> sheets;
        for (const Content content : {Content::Worksheet, Content::Key}) {
            for (int index = 0; index < count; ++index)
                sheets.emplace_back(textbook::record({roots[index], model.options}), content,
                                    index + 1);
        }
        return Sheet::toPdf(sheets);
    });
}

void ExportMenu::save(
    const QString& path,
    const std::function<Expected<QByteArray, QString>(const std::stop_token&)>& make)
{
    // It is modal, so that no second export can take the worker from this one.
    auto* progress = new QProgressDialog(tr("Exporting…"), {}, 0, 0, parentWidget());
    progress->open();
    m_writer.start(
        [path, make](const Worker::Job& job) -> QString {
            const auto content = make(job.stop);
            if (!content)
                return content.error();
            const auto error = replaceFile(path, *content);
            return error ? error->reason : QString();
        },
        [this, progress](const QString& failure) {
            delete progress;
            if (!failure.isEmpty())
                warn(parentWidget(), tr("The tree could not be exported."), failure);
        });
}

} // namespace ttt::explorer
