#include "ui/common/background_save.h"

#include "model/worker.h"
#include "ui/common/dialogs.h"

#include <QEvent>
#include <QWidget>

#include <future>
#include <utility>

namespace ttt {

namespace {

/// One save on its way. It has a Worker of its own, since a Worker's next job drops the last.
class PendingSave : public QObject {
public:
    using Outcome = std::shared_future<std::optional<WriteError>>;

    PendingSave(QWidget* parent, const FileWrite& write, QString failure)
        : QObject(parent), m_window(parent->window()), m_failure(std::move(failure))
    {
        Outcome earlier;
        for (const QObject* child : parent->children()) {
            if (const auto* save = dynamic_cast<const PendingSave*>(child); save && save != this)
                earlier = save->m_outcome;
        }
        const auto promise = std::make_shared<std::promise<std::optional<WriteError>>>();
        m_outcome = promise->get_future();
        const auto work = [earlier, write, promise](const Worker::Job&) {
            if (earlier.valid())
                earlier.wait();
            promise->set_value(write());
            return true;
        };
        m_worker.start(work, [this](bool) { finish(); });
        m_window->installEventFilter(this);
    }
    ~PendingSave() override { m_outcome.wait(); }
    Q_DISABLE_COPY_MOVE(PendingSave)

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::Close || finish())
            return false;
        event->ignore();
        return true;
    }

private:
    /// Waits for the write. False if it has now had to report a failure.
    bool finish()
    {
        if (std::exchange(m_finished, true))
            return true;
        deleteLater();
        const auto& error = m_outcome.get();
        if (error)
            warn(m_window, m_failure, error->reason);
        return !error;
    }

    QWidget* m_window;
    QString m_failure;
    Outcome m_outcome;
    bool m_finished = false;
    Worker m_worker;
};

} // namespace

void saveInBackground(QWidget* parent, const FileWrite& write, const QString& failure)
{
    new PendingSave(parent, write, failure);
}

} // namespace ttt
