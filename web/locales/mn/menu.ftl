## Words that many screens share

title = Галзуу найм
cancel = Болих
close = Хаах
dismiss = Ойлголоо
step-minus = Хасах
step-plus = Нэмэх
list-middle = { $list }, { $item }
list-end = { $list } ба { $item }
cards = { $count } хөзөр
points = { $count } оноо
loading-engine = Хөзрөө бэлдэж байна…
offline-ready = Интернэтгүй тоглоход бэлэн.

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
players-title = Тоглогчид
players-note = Найз, өрсөлдөгч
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

## The panels that the menus open

daily-title = Өдрийн тараалт
stats-title = Статистик
share-title = Тараалтаа хуваалцах
code-title = Найзынхаа тараалтыг тоглох
looks-title = Харагдах байдал
settings-title = Тохиргоо
language = Хэл
