"""Reads pictures of the game's window, so that the checks need to know no coordinates.

    picture.py grab FILE X Y WIDTH HEIGHT    saves that part of the screen
    picture.py grid FILE                     prints the left, top, width and height of the grid
    picture.py marks FILE                    prints how many cells hold a mark
    picture.py icons FILE                    prints how many icons the tool bar shows
    picture.py same-icon PNG                 fails unless standard input, a _NET_WM_ICON, holds it

All assume the light theme and the classic board.
"""

import itertools
import re
import sys

from PIL import Image, ImageGrab


def ink_of(path, darker_than=190):
    """The pixels that are clearly darker than the background, and the picture's size."""
    picture = Image.open(path).convert("L")
    ink = {(i % picture.width, i // picture.width)
           for i, lightness in enumerate(picture.tobytes()) if lightness < darker_than}
    return ink, picture.size


def box_of(points):
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def shapes_in(ink):
    unseen = set(ink)
    while unseen:
        shape = [unseen.pop()]
        for x, y in shape:
            neighbours = unseen & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            unseen -= neighbours
            shape.extend(neighbours)
        yield shape


def runs_in(numbers):
    """Splits into sets of consecutive numbers, lowest first."""
    groups = itertools.groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    return [{number for _, number in group} for _, group in groups]


def grid_in(ink, size):
    """The grid is the one large, square shape."""
    for left, top, width, height in map(box_of, shapes_in(ink)):
        if min(size) / 3 < width < min(size) * 0.98 and abs(width - height) < width / 20:
            return left, top, width, height
    sys.exit("no board is drawn")


def count_marks(path):
    left, top, width, height = grid_in(*ink_of(path))
    ink, _ = ink_of(path, darker_than=225)  # the loser's marks are faded
    places = ((3 * (x - left) / width, 3 * (y - top) / height) for x, y in ink)
    return len({(int(x), int(y)) for x, y in places
                if 0 < x < 3 and 0 < y < 3 and 0.25 < x % 1 < 0.75 and 0.25 < y % 1 < 0.75})


def count_icons(ink):
    """The tool bar is the second line of ink. Icons are larger than Latin letters both ways."""
    rows = [run for run in runs_in(y for _, y in ink) if len(run) > 4][1]
    bar = [(x, y) for x, y in ink if y in rows]
    boxes = [box_of([(x, y) for x, y in bar if x in run]) for run in runs_in(x for x, _ in bar)]
    return sum(12 <= width <= 1.5 * height and height >= 12 for _, _, width, height in boxes)


def holds_icon(numbers, path):
    """The property lists each size of the icon: its width, its height, then ARGB pixels."""
    icon = Image.open(path).convert("RGBA")
    while numbers:
        width, height, *numbers = numbers
        pixels, numbers = numbers[:width * height], numbers[width * height:]
        if (width, height) == icon.size:
            return all(pixel == (a << 24 | r << 16 | g << 8 | b)
                       for pixel, (r, g, b, a) in zip(pixels, icon.getdata()) if a == 255)
    return False


def main(command, path, *area):
    if command == "grab":
        x, y, width, height = map(int, area)
        ImageGrab.grab((x, y, x + width, y + height), xdisplay="").save(path)
    elif command == "grid":
        print(*grid_in(*ink_of(path)))
    elif command == "marks":
        print(count_marks(path))
    elif command == "icons":
        print(count_icons(ink_of(path)[0]))
    elif command == "same-icon":
        sys.exit(not holds_icon([int(n) for n in re.findall(r"\b\d+\b", sys.stdin.read())], path))
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(*sys.argv[1:])
