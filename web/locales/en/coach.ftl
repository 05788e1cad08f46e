reason-wait = Keep your cards for a better moment.
reason-shed-points = Playing { $card } takes { $points } off your count.
