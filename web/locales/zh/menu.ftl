## Words that many screens share

title = 疯狂八点
cancel = 取消
close = 关闭
dismiss = 知道了
step-minus = 减少
step-plus = 增加
list-middle = { $list }、{ $item }
list-end = { $list }和{ $item }
cards = { $count } 张牌
points = { $count } 分
loading-engine = 正在准备牌桌…
offline-ready = 已可离线游玩。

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
players-title = 玩家
players-note = 朋友与对手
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

## The panels that the menus open

daily-title = 每日一局
stats-title = 战绩
share-title = 分享这局牌
code-title = 玩朋友的牌局
looks-title = 个性装扮
settings-title = 设置
language = 语言
