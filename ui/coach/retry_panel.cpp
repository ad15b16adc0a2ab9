#include "ui/coach/retry_panel.h"

namespace ttt {

RetryPanel* RetryPanel::from(const GameRecord& record, Seed seed,
                             const std::shared_ptr<Knowledge>& knowledge)
{
    const bool playsX = record.game.position().sideToMove() == Mark::X;
    const GameState start{.record = {.game = record.game,
                                     .lineup = playsX ? Lineup() : Lineup().withSidesSwapped(),
                                     .rowsFromTop = record.rowsFromTop},
                          .scored = false};
    auto* model = new GameModel(seed);
    auto* panel = new RetryPanel(model, knowledge);
    connect(panel, &GamePanel::playAgainRequested, model, [model, start] { model->begin(start); });
    model->begin(start);
    return panel;
}

void RetryPanel::applySettings(const Settings& settings)
{
    m_ownGame->setTimeControl(settings.timeControl);
    GamePanel::applySettings(settings);
}

} // namespace ttt
