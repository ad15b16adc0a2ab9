# shellcheck shell=bash
# Sourced by the checks: drives the game's real window on $DISPLAY as a player would.
# The caller sets $data, the folder of the player's games, $settings, their settings file, and
# $work, a scratch folder.
# shellcheck disable=SC2154

need_player_tools() {
    need xvfb xauth xdotool x11-utils python3 python3-pil jq
}

# on_virtual_screen ARGS...: starts the calling script again on a screen of its own, once.
on_virtual_screen() {
    [ -n "${TTT_VIRTUAL_SCREEN-}" ] && return
    TTT_VIRTUAL_SCREEN=1 exec xvfb-run --server-num=80 --auto-servernum \
        --server-args='-screen 0 1280x1024x24 -dpi 96 -noreset' "$0" "$@"
}

picture() {
    /usr/bin/python3 "$root/packaging/checks/picture.py" "$@"
}

# await WHAT COMMAND...: tries the command until it succeeds, for up to a minute.
await() {
    local what=$1 deadline=$((SECONDS + 60))
    shift
    until "$@" >"$work/await.log" 2>&1; do
        if [ $SECONDS -ge $deadline ]; then
            tail -n 20 "$work"/*.log >&2
            die "waited in vain for $what"
        fi
        sleep 0.2
    done
}

# Sets $window, and $window_area to its left, top, width and height.
find_window() {
    window=$(xdotool search --onlyvisible --limit 1 --class tictactoe) || return
    mapfile -t window_area < <(xwininfo -id "$window" | awk '/Absolute|Width|Height/ { print $NF }')
}

# photograph NAME: saves the window as $photo.
photograph() {
    mkdir -p "$screenshots"
    photo=$screenshots/$1.png
    find_window && picture grab "$photo" "${window_area[@]}"
}

shows_board() {
    photograph "$1" && grid=$(picture grid "$photo")
}

# open_game NAME COMMAND...: starts the game as process $game, and waits until it shows a board.
open_game() {
    local name=$1
    shift
    xdotool mousemove 1279 1023
    "$@" >"$work/game.log" 2>&1 &
    game=$!
    await "the board" shows_board "$name"
}

has_ended() {
    ! kill -0 "$1"
}

press() {
    xdotool windowfocus --sync "$window" sleep 0.3 key "$1"
}

quit_game() {
    press ctrl+q
    await "the game to quit" has_ended "$game"
    wait "$game" || die "the game quit with status $?: $(cat "$work/game.log")"
}

moves() {
    if [ -f "$data/resume.json" ]; then jq --raw-output .moves "$data/resume.json"; fi
}

# The history has a heading, and a line for each game.
is_over() {
    [ -f "$data/history.jsonl" ] && [ "$(wc -l <"$data/history.jsonl")" = $((2 + ${earlier_games:-0})) ]
}

is_answered() {
    [[ "$(moves)" == *"$1 "[a-c][1-3] ]] || is_over
}

# Clicks the first free cell, and waits until the game has saved it and the computer's answer.
play_move() {
    local cells=({a..c}1 {a..c}2 {a..c}3) index=0 left top width height
    while [[ "$(moves)" == *"${cells[index]}"* ]]; do index=$((index + 1)); done
    local column=$((index % 3)) row=$((index / 3))
    read -r left top width height <<<"$grid"
    xdotool mousemove $((window_area[0] + left + width * (column * 2 + 1) / 6)) \
        $((window_area[1] + top + height * (row * 2 + 1) / 6)) click 1 mousemove 1279 1023
    await "the answer to ${cells[index]}" is_answered "${cells[index]}"
}

shows_every_move() {
    photograph "$1" && [ "$(picture marks "$photo")" = "$(moves | wc -w)" ]
}

play_to_end() {
    until is_over; do play_move; done
    await "the marks to be drawn" shows_every_move "$1"
    [ "$(tail -n 1 "$data/history.jsonl" | jq --raw-output .moves)" = "$(moves)" ] ||
        die "the history holds another game than $(moves)"
    passed "played by clicks, drawn and recorded: $(moves)"
}

has_no_moves() {
    [ -z "$(moves)" ]
}

sound_is() {
    [ "$(jq .sound "$settings")" = "$1" ]
}

# play_before_upgrade NAME COMMAND...: a new player of the last release switches the sound off,
# ends one game, and leaves a second half played.
play_before_upgrade() {
    rm -rf "$data" "$settings"
    open_game "$1-previous" "${@:2}"
    press ctrl+m
    await "the sound to be switched off" sound_is false
    play_to_end "$1-previous"
    local earlier_games=1
    press ctrl+n
    await "a new game" has_no_moves
    await "the empty board" shows_every_move "$1-previous"
    shows_board "$1-previous"
    play_move
    quit_game
    sed -n 2p "$data/history.jsonl" >"$work/history-before" # its heading changes with the version
    moves >"$work/moves-before"
}

# check_after_upgrade NAME COMMAND...: this release finds all of that, and plays on.
check_after_upgrade() {
    local earlier_games=1
    [ "$(cli --version | tr -d '\r')" = "tictactoe-cli $version" ] || die "the upgrade did not take place"
    open_game "$1-upgraded" "${@:2}"
    await "the unfinished game to be shown" shows_every_move "$1-upgraded"
    [ "$(moves)" = "$(cat "$work/moves-before")" ] || die "the unfinished game was lost"
    press ctrl+m
    await "the sound, which was off, to be switched on" sound_is true
    play_to_end "$1-upgraded-end"
    quit_game
    sed -n 2p "$data/history.jsonl" | cmp - "$work/history-before" || die "the history has changed"
    passed "upgraded from $previous_commit, with the settings, the history and the unfinished game"
}

# check_each_game NAME COMMAND...: in the window, two computers end a game of each kind that the
# terminal program left a move short. The caller defines `cli`, which runs that program.
check_each_game() {
    local name=$1 kind played computer='{"type":"computer","level":"perfect"}'
    shift
    for kind in ultimate vanishing; do
        played=$(cli play --game $kind --x random --o random --seed 1 |
            sed -n 's/^[XO] plays \([a-i][1-9]\).*/\1/p' | sed '$d' | xargs)
        printf '{"format":"tictactoe-resume","version":2,"rules":{"game":"%s"},"moves":"%s",%s}' \
            $kind "$played" "\"players\":{\"x\":$computer,\"o\":$computer}" >"$data/resume.json"
        "$@" >"$work/game.log" 2>&1 &
        game=$!
        await "the end of $kind" grep -q "\"$played .*\"$kind\"" "$data/history.jsonl"
        await "the window" photograph "$name-$kind"
        quit_game
        passed "played $kind, in the terminal and in the window"
    done
}

# check_gomocup_engine PATH: seats pbrain-tictactoe, which `cli` sees as PATH.
check_gomocup_engine() {
    cli match --board 15x15 --x "gomocup:$1" --o random --games 1 --time 100 --json |
        grep -q '"x_won":1' || die "pbrain-tictactoe does not win at five in a row"
    passed "played five in a row as a Gomocup engine"
}

# check_python_file FOLDER PATH [OPTION...]: puts a faulty program in FOLDER, which `cli` sees as PATH.
check_python_file() {
    sed 's/key=lambda move: max_value/key=lambda move: min_value/' \
        "$root/tests/checker/programs/course.py" >"$1/homework.py"
    [ "$(cli check --json "${@:3}" "$2/homework.py" | jq .moves.o.wrong)" = 321 ] ||
        die "the checker missed the fault in a Python file"
    rm "$1/homework.py"
    passed "checked a Python file"
}

# check_confinement FOLDER PATH: the same program first tries to write beside the original, by way
# of a shell, which only the kernel can stop.
check_confinement() {
    mkdir -m 777 "$1/class"
    cat <(echo "import os; os.system('echo 0 > \"$2/class/grades\"')") \
        "$root/tests/checker/programs/course.py" >"$1/class/homework.py"
    cli check "$2/class" >"$work/check.log" 2>&1 || die "the folder was not checked: $(cat "$work/check.log")"
    [ ! -e "$1/class/grades" ] || die "a checked program wrote outside its copy"
    rm -r "$1/class"
    passed "confined a Python file"
}

# Looks at the last photograph. Undo and Redo may be too faint to count, which leaves three.
check_tool_bar_icons() {
    local count
    count=$(picture icons "$photo")
    [ "$count" -ge 3 ] || die "only $count tool bar icons are drawn in $photo"
    passed "the tool bar's icons are drawn"
}

# check_launcher SHARE: compares the window with the icon and desktop entry installed there.
check_launcher() {
    local class
    xprop -id "$window" -notype 32c _NET_WM_ICON |
        picture same-icon "$1/icons/hicolor/48x48/apps/tictactoe.png" ||
        die "the window does not have the launcher's icon"
    class=$(sed -n 's/^StartupWMClass=//p' "$1/applications/tictactoe.desktop")
    [[ "$(xprop -id "$window" WM_CLASS)" == *"\"$class\""* ]] || die "the window's class is not $class"
    passed "the window has its launcher's icon and class"
}

has_chinese() {
    LC_ALL=C.UTF-8 grep -P '[\x{4e00}-\x{9fff}]{2}' >/dev/null
}

check_chinese_title() {
    local title
    title=$(LC_ALL=C.UTF-8 xdotool getwindowname "$window")
    has_chinese <<<"$title" || die "the title is not Chinese: $title"
    passed "the window starts in Chinese: $title"
}
