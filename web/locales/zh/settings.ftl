## Settings

language-automatic = 跟随浏览器
speed = 游戏速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-instant = 即时
setting-playsForcedMoves = 只有一种走法时自动出
setting-call = 报最后一张
setting-call-timed = 限时
setting-call-untimed = 不限时
setting-call-auto = 自动报
setting-sound = 音效
setting-vibration = 振动
setting-letterKeys = 单字母快捷键
download-game = 下载单文件版
download-game-failed = 这个文件要从游戏网站下载，但现在连不上。请联网后再试。
all-on-device = 所有数据只保存在这台设备上。
licences = 开源许可
update-ready = 新版本已就绪。
update-now = 立即更新

## Links and options that cannot be used. $name is a part of a link, as it is spelled there.

allowed-values =
    { $name ->
        [rules] 只能是 classic、action 或 family。
        [level] 只能是 easy、normal 或 hard。
        [seats] 须为每位玩家写明 person、easy、normal 或 hard，且至少有一个 person。
        [seed] 只能包含字母、数字、_ 和 -。
        [lang] 只能是 { $languages } 之一。
        [speed] 只能是 slow、normal、fast 或 instant。
        [players] 须在 { $min } 到 { $max } 之间。
        [must_play] 只能是 true 或 false。
        [reshuffle] 只能是 true 或 false。
        [twos] 只能是 plain、draw 或 stack。
        [after_penalty] 只能是 end、drawn-two 或 play。
        [scoring] 只能是 penalty 或 collect。
        [reverse] { one-job-each }
        [skip] { one-job-each }
       *[other] 须在 { $min } 到 { $max } 之间，或为 none。
    }
one-job-each = 反转牌和跳过牌须各用一个点数：不能用 8；只有 2 是普通牌时才能用 2。
bad-link = 链接中的“{ $name }={ $value }”无法使用。{ allowed-values }
bad-house-rule = 自定义规则“{ $name }”无法使用。{ allowed-values }
