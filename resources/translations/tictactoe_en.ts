<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>SearchWords</name>
    <message numerus="yes">
        <source>O can already hold X to %1, so the other %n move(s) here need no look.</source>
        <translation>
            <numerusform>O can already hold X to %1, so the other %n move here needs no look.</numerusform>
            <numerusform>O can already hold X to %1, so the other %n moves here need no look.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>X can already get %1, so the other %n move(s) here need no look.</source>
        <translation>
            <numerusform>X can already get %1, so the other %n move here needs no look.</numerusform>
            <numerusform>X can already get %1, so the other %n moves here need no look.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::CloseGuard</name>
    <message numerus="yes">
        <source>%n finished game(s) could not be saved.</source>
        <translation>
            <numerusform>%n finished game could not be saved.</numerusform>
            <numerusform>%n finished games could not be saved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::ExplorerWindow</name>
    <message numerus="yes">
        <source>To stay within %L1 positions, the search looks only %n move(s) ahead. Here 0 means no forced win by then.</source>
        <translation>
            <numerusform>To stay within %L1 positions, the search looks only %n move ahead. Here 0 means no forced win by then.</numerusform>
            <numerusform>To stay within %L1 positions, the search looks only %n moves ahead. Here 0 means no forced win by then.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::PlayerCard</name>
    <message numerus="yes">
        <source>%1, %2: %n win(s)</source>
        <translation>
            <numerusform>%1, %2: %n win</numerusform>
            <numerusform>%1, %2: %n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::ScorePanel</name>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::StatisticsWindow</name>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loss(es)</source>
        <translation>
            <numerusform>%n loss</numerusform>
            <numerusform>%n losses</numerusform>
        </translation>
    </message>
</context>
</TS>
