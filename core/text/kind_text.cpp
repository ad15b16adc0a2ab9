#include "text/kind_text.h"

namespace ttt {

const KindText& KindText::of(const Rules& rules)
{
    constexpr PerKind texts{&mnkText, &ultimateText, &vanishingText};
    return texts[rules.kind]();
}

QString KindText::region(const Region& region)
{
    const QStringList names{
        tr("the top left board"),    tr("the top middle board"),    tr("the top right board"),
        tr("the middle left board"), tr("the centre board"),        tr("the middle right board"),
        tr("the bottom left board"), tr("the bottom middle board"), tr("the bottom right board")};
    return names.at(region.corner.row + region.corner.column / Region::side);
}

} // namespace ttt
