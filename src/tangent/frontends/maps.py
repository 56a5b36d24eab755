"""The maps that are known to have the standard arena's shape, which is the one RocketSim has."""

# The game's own names for the maps that RLBot v5 lists as standard, and for four seasonal skins of
# them: farm_hw_p, haunted_trainstation_p, park_bman_p and swoosh_p.
_STANDARD = """
    arc_darc_p arc_standard_p beach_night_grs_p beach_night_p beach_p chn_stadium_day_p
    chn_stadium_p cs_day_p cs_hw_p cs_p eurostadium_dusk_p eurostadium_night_p eurostadium_p
    eurostadium_rainy_p eurostadium_snownight_p farm_grs_p farm_hw_p farm_night_p farm_p ff_dusk_p
    fni_stadium_p haunted_trainstation_p mall_day_p music_p neotokyo_arcade_p neotokyo_hax_p
    neotokyo_standard_p neotokyo_toon_p outlaw_oasis_p outlaw_p paname_dusk_p park_bman_p
    park_night_p park_p park_rainy_p park_snowy_p stadium_10a_p stadium_day_p stadium_foggy_p
    stadium_p stadium_race_day_p stadium_winter_p street_p swoosh_p trainstation_dawn_p
    trainstation_night_p trainstation_p uf_day_p underwater_grs_p underwater_p utopiastadium_dusk_p
    utopiastadium_lux_p utopiastadium_p utopiastadium_snow_p wasteland_grs_p wasteland_night_s_p
    wasteland_s_p woods_night_p woods_p
"""


def is_standard_map(upk_name: str) -> bool:
    """`upk_name` is the game's name for a map, such as "Stadium_P". A new or custom map is not."""
    return upk_name.lower() in _STANDARD.split()
