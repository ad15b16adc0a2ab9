// A bridge from the checker to your program. Fill in bestMove, then run:
//     tictactoe-cli check -- node bridge.js

// `board` is nine of "X", "O" and " ", row by row, and `player` is the one to move.
// Gives the index of a cell, from 0 to 8.
function bestMove(board, player) {
    // Put the board into your program's own form, and ask it for its move.
    return board.indexOf(" ");
}

require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    // A line is such as x../.o./...
    const board = [...line.trim().toUpperCase().replace(/\//g, "").replace(/\./g, " ")];
    const count = (mark) => board.filter((cell) => cell === mark).length;
    console.log(String(bestMove(board, count("X") > count("O") ? "O" : "X") + 1));
});
