"""What the networks are told of a position and of a move. No feature favours a suit.

The weights are trained on these very numbers in this order: change one, and train again.
"""

from crazy8.ai.features.move import MOVE_SIZE, move_features
from crazy8.ai.features.position import POSITION_SIZE, position_features
from crazy8.ai.features.scales import Features

__all__ = ["MOVE_SIZE", "POSITION_SIZE", "Features", "move_features", "position_features"]
