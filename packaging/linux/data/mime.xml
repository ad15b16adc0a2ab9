<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tictactoe">
    <comment>Tic-Tac-Toe game</comment>
    <comment xml:lang="es">Partida de tres en raya</comment>
    <comment xml:lang="zh_CN">井字棋对局</comment>
    <sub-class-of type="application/json"/>
    <icon name="tictactoe"/>
    <glob pattern="*.tictactoe"/>
  </mime-type>
</mime-info>
