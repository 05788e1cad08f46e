## Players. Where a message has $you, it is "yes" when $name is the only person at the table.

you = Та
player-number = Тоглогч { $number }
computer-name-0 = Бат
computer-name-1 = Сараа
computer-name-2 = Болд
computer-name-3 = Номин
dealer = Тараагч
# One letter on the dealer's button.
dealer-mark = Т
points-short = { $count } оноо

## The table

menu = Цэс
change-game = Үндсэн цэс
round = Үе
round-of-match = { $round }-р үе · { $target } хүртэл
draw = Татах
take = { $count } татах
pass = Өнжих
undo = Буцаах
hint = Зөвлөгөө
stock-count = { $count } үлдсэн
stock-label = Нөөц, { cards }
owed = Торгууль: { cards }
clockwise = Нар зөв тоглож байна
anticlockwise = Нар буруу тоглож байна
hand-label = Таны гар, { cards }
hand-hidden = Далд гар, { cards }
playable = тавьж болно
hinted = санал болгосон
name-a-suit = Өнгө захиална уу
suit-choice = { $suit }, гарт { $count }
suit-held = гарт { $count }
handover-to = Төхөөрөмжөө дамжуулна уу: { $name }
show-my-cards = Хөзрөө харах
replace-title = Энэ тоглоомыг орхих уу?
replace-game = Тоглоом дуусаагүй байна. Шинэ тоглоом үүнийг солино.
replace-with-link = Тоглоом дуусаагүй байна. Холбоосын тараалт үүнийг солино.
keep-playing = Үргэлжлүүлэх

## The prompt. $suit is a sign, such as ♥.

wanted =
    { $rank ->
        [8] { $suit }
       *[other] { $suit } эсвэл { rank-name }
    }
prompt-play = { wanted } тавина уу.
prompt-draw = { wanted } алга. Татна уу.
prompt-eight = Зөвхөн найм таарна. Наймаа тавина уу.
prompt-eight-or-draw = Найм тавих, эсвэл татаж { wanted } хайна уу.
prompt-cover = Ээлж тань дууслаа. Хөзрийг далдалж байна…
prompt-answer = 2 тавих эсвэл { $count } хөзөр татна уу.
prompt-take = { cards } татна уу.
prompt-play-or-keep =
    { $count ->
        [1] { $card } тавих эсвэл өнжиж үлдээнэ үү.
       *[other] Татсан 2-оо тавих эсвэл өнжинө үү.
    }
prompt-play-drawn =
    { $count ->
        [1] Татсан { $card } хөзрөө тавина уу.
       *[other] Татсан 2-оо тавина уу.
    }
prompt-drawing = Таартал татаж байна…
prompt-stuck = Тавих, татах хөзөргүй тул өнжинө.
prompt-wait = { $name } тоглож байна…

## Why a tap did nothing

refusal-no-fit = { $card } таарахгүй.
refusal-not-your-turn = Түр хүлээгээрэй, { $name } тоглож байна.
refusal-answer-two = 2-ыг зөвхөн 2 хаана. 2 тавих эсвэл { $count } хөзөр татна уу.
refusal-take-penalty = 2-ыг юу ч хаахгүй. { cards } татна уу.
refusal-only-drawn = Татсаны дараа зөвхөн татсан хөзрөө тавьж болно.
refusal-already-drew = Татсан хөзөр тань таарсан тул дахин татахгүй.
refusal-must-play = Танд таарах хөзөр байгаа тул заавал тавина.
refusal-nothing-to-draw = Татах хөзөр үлдээгүй тул заавал тавина.
refusal-draw-first = Одоо өнжиж болохгүй: тавих эсвэл татна уу.

## A seat's last move

last-move = Сүүлийн нүүдэл:
brief-drew = { $count } татсан
brief-took = Торгууль { $count }
brief-kept = Үлдээсэн
brief-passed = Өнжсөн

## Banners

moment-named = Одоо { $suit }
moment-owes = { $name } +{ $count }
moment-reversed = Чиглэл эргэлээ
moment-reshuffled = Дахин холилоо
moment-skipped =
    { $you ->
        [yes] Таныг алгаслаа
       *[no] { $name } ээлжээ алдлаа
    }
moment-last-card =
    { $you ->
        [yes] Сүүлийн хөзөр!
       *[no] { $name }: сүүлийн хөзөр!
    }

## The log and the narration

log-title = Энэ үеийн нүүдлүүд
log-order = Сүүлийнх нь эхэндээ
narration = Нүүдлүүд
event-dealt =
    { $you ->
        [yes] Та тарааж, { $card } дэлгэлээ.
       *[no] { $name } тарааж, { $card } дэлгэлээ.
    }
event-played =
    { $you ->
        [yes] Та { $card } тавилаа.
       *[no] { $name } { $card } тавилаа.
    }
event-named =
    { $you ->
        [yes] Та { $card } тавьж, { $suit } захиаллаа.
       *[no] { $name } { $card } тавьж, { $suit } захиаллаа.
    }
event-drew =
    { $you ->
        [yes] Та { cards } татлаа.
       *[no] { $name } { cards } татлаа.
    }
event-took =
    { $you ->
        [yes] Та торгуульд { cards } татлаа.
       *[no] { $name } торгуульд { cards } татлаа.
    }
event-kept =
    { $you ->
        [yes] Та татсан хөзрөө үлдээлээ.
       *[no] { $name } татсан хөзрөө үлдээлээ.
    }
event-passed =
    { $you ->
        [yes] Та өнжлөө.
       *[no] { $name } өнжлөө.
    }
event-owes =
    { $you ->
        [yes] Та { cards } татах ёстой.
       *[no] { $name } { cards } татах ёстой.
    }
event-skipped = { moment-skipped }.
event-reshuffled = Газрын хөзрийг хольж шинэ нөөц болголоо.
event-clockwise = Одоо нар зөв тоглоно.
event-anticlockwise = Одоо нар буруу тоглоно.
say-undone = Нүүдлийг буцаалаа.
say-gained = Гарт нэмэгдсэн: { $cards }.
say-last-card =
    { $you ->
        [yes] Та ганц хөзөртэй үлдлээ.
       *[no] { $name } ганц хөзөртэй үлдлээ.
    }
say-turn =
    { $you ->
        [yes] Таны ээлж.
       *[no] Одоо { $name } тоглоно.
    }
say-pile = Дээд хөзөр: { $card }. Өнгө: { $suit }.
say-count = { $name }: { cards }.
say-stock = Нөөц: { cards }.
say-hand = Таны гар: { $cards }.

## Results

wins-round =
    { $you ->
        [yes] Та энэ үеийг хожлоо!
       *[no] { $name } энэ үеийг хожлоо!
    }
wins-match =
    { $you ->
        [yes] Та хожлоо!
       *[no] { $name } хожлоо!
    }
share-round = { $names } энэ үед тэнцэж хожлоо
share-match = { $names } хамт хожлоо
result-blocked = Хэн ч тавьж, татаж чадахгүй болсон тул хамгийн бага оноотой нь үеийг хожлоо.
best-total =
    { $scoring ->
        [collect] хамгийн их нийлбэртэй нь хожно
       *[penalty] хамгийн бага нийлбэртэй нь хожно
    }
result-standing = { $round }-р үе. Хэн нэг нь { $target } оноонд хүрэхэд { best-total }.
result-final = { $round }-р үед { $target } оноонд хүрлээ; { best-total }.
result-left = Үлдсэн хөзөр
result-points = Оноо
result-total = Нийт
result-out = { $card } тавьж дуусгасан
score-sheet = Онооны хүснэгт
next-round = Дараагийн үе
play-again = Дахин тоглох

## Hints and the review

advice-play = { $card } тавиарай.
advice-name = { $card } тавьж, { $suit } захиалаарай.
advice-draw = Татаарай.
advice-pass = Өнжөөрэй.
review = Шинжлэх
review-for = Тоглогч
review-unreadable = Энэ тоглоомыг шинжлэх боломжгүй: бичлэг нь гэмтсэн эсвэл шинэ хувилбарынх байна.
review-chance = Сайн тоглосон үед хожих ойролцоо магадлал
percent = { $value }%
review-position = Үеийн явц
review-reading = { $number }-р нүүдэл, магадлал { $chance }
review-thinking = Нүүдлүүдийг тань шинжилж байна…
review-moments =
    { $count ->
        [0] Тухайн үед мэдэж байснаар илт дээр нүүдэл байгаагүй.
       *[other] Тухайн үед мэдэж байснаар { $count } удаа илт дээр нүүдэл байжээ:
    }
review-move = { $number }-р нүүдэл
review-better = Илүү дээр нь (хожих магадлал +{ $gain }% орчим):
review-pile = Өнгө { $suit } · нөөцөд { $count }
review-end = Үе дууслаа.
review-first = Эхний нүүдэл
review-back = Өмнөх нүүдэл
review-forward = Дараагийн нүүдэл
review-last = Үеийн төгсгөл
