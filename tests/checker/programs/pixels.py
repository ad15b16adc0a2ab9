"""A whole game in pygame, around the search in flat.py."""

import pygame

from flat import final_score, get_ai_move

TOP, SIDE = 250, 100


def letters(grid):
    return [" XO"[cell] for row in grid for cell in row]


def main():
    screen = pygame.display.set_mode((3 * SIDE, 2 * TOP + 3 * SIDE))
    grid = [[0] * 3 for _ in range(3)]
    reply_at = None
    while final_score(letters(grid)) is None:
        for event in pygame.event.get():
            if event.type == pygame.MOUSEBUTTONDOWN and reply_at is None:
                x, y = event.pos
                row, column = (y - TOP) // SIDE, x // SIDE
                if 0 <= row < 3 and grid[row][column] == 0:
                    grid[row][column] = 1
                    reply_at = pygame.time.get_ticks() + 400
        if reply_at and pygame.time.get_ticks() > reply_at:
            row, column = divmod(get_ai_move(letters(grid)), 3)
            grid[row][column] = 2
            reply_at = None
        for at in (SIDE, 2 * SIDE):
            pygame.draw.line(screen, "red", (at, TOP), (at, TOP + 3 * SIDE))
            pygame.draw.line(screen, "red", (0, TOP + at), (300, TOP + at))
        pygame.display.flip()


main()
