#pragma once

#include "ui/common/live_text.h"

#include <QFormLayout>
#include <QWheelEvent>

namespace ttt {

/// A spin box that leaves the wheel to the page that it is on.
template <typename SpinBox>
class WithoutWheel : public SpinBox {
public:
    WithoutWheel() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

inline QFormLayout* newForm(QWidget* owner)
{
    auto* form = new QFormLayout(owner);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setVerticalSpacing(space::small);
    return form;
}

/// Adds a labelled field. Its accessible name is the label, after `group` if there is one.
inline void addField(QFormLayout* form, const QString& label, QWidget* field,
                     const QString& objectName, const QString& group = {})
{
    field->setObjectName(objectName);
    field->setAccessibleName((group.isEmpty() ? group : group + ", ") + withoutMnemonic(label));
    form->addRow(label, field);
}

} // namespace ttt
