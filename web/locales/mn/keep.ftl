## Storage

cannot-save = Хөтөч одоогоор хадгалж чадахгүй байна. Үргэлжлүүлэн тоглож болно, гэхдээ хуудсыг хаавал явц тань алдагдана.
aside-download = Татаж авах
aside-game =
    { $cause ->
        [newer] Хадгалсан тоглоом тань шинэ хувилбарынх тул тусад нь хадгаллаа.
       *[damaged] Хадгалсан тоглоом тань гэмтсэн тул тусад нь хадгаллаа.
    }
aside-settings =
    { $cause ->
        [newer] Тохиргоо тань шинэ хувилбарынх тул тусад нь хадгаллаа.
       *[damaged] Тохиргоо тань гэмтсэн тул тусад нь хадгаллаа.
    }
aside-pictures =
    { $cause ->
        [newer] Зургууд тань шинэ хувилбарынх тул тусад нь хадгаллаа.
       *[damaged] Зургууд тань гэмтсэн тул тусад нь хадгаллаа.
    }
aside-statistics =
    { $cause ->
        [newer] Статистик тань шинэ хувилбарынх тул тусад нь хадгаллаа.
       *[damaged] Статистик тань гэмтсэн тул тусад нь хадгаллаа.
    }
aside-title = Тусад нь хадгалсан
aside-about = Эдгээрийг уншиж чадаагүй тул хэвээр нь хадгалсан. Тоглоомын шинэ хувилбар уншиж чадаж магадгүй.
aside-cause =
    { $cause ->
        [newer] Шинэ хувилбарынх
       *[damaged] Гэмтсэн
    }
aside-delete = Устгах
aside-delete-question = Бүрмөсөн устгах уу? Дараа хэрэг болж магадгүй бол эхлээд татаж аваарай.

## Backup

backup-title = Нөөц хуулбар
backup-export-about = Таны тоглоом, статистик, тохиргоо, зураг зөвхөн энэ төхөөрөмж дээр бий. Бүгдийг нэг файлд хуулж аваарай.
backup-export = Нөөц хуулбар татах
backup-import-about = { $megabytes } МБ хүртэлх нөөц хуулбар оруулж болно. Юу солигдохыг урьдчилан харуулна.
backup-import = Нөөц хуулбар оруулах
backup-checking = Файлыг шалгаж байна…
backup-replace-title = Энэ хуулбарыг оруулах уу?
backup-replace-about = Файл бүрэн бүтэн байна. Энэ төхөөрөмж дээрх дараах зүйлс солигдоно:
backup-replace = Солих
backup-here = Одоо
backup-in-file = Файлд
backup-part-settings = Нэр, тохиргоо
backup-part-pictures = Зураг
backup-part-game = Хадгалсан тоглоом
backup-part-statistics = Статистик
backup-no-name = Нэргүй
backup-no-game = Байхгүй
backup-finished = Дууссан
backup-under-way = Дуусаагүй ({ $date })
backup-games = { $games } тоглолт
backup-imported = Нөөц хуулбарыг орууллаа.
backup-unchanged = Юу ч өөрчлөгдөөгүй.
backup-too-large = Энэ файл нөөц хуулбарын дээд хэмжээ болох { $megabytes } МБ-аас том байна.
backup-unreadable = Энэ файлыг нээж чадсангүй.
backup-empty = Энэ файл хоосон байна.
backup-wrong-file = Энэ файл «Галзуу найм»-ын нөөц хуулбар биш байна.
backup-not-unicode = Файлын бичвэр Юникод биш байна. UTF-8 болгон хадгалаад дахин оролдоно уу.
backup-cut-short = Файл дутуу байна. Дахин хуулах эсвэл татаж авна уу.
backup-too-deep = Файлын бүтэц { $depth } түвшнээс гүн тул нөөц хуулбар биш байна.
backup-not-json = Файл гэмтсэн байна: зөв JSON биш.
backup-newer = Энэ хуулбар тоглоомын шинэ хувилбарынх байна. Тоглоомоо шинэчлээд дахин оролдоно уу.
backup-damaged =
    { $part ->
        [version] Хуулбарын хувилбарын дугаар гэмтсэн байна.
        [settings] Хуулбар доторх тохиргоо гэмтсэн байна.
        [pictures] Хуулбар доторх зураг гэмтсэн байна.
        [statistics] Хуулбар доторх статистик гэмтсэн байна.
       *[game] Хуулбар доторх тоглоом гэмтсэн байна.
    }
backup-no-room = Хөтчийн хадгалах сан дүүрсэн эсвэл хаалттай байна.

## Statistics

short-date = { $month }-р сарын { $day }
stats-empty = Нэг тоглолт дуусгахад хожил, цуврал тань энд харагдана.
stats-none = Ийм тоглолт хараахан алга.
stats-help-used = Буцаалт, зөвлөгөө ашигласныг тусад нь тоолно
stats-unaided = Тусламжгүй
stats-assisted = Тусламжтай
stats-games = Тоглолт
stats-wins = Хожил
stats-streak = Цуврал
stats-best-streak = Дээд цуврал
stats-win-rate = Хожил { $percent }%
stats-chance-rate = Азаар бол { $percent }%
stats-chance = Азын түвшин
stats-form = Сүүлийн үеийн амжилт
stats-form-label = Сүүлийн { $games } тоглолтод { $wins } хожсон
stats-by-kind = Дүрэм, түвшин, тоглогчийн тоогоор
stats-kind = { $rules } · { $level } · { $players } тоглогч
stats-house-rules = { $rules } (өөрийн дүрэм)
stats-mixed = Холимог түвшин
stats-tally = { $games } тоглолт, { $wins } хожил · цуврал { $streak }, дээд { $bestStreak }
stats-together = Ээлжилж тоглох
stats-together-count = Ээлжилж тоглосон { $games } тоглолтыг хожил, хожигдолд тооцоогүй.
stats-recent = Сүүлийн тоглолтууд
stats-show-all = Бүгдийг харах ({ $games })
stats-show-fewer = Хураах
stats-won = Хожсон
stats-lost = Хожигдсон
stats-tied = Хамт хожсон
stats-played = Тоглосон
stats-review = Шинжлэх
stats-deal-again = Дахин тараах
stats-unreadable = Энэ тоглолтын бичлэгийг уншиж чадсангүй.
stats-reset = Статистик арилгах
stats-reset-question = Бүх үр дүн, сүүлийн тоглолтууд устана. Өдрийн тараалтын цуврал тань хэвээр үлдэнэ.
stats-reset-yes = Арилгах

## Sharing

share-link-about = Энэ холбоосыг нээсэн хүн тантай ижил хөзөр, дүрэм, өрсөлдөгчтэйгөөр эхэлнэ.
share-code-about = Найз тань энэ кодыг тоглоомын цэсэнд оруулбал тантай ижил хөзөр, дүрэм, өрсөлдөгчтэйгөөр эхэлнэ.
share-link = Холбоос
share-code = Код
share-copy = Хуулах
share-send = Хуваалцах
share-copied = Хууллаа. Найздаа илгээгээрэй.
share-by-hand = Энэ бичвэрийг сонгоод хуулна уу
share-waiting = Тараалтыг бэлдэж байна…
share-no-game = Тоглоом эхлүүлсний дараа тараалтаа хуваалцаж болно.
code-label = Танд ирсэн код эсвэл холбоосыг энд буулгана уу.
code-play = Тараах
code-not-a-game = Энэ бичвэрт тоглоом алга. Код нь rules=classic&seed=k3x9 хэлбэртэй байдаг.

## The deal of the day

daily-about = Сонгодог дүрмээр, хүнд түвшний эсрэг нэг үе. Хүн бүрд ижил хөзөр ирнэ.
daily-rule = Эхэлж дуусгасан оролдлого тооцогдоно. Хожсон эсэхээс үл хамааран өдөр бүр тогловол цуврал тань үргэлжилнэ.
daily-come-back = Өнөөдрийн дүн бүртгэгдлээ. Шөнө дунд шинэ тараалт гарна.
daily-play = Өнөөдрийнхийг тоглох
daily-continue = Үргэлжлүүлэх
daily-play-again = Дахин тоглох
daily-streak = Дараалсан өдөр
daily-week = Сүүлийн долоо хоног
daily-not-played = Тоглоогүй
daily-days-running = { $days } өдөр дараалан
daily-not-counted = Энэ тоглолт цувралд тооцогдохгүй.
daily-first-try = Эхний оролдлого: { $outcome }
daily-outcome =
    { $outcome ->
        [won] Хүнд түвшнийг { $margin } оноогоор хожлоо
        [tied] Хүнд түвшинтэй тэнцлээ
       *[lost] Хүнд түвшинд { $margin } оноогоор хожигдлоо
    }
daily-assisted = { $outcome } (тусламжтай)
daily-trail = { $played } тавьж, { $drawn } татсан
daily-heading = Галзуу найм · { $date } өдрийн тараалт
daily-share = Дүнгээ хуваалцах
