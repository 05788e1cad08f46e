## How to play. Only the sentences that the rules in force need are shown.

help-title = 玩法说明
help-goal = 每人起手 { $count } 张牌，最先出完的人获胜。
help-turn-title = 轮到你时
help-turn = 打出一张能接上弃牌堆顶牌的牌。
help-example-top = 顶牌
help-example-suit = 同花色
help-example-rank = 同点数
help-example-eight = 任意 8
help-must-play = 有牌能出就必须出，没有才摸牌。
help-may-draw = 没牌可出，或者不想出，就摸牌。
help-draw-limit =
    { $count ->
        [1] 每次摸一张，接不上则回合结束。
       *[other] 摸到能出为止，最多摸 { $count } 张。
    }
help-draw-until-fit = 一直摸到能出为止。
help-drawn-must = 摸到能出的牌就必须打出。
help-drawn-may = 摸到能出的牌，可以马上打出，也可以留着。
help-reshuffle = 牌堆摸完后，把弃牌洗成新的牌堆，每局最多 { $count } 次。
help-nothing-to-draw = 无牌可摸时，能出就得出，不能出就过。所有人都过，本局结束。
help-special-title = 功能牌
help-eight = 8 是万能牌，可以接任何牌，并指定接下来的花色。
help-twos-draw = 打出 2，下家罚摸两张。
help-twos-stack = 打出 2，下家罚摸两张；下家也可以接一张 2，把 4、6、8 张传下去。连 8 也挡不住。
help-after-end = 罚摸之后回合结束。
help-after-drawn-two = 罚摸的牌里有 2 可以马上打出，否则回合结束。
help-after-play = 罚摸之后照常出牌。
help-chain = 这张 2 会在刚才的罚牌数上继续叠加。
help-reverse =
    { $players ->
        [2] { rank-name } 反转出牌方向。两人对局时，仍然轮到对方。
       *[other] { rank-name } 反转出牌方向。
    }
help-skip =
    { $players ->
        [2] { rank-name } 跳过对手，你可以再出一次。
       *[other] { rank-name } 跳过下家。
    }
help-score-title = 计分
help-count = 一局结束时计算剩牌：8 计 { $eight } 分，J、Q、K 计 { $court } 分，A 计 { $ace } 分，其余按点数。分数最低者赢得本局。
help-one-round = 一局定胜负。
help-match-penalty = 各人累加自己的分数。有人达到 { $target } 分时，总分最低者赢得比赛。
help-match-collect = 每局赢家收下其他人的分数。有人达到 { $target } 分时，总分最高者赢得比赛。

## Questions

faq-title = 常见问题
faq-play = 怎么玩？
faq-play-answer = 能出的牌会抬起来，点一下即可打出。点牌堆或“摸牌”来摸牌。手牌上方随时写着该做什么，“提示”会给出建议。
faq-eight = 什么时候该出 8？
faq-eight-answer = 没别的牌可出时，下家快要出完时，或者想换成自己最长的花色时。其余时候最好留着，它什么都能接。困难电脑也会留着 8，有时宁可摸牌也不出。
faq-drawn = 摸到的牌必须出吗？
faq-drawn-answer = 经典和家庭玩法不必，点“过”就能留着。激战玩法或开启“有牌必须出”时则必须出。无论哪种，摸牌之后都只能出刚摸到的牌。
faq-similar = 和类似的游戏有什么不同？
faq-similar-answer = Uno、Mau-Mau 和 Switch 都是它的近亲。疯狂八点用普通扑克牌，8 是万能牌，剩最后一张也不用报牌。家庭玩法最接近那些游戏，用自定义规则还能更接近。
faq-fair = 电脑会偷看我的牌吗？
faq-fair-answer = 不会。每个电脑只知道自己的手牌和桌面上公开的信息。发牌与难度无关。
faq-free = 免费吗？会下载或上传什么吗？
faq-free-answer = 完全免费，没有广告，无需登录。游戏本身不到 4 MB，下载一次即可离线游玩。不会上传任何内容：牌局、设置和图片都只留在这台设备上。

## Keys

keys-title = 键盘操作
key-choose = 选择能出的牌
key-browse = 逐张查看手牌
key-play = 打出选中的牌
key-suit = 指定梅花、方块、红桃或黑桃
key-cancel = 指定花色前收回 8
key-draw = 摸牌
key-pass = 过
key-undo = 悔牌
key-hint = 提示
key-status = 让读屏软件朗读牌桌情况
key-log = 本局出牌记录
key-new = 新游戏
