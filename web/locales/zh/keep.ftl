## Storage

cannot-save = 浏览器目前无法保存。你可以继续玩，但关闭页面后进度会丢失。
aside-download = 下载
aside-game =
    { $cause ->
        [newer] 保存的牌局来自更新的版本，已另行保留。
       *[damaged] 保存的牌局已损坏，已另行保留。
    }
aside-settings =
    { $cause ->
        [newer] 你的设置来自更新的版本，已另行保留。
       *[damaged] 你的设置已损坏，已另行保留。
    }
aside-pictures =
    { $cause ->
        [newer] 你的图片来自更新的版本，已另行保留。
       *[damaged] 你的图片已损坏，已另行保留。
    }
aside-statistics =
    { $cause ->
        [newer] 你的战绩来自更新的版本，已另行保留。
       *[damaged] 你的战绩数据已损坏，已另行保留。
    }
aside-title = 另行保留的数据
aside-about = 这些数据无法读取，已原样保留。更新版本的游戏也许能导入它们。
aside-cause =
    { $cause ->
        [newer] 来自更新的版本
       *[damaged] 已损坏
    }
aside-delete = 删除
aside-delete-question = 要永久删除吗？如果以后可能用到，请先下载。

## Backup

backup-title = 备份
backup-export-about = 你的牌局、战绩、设置和图片只保存在这台设备上。可以把它们备份成一个文件。
backup-export = 导出备份
backup-import-about = 导入不超过 { $megabytes } MB 的备份。替换之前会先告诉你有哪些变化。
backup-import = 导入备份
backup-checking = 正在检查文件…
backup-replace-title = 导入这份备份？
backup-replace-about = 文件完好。它将替换这台设备上的以下内容：
backup-replace = 替换
backup-here = 现在
backup-in-file = 文件中
backup-part-settings = 名字和设置
backup-part-pictures = 图片
backup-part-game = 保存的牌局
backup-part-statistics = 战绩
backup-no-name = 未起名
backup-no-game = 无
backup-finished = 已结束
backup-under-way = 进行中，{ $date }开局
backup-games = { $games } 局
backup-imported = 备份已导入。
backup-unchanged = 未做任何更改。
backup-too-large = 文件超过了备份的上限 { $megabytes } MB。
backup-unreadable = 无法打开这个文件。
backup-empty = 这个文件是空的。
backup-wrong-file = 这个文件不是疯狂八点的备份。
backup-not-unicode = 文件不是 Unicode 文本。请另存为 UTF-8 后重试。
backup-cut-short = 文件不完整。请重新复制或下载。
backup-too-deep = 文件嵌套超过 { $depth } 层，不可能是备份。
backup-not-json = 文件已损坏：不是有效的 JSON。
backup-newer = 这份备份来自更新的版本。请更新游戏后重试。
backup-damaged =
    { $part ->
        [version] 备份的版本号已损坏。
        [settings] 备份中的设置已损坏。
        [pictures] 备份中的图片已损坏。
        [statistics] 备份中的战绩已损坏。
       *[game] 备份中的牌局已损坏。
    }
backup-no-room = 浏览器的存储空间已满或被禁用。

## Statistics

short-date = { $month }月{ $day }日
stats-empty = 打完一局，这里就会显示你的胜场和连胜。
stats-none = 还没有这样的牌局。
stats-help-used = 用过悔牌或提示的牌局单独统计
stats-unaided = 无辅助
stats-assisted = 有辅助
stats-games = 局数
stats-wins = 胜场
stats-streak = 连胜
stats-best-streak = 最长纪录
stats-win-rate = 胜率 { $percent }%
stats-chance-rate = 全凭运气为 { $percent }%
stats-chance = 全凭运气
stats-form = 近期状态
stats-form-label = 最近 { $games } 局赢了 { $wins } 局
stats-by-kind = 按规则、难度和人数
stats-kind = { $rules } · { $level } · { $players } 人
stats-house-rules = { $rules }（自定义规则）
stats-mixed = 混合难度
stats-tally = { $games } 局 { $wins } 胜 · 连胜 { $streak }，最长 { $bestStreak }
stats-together = 同机轮流玩
stats-together-count = 另有 { $games } 局同机轮流玩的牌局，不计胜负。
stats-recent = 最近的牌局
stats-show-all = 显示全部 { $games } 局
stats-show-fewer = 收起
stats-won = 胜
stats-lost = 负
stats-tied = 并列获胜
stats-played = 已结束
stats-review = 复盘
stats-deal-again = 重打这局
stats-unreadable = 无法读取这局的记录。
stats-reset = 清空战绩
stats-reset-question = 所有战绩和最近的牌局都将被清除，每日一局的连续天数会保留。
stats-reset-yes = 清空

## Sharing

share-link-about = 打开这个链接的人，会拿到和你一样的牌，规则和对手也相同。
share-code-about = 朋友把这段代码粘贴到游戏菜单里，就会拿到和你一样的牌，规则和对手也相同。
share-link = 链接
share-code = 代码
share-copy = 复制
share-send = 分享
share-copied = 已复制，粘贴给朋友吧。
share-by-hand = 请选中并复制这段文字
share-waiting = 正在准备牌局…
share-no-game = 开始一局之后就可以分享了。
code-label = 粘贴你收到的代码或链接。
code-play = 发牌
code-not-a-game = 这段文字里没有牌局。代码的样子是 rules=classic&seed=k3x9。

## The deal of the day

daily-about = 经典规则，对阵困难电脑，一局定胜负。所有人的牌都一样。
daily-rule = 只记第一次打完的结果。每天打完一局，无论输赢，连续天数都会增加。
daily-come-back = 今天的成绩已记录。午夜会有新的一局。
daily-play = 开始今天这局
daily-continue = 继续今天这局
daily-play-again = 再玩一次
daily-streak = 连续天数
daily-week = 最近七天
daily-not-played = 未玩
daily-days-running = 连续 { $days } 天
daily-not-counted = 这一局不计入连续天数。
daily-first-try = 第一次：{ $outcome }
daily-outcome =
    { $outcome ->
        [won] 赢了困难电脑 { $margin } 分
        [tied] 与困难电脑打平
       *[lost] 输给困难电脑 { $margin } 分
    }
daily-assisted = { $outcome }（有辅助）
daily-trail = 出牌 { $played } 张，摸牌 { $drawn } 张
daily-heading = 疯狂八点 · { $date } 每日一局
daily-share = 分享成绩
