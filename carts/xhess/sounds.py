"""The sound effects."""

from vbios import Effect

SELECT = Effect("@triangle v12 s0,90,0 o6 d48 a24", priority=1)
STEP = Effect("@triangle v14 s0,60,0 o4 g24/<g", "@noise v7 s0,25,0 o6 c48", priority=2)
SLIDE = Effect(
    "@triangle v12 s20,200,4 o3 g8/>g s0,70,0 v15 o3 g16/<g",
    "@noise v6 s60,160,0 o4 c8/>>c",
    priority=2,
)
TAKE = Effect(
    "@pulse v13 s0,110,0 l48 o7 g d e-< b- >c< g a d16",
    "@noise v14 s0,340,0 o7 c4/<<<c",
    priority=5,
)
BUY = Effect("@square v12 s0,260,0 o6 b24 >e4", "@triangle v10 s0,200,0 o6 r24 g+6", priority=4)
REFUSE = Effect("@saw v12 q6 o2 a16 e-8", priority=3)
UNDO = Effect("@triangle v13 s0,120,4 l32 o5 a e c< a16", priority=2)
