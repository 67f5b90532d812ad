"""Walks of life that one person does not follow at the same time. They tell namesakes apart."""

# An office that is not listed, such as "director" or "president", goes with any of these.
_OFFICES = {
    "politics": """senator representative governor mayor minister premier councilman councilwoman councilmember
        councillor councilor cllr alderman alderwoman assemblyman assemblywoman assemblymember selectman lawmaker
        legislator mp""",
    "military": "admiral colonel corporal pvt pfc spc cpl",
    "police": "sheriff detective constable trooper sergeant",
    "court": "judge magistrate",
    "school": "teacher student librarian",
    "medicine": "nurse surgeon physician",
    "sport": "coach quarterback pitcher catcher striker midfielder goalkeeper linebacker",
    "church": "bishop archbishop rabbi imam",
    "trade": "farmer driver chef shopkeeper",
}
_CALLINGS = {office: calling for calling, offices in _OFFICES.items() for office in offices.split()}


def calling_of(office: str) -> str:
    """Empty for an office that goes with any calling, and for one that is no longer held."""
    return _CALLINGS.get(office, "")
