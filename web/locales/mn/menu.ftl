## Words that many screens share

title = Галзуу найм
cancel = Болих
close = Хаах
dismiss = Ойлголоо
list-middle = { $list }, { $item }
list-end = { $list } ба { $item }
cards = { $count } хөзөр
points = { $count } оноо
loading-engine = Хөзрөө бэлдэж байна…
offline-ready = Интернэтгүй тоглоход бэлэн.
update-ready = Шинэ хувилбар бэлэн боллоо.
update-now = Одоо шинэчлэх

## Cards

suit-C = цэцэг
suit-D = дөрвөлжин
suit-H = бунд
suit-S = гил
one-of-suit =
    { $suit ->
        [C] цэцэг
        [D] дөрвөлжин
        [H] бунд
       *[S] гил
    }
rank-name =
    { $rank ->
        [A] тамга
        [J] боол
        [Q] хатан
        [K] ноён
       *[other] { $rank }
    }
card-name = { $suit } { $rank }

## The menu

play = Тоглох
continue = Үргэлжлүүлэх
new-game = Шинэ тоглоом
rule-set = Дүрэм
preset-classic = Сонгодог
preset-action = Ширүүн
preset-family = Гэр бүл
about-classic = Өнгө эсвэл зэргийг нь тааруулна. Найм бүгдэд таарна.
about-action = Таартал татна. Хоёр торгууль нэмж, ес чиглэл эргүүлнэ.
about-family = Хоёр торгууль нэмж, хатан алгасаж, тамга чиглэл эргүүлнэ.
opponents = Өрсөлдөгч
level = Түвшин
level-easy = Хялбар
level-normal = Дунд
level-hard = Хүнд
end-score = Дуусах оноо
one-round = Нэг үе
end-score-other = Өөр оноо…
end-score-typed = Оноогоо бичих
end-score-bad = Дуусах оноо { $min }–{ $max } хоорондох бүхэл тоо байх ёстой.
pass-and-play = Ээлжилж тоглох
pass-and-play-about = Найзуудаа энэ төхөөрөмж дээр суулгах эсвэл компьютер бүрд өөр түвшин өгч болно.
people-count = { $count } хүн
seat-number = { $number }-р суудал
person = Хүн
computer = Компьютер: { $level }

## House rules

house-rules = Өөрийн дүрэм
house-rules-changed = { $count } өөрчлөлт
house-rules-reset = Үндсэн дүрэмд буцаах
option-hand_size = Тараах хөзөр
option-draw_limit = Татах дээд тоо
option-twos = Хоёр
option-after_penalty = Торгуулийн дараа
option-reverse = Эргүүлэх хөзөр
option-skip = Алгасах хөзөр
option-scoring = Оноо тооцох
option-must_play = Таарвал заавал тавина
option-reshuffle = Хаясан хөзрийг дахин холих
hand-size-usual = Ердийн { $count }
draw-until-fit = Таартал
no-rank = Байхгүй
twos-plain = Энгийн хөзөр
twos-draw = Хоёрыг татуулна
twos-stack = Татуулж, нэмэгдэнэ
after_penalty-end = Ээлж дуусна
after_penalty-drawn-two = Татсан 2-оо тавина
after_penalty-play = Хэвийн тоглоно
scoring-penalty = Бага оноо хожно
scoring-collect = Хожигч оноо авна

## Links and options that cannot be used. $name is a part of a link, as it is spelled there.

allowed-values =
    { $name ->
        [rules] classic, action эсвэл family байх ёстой.
        [level] easy, normal эсвэл hard байх ёстой.
        [seats] Тоглогч бүрд person, easy, normal эсвэл hard гэж бичих ба дор хаяж нэг person байх ёстой.
        [seed] Зөвхөн латин үсэг, тоо, _ ба - байх ёстой.
        [lang] en, zh эсвэл mn байх ёстой.
        [speed] slow, normal, fast эсвэл instant байх ёстой.
        [players] { $min }–{ $max } хооронд байх ёстой.
        [must_play] true эсвэл false байх ёстой.
        [reshuffle] true эсвэл false байх ёстой.
        [twos] plain, draw эсвэл stack байх ёстой.
        [after_penalty] end, drawn-two эсвэл play байх ёстой.
        [scoring] penalty эсвэл collect байх ёстой.
        [reverse] { one-job-each }
        [skip] { one-job-each }
       *[other] { $min }–{ $max } хооронд эсвэл none байх ёстой.
    }
one-job-each = Эргүүлэх ба алгасах хөзөр өөр өөр зэрэгтэй байна. 8 байж болохгүй; хоёр энгийн хөзөр үед л 2 байж болно.
bad-link = Холбоосын «{ $name }={ $value }» хэсгийг ашиглах боломжгүй. { allowed-values }
bad-house-rule = «{ $name }» дүрмийг ашиглах боломжгүй. { allowed-values }

## Settings

settings-title = Тохиргоо
language = Хэл
language-automatic = Хөтчийн хэлээр
speed = Тоглоомын хурд
speed-slow = Удаан
speed-normal = Хэвийн
speed-fast = Хурдан
speed-instant = Шууд
setting-sound = Дуу
setting-vibration = Чичиргээ
setting-letterKeys = Нэг үсэгт товчлуур
download-game = Тоглоомыг нэг файлаар татах
all-on-device = Бүх зүйл энэ төхөөрөмж дээр үлдэнэ.
licences = Лицензүүд
