## The rivals, who are named wherever a level is, and the ladder on the first screen

level-pip = Жижгээ
level-ziggy = Хурдан
level-rosie = Ягаанаа
level-hazel = Самраа
level-rocco = Чулуун
level-edna = Цэцэн
level-frank = Банхар
level-vega = Лууяа
choose-rivals = Өрсөлдөгч сонгох
ladder-title = Шат
ladder-next = Дараагийнх: { $name }
ladder-topped = Та оргилд гарлаа
