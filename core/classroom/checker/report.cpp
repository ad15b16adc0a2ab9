#include "classroom/checker/report.h"

#include <algorithm>

namespace ttt::check {

namespace {

const QStringList faultKeys{"exception",
                            "does not compile",
                            "endless recursion",
                            "asks for input",
                            "exits",
                            "out of memory",
                            "crash",
                            "time-out",
                            "changes the board",
                            "gives none",
                            "illegal move",
                            "wrong move",
                            "wrong answer",
                            "wrong board",
                            "refuses a move",
                            "ends early",
                            "wrong announcement",
                            "moves after the end",
                            "accepts an illegal move",
                            "not a set"};

/// A poor choice is plainest where few cells are left, and anything else after few keys.
auto complexityOf(const Fault& fault)
{
    const auto free = std::count(fault.board.begin(), fault.board.end(), std::nullopt);
    return std::tuple(fault.kind == FaultKind::WrongMove ? free : -free, fault.typed);
}

} // namespace

QString keyOf(Check check)
{
    constexpr std::array keys{"starts", "moves",     "taken cell",  "bad input", "win",
                              "draw",   "announces", "legal moves", "best moves"};
    return keys.at(static_cast<std::size_t>(check));
}

QString keyOf(Status status)
{
    constexpr std::array keys{"waiting", "pass", "fail", "not written", "not tried"};
    return keys.at(static_cast<std::size_t>(status));
}

QString keyOf(FaultKind kind)
{
    return faultKeys.at(static_cast<qsizetype>(kind));
}

FaultKind faultKindOf(const QString& key)
{
    return static_cast<FaultKind>(std::max<qsizetype>(faultKeys.indexOf(key), 0));
}

FaultKind faultKindOf(ProcessError error)
{
    if (error == ProcessError::Ended)
        return FaultKind::Crash;
    return error == ProcessError::TimedOut ? FaultKind::TimeOut : FaultKind::OutOfMemory;
}

std::optional<Check> Row::check() const
{
    for (const Check each : allChecks) {
        if (keyOf(each) == name)
            return each;
    }
    return std::nullopt;
}

void Row::add(const Fault& fault)
{
    const auto place = std::ranges::lower_bound(faults, fault.kind, {}, &Fault::kind);
    if (place == faults.end() || place->kind != fault.kind) {
        faults.insert(place, fault);
    } else {
        const int count = place->count + fault.count;
        if (complexityOf(fault) < complexityOf(*place))
            *place = fault;
        place->count = count;
    }
    status = Status::Fail;
    detail = faults.front().sentence;
}

const Row* Report::row(const QString& name) const
{
    const auto found = std::ranges::find(rows, name, &Row::name);
    return found == rows.end() ? nullptr : &*found;
}

void Report::set(const Row& row)
{
    const auto found = std::ranges::find(rows, row.name, &Row::name);
    (found == rows.end() ? rows.emplace_back() : *found) = row;
}

void Report::leaveRest(Status status, const QString& detail)
{
    for (Row& row : rows) {
        if (row.status == Status::Waiting)
            row = {row.name, status, detail};
    }
}

int Report::count(Status status) const
{
    return static_cast<int>(std::ranges::count(rows, status, &Row::status));
}

std::optional<bool> Report::isCorrect() const
{
    const auto passes = [this](const QString& name) {
        return row(name) && row(name)->status == Status::Pass;
    };
    if (std::ranges::any_of(rows, [](const Row& each) {
            return each.status == Status::Fail && each.check() != Check::BadInput;
        }))
        return false;
    const bool movesPass = passes(keyOf(Check::LegalMoves)) && passes(keyOf(Check::BestMoves));
    if (passes("minimax") || (movesPass && (!isPlayed || passes(keyOf(Check::Moves)))))
        return true;
    return std::nullopt;
}

const Row* Report::firstToMend() const
{
    const auto urgency = [](const Row& each) {
        const bool isRoot = each.status == Status::Fail && each.faults.front().follows.isEmpty();
        return std::tuple(isRoot && each.check() != Check::BadInput, each.status == Status::Fail,
                          each.status > Status::Pass);
    };
    const auto found = std::ranges::max_element(rows, {}, urgency);
    return found == rows.end() || found->status <= Status::Pass ? nullptr : &*found;
}

} // namespace ttt::check
