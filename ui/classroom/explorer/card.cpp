#include "ui/classroom/explorer/card.h"

#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace ttt::explorer {

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintCard(painter, rect(), Theme::current().surface, Theme::current().outline, 10);
}

} // namespace ttt::explorer
