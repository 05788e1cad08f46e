## The coach's reasons: one sentence each. The page names the move just before it.
## Counts of a suit leave out its 8.

reason-go-out = 这是你的最后一张牌，打出就赢下本局。
reason-take-penalty = 你接不了这张 2，要罚摸 { $count } 张牌。
reason-draw-again = 刚摸的牌出不了。
reason-must-draw = 手里没有能出的牌。
reason-must-pass = 手里没有能出的牌，也无牌可摸。

## Drawing or passing although a card fits

reason-save-two = 这样能把 { $card } 留到更需要 2 的时候。
reason-save-eight = 这样能留住 8，以后遇到什么花色都能脱身。
reason-keep-drawn-eight = 这样能留住刚摸到的 8，以后遇到什么花色都能脱身。
reason-leave-void = 这样花色不变，而{ $seat }在要跟{ $suit }时摸过牌，多半没有这门花色。
reason-match-big-hand = { $seat }手里有 { $count } 张牌，你有时间多攒些选择。
reason-hold-only-card = 这样能留住 { $card }，它是你唯一一张普通的{ $suit }。
reason-hold-card = 这样能把 { $card } 留到以后，保持{ $suit }的实力。

## Playing an 8

reason-only-eights = 你手里全是 8，下一张什么花色都能接。
reason-shed-eight = { $seat }只剩 { $count } 张牌，趁现在甩掉 8 的 { $points } 分。
reason-name-void = { $seat }在要跟{ $suit }时摸过牌，多半没有这门花色。
reason-name-for-last = 这样最后一张 { $card } 就能跟上{ $suit }。
reason-name-longest = 你有 { $count } 张{ $suit }，没有哪门花色比它更多。
reason-name-scarce = 不算 8，{ $suit }{ $count ->
        [0] 已不可能在别人手里
       *[other] 还有 { $count } 张没露面，没有哪门比它更少
    }。
reason-name-held = 你还有 { $count } 张{ $suit }可以跟。

## Special cards

reason-stack-two = 它把罚牌传下去，{ $seat }要罚摸 { $count } 张。
reason-two = 它让手里有 { $count } 张牌的{ $seat }面临罚摸两张。
reason-skip = 它能跳过手里有 { $count } 张牌的{ $seat }。
reason-play-again = 它让你再出一次，接着就能出 { $nextCard }。
reason-reverse = 它反转方向，避开手里有 { $count } 张牌的{ $seat }。
reason-keep-special = 这样能把 { $otherCard } 的效果留到更要紧的时候。

## The suit to leave

reason-void = { $seat }在要跟{ $suit }时摸过牌，多半没有这门花色。
reason-void-keep-eight = 这样能留住 8，而且{ $seat }在要跟{ $suit }时摸过牌，多半没有这门花色。
reason-long-suit = 接下来要跟{ $suit }，你还有 { $count } 张，没有哪门花色比它更多。
reason-avoid-suit = 接下来要跟{ $suit }，避开了{ $seat }先前选的{ $otherSuit }。
reason-scarce-suit = 接下来要跟{ $suit }，不算 8，{ $count ->
        [0] 别人不可能还有这门花色
       *[other] 这门花色只剩 { $count } 张没露面
    }。
reason-harder-suit = 从目前的牌来看，{ $seat }跟{ $suit }比跟{ $otherSuit }更难。
reason-more-in-suit = 之后你还有 { $count } 张{ $suit }可以跟。

## The card to part with

reason-keep-eight = 这样能把 8 留到无牌可出的时候。
reason-keep-pair = 这样能留下 { $otherCard } 和 { $partnerCard }，这一对能连起两门花色。
reason-keep-suit = 这样能留下 { $otherCard }，它是你唯一一张普通的{ $suit }。
reason-safe-rank = 它让别人更难换花色：{ $count ->
        [0] 别人不可能还有 { $rank }
       *[other] 只剩 { $count } 张 { $rank } 没露面
    }。
reason-shed-in-time = { $seat }只剩 { $count } 张牌，趁现在甩掉这 { $points } 分。
reason-shed-points = 它能让手里少 { $points } 分，比出 { $otherCard } 减得多。
reason-only-card = 这是你唯一能出的牌，出了就离出完更近一步。
reason-one-fewer = 这样你就只剩 { $count } 张牌。
