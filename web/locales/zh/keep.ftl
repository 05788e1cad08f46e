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
