start-replaces = “{ $game }”还没结束，新游戏会替换它。
start-restarts = 这副牌正在进行中。重新开始会算作有辅助。
start-again = 重新开始
start-crowds-out = 最多可同时进行 { $most } 局。为腾出位置，将放弃“{ $game }”。
link-cut-short = 这个链接不完整，或在传送中被改动了。请对方重发，或完整复制。
