lesson-offer = 边玩边学
lesson-length = 1 分钟
