"""A whole game in tkinter, around the search in flat.py."""

import tkinter as tk
from tkinter import messagebox

from flat import BLANK, final_score, get_ai_move


class Game(tk.Tk):
    def __init__(self):
        super().__init__()
        self.cells = []
        self.start = tk.Button(self, text="Start", command=self.lay_out)
        self.start.pack()

    def lay_out(self):
        self.start.destroy()
        for index in range(9):
            cell = tk.Button(self, text=BLANK,
                             command=lambda index=index: self.click(index))
            cell.grid(row=index // 3, column=index % 3)
            self.cells.append(cell)

    def marks(self):
        return [cell["text"] for cell in self.cells]

    def click(self, index):
        if self.marks()[index] == BLANK and not self.ends_with(index, "X"):
            self.after(500, self.reply)

    def reply(self):
        self.ends_with(get_ai_move(self.marks()), "O")

    def ends_with(self, index, mark):
        self.cells[index].config(text=mark)
        if final_score(self.marks()) is None:
            return False
        messagebox.showinfo("Game over")
        for cell in self.cells:
            cell.config(text=BLANK)
        return True


Game().mainloop()
