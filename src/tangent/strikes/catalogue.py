"""Every kind of plan. Those that serve the search's purpose are asked in this order."""

from tangent.strikes import block, flick, gather, save
from tangent.strikes.hit import proposals

KINDS = (flick.KIND, save.KIND, block.KIND, gather.KIND, proposals.KIND)
