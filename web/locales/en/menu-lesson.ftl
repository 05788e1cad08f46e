lesson-offer = Learn by playing
lesson-length = 1 minute
