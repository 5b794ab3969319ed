"""The words that the family theme must do without."""

import re

_STEMS = {
    "crime": """
        crim(e|inal) gang mafi mob(s|ster)?\\b godfather launder dirty clean\\smoney
        steal stole theft thie[fv] rob(s|bed|bing|ber)?\\b victim spoils brib smuggl
        bomb blast explo[ds] boom weapon gun kill murder bodyguard turncoat traitor defect
        wars?\\b stak(e|ing) gambl giuliano corleone venditti borsellino capone masino
    """,
    "poison": "poison toxic venom deadly dead\\b death skull living\\b",
    "alcohol": "wine alcohol sommelier goblet drunk tipsy beer liquor salute",
}
_PATTERN = re.compile(rf"\b(?:{'|'.join(' '.join(_STEMS.values()).split())})", re.IGNORECASE)


def grown_up_words(text):
    return [found[0] for found in _PATTERN.finditer(text)]
