import sys

from tools.environment import ToolError
from tools.make.dist import DIST, make_dist

try:
    make_dist(DIST, is_draft="--draft" in sys.argv)
except ToolError as error:
    sys.exit(str(error))
print("Built dist/site/ and dist/crazy8.html", flush=True)
