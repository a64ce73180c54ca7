# Why the veteran suggests a move. Each line stands alone; $chance is a percentage.

## Deployment
fantasy-why-deploy = Deploy like this: the guns get a field of fire, and the men get cover.
fantasy-why-ready = Finish deploying: the army stands well.
fantasy-why-place = Put the returning warrior here, where he is of most use for the least risk.

## Manoeuvre
fantasy-why-crew = Send a man to the idle gun: it cannot fire without one.
fantasy-why-guard = Send another man to the gun, to guard it and replace a fallen crewman.
fantasy-why-stand-down = Take the crewman off this gun: the shells will do more in the others.
fantasy-why-haul = Haul the gun forward: it hits more often from closer.
fantasy-why-shift = Shift the gun aside, to a better firing position.
fantasy-why-withdraw = Pull the gun back: it is too exposed here.
fantasy-why-tower = Hoist the gun onto the tower, to fire over cover from behind a parapet.
fantasy-why-cover = Move this man into cover: he is an easy target where he stands.
fantasy-why-fall-back = Pull this man back, farther from danger.
fantasy-why-step-aside = Move this man aside, out of the line of fire.
fantasy-why-advance = Advance this man: waiting will not win the battle.
fantasy-why-charge = Close with the enemy: whoever attacks first has the better odds.
fantasy-why-raid = Send this man toward the enemy's gun, to threaten its capture.
fantasy-why-seize = Run up to the enemy's gun: with no guard left, it is yours.
fantasy-why-storm = Storm the defender above: you win the duel about { $chance } of the time.
fantasy-why-hold = Stay as you are: no step would improve your position.

## Melee
fantasy-why-duel = Attack: you win this duel about { $chance } of the time.
fantasy-why-no-duel = Do not attack: you would risk more than you could win.

## Shooting
fantasy-why-fire-man = Fire at this warrior, the best target in sight: about { $chance } to hit.
fantasy-why-fire-crew = Fire at the gun's only crewman: about { $chance } to hit.
fantasy-why-fire-raider = Fire at the warrior who is nearing your guns: about { $chance } to hit.
fantasy-why-fire-gun = Fire at the gun, to silence it for a turn: about { $chance } to hit.
fantasy-why-fire-blind = Fire toward the nearest enemy: there is no clear shot, but you must shoot.
fantasy-why-hold-fire = Hold your fire: there is no clear shot, so save the shells.

## Prisoners
fantasy-why-post = Put a prisoner to work at the gun: shells cannot harm him.
fantasy-why-ransom = Offer a ransom: your men are worth more than the price.
fantasy-why-sell = Offer to free prisoners: the ransom is of more use to you.
fantasy-why-accept = Accept the exchange: you gain by it.
fantasy-why-decline = Decline the exchange: you would give more than you get.

## Cards
fantasy-why-strike = Strike this warrior, whom the enemy will miss most: about { $chance } to fell him.
fantasy-why-rust = Damage this gun: it is the one that threatens you most.
fantasy-why-misfire = Let this gun take the damage: you need it least next turn.
fantasy-why-gather = Give the shells to this gun: it will use them best.
fantasy-why-steal = Take the shells from this gun: the enemy will miss them most.
fantasy-why-fly = Fly this warrior here, where he is of more use for less risk.
fantasy-why-fly-seize = Fly to the unguarded gun and capture it.
fantasy-why-fly-stay = Land where you took off: no flight would improve your position.
fantasy-why-panic = Drive this enemy away from where he is needed.
