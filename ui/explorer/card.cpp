#include "ui/explorer/card.h"

#include "ui/look/style.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace ttt::explorer {

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintCard(painter, rect(), Theme::current().surface, Theme::current().outline, 10);
}

} // namespace ttt::explorer
