short-date = { $month }月{ $day }日
with-house-rules = { $rules }（自定义规则）
daily-days-running = 连续 { $days } 天
games-under-way = 进行中：{ $games } 局，最多 { $most } 局
games-more = 还有 { $games } 局
game-name =
    { $kind ->
        [link] 分享的牌局：{ $rules }
        [again] 重打：{ $rules }
        [ladder] 天梯：{ $rules }
        [retry] 再试一次：{ $rules }
        [hosted] 多设备：{ $rules }
       *[own] { $rules }
    }
game-of-day = { $date }的每日一局
game-progress = { $players } 人，第 { $round } 轮
game-discard = 放弃
game-discard-label = 放弃“{ $game }”
game-discard-title = 放弃这局？
game-discard-question = “{ $game }”将从列表中移除，不计入战绩。
daily-done = 今天已完成
