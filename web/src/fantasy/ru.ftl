fantasy-name = Битвы Fantasy
fantasy-about = Солдатики на полу, крепость, магические карты и пружинные пушки, которые стреляют по-настоящему.

warriors = { $count ->
    [one] { $count } воин
    [few] { $count } воина
   *[many] { $count } воинов
}
setting-squad = Отряд
squad-skeletons = Скелетоны
squad-sheriffs = Шерифы
squad-hurons = Гуроны
squad-falcon = Сокол
setting-warriors = Воины
setting-guns = Орудия
setting-shell-count = Снаряды
setting-aim = Помощь в прицеливании
aim-none = Нет
aim-arc = Дуга
aim-target = Выбор цели
house-rules = Другие договорённости
setting-gun_respite = Починенное орудие ход неуязвимо
setting-friendly_fire = Снаряды бьют и своих
setting-hold_fire = Можно стрелять не всё
setting-shells = Снаряды
shells-counted = По счёту
shells-unlimited = Без счёта
setting-sixes = Шесть на шесть: побеждает
sixes-attacker = Нападающий
sixes-defender = Защитник
setting-step = Шаг, мм
setting-step-hint = 50 или 54, по длине фигурки
setting-max-rounds = Раундов не больше

phase-manoeuvre = Манёвр
phase-melee = Рукопашная
phase-shooting = Стрельба
phase-magic = Магия
rounds-left = осталось раундов: { $count }
toy-table = Игровой стол
camera-table = Весь стол (V)
camera-top = Сверху (V)
camera-gun = Из-за орудия во время стрельбы (V)
sound-on = Включить звук (M)
sound-off = Выключить звук (M)
next-piece = Следующий (N)
warrior-number = Воин { $number }
caption-target = цель: { $name }
caption-steps = шагов: { $count }
caption-stands = ближайший враг: { $name }, { $cm } см
caption-ends = окажется в { $cm } см от врага: { $name }
done = Готово
hold = Не надо
fire = Огонь!
fight = В бой!
choose = Выбрать
template-guard = Охрана орудий
place-for-me = Поставить куда угодно
storm = Штурм: биться снизу
post-prisoner = Пленного — к орудию: { $gun }
ransom = Выкуп
offer-ransom = Предложить выкуп
ransom-shells = { $captor } — одного пленного; { $payer } — { $count ->
    [one] { $count } снаряд
    [few] { $count } снаряда
   *[many] { $count } снарядов
}
ransom-gun = { $captor } — пленных: { $count }; { $payer } — орудие ({ $gun })
hospital = Госпиталь
prisoners = Пленные
helped-none = прицел без помощи
helped-arc = прицел с дугой
helped-target = прицел выбором цели
charm-stone_skin = каменная кожа
charm-fury = ярость
charm-gale = буря
next-roll = следующий манёвр { $change }

hint-deploy = Перетаскивайте воинов и орудия внутри пунктира — можно и на стены, и на башни.
hint-drag = Перетащите воина или орудие туда, куда нужно идти.
hint-drag-ringed = Перетащите одну из обведённых фигур.
hint-melee = Можно сразиться. Нажмите на врага или на кнопку.
hint-pull = Оттяните орудие назад и отпустите. Чтобы отменить, верните палец к орудию.
hint-tap-target = Нажмите на врага, чтобы прицелиться, и ещё раз — огонь. Или оттяните орудие и отпустите.
hint-choose = Нажмите на одну из обведённых фигур, а потом ещё раз.
hint-place = Воин вернулся! Нажмите на место внутри пунктира.
chance-defender-killed = враг убит
chance-defender-wounded = враг ранен
chance-defender-captured = враг в плену
chance-attacker-killed = ваш убит
chance-attacker-wounded = ваш ранен

rolled-manoeuvre = { $count ->
    [one] { $count } шаг
    [few] { $count } шага
   *[many] { $count } шагов
}
rolled-shooting = { $count ->
    [one] { $count } выстрел
    [few] { $count } выстрела
   *[many] { $count } выстрелов
}
rolled-strike = удар молнии
magic-nothing = магии нет
magic-sickness = магия: неудача
magic-healing = магия: удача
magic-card = магия: карта!
duel-defender_killed = защитник убит
duel-defender_wounded = защитник ранен
duel-defender_captured = защитник взят в плен
duel-attacker_wounded = нападающий ранен
duel-attacker_killed = нападающий убит

effect-strike = Выберите вражеского воина и бросьте кубик: от { $count } — ранен, 6 — убит.
effect-heal = Ваши раненые возвращаются в строй, но не больше { $count }.
effect-revive = { $count ->
    [1] Один ваш убитый воин возвращается в строй.
   *[other] Ваши убитые возвращаются в строй, но не больше { $count }.
}
effect-march = Сразу сделайте ещё до { $count } шагов.
effect-volley = Сразу сделайте ещё { rolled-shooting }.
effect-damage_enemy_gun = Вражеское орудие на ваш выбор пропускает стрельбу.
effect-damage_own_gun = Одно из ваших орудий пропускает стрельбу.
effect-gather = Соберите к своему орудию до { $count } упавших снарядов.
effect-steal_shells = Утащите до { $count } снарядов от вражеского орудия к своему.
effect-fly = Один ваш воин перелетает через что угодно, не дальше чем на { rolled-manoeuvre }.
effect-free_prisoners = Все ваши воины возвращаются из плена.
effect-stone_skin = До вашего следующего хода снаряды только ранят ваших воинов.
effect-fury = В следующей своей атаке бросьте { $count ->
    [1] лишний кубик
   *[other] лишние кубики ({ $count })
} и возьмите лучший.
effect-hinder = Следующий манёвр противника короче на { rolled-manoeuvre }.
effect-gale = До вашего следующего хода разброс вражеских орудий умножается на { $count }.
effect-panic = Уведите одного вражеского воина не дальше чем на { rolled-manoeuvre }.
effect-fever = В каждом госпитале { $count ->
    [1] умирает один раненый.
   *[other] умирают раненые: { $count }.
}

log-steps = Сделано шагов: { $count }
log-stormed = { $name }: штурм
log-fired = Выстрел: { $gun }
log-fell-killed = { $name }: воин убит
log-fell-wounded = { $name }: воин ранен и уходит в госпиталь
log-fell-captured = { $name }: воин попал в плен
log-died = { $name }: раненый умер в госпитале
log-Damaged = { $name }: орудие повреждено на ход ({ $gun })
log-GunTaken = { $name }: захвачено орудие ({ $gun })
log-gathered = { $name }: подобрано снарядов — { $count }
log-returned = { $name }: воин вернулся в строй
log-flew = { $name }: воин перелетел
log-posted = { $name }: пленный поставлен к орудию
log-traded = { $name }: получено орудие
log-ransom-accepted = Выкуп принят
log-ransom-declined = Выкуп отвергнут
log-ransom-lapsed = Предложение о выкупе больше не действует
ending-time = Время вышло, поэтому всё решает доля воинов, оставшихся на поле.

help-turn = В каждом ходе три броска: шаги, выстрелы и магия. Побеждает тот, кто очистит поле от воинов врага.
help-steps = Перетащите воина или орудие: следы покажут, сколько уйдёт шагов. Отпустите на стене или башне, чтобы залезть. Тяните за пол, чтобы осмотреться.
help-melee = После манёвра можно сразиться с врагом в шаге от вас. Шестёрка убивает, больший бросок ранит, при равенстве защитник попадает в плен. Орудие без охраны достаётся тому, кто до него дошёл.
help-guns = Рядом с орудием должен стоять воин. Оттяните орудие: направление задаёт прицел, длина — дальность. Упавший воин убит, а устоявший ранен и уходит в госпиталь.
help-magic = На кубике магии 1 вредит вашему госпиталю, 3 — помогает, а 5 даёт карту.
help-toy-keys = Клавиши: N — следующая фигура, стрелки — идти или целиться, T — следующая цель, Enter — выполнить, E — готово, Z — отмена, V — камера, M — звук, пробел — пропустить, Esc — сброс.

refusal-not-your-piece = Этой фигурой распоряжаетесь не вы.
refusal-no-such-piece = Такой фигуры на столе нет.
refusal-outside-start = Выберите свободное место на своей исходной позиции.
refusal-wrong-phase = Это делается в другой фазе хода.
refusal-no-steps = Сначала выберите, куда идти.
refusal-too-few-steps = Не хватает шагов.
refusal-step-too-long = С оставшимися шагами ближе не подойти.
refusal-no-room = Там нет места.
refusal-way-blocked = На пути препятствие.
refusal-climb-too-dear = На подъём или спуск должно хватить шагов одного хода.
refusal-bad-climb = Отсюда не залезть: слишком далеко.
refusal-no-storm = Штурмовать можно, только когда враги не оставили места наверху.
refusal-no-hauler = Орудие движется, только если рядом воин.
refusal-not-a-foe = Сражаться можно только с воином врага.
refusal-too-far-to-duel = Враг должен быть не дальше шага и на той же высоте.
refusal-already-duelled = Эти двое уже сражались в этом ходу.
refusal-no-crew = Орудие стреляет, только если рядом воин.
refusal-must-fire = Нужно сделать все выстрелы.
refusal-gun-damaged = Это орудие повреждено.
refusal-no-shells = У этого орудия нет снарядов.
refusal-bad-setting = Так орудие не навести.
refusal-no-aim-help = Вы договорились играть без этой помощи.
refusal-place-first = Сначала поставьте вернувшегося воина.
refusal-bad-choice = На это карта не действует.
refusal-must-choose = От карты нельзя отказаться.
refusal-too-far-to-fly = Так далеко не долететь.
refusal-not-your-prisoner = Это не ваш незанятый пленный.
refusal-leaves-his-gun = Пленный не отходит от своего орудия дальше шага.
refusal-one-offer = Предложить выкуп можно раз за ход, во время манёвра.
refusal-bad-ransom = Для такого выкупа не хватает пленных или платы.
