backup-title = Нөөц хуулбар
backup-export-about = Таны тоглоом, статистик, тохиргоо, зураг зөвхөн энэ төхөөрөмж дээр бий. Бүгдийг нэг файл эсвэл бичвэр болгон хуулж аваарай.
backup-export = Нөөц хуулбар татах
backup-import-about = { $megabytes } МБ хүртэлх нөөц хуулбар оруулж болно. Юу солигдохыг урьдчилан харуулна.
backup-import = Нөөц хуулбар оруулах
backup-checking = Файлыг шалгаж байна…
backup-replace-title = Энэ хуулбарыг оруулах уу?
backup-replace-about = Хуулбар бүрэн бүтэн байна. Энэ төхөөрөмж дээр дараах өөрчлөлт орно:
backup-replace = Оруулах
backup-here = Одоо
backup-part-settings = Нэр, тохиргоо
backup-part-pictures = Зураг
backup-part-statistics = Статистик
backup-no-name = Нэргүй
backup-games = { $games } тоглолт
backup-imported = Нөөц хуулбарыг орууллаа.
backup-unchanged = Юу ч өөрчлөгдөөгүй.
backup-too-large = Энэ файл нөөц хуулбарын дээд хэмжээ болох { $megabytes } МБ-аас том байна.
backup-unreadable = Энэ файлыг нээж чадсангүй.
backup-empty = Энэ файл хоосон байна.
backup-wrong-file = Энэ файл «Галзуу найм»-ын нөөц хуулбар биш байна.
backup-not-unicode = Файлын бичвэр Юникод биш байна. UTF-8 болгон хадгалаад дахин оролдоно уу.
backup-cut-short = Файл дутуу байна. Дахин хуулах эсвэл татаж авна уу.
backup-too-deep = Файлын бүтэц { $depth } түвшнээс гүн тул нөөц хуулбар биш байна.
backup-not-json = Файл гэмтсэн байна: зөв JSON биш.
backup-newer = Энэ хуулбар тоглоомын шинэ хувилбарынх байна. Тоглоомоо шинэчлээд дахин оролдоно уу.
backup-damaged =
    { $part ->
        [version] Хуулбарын хувилбарын дугаар гэмтсэн байна.
        [settings] Хуулбар доторх тохиргоо гэмтсэн байна.
        [pictures] Хуулбар доторх зураг гэмтсэн байна.
        [statistics] Хуулбар доторх статистик гэмтсэн байна.
        [games] Хуулбар доторх тоглоом гэмтсэн байна.
       *[other] Хуулбарын нэг хэсэг гэмтсэн байна: { $part }.
    }
backup-no-room = Хөтчийн хадгалах сан дүүрсэн эсвэл хаалттай байна.
backup-send = Хуваалцах
backup-copy = Бичвэрээр хуулах
backup-copied = Хууллаа. Тэмдэглэл гэх мэт найдвартай газар буулгаарай.
backup-in-app = Чат, сошиал апп дотор файл татагдахгүй байж мэднэ, хадгалсан зүйл ч тэр аппдаа үлддэг. Оронд нь хуваалцах эсвэл хуулаарай.
backup-paste = Бичвэрээс оруулах
backup-paste-label = Нөөц хуулбарын бичвэрийг бүтнээр нь буулгана уу.
backup-paste-check = Бичвэрийг шалгах
backup-replace-kept = Тохиргоо, зураг, үр дүн солигдоно. Бусад нь одоо байгаа дээр нэмэгдэнэ.
backup-rewinds = Дуусаагүй { $games } тоглоом хуулбарт байгаа байрлалдаа буцна.
backup-lost-settings = Дараах тохиргоог уншиж чадсангүй, анхны утгаа авна: { $names }.
backup-after = Дараа нь
backup-part-games = Дуусаагүй тоглоом
backup-part-days = Өдрийн тараалт
backup-part-ruleSets = Хадгалсан дүрэм
backup-part-rulesSeen = Тоглож үзсэн дүрэм
backup-part-career = Шат, амжилт
backup-too-many = Файлд { $values }-аас олон утга байгаа тул нөөц хуулбар биш байна.
