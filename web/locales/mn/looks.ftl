## The panel

looks-preview = Таны ширээний загвар
looks-name = Таны нэр
looks-four-colour = Дөрвөн өнгийн хөзөр
looks-four-colour-note = Цэцэг ногоон, дөрвөлжин цэнхэр болж, ялгахад амар болно.

## The drawn designs

looks-avatar = Хөрөг
looks-avatar-fox = Үнэг
looks-avatar-owl = Шар шувуу
looks-avatar-bear = Баавгай
looks-avatar-cat = Муур
looks-avatar-panda = Хулсны баавгай
looks-avatar-rabbit = Туулай
looks-avatar-wolf = Чоно
looks-avatar-horse = Морь
looks-avatar-tiger = Бар
looks-avatar-frog = Мэлхий
looks-avatar-penguin = Оцон шувуу
looks-avatar-deer = Буга
looks-back = Хөзрийн ар тал
looks-back-crimson = Час улаан
looks-back-deco = Алтан цацраг
looks-back-waves = Давалгаа
looks-back-knot = Өлзий хээ
looks-back-moon = Хавирган сар
looks-back-harlequin = Алаг хээ
looks-back-steppe = Тал нутаг
looks-back-bloom = Дэлбээ
looks-background = Дэвсгэр
looks-background-felt = Ногоон цэмбэ
looks-background-midnight = Одтой шөнө
looks-background-wine = Хүрэн улаан
looks-background-walnut = Хушга мод
looks-background-lagoon = Нуур
looks-background-dusk = Үдшийн бүрий

## Pictures from the gallery

picture-choose = Өөрийн зургийг сонгох
picture-change = Зураг солих
picture-own = Таны зураг
picture-remove = Зураг устгах
picture-remove-warning = Тоглоомд үүний өөр хуулбар байхгүй. Зургийн цомог дахь зураг тань хэвээр үлдэнэ.
picture-opening = Зургийг нээж байна…
picture-crop = Зургийн сонгосон хэсэг
picture-zoom = Томруулах
picture-x = Зүүн, баруун
picture-y = Дээш, доош

## Why a picture was not taken

picture-too-large = Энэ файл { $limit } МБ-аас том байна. Арай жижиг зураг сонгоно уу.
picture-too-many-pixels = Энэ зураг { $limit } мегапикселээс их байна. Арай жижгийг сонгоно уу.
picture-unreadable = Энэ файлыг уншиж чадсангүй. Үүлэн санд байгаа бол эхлээд татаж авна уу.
picture-not-a-picture = Энэ файл зураг биш байна. JPEG, PNG, WebP эсвэл GIF зураг сонгоно уу.
picture-unsupported = Энэ хөтөч уг { $format } зургийг тоглоомд нээж чадахгүй байна. JPEG болгож хадгалах эсвэл дэлгэцийн зургийг нь ашиглана уу.
picture-damaged = Энэ { $format } зураг гэмтсэн эсвэл дутуу тул нээх боломжгүй.
picture-no-memory = Энэ зургийг нээхэд санах ой хүрэлцэхгүй байна. Арай жижгийг сонгоно уу.
picture-storage-full = Хадгалах зай дүүрсэн тул зураг солигдсонгүй. Зай гаргаад дахин оролдоно уу.
picture-storage-refused = Хөтөч тоглоомд хадгалахыг зөвшөөрөхгүй байгаа тул зураг солигдсонгүй.
