"""Every kind of plan. Those that serve the search's purpose are asked in this order."""

from tangent.strikes import block, flick
from tangent.strikes.hit import proposals

KINDS = (
    flick.KIND,
    block.KIND,
    proposals.KIND,
)
