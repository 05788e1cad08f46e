## Settings

language-automatic = Хөтчийн хэлээр
speed = Тоглоомын хурд
speed-slow = Удаан
speed-normal = Хэвийн
speed-fast = Хурдан
speed-instant = Шууд
setting-playsForcedMoves = Ганц нүүдлийг миний өмнөөс хийх
setting-call = Сүүлийн хөзөр зарлах
setting-call-timed = Хугацаатай
setting-call-untimed = Хугацаагүй
setting-call-auto = Автоматаар
setting-sound = Дуу
setting-vibration = Чичиргээ
setting-letterKeys = Нэг үсэгт товчлуур
download-game = Тоглоомыг нэг файлаар татах
download-game-failed = Энэ файлыг тоглоомын сайтаас татдаг ч одоо холбогдож чадсангүй. Сүлжээнд орсны дараа дахин оролдоно уу.
all-on-device = Бүх зүйл энэ төхөөрөмж дээр үлдэнэ.
licences = Лицензүүд
update-ready = Шинэ хувилбар бэлэн боллоо.
update-now = Одоо шинэчлэх

## Links and options that cannot be used. $name is a part of a link, as it is spelled there.

allowed-values =
    { $name ->
        [rules] classic, action эсвэл family байх ёстой.
        [level] easy, normal эсвэл hard байх ёстой.
        [seats] Тоглогч бүрд person, easy, normal эсвэл hard гэж бичих ба дор хаяж нэг person байх ёстой.
        [seed] Зөвхөн латин үсэг, тоо, _ ба - байх ёстой.
        [lang] Эдгээрийн аль нэг байх ёстой: { $languages }.
        [speed] slow, normal, fast эсвэл instant байх ёстой.
        [players] { $min }–{ $max } хооронд байх ёстой.
        [must_play] true эсвэл false байх ёстой.
        [reshuffle] true эсвэл false байх ёстой.
        [twos] plain, draw эсвэл stack байх ёстой.
        [after_penalty] end, drawn-two эсвэл play байх ёстой.
        [scoring] penalty эсвэл collect байх ёстой.
        [reverse] { one-job-each }
        [skip] { one-job-each }
       *[other] { $min }–{ $max } хооронд эсвэл none байх ёстой.
    }
one-job-each = Эргүүлэх ба алгасах хөзөр өөр өөр зэрэгтэй байна. 8 байж болохгүй; хоёр энгийн хөзөр үед л 2 байж болно.
bad-link = Холбоосын «{ $name }={ $value }» хэсгийг ашиглах боломжгүй. { allowed-values }
bad-house-rule = «{ $name }» дүрмийг ашиглах боломжгүй. { allowed-values }
