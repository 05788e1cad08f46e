## The panel

looks-preview = 牌桌预览
looks-name = 你的名字
looks-four-colour = 四色牌
looks-four-colour-note = 梅花为绿色，方块为蓝色，花色一目了然。

## The drawn designs

looks-avatar = 头像
looks-avatar-fox = 狐狸
looks-avatar-owl = 猫头鹰
looks-avatar-bear = 棕熊
looks-avatar-cat = 猫
looks-avatar-panda = 熊猫
looks-avatar-rabbit = 兔子
looks-avatar-wolf = 狼
looks-avatar-horse = 马
looks-avatar-tiger = 老虎
looks-avatar-frog = 青蛙
looks-avatar-penguin = 企鹅
looks-avatar-deer = 鹿
looks-back = 牌背
looks-back-crimson = 绯红
looks-back-deco = 金色光芒
looks-back-waves = 海浪
looks-back-knot = 盘长结
looks-back-moon = 弯月
looks-back-harlequin = 菱格
looks-back-steppe = 草原
looks-back-bloom = 繁花
looks-background = 背景
looks-background-felt = 绿绒
looks-background-midnight = 星夜
looks-background-wine = 酒红
looks-background-walnut = 胡桃木
looks-background-lagoon = 碧湖
looks-background-dusk = 黄昏

## Pictures from the gallery

picture-choose = 从相册选择图片
picture-change = 更换图片
picture-own = 你的图片
picture-remove = 移除图片
picture-remove-warning = 游戏里没有它的其他副本。相册中的照片不受影响。
picture-opening = 正在打开图片…
picture-crop = 图片的选用部分
picture-zoom = 缩放
picture-x = 左右
picture-y = 上下

## Why a picture was not taken

picture-too-large = 该文件超过 { $limit } MB，请选择小一些的图片。
picture-too-many-pixels = 该图片超过 { $limit } 百万像素，请选择小一些的图片。
picture-unreadable = 无法读取该文件。如果它在云端，请先下载到本机。
picture-not-a-picture = 该文件不是图片，请选择 JPEG、PNG、WebP 或 GIF 图片。
picture-unsupported = 此浏览器无法为游戏打开这张 { $format } 图片。请将它另存为 JPEG，或改用它的截图。
picture-damaged = 这张 { $format } 图片已损坏或不完整，无法打开。
picture-no-memory = 内存不足，无法打开该图片，请选择小一些的图片。
picture-storage-full = 存储空间已满，图片未更改。请清理空间后重试。
picture-storage-refused = 浏览器不允许游戏使用存储空间，图片未更改。
