fantasy-name = Fantasy Battles
fantasy-about = Toy soldiers on the floor, a plastic fort, magic cards, and spring guns that really fire.

warriors = { $count ->
    [one] { $count } warrior
   *[other] { $count } warriors
}
setting-squad = Squad
squad-skeletons = Skeletons
squad-sheriffs = Sheriffs
squad-hurons = Hurons
squad-falcon = Falcon
setting-warriors = Warriors
setting-guns = Guns
setting-shell-count = Shells
setting-aim = Aim help
aim-none = None
aim-arc = An arc
aim-target = Tap a target
house-rules = Other agreements
setting-gun_respite = A repaired gun is safe for a turn
setting-friendly_fire = Shells harm your own side
setting-hold_fire = Shots may be left unfired
setting-shells = Shells are
shells-counted = Counted
shells-unlimited = Unlimited
setting-sixes = Six against six favours
sixes-attacker = The attacker
sixes-defender = The defender
setting-step = A step, mm
setting-step-hint = 50, or 54 for a figure's length
setting-max-rounds = Rounds at most

phase-manoeuvre = Manoeuvre
phase-melee = Melee
phase-shooting = Shooting
phase-magic = Magic
rounds-left = rounds left: { $count }
toy-table = The toy table
camera-table = The whole table (V)
camera-top = From above (V)
camera-gun = From behind the gun, when shooting (V)
sound-on = Turn sound on (M)
sound-off = Turn sound off (M)
next-piece = Next (N)
warrior-number = Warrior { $number }
caption-target = target: { $name }
caption-steps = steps: { $count }
caption-stands = nearest enemy: { $name }, { $cm } cm
caption-ends = ends { $cm } cm from the enemy: { $name }
done = Done
hold = Pass
fire = Fire!
fight = Fight!
choose = This one
template-guard = Guard the guns
place-for-me = Put him anywhere
storm = Storm: fight from below
post-prisoner = Put a prisoner to work: { $gun }
ransom = Ransom
offer-ransom = Offer a ransom
ransom-shells = { $captor } frees one man; { $payer } pays { $count } shells
ransom-gun = { $captor } frees { $count } men; { $payer } gives up a gun ({ $gun })
hospital = Hospital
prisoners = Prisoners
helped-none = no aim help
helped-arc = aims with an arc
helped-target = aims by tapping
charm-stone_skin = stone skin
charm-fury = fury
charm-gale = gale
next-roll = next manoeuvre { $change }

hint-deploy = Drag your warriors and guns anywhere inside the dashed line, onto walls and towers too.
hint-drag = Drag a warrior or a gun to where it should go.
hint-drag-ringed = Drag one of the ringed pieces.
hint-melee = You may fight. Tap the enemy, or press the button.
hint-pull = Pull a gun back and let go. Slide back to the gun to cancel.
hint-tap-target = Tap an enemy to aim and again to fire, or pull the gun back and let go.
hint-choose = Tap one of the ringed pieces, then tap it again.
hint-place = A warrior is back! Tap a spot inside the dashed line.
chance-defender-killed = you kill
chance-defender-wounded = you wound
chance-defender-captured = you capture
chance-attacker-killed = yours killed
chance-attacker-wounded = yours wounded

rolled-manoeuvre = { $count ->
    [one] one step
   *[other] { $count } steps
}
rolled-shooting = { $count ->
    [one] one shot
   *[other] { $count } shots
}
rolled-strike = the thunderbolt
magic-nothing = no magic
magic-sickness = magic: bad luck
magic-healing = magic: good luck
magic-card = magic: a card!
duel-defender_killed = the defender is killed
duel-defender_wounded = the defender is wounded
duel-defender_captured = the defender is captured
duel-attacker_wounded = the attacker is wounded
duel-attacker_killed = the attacker is killed

effect-strike = Pick an enemy warrior and roll: { $count } or more wounds him, and 6 kills.
effect-heal = Up to { $count } of your wounded return.
effect-revive = { $count ->
    [one] One of your killed warriors returns.
   *[other] Up to { $count } of your killed warriors return.
}
effect-march = Make up to { $count } steps now.
effect-volley = Fire { $count } shots now.
effect-damage_enemy_gun = An enemy gun of your choice misses its next turn.
effect-damage_own_gun = One of your own guns misses its next turn.
effect-gather = Take up to { $count } spent shells for one of your guns.
effect-steal_shells = Take up to { $count } shells from an enemy gun for one of yours.
effect-fly = One of your warriors flies up to { $count } steps, over anything.
effect-free_prisoners = All your captured warriors come home.
effect-stone_skin = Until your next turn, shells only wound your warriors.
effect-fury = In your next attack, roll { $count ->
    [one] an extra die
   *[other] { $count } extra dice
} and keep the highest.
effect-hinder = Your opponent's next manoeuvre is { $count } steps shorter.
effect-gale = Until your next turn, enemy guns scatter { $count } times as much.
effect-panic = Move one enemy warrior up to { $count } steps.
effect-fever = In every hospital, { $count ->
    [one] one of the wounded dies.
   *[other] { $count } of the wounded die.
}

log-steps = Steps taken: { $count }
log-stormed = { $name } storms the heights
log-fired = { $gun } fires
log-fell-killed = { $name } loses a warrior: killed
log-fell-wounded = { $name } loses a warrior: to the hospital
log-fell-captured = { $name } loses a warrior: taken prisoner
log-died = { $name } loses a warrior in the hospital
log-Damaged = { $name }: { $gun } is damaged for a turn
log-GunTaken = { $name } captures a gun: { $gun }
log-gathered = { $name } picks up shells: { $count }
log-returned = { $name } gets a warrior back
log-flew = { $name } sends a warrior flying
log-posted = { $name } puts a prisoner to work
log-traded = { $name } receives a gun
log-ransom-accepted = The ransom is agreed
log-ransom-declined = The ransom is refused
log-ransom-lapsed = The offer of ransom lapses
ending-time = Time ran out, so the share of warriors still on the field decides.

help-turn = Each turn has three rolls: steps, shots and magic. Clear the field of the enemy's warriors to win.
help-steps = Drag a warrior or a gun; the footprints show the steps that it takes. Drop him on a wall or tower to climb it. Drag the floor to look round.
help-melee = After moving you may fight enemies within a step. A 6 kills, the higher die wounds, and a tie takes the defender prisoner. Reach an unguarded gun and it is yours.
help-guns = A gun needs a man beside it. Pull it back: the direction aims, and the length sets the range. A warrior who falls is killed; one who only wobbles goes to the hospital.
help-magic = On the magic die a 1 is bad for your hospital, a 3 is good for it, and a 5 draws a card.
help-toy-keys = Keys: N next piece, arrows to move or aim, T next target, Enter to do it, E done, Z undo, V camera, M sound, Space skip, Esc cancel.

refusal-not-your-piece = That is not yours to use.
refusal-no-such-piece = There is no such piece on the table.
refusal-outside-start = Choose a free spot inside your starting zone.
refusal-wrong-phase = That belongs to another part of the turn.
refusal-no-steps = Choose where to go first.
refusal-too-few-steps = There are not enough steps left.
refusal-step-too-long = It cannot get any nearer with the steps that are left.
refusal-no-room = There is no room there.
refusal-way-blocked = Something is in the way.
refusal-climb-too-dear = A climb needs all its steps in one turn.
refusal-bad-climb = It is too far to climb from here.
refusal-no-storm = You can storm only where enemies leave no room to climb.
refusal-no-hauler = A gun moves only with a man beside it.
refusal-not-a-foe = Only an enemy warrior can be fought.
refusal-too-far-to-duel = The enemy must be within a step, at the same height.
refusal-already-duelled = These two have already fought this turn.
refusal-no-crew = A gun fires only with a man beside it.
refusal-must-fire = All your shots must be fired.
refusal-gun-damaged = That gun is damaged.
refusal-no-shells = That gun has no shells.
refusal-bad-setting = The gun cannot be set like that.
refusal-no-aim-help = You agreed to play without that help.
refusal-place-first = First put the returning warrior down.
refusal-bad-choice = The card cannot be played on that.
refusal-must-choose = A card cannot be declined.
refusal-too-far-to-fly = That is too far to fly.
refusal-not-your-prisoner = That is not an idle prisoner of yours.
refusal-leaves-his-gun = A prisoner must stay within a step of his gun.
refusal-one-offer = You may make one offer a turn, during your manoeuvre.
refusal-bad-ransom = The prisoners or the payment for that are not there.
