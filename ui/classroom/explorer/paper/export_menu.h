#pragma once

#include "model/worker.h"
#include "ui/classroom/explorer/tree/stepper.h"
#include "ui/classroom/explorer/tree/tree_view.h"

#include <QMenu>

namespace ttt::explorer {

/// Saves the tree as a picture, or worksheets with their keys. They are drawn and written on its
/// worker's thread.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(const Stepper& stepper, const TreeView& tree, QWidget* window);

    /// The models of the worksheets, with their names, the easiest first.
    static QList<std::pair<QString, textbook::Problem>> difficulties();

private:
    void savePicture(const QString& path);
    void askForWorksheets();
    /// With `isOwn`, the first worksheet is of the model itself.
    void saveWorksheets(const textbook::Problem& model, bool isOwn, int count, const QString& path);
    /// Shows progress while `make` gives the file's content, or else why it cannot.
    void save(const QString& path,
              const std::function<Expected<QByteArray, QString>(const std::stop_token&)>& make);

    const Stepper& m_stepper;
    const TreeView& m_tree;
    Worker m_writer;
};

} // namespace ttt::explorer
