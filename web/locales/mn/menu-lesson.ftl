lesson-offer = Тоглож сурах
lesson-length = 1 минут
