## The coach's reasons: one sentence each. The page names the move just before it.
## Counts of a suit leave out its 8. No variable takes a case ending.

reason-go-out = Энэ таны сүүлчийн хөзөр тул үеийг хожно.
reason-take-penalty = Та хоёрт хариу барьж чадахгүй, { $count } хөзрийн торгуультай.
reason-draw-again = Татсан хөзөр тань таарахгүй байна.
reason-must-draw = Гарт тань таарах хөзөр алга.
reason-must-pass = Таарах хөзөр ч, татах хөзөр ч алга.

## Drawing or passing although a card fits

reason-save-two = Ингэвэл { $card } хөзрөө хоёр илүү хэрэг болох мөчид хадгална.
reason-save-eight = Ингэвэл найм тань үлдэж, дараа нь ямар ч өнгөнөөс гаргана.
reason-keep-drawn-eight = Ингэвэл татсан найм тань үлдэж, дараа нь ямар ч өнгөнөөс гаргана.
reason-leave-void = Ингэвэл өнгө хэвээр үлдэх бөгөөд { $seat } { $suit } дээр хөзөр татсан тул энэ өнгө байхгүй бололтой.
reason-match-big-hand = { $seat } { $count } хөзөртэй тул танд сонголтоо нэмэх зав бий.
reason-hold-only-card = Ингэвэл таны цорын ганц энгийн { $suit } болох { $card } үлдэнэ.
reason-hold-card = Ингэвэл { $card } үлдэж, та { $suit } өнгөндөө хүчтэй хэвээр байна.

## Playing an 8

reason-only-eights = Танд зөвхөн найм үлдсэн тул дараагийнх нь ямар ч өнгөнд таарна.
reason-shed-eight = { $seat } ердөө { $count } хөзөртэй тул наймын { $points } онооноос амжиж салаарай.
reason-name-void = { $seat } { $suit } дээр хөзөр татсан тул энэ өнгө байхгүй бололтой.
reason-name-for-last = Өнгө { $suit } болбол сүүлчийн { $card } хөзөр тань таарна.
reason-name-longest = Танд { $count } { $suit } бий, үүнээс олон өнгө алга.
reason-name-scarce = Наймыг эс тооцвол { $suit } { $count ->
        [0] өөр хэнд ч байхгүй
       *[other] ил гараагүй { $count } үлдсэн, үүнээс цөөн өнгө алга
    }.
reason-name-held = Танд дагуулж тавих { $count } { $suit } бий.

## Special cards

reason-stack-two = Энэ нь торгуулийг цааш дамжуулж, { $seat } { $count } хөзрийн өртэй болно.
reason-two = Ингэвэл { $count } хөзөртэй { $seat } хоёр хөзрийн торгуультай болно.
reason-skip = Ингэвэл { $count } хөзөртэй { $seat } ээлжээ алдана.
reason-play-again = Энэ нь танд дахин ээлж өгөх бөгөөд дараа нь { $nextCard } таарна.
reason-reverse = Энэ нь чиглэлийг эргүүлэх тул { $count } хөзөртэй { $seat } ээлжээ хүлээнэ.
reason-keep-special = Ингэвэл { $otherCard } хөзрийн хүчийг илүү чухал мөчид хадгална.

## The suit to leave

reason-void = { $seat } { $suit } дээр хөзөр татсан тул энэ өнгө байхгүй бололтой.
reason-void-keep-eight = Ингэвэл найм тань үлдэнэ, бас { $seat } { $suit } дээр хөзөр татсан тул энэ өнгө байхгүй бололтой.
reason-long-suit = Өнгө { $suit } болох бөгөөд танд дахиад { $count } бий, үүнээс олон өнгө алга.
reason-avoid-suit = Өнгө { $suit } болж, { $seat } түрүүн сонгосон { $otherSuit } өнгөнөөс зайлсхийнэ.
reason-scarce-suit = Өнгө { $suit } болох бөгөөд наймыг эс тооцвол { $count ->
        [0] энэ өнгө өөр хэнд ч байхгүй
       *[other] ил гараагүй ердөө { $count } үлдсэн
    }.
reason-harder-suit = Өнөөг хүртэлх явцаас харахад { $seat } { $otherSuit } дагахаас { $suit } дагах нь хэцүү.
reason-more-in-suit = Үүний дараа танд дагуулж тавих { $count } { $suit } үлдэнэ.

## The card to part with

reason-keep-eight = Ингэвэл наймаа өөр юу ч таарахгүй үед хадгална.
reason-keep-pair = Ингэвэл хоёр өнгийг холбох { $otherCard }, { $partnerCard } хос тань үлдэнэ.
reason-keep-suit = Ингэвэл таны цорын ганц энгийн { $suit } болох { $otherCard } үлдэнэ.
reason-safe-rank = Ингэвэл өнгө солиход хэцүү: { $count ->
        [0] өөр хэнд ч { $rank } байхгүй
       *[other] ил гараагүй { $rank } ердөө { $count } үлдсэн
    }.
reason-shed-in-time = { $seat } ердөө { $count } хөзөртэй тул энэ { $points } онооноос амжиж салаарай.
reason-shed-points = Энэ нь гараас тань { $points } оноо хасна, { $otherCard } тавьснаас их.
reason-only-card = Энэ таны тавьж болох цорын ганц хөзөр бөгөөд дуусгахад нэг алхам ойртуулна.
reason-one-fewer = Ингэвэл танд { $count } хөзөр үлдэнэ.
