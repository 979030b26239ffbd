title = Glossary

point-title = Intersection
point = A point where lines cross, on which a stone is placed. Those on the edges and in the corners count too.
point-also = intersection

liberty-title = Liberty
liberty = An empty point next to a stone or group, along a line.
liberty-also = breath, dame

group-title = Group
group = Stones of one color joined along the lines. They share liberties and are captured together.
group-also = chain, string

atari-title = Atari
atari = The state of a stone or group with one liberty: it can be captured on the next move.

capture-title = Capture
capture = A move on the last liberty of opposing stones, which takes them off the board.
capture-also = taking stones

prisoners-title = Prisoners
prisoners = The opponent’s captured and dead stones. In territory scoring each is worth a point.

suicide-title = Suicide
suicide = A move that captures nothing and leaves its own group with no liberty. It is not allowed.
suicide-also = self-capture

eye-title = Eye
eye = An empty point, or a few of them, inside a group.

alive-title = Living group
alive = A group that cannot be captured. Usually it has two eyes, or can always make them.

false-eye-title = False eye
false-eye = A point that looks like an eye but has to be filled, because some of the stones around it can be put in atari.
false-eye-also = fake eye

dead-title = Dead stones
dead = Stones that cannot avoid capture. At the end they are lifted without their liberties being filled.

vital-point-title = Vital point
vital-point = The point that decides whether a group gets two eyes.
vital-point-also = key point

nakade-title = Nakade
nakade = A move inside a large eye that keeps it from being split in two.

seki-title = Seki
seki = Life together without two eyes: whoever fills a shared liberty loses their stones.

race-title = Capturing race
race = A fight between two groups without two eyes: the one that captures first survives.
race-also = semeai

ko-title = Ko
ko = A position in which a stone could be taken back and forth for ever. Capturing straight back is not allowed.

ko-threat-title = Ko threat
ko-threat = A move, such as A, that the opponent has to answer. After the answer the ko may be taken again.

superko-title = Superko
superko = A stricter ko rule in some rule sets: no earlier position of the game may be repeated.

double-atari-title = Double atari
double-atari = One move that puts two groups in atari.

ladder-title = Ladder
ladder = A zigzag chase in which the runner is put back in atari after every move.
ladder-also = shicho

net-title = Net
net = A move that closes every way out for some stones without touching them.
net-also = geta

snapback-title = Snapback
snapback = A sacrifice at A: by capturing it the opponent is left with one liberty, and loses more.
snapback-also = uttegaeshi

throw-in-title = Throw-in
throw-in = A stone given up on purpose, to take a liberty or spoil an eye.

tesuji-title = Tesuji
tesuji = The cleverest move in a local fight, often a surprising one, such as a snapback or a net.

connection-title = Connection
connection = A move that makes one group out of two.

cut-title = Cut
cut = A move that keeps the opponent’s groups from joining.

tiger-title = Tiger’s mouth
tiger = Three stones around an empty point: an opposing stone there is in atari at once.

bamboo-title = Bamboo joint
bamboo = Two pairs of stones with two connecting points between them.

diagonal-title = Diagonal move
diagonal = A move diagonal to your own stone: slow, but strong.
diagonal-also = kosumi

jump-title = Jump
jump = A move along a line from your own stone, with one point between.
jump-also = ikken tobi

knight-title = Knight’s move
knight = A move that is a chess knight’s step from your own stone.
knight-also = keima

hane-title = Hane
hane = A diagonal move that bends around an opposing stone.

empty-triangle-title = Empty triangle
empty-triangle = Three stones in an L with the fourth point empty. It is bad shape, with fewer liberties than three in a row.

territory-title = Territory
territory = Empty points that only one player surrounds.

neutral-title = Neutral point
neutral = An empty point that touches both colors and scores for no one.
neutral-also = dame

komi-title = Komi
komi = Points that White gets for moving second. Here it is 5.5.

pass-title = Pass
pass = Giving up a turn when no useful move is left. Two passes in a row end play.

handicap-title = Handicap
handicap = Stones that the weaker player places before the game begins.
handicap-also = head start

star-title = Star point
star = One of the dots marked on the board, for finding your way and for handicap stones.
star-also = hoshi

framework-title = Framework
framework = Territory that is sketched out but not yet closed. It can still be invaded.
framework-also = moyo

sente-title = Sente and gote
sente = Sente is a move that the opponent has to answer, like this atari. Gote is one that leaves the opponent free to play anywhere.

tenuki-title = Tenuki
tenuki = Choosing not to answer locally, and playing elsewhere.

rank-title = Kyu and dan
rank = Players’ ranks: from 30 kyu to 1 kyu, and then from 1 dan upward. A handicap evens out the difference.
rank-also = rank, grade

capture-go-title = Capture Go
capture-go = A teaching game: the first to capture one, three or five stones wins.
capture-go-also = Atari Go

shape-title = Shape
shape = How well stones work together. Good shape has many liberties and makes eyes easily.

peep-title = Peep
peep = A move that threatens to cut. It is usually answered by connecting.

enclosure-title = Enclosure
enclosure = Two stones that hold a corner together.

approach-title = Approach
approach = A move near the opponent’s lone corner stone, which stops an enclosure.

extension-title = Extension
extension = A move along the side from your own stones, usually on the third or fourth line.

base-title = Base
base = Room along the edge in which a group can make two eyes.

joseki-title = Joseki
joseki = A sequence in a corner that is known to be fair to both players.

pincer-title = Pincer
pincer = An answer to an approach from its other side, so that it cannot extend.

invasion-title = Invasion
invasion = A move deep in the opponent’s area, which means to live there or run out.

reduction-title = Reduction
reduction = A move at the border of the opponent’s framework, which keeps it small without going in.

influence-title = Influence
influence = The power of stones that face the centre. It is no territory yet, but helps in any fight nearby.

endgame-title = Endgame
endgame = The last part of a game, when the groups are settled and the borders are drawn.
