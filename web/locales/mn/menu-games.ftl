short-date = { $month }-р сарын { $day }
with-house-rules = { $rules } (өөрийн дүрэм)
daily-days-running = { $days } өдөр дараалан
games-under-way = Дуусаагүй: { $games } (дээд тал нь { $most })
games-more = Өөр { $games }
game-name =
    { $kind ->
        [link] Ирсэн тараалт: { $rules }
        [again] Дахин тараасан: { $rules }
        [ladder] Шат: { $rules }
        [retry] Дахин оролдлого: { $rules }
        [hosted] Олон төхөөрөмж: { $rules }
       *[own] { $rules }
    }
game-of-day = { $date }: өдрийн тараалт
game-progress = { $players } тоглогч, { $round }-р үе
game-discard = Орхих
game-discard-label = «{ $game }» тоглоомыг орхих
game-discard-title = Энэ тоглоомыг орхих уу?
game-discard-question = «{ $game }» жагсаалтаас хасагдаж, тооцогдохгүй.
daily-done = Өнөөдрийнхийг тоглосон
