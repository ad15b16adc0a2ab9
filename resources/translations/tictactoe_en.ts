<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>CheckText</name>
    <message numerus="yes">
        <source>%1 of %Ln check(s) passed</source>
        <translation>
            <numerusform>%1 of %Ln check passed</numerusform>
            <numerusform>%1 of %Ln checks passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln failed</source>
        <translation>
            <numerusform>%Ln failed</numerusform>
            <numerusform>%Ln failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not written</source>
        <translation>
            <numerusform>%Ln not written</numerusform>
            <numerusform>%Ln not written</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln not tried</source>
        <translation>
            <numerusform>%Ln not tried</numerusform>
            <numerusform>%Ln not tried</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln position(s) it could win sooner or lose later. That is no fault.</source>
        <translation>
            <numerusform>In %Ln position it could win sooner or lose later. That is no fault.</numerusform>
            <numerusform>In %Ln positions it could win sooner or lose later. That is no fault.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln game(s), each cell that was played got its mark.</source>
        <translation>
            <numerusform>In %Ln game, each cell that was played got its mark.</numerusform>
            <numerusform>In %Ln games, each cell that was played got its mark.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The game ended at each of the %n line(s) that could be reached.</source>
        <translation>
            <numerusform>The game ended at the %n line that could be reached.</numerusform>
            <numerusform>The game ended at each of the %n lines that could be reached.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleText</name>
    <message numerus="yes">
        <source>You are %1. Win in %n move(s).</source>
        <translation>
            <numerusform>You are %1. Win in %n move.</numerusform>
            <numerusform>You are %1. Win in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A wrong one loses within %n move(s).</source>
        <translation>
            <numerusform>A wrong one loses within %n move.</numerusform>
            <numerusform>A wrong one loses within %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right. %1 replies %2. Now win in %n move(s).</source>
        <translation>
            <numerusform>Right. %1 replies %2. Now win in %n move.</numerusform>
            <numerusform>Right. %1 replies %2. Now win in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message numerus="yes">
        <source>α ≥ β, so %n move(s) can be pruned.</source>
        <translation>
            <numerusform>α ≥ β, so %n move can be pruned.</numerusform>
            <numerusform>α ≥ β, so %n moves can be pruned.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::AnalysisView</name>
    <message numerus="yes">
        <source>%1’s chances, looking %n move(s) ahead</source>
        <translation>
            <numerusform>%1’s chances, looking %n move ahead</numerusform>
            <numerusform>%1’s chances, looking %n moves ahead</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::CloseGuard</name>
    <message numerus="yes">
        <source>%n game(s) could not be saved.</source>
        <translation>
            <numerusform>%n game could not be saved.</numerusform>
            <numerusform>%n games could not be saved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::GameCard</name>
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
<context>
    <name>ttt::GamesPage</name>
    <message numerus="yes">
        <source>Solved on %n day(s)</source>
        <translation>
            <numerusform>Solved on %n day</numerusform>
            <numerusform>Solved on %n days</numerusform>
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
    <message numerus="yes">
        <source>%1, %2: %n win(s) in this match</source>
        <translation>
            <numerusform>%1, %2: %n win in this match</numerusform>
            <numerusform>%1, %2: %n wins in this match</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::PuzzlePanel</name>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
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
    <name>ttt::StatusLine</name>
    <message numerus="yes">
        <source>%n second(s) left.</source>
        <translation>
            <numerusform>%n second left.</numerusform>
            <numerusform>%n seconds left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::explorer::ExportMenu</name>
    <message numerus="yes">
        <source>Only %n different tree(s) like this one could be found.</source>
        <translation>
            <numerusform>Only %n different tree like this one could be found.</numerusform>
            <numerusform>Only %n different trees like this one could be found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ttt::explorer::ProblemBar</name>
    <message numerus="yes">
        <source>To stay within %L1 positions, the search looks only %n move(s) ahead.</source>
        <translation>
            <numerusform>To stay within %L1 positions, the search looks only %n move ahead.</numerusform>
            <numerusform>To stay within %L1 positions, the search looks only %n moves ahead.</numerusform>
        </translation>
    </message>
</context>
</TS>
