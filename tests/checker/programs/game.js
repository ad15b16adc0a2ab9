// A game for two people, which waits in Node's event loop.

const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
const board = [..."........."];
const terminal = require("readline").createInterface({input: process.stdin, output: process.stdout});

function ask(mark) {
    terminal.question(mark + ", your move: ", text => {
        if (board[text - 1] !== ".")
            return ask(mark);
        board[text - 1] = mark;
        console.log(board.join("").match(/.../g).join("\n"));
        const hasWon = lines.some(line => [...line].every(cell => board[cell] === mark));
        if (!hasWon && board.includes("."))
            return ask(mark === "X" ? "O" : "X");
        console.log(hasWon ? mark + " wins" : "A draw");
        terminal.close();
    });
}

ask("X");
