## The rivals, who are named wherever a level is, and the ladder on the first screen

level-pip = 皮皮
level-ziggy = 跳跳
level-rosie = 红红
level-hazel = 榛榛
level-rocco = 大壮
level-edna = 象婆婆
level-frank = 阿诚
level-vega = 天龙
choose-rivals = 挑选对手
ladder-title = 天梯
ladder-next = 下一位：{ $name }
ladder-topped = 你已登顶
