#include "classroom/minimax/python_listing.h"

namespace ttt::textbook {

namespace {

Code valueFunction(const Options& options)
{
    const QString head = options.prunes() ? "def value(s, α=-inf, β=inf):" : "def value(s):";
    const QString call = options.prunes() ? "_value(s, α, β)" : "_value(s)";
    Code code{{head},
              {"    if is_leaf(s):", Statement::Leaf},
              {"        return score(s)", Statement::Leaf}};
    if (!options.hasTable()) {
        code.insert(
            code.end(),
            {{"    if x_to_move(s):"}, {"        return max" + call}, {"    return min" + call}});
        return code;
    }
    const bool mirrors = options.algorithm == Algorithm::Symmetry;
    code.insert(code.begin(), {{"table = {}  # empty it for each search"}, {""}});
    code.insert(code.end(), {{mirrors ? "    key = min(mirrors(s))" : "    key = s"},
                             {"    lo, hi = table.get(key, (-inf, inf))", Statement::LookUp},
                             {"    if lo == hi or lo >= β or hi <= α:", Statement::LookUp},
                             {"        return hi if hi <= α else lo", Statement::LookUp},
                             {"    if x_to_move(s):"},
                             {"        v = max" + call},
                             {"    else:"},
                             {"        v = min" + call},
                             {"    table[key] = (v if v > α else lo,", Statement::Store},
                             {"                  v if v < β else hi)", Statement::Store},
                             {"    return v", Statement::Store}});
    return code;
}

Code sideFunction(Mark side, const Options& options)
{
    const bool isMax = side == Mark::X;
    const QString pick = isMax ? "max" : "min";
    const QString window = options.prunes() ? ", α, β" : "";
    Code code{{"def " + pick + "_value(s" + window + "):", Statement::Call},
              {isMax ? "    v = -inf" : "    v = inf", Statement::Call},
              {"    for child in children(s):"},
              {"        v = " + pick + "(v, value(child" + window + "))", Statement::BackUp}};
    if (options.prunes()) {
        code.insert(code.end(),
                    {{isMax ? "        α = max(α, v)" : "        β = min(β, v)", Statement::BackUp},
                     {"        if α >= β:", Statement::Cut},
                     {"            return v", Statement::Cut}});
    }
    code.push_back({"    return v", Statement::Return});
    for (CodeLine& line : code)
        line.side = side;
    return code;
}

bool hasJustRun(const CodeLine& line, const NodeView& node)
{
    if (!node.latest || (line.side && line.side != node.state.sideToMove()))
        return false;
    switch (line.statement) {
    case Statement::Call: return node.latest->action == Trace::Action::Enter;
    case Statement::BackUp: return node.latest->action == Trace::Action::BackUp;
    case Statement::Leaf: return node.exit == Exit::Leaf;
    case Statement::LookUp: return node.exit == Exit::FoundInTable;
    case Statement::Cut: return node.exit == Exit::Cut;
    case Statement::Return: return node.exit == Exit::AllMovesTried;
    case Statement::Store: return node.exit == Exit::Cut || node.exit == Exit::AllMovesTried;
    case Statement::Other: break;
    }
    return false;
}

} // namespace

Code pythonListing(Algorithm algorithm)
{
    const Options options{algorithm};
    Code code{{"from math import inf"}};
    for (const Code& function :
         {valueFunction(options), sideFunction(Mark::X, options), sideFunction(Mark::O, options)}) {
        code.push_back({""});
        code.insert(code.end(), function.begin(), function.end());
    }
    return code;
}

Code minimaxListing()
{
    return {{"def minimax(board, player):", Statement::Call},
            {"    if is_over(board):", Statement::Leaf},
            {"        return score(board)", Statement::Leaf},
            {"    values = []", Statement::Call},
            {"    for move in free_cells(board):"},
            {"        board[move] = player"},
            {"        v = minimax(board, other(player))", Statement::BackUp},
            {"        board[move] = None", Statement::BackUp},
            {"        values.append(v)", Statement::BackUp},
            {"    if player == 'X':"},
            {"        return max(values)", Statement::Return, Mark::X},
            {"    return min(values)", Statement::Return, Mark::O}};
}

Code bestMoveListing()
{
    return {{"def get_ai_move(board):", Statement::Call},
            {"    values = {}", Statement::Call},
            {"    for move in free_cells(board):"},
            {"        board[move] = 'O'"},
            {"        values[move] = minimax(board, 'X')", Statement::BackUp},
            {"        board[move] = None", Statement::BackUp},
            {"    return min(values, key=values.get)", Statement::Return}};
}

std::vector<int> linesJustRun(const Code& code, const NodeView& node)
{
    std::vector<int> lines;
    for (int line = 0; line < std::ssize(code); ++line) {
        if (hasJustRun(code[line], node))
            lines.push_back(line);
    }
    return lines;
}

} // namespace ttt::textbook
