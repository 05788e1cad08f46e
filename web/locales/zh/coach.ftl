reason-wait = 先留着手里的牌，等更好的时机。
reason-shed-points = 打出 { $card }，手里就少 { $points } 分。
