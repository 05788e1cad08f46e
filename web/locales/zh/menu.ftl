## Words that many screens share

title = 疯狂八点
cancel = 取消
close = 关闭
dismiss = 知道了
list-middle = { $list }、{ $item }
list-end = { $list }和{ $item }
cards = { $count } 张牌
points = { $count } 分
loading-engine = 正在准备牌桌…
offline-ready = 已可离线游玩。
update-ready = 新版本已就绪。
update-now = 立即更新

## Cards

suit-C = 梅花
suit-D = 方块
suit-H = 红桃
suit-S = 黑桃
one-of-suit =
    { $suit ->
        [C] 梅花
        [D] 方块
        [H] 红桃
       *[S] 黑桃
    }
rank-name = { $rank }
card-name = { $suit }{ $rank }

## The menu

play = 开始游戏
continue = 继续
new-game = 新游戏
rule-set = 玩法
preset-classic = 经典
preset-action = 激战
preset-family = 家庭
about-classic = 跟花色或跟点数，先出完者胜。8 是万能牌。
about-action = 摸到能出为止。2 叠加罚牌，9 反转方向。
about-family = 2 叠加罚牌，Q 跳过下家，A 反转方向。
opponents = 对手人数
level = 难度
level-easy = 简单
level-normal = 普通
level-hard = 困难
end-score = 打到
one-round = 只打一局
end-score-other = 其他分数…
end-score-typed = 结束分数
end-score-bad = 结束分数须是 { $min } 到 { $max } 之间的整数。
pass-and-play = 同机轮流玩
pass-and-play-about = 让朋友在这台设备上入座，或给每个电脑单独设置难度。
people-count = { $count } 位真人
seat-number = { $number } 号位
person = 真人
computer = 电脑：{ $level }

## House rules

house-rules = 自定义规则
house-rules-changed = 已改 { $count } 项
house-rules-reset = 恢复默认规则
option-hand_size = 起手牌数
option-draw_limit = 最多摸牌
option-twos = 2 的作用
option-after_penalty = 罚摸之后
option-reverse = 反转牌
option-skip = 跳过牌
option-scoring = 计分方式
option-must_play = 有牌必须出
option-reshuffle = 摸完后重洗弃牌
hand-size-usual = 默认 { $count } 张
draw-until-fit = 摸到能出为止
no-rank = 无
twos-plain = 普通牌
twos-draw = 下家摸两张
twos-stack = 摸两张，可叠加
after_penalty-end = 回合结束
after_penalty-drawn-two = 可出摸到的 2
after_penalty-play = 照常出牌
scoring-penalty = 总分最低者胜
scoring-collect = 赢家收分

## Links and options that cannot be used. $name is a part of a link, as it is spelled there.

allowed-values =
    { $name ->
        [rules] 只能是 classic、action 或 family。
        [level] 只能是 easy、normal 或 hard。
        [seats] 须为每位玩家写明 person、easy、normal 或 hard，且至少有一个 person。
        [seed] 只能包含字母、数字、_ 和 -。
        [lang] 只能是 en、zh 或 mn。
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

## Settings

settings-title = 设置
language = 语言
language-automatic = 跟随浏览器
speed = 游戏速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-instant = 即时
setting-sound = 音效
setting-vibration = 振动
setting-letterKeys = 单字母快捷键
download-game = 下载单文件版
all-on-device = 所有数据只保存在这台设备上。
licences = 开源许可
