## The presets, each with one true line

preset-classic = Сонгодог
preset-action = Ширүүн
preset-family = Гэр бүл
preset-countdown = Буурах тоо
preset-switch = Свитч
preset-mau-mau = Мау-Мау
preset-pesten = Пестен
preset-tschau-sepp = Чау Зепп
preset-americain = Америк найм
preset-last-card = Сүүлийн хөзөр
preset-olsen = Олсен-Олсен
about-classic = Өнгө эсвэл зэргийг нь тааруулна. Найм бүгдэд таарна.
about-action = Таартал татна. Хоёр торгууль нэмж, ес чиглэл эргүүлнэ.
about-family = Хоёр торгууль нэмж, хатан алгасаж, тамга чиглэл эргүүлнэ.
about-countdown = Үе хожих бүрд нэгээр цөөн хөзөр авч, өнгө захиалах хөзөр тань солигдоно.
about-switch = Хар боол таван хөзөр татуулж, улаан боол түүнийг цуцална.
about-mau-mau = 32 хөзөртэй. Боол өнгө захиалж, долоо хоёрыг татуулж, найм алгасна.
about-pesten = Хоёр ба жокерын торгууль нийлж нэмэгдэнэ. Энгийн хөзрөөр л дуусгана.
about-tschau-sepp = 36 хөзөртэй. Боол өнгө захиалж, долоо хоёрыг татуулж, тамга дахин тоглуулна.
about-americain = Тамга хоёр, жокер таван хөзөр татуулах ба найм тэднийг зогсооно.
about-last-card = Тамга өнгө захиалж, тав тавыг татуулна. Ижил зэргийг хамт тавина.
about-olsen = Зөвхөн найм тусгай. Ижил зэргийг хамт тавьж, гурав хүртэл татна.

## Rule sets

more-rules = Бусад дүрэм
house-rules = Өөрийн дүрэм
house-rules-changed = { $count } өөрчлөлт
special-line = { $cards }:{"\u00A0"}{ $marks }
no-special-cards = Тусгай хөзөр байхгүй.
own-wild-card = таны өнгө захиалах хөзөр

## Options that do not go together

clash-bad-value = Нэг дүрмийн утгыг ашиглах боломжгүй байна. Үндсэн дүрэмд буцаана уу.
clash-two-jobs = Нэг хөзөр ганц л үүрэгтэй байна.
clash-two-counts = Татуулах хөзөр ганц л тоотой байна.
clash-too-many-wild = Өнгө захиалах хөзөр хамгийн ихдээ { $most } байна. Эхлээд өөр хөзрийнхийг унтраана уу.
clash-too-few-cards = { $players } тоглогчид хөзөр хүрэлцэхгүй. Цөөнийг тараах, эсвэл том багц юм уу хоёр багц сонгоно уу.
clash-countdown-pack = Буурах тоонд 52 хөзөр бүгд хэрэгтэй. Тэр багцыг эсвэл оноо тооцох өөр аргыг сонгоно уу.
