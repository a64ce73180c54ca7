wargame-name = WAR GAME
wargame-about = Древние армии на поле из шестиугольников. Купите войско, тайно расставьте его и прорвите строй врага.

setting-budget = Бюджет
setting-budget-hint = Очков на армию; книга советует 200–600
setting-depth = Рубеж расстановки
setting-depth-hint = Рядов от своего края
setting-purchase = Раскупка
purchase-draft = По очереди
purchase-secret = Тайная
setting-teams = Деление на команды
teams-before = До раскупки
teams-after = После
setting-teams-by = Состав команд
teams-by-choice = По выбору
teams-by-die = По жребию
setting-allies = Союзники ходят
allies-together = Вместе
allies-in_turn = По очереди
setting-answer = Ответ
setting-answer-hint = Устоявший защитник бьёт в ответ
setting-break = Армия бежит при потерях, %
setting-break-hint = От её цены; 0 — бой до последнего
setting-quiet-hint = Если столько раундов никто не погиб, партия кончается

phase-purchase = Раскупка войск
phase-teams = Выбор команд
phase-battle = Сражение начинается
quiet-rounds-left = { $count ->
    [one] остался { $count } раунд затишья
    [few] осталось { $count } раунда затишья
   *[many] осталось { $count } раундов затишья
}

figure-move = ход
figure-attack = атака
figure-defence = защита
figure-save = броня
figure-move-hint = Клеток за один ход
figure-attack-hint = Прибавляется к кубику при ударе
figure-defence-hint = Прибавляется к кубику при обороне
figure-save-hint = Стрела не вредит, если на кубике не больше этого числа
price = Цена
class-very_light_infantry = Очень лёгкая пехота.
class-light_infantry = Лёгкая пехота.
class-heavy_infantry = Тяжёлая пехота: медленная и сильная.
class-cavalry = Кавалерия: быстрая, занимает две клетки.
class-artillery = Артиллерия.
class-vehicle = Колесница с седоком.
trait-bow = Дальность стрельбы — до { $to }.
trait-cannon = Дальность { $from }–{ $to }, затем перезарядка. Броня не спасает.
trait-vehicle = Везёт одного лёгкого пехотинца.
trait-against-horses = Против лошадей сила { $strength }.
trait-elephant = Топчет пехоту. Боится пушек и тяжёлой кавалерии.
trait-per-pick = До { $count } за одну покупку.

points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}
points-left = В казне: { points }
nothing = ничего
has-passed = покупки окончены
in-secret = втайне
fill-army = Набрать армию за меня
pick-queue = Очередь покупок
pick-queue-hint = Это будет куплено, когда подойдёт ваша очередь. Нажмите, чтобы убрать.
finish-buying = Закончить покупки
pass-warning = У вас ещё { points }. Остаток пропадёт, а вернуться к покупкам будет нельзя.
army-lists = Списки армий
army-lists-hint = Сохраните купленное и заказанное, чтобы потом купить всё разом. Списки есть и в мастерской.
list-name = Название списка
save-list = Сохранить
replace-list = Заменить
buy-list = Купить
forget-list = Удалить список
trade = Обмен
trade-with = С кем
trade-hint = Нажмите на бойца, чтобы добавить:
trade-points = Очки
you-give = Вы отдаёте
you-get = Вы получаете
make-offer = Предложить
withdraw = Отозвать

deploy-hint = Возьмите готовый строй или нажмите на бойца ниже, а затем на клетку в своей зоне.
deploy-done-hint = Нажмите на бойца на поле, чтобы переставить его. Враг ничего не увидит, пока все не будут готовы.
deploy-chosen-hint = Нажмите на свободную клетку, чтобы переставить, или на пустую колесницу, чтобы сесть в неё.
deploy-waiting = Остальные ещё расставляют войска.
template-wings = Крылья
template-wedge = Клин
template-block = Колонна
put-back = Убрать с поля ({ $count })
turn-unit = Повернуть (R)

board = Поле боя
minimap = Карта всего поля
show-all = Показать армии (F)
box-select = Выделить рамкой (B или Shift с протяжкой)
select-all = Выбрать всех (A)
show-threat = Показать угрозу (T)
next-unit = Следующий боец (N)
end-turn = Закончить ход
resolve-all = Провести все битвы
battle-hint = Выберите бойца или отряд, затем нажмите, куда идти или кого атаковать.
selected = { $count ->
    [one] Выбран { $count } боец
    [few] Выбрано { $count } бойца
   *[many] Выбрано { $count } бойцов
}
manner-keep_pace = Равняться на самого медленного
manner-contact = Идти до соприкосновения
step-down = Сойти
state-stunned = оглушение
state-engaged = в соприкосновении
state-reloading = перезарядка
state-has-shot = выстрел сделан
state-fought = битва проведена
state-moves = осталось шагов: { $count }
fights-owed = { $count ->
    [one] Предстоит { $count } битва
    [few] Предстоят { $count } битвы
   *[many] Предстоит { $count } битв
}
fights-open = Ещё можно ударить

hex-empty = Пусто
hex-spent = действий не осталось
hex-selected = выбран
hex-in-reach = можно дойти
hex-contact = можно дойти, вплотную к врагу
hex-control = граница контроля врага
hex-threat = под угрозой
hex-outside-zone = вне вашей зоны
hex-place = столбец { $column }, ряд { $row }

march-here = Идти сюда?
order-march = Шагом марш
order-attack = Атаковать
order-charge = Подойти и атаковать
order-approach = Только подойти
order-shoot = Стрелять
order-fire = Огонь
order-finish = Добить
order-destroy = Разбить колесницу
order-mount = Сесть в колесницу
choose-attackers = Кто атакует:
odds-kill = Шанс уничтожить
odds-they-killed = враг убит
odds-they-stunned = враг оглушён
odds-you-killed = ваш убит
odds-you-stunned = ваш оглушён
sum-attack = Атака { $total }
sum-defence = Защита { $total }
term = { $name } { $value }
term-against-horses = { $name } { $value } (против лошадей)
term-ignored = { $name } 0 (против слона не в счёт)
term-crowd = перевес { $value }
shot-range = Дальность { $range }: попадание при { $most } и меньше.
shot-save = Броня спасает при { $most } и меньше.
shot-no-save = Броня не спасает.
shot-volley = Стрелков: { $count }. Бьют по очереди, пока цель не падёт; показан шанс первого.
shot-stray = Шальное ядро: { $name } ({ $owner }) { $chance }

to-hit = попадание при ≤ { $most }
to-save = спасение при ≤ { $most }
to-scatter = куда упадёт
stage-attack = Атака
stage-answer = Ответ
stage-Shot = Стрела
stage-Fired = Пушка
harm-none = без потерь
harm-stunned = оглушение
harm-killed = гибель
shot-missed = промах
shot-saved = спасла броня
shot-killed = гибель
ball-hit = попадание
ball-strayed = ядро ушло в сторону

log-roll-teams = Жребий на команды:
log-roll-buying = Жребий на очередь покупок:
log-bought = { $name }: покупка — { $goods }
log-passed = { $name }: покупки окончены
log-offered = Обмен, { $name } → { $to }: { $give } за { $take }
log-offer-accepted = Обмен, { $name } → { $to }: принят
log-offer-declined = Обмен, { $name } → { $to }: отказ
log-offer-withdrawn = { $name }: предложение отозвано
log-offer-lapsed = { $name }: предложение больше не действует
log-joined = { $name }: сторона { $number }
log-moved = { $name }: на марше { $count ->
    [one] { $count } боец
    [few] { $count } бойца
   *[many] { $count } бойцов
}
log-killed-battle = гибнет в битве
log-killed-finished = гибнет от добивающего удара
log-killed-arrow = гибнет от стрелы
log-killed-cannon = гибнет от ядра
log-Rose = приходит в себя
log-Mounted = садится в колесницу
log-Dismounted = сходит с колесницы
log-broke = { $name }: армия обращена в бегство

ending-broken = Разбитая армия понесла слишком большие потери и бежала.
ending-quiet = Слишком долго никто не погибал, поэтому всё решают потери.
losses = потери: { $lost } из { $price } ({ $share })

help-move = Нажмите на бойца, затем на клетку с точкой. Коснувшись врага, боец останавливается и должен сразиться до конца хода.
help-group = Обведите отряд рамкой (Shift или кнопка с рамкой) или выберите всех, затем нажмите, куда идти. Отряд держит строй и не подходит к врагу вплотную.
help-fight = Нажмите на врага, чтобы увидеть шансы, и ещё раз — чтобы атаковать. Каждая сторона прибавляет кубик к своей силе: малый перевес оглушает, большой убивает. Нападайте сообща и берегите бойца с запасом хода, чтобы добивать оглушённых.
help-shoot = Выберите лучников или пушку и нажмите на цель внутри штриховой линии.
help-overlays = Заштрихованные клетки — граница контроля врага. Кнопка с глазом покажет, куда он достанет в свой ход: сплошная линия — в ближнем бою, точки — выстрелом.
help-keys = Клавиши: стрелки — курсор, Enter — нажать на клетку, N — следующий боец, X — следующий враг, A — все, R — провести битвы, E — конец хода, Z — отмена, H — совет, T — угроза, F — показать армии, +/− — масштаб, пробел — пропустить, Esc — сброс.

refusal-side-full = На этой стороне нет мест.
refusal-not-choosing-teams = Сейчас не ваша очередь выбирать сторону.
refusal-purchase-over = Раскупка уже закончилась.
refusal-not-your-pick = Сейчас покупает другой игрок.
refusal-unknown-kind = Такого вида войск нет.
refusal-pick-size = Столько за один раз купить нельзя.
refusal-too-dear = Не хватает очков.
refusal-passed = Вы уже закончили покупки.
refusal-needs-fighter = В армии должен быть хотя бы один боец.
refusal-army-too-big = Такая армия не поместится в своей зоне.
refusal-bad-offer = Для обмена нужен другой игрок и то, чем меняться.
refusal-goods-missing = У вас нет этих бойцов или очков.
refusal-goods-promised = Это обещано для обмена. Сначала отзовите предложение.
refusal-not-deploying = Сейчас не время расстановки.
refusal-outside-zone = Ставить войска можно только в своей зоне.
refusal-not-in-reserve = Таких бойцов у вас больше нет.
refusal-still-in-reserve = Сначала расставьте все войска.
refusal-already-ready = Вы уже объявили о готовности.
refusal-hex-taken = Эта клетка занята.
refusal-bad-tail = Нужны две свободные клетки рядом.
refusal-not-in-battle = Сражение ещё не началось.
refusal-not-your-unit = Это не ваш боец.
refusal-no-such-unit = Этого бойца нет на поле.
refusal-no-units = Сначала выберите бойца.
refusal-no-moves-left = У этого бойца не осталось шагов.
refusal-has-fought = Этот боец уже сражался, его ход окончен.
refusal-engaged = Боец соприкасается с врагом и не может уйти, пока тот не убит или не оглушён.
refusal-out-of-reach = За этот ход туда не дойти.
refusal-must-fight = Каждый, кто соприкасается с врагом, должен сразиться до конца хода.
refusal-stunned = Оглушённый ничего не может, пока не придёт в себя.
refusal-empty-chariot = Без седока колесница ничего не может.
refusal-not-an-enemy = Это не враг.
refusal-not-touching = Атаковать можно только вплотную.
refusal-fights-once = Боец сражается только один раз за свой ход.
refusal-ally-cannot-join = Бойцы союзника вступают в битву только во время его хода.
refusal-target-stunned = С беззащитным не сражаются: его можно добить.
refusal-target-standing = Добить можно только оглушённого или пустую колесницу.
refusal-no-move-to-finish = Чтобы добить, нужен шаг в запасе.
refusal-engaged-cannot-finish = Пока рядом стоит враг, добивать некогда.
refusal-trample-spent = У слона не осталось хода на новую битву.
refusal-no-bow = У этого бойца нет лука.
refusal-already-shot = Лучник стреляет один раз за ход.
refusal-out-of-range = Цель слишком далеко.
refusal-not-a-target = Стрелять можно только по бойцам врага.
refusal-shot-after-fight = После битвы лучник уже не стреляет.
refusal-drove-too-far = Колесница проехала слишком много, чтобы с неё стрелять.
refusal-no-cannon = Это не пушка.
refusal-cannon-moved = За один ход пушка либо едет, либо стреляет.
refusal-cannon-engaged = Пушка не стреляет, когда враг вплотную.
refusal-reloading = Пушку ещё заряжают.
refusal-bad-aim = Цельтесь во врага в пределах дальности пушки.
refusal-cannot-ride = На колеснице ездит только лёгкая пехота.
refusal-no-chariot = Нужно стоять рядом с пустой колесницей.
refusal-not-riding = Этот боец не в колеснице.
refusal-bad-step-down = Сойти можно на свободную клетку рядом с колесницей.
