"""Every kind of plan. Those that serve the search's purpose are asked in this order."""

from tangent.strikes import block, cut, flick, gather, save
from tangent.strikes.hit import proposals

KINDS = (cut.KIND, flick.KIND, save.KIND, block.KIND, gather.KIND, proposals.KIND)
