#include "ui/classroom/explorer/quiz_text.h"

#include "ui/classroom/explorer/search_text.h"
#include "ui/classroom/explorer/step_text.h"

#include <QStringList>

namespace ttt::explorer {

namespace {

/// What each move that was searched has returned.
std::vector<int> returnedTo(const textbook::NodeView& node, const textbook::TraceCursor& cursor)
{
    std::vector<int> values;
    for (const textbook::NodeView& child : cursor.childrenOf(node)) {
        if (child.score)
            values.push_back(child.score->value);
    }
    return values;
}

} // namespace

QString QuizText::question(const Trace& trace, const Question& question)
{
    const textbook::TraceCursor cursor(trace, question.step);
    const textbook::NodeView node = cursor.current();
    const QString name = node.name().empty() ? tr("the root") : SearchText::route(node);
    switch (question.kind) {
    case Question::Kind::WindowOnEntry:
        return tr("The search enters %1. What are α and β there?").arg(name);
    case Question::Kind::WindowAfterMove: {
        const textbook::NodeView child = cursor.backedUp();
        return tr("%1 returns %2 to %3. What are α and β there now?")
            .arg(QString::fromStdString(child.name()),
                 SearchText::number(child.score->value, node.state), name);
    }
    case Question::Kind::Prune:
        return tr("Some moves are left at %1. Prune them, or go on?").arg(name);
    case Question::Kind::Value: break;
    }
    if (node.isLeaf)
        return tr("%1 is a leaf. What is it worth?").arg(name);
    if (const auto twin = cursor.twinOf(node)) {
        return tr("The table has %1 from searching %2. What does it return?")
            .arg(name, SearchText::route(*twin));
    }
    return tr("The search leaves %1. What value does it return?").arg(name);
}

QString QuizText::working(const Trace& trace, const Question& question)
{
    const textbook::TraceCursor cursor(trace, question.step);
    const textbook::NodeView node = cursor.current();
    const auto number = [&](int value) { return SearchText::number(value, node.state); };
    const auto [alpha, beta] = cursor.step().window;
    switch (question.kind) {
    case Question::Kind::WindowOnEntry:
        return tr("A node starts with its parent’s α and β as they stand: α = %1 and β = %2.")
            .arg(number(alpha), number(beta));
    case Question::Kind::WindowAfterMove: {
        const textbook::Window before =
            textbook::TraceCursor(trace, question.stepBefore()).node(node.index).latest->window;
        const QString returned = number(cursor.backedUp().score->value);
        if (node.state.isMax()) {
            return tr("At a MAX node α = max(%1, %2) = %3, and β stays %4.")
                .arg(number(before.alpha), returned, number(alpha), number(beta));
        }
        return tr("At a MIN node β = min(%1, %2) = %3, and α stays %4.")
            .arg(number(before.beta), returned, number(beta), number(alpha));
    }
    case Question::Kind::Prune:
        if (alpha >= beta)
            return StepText::sentence({trace, question.step + 1});
        return tr("α = %1 is still below β = %2, so a move that is left could change the answer.")
            .arg(number(alpha), number(beta));
    case Question::Kind::Value: break;
    }
    return valueWorking(trace, question.step);
}

QString QuizText::valueWorking(const Trace& trace, int step)
{
    const textbook::TraceCursor cursor(trace, step);
    const textbook::NodeView node = cursor.current();
    const QString value = SearchText::number(node.score->value, node.state);
    if (node.isLeaf)
        return StepText::leaf(cursor, node);
    if (const auto twin = cursor.twinOf(node))
        return tr("It returns what %1 returned: %2.").arg(SearchText::route(*twin), value);
    QStringList values;
    for (const int each : returnedTo(node, cursor))
        values << SearchText::number(each, node.state);
    const QString rule = node.state.isMax()
                             ? tr("MAX returns the highest of the moves searched: max(%1) = %2.")
                             : tr("MIN returns the lowest of the moves searched: min(%1) = %2.");
    return rule.arg(values.join(", "), value);
}

QString QuizText::slip(const Trace& trace, const Question& question, const std::vector<int>& given)
{
    const textbook::TraceCursor cursor(trace, question.step);
    const textbook::NodeView node = cursor.current();
    const textbook::Window window = cursor.step().window;
    const bool isMax = node.state.isMax();
    switch (question.kind) {
    case Question::Kind::WindowOnEntry:
        return given == std::vector{-textbook::infinity, textbook::infinity}
                   ? tr("α and β do not start afresh at each node.")
                   : QString();
    case Question::Kind::WindowAfterMove:
        if (isMax ? given.at(1) != window.beta : given.at(0) != window.alpha)
            return tr("Only MAX changes α, and only MIN changes β.");
        return {};
    case Question::Kind::Prune:
        return window.alpha == window.beta ? tr("A tie is enough to prune.") : QString();
    case Question::Kind::Value: break;
    }
    if (node.isLeaf)
        return given.at(0) == -node.score->value ? tr("Values are always for X.") : QString();
    const bool isOwnBound = given.at(0) == (isMax ? window.alpha : window.beta);
    return isOwnBound ? tr("A node returns the best that it found itself, not α or β.") : QString();
}

} // namespace ttt::explorer
