"""The leanings behind a playout's choices, most of them in points of influence."""


class Temper:
    def __init__(self, numbers: dict[str, float]) -> None:
        self.back = numbers["back"]  # what an unseen card is taken for
        self.bomb = numbers["bomb"]  # a Bomb's worth beyond its face
        self.bodyguard = numbers["bodyguard"]
        # A colour's appeal, from SOLD_OUT to ONE_SHORT.
        streets = ["sold_out", "spoilt", "untouched", "begun", "one_short"]
        self.collect = [numbers[f"collect_{street}"] for street in streets]
        self.fight = [numbers[f"fight_{street}"] for street in streets]

        self.search = numbers["search"]
        self.rob_long_suit = numbers["rob_long_suit"]
        self.rob_street = numbers["rob_street"]

        self.start = numbers["start"]
        self.start_per_room = numbers["start_per_room"]
        self.start_per_war_left = numbers["start_per_war_left"]
        self.feint = numbers["feint"]  # below this edge, a forced war gets only a spare card
        self.last_note = numbers["last_note"]  # eagerness for Payday, for a unit of money ahead

        self.join = numbers["join"]
        self.join_per_room = numbers["join_per_room"]
        self.unheard = numbers["unheard"]  # a card of a seat that has yet to speak
        self.block = numbers["block"]
        self.side_with = numbers["side_with"]
        self.shed = numbers["shed"]  # joining only to be rid of a dirty note
        self.shed_per_note = numbers["shed_per_note"]
        self.shed_per_room = numbers["shed_per_room"]
        self.shed_per_war_left = numbers["shed_per_war_left"]

        self.stake_high = numbers["stake_high"]
        self.stake_saved = numbers["stake_saved"]  # big notes kept back, for each war left

        self.safe = numbers["safe"]  # what a card to come is taken for, before resting on a lead
        self.hopeless = numbers["hopeless"]  # and before giving up
        self.defect = numbers["defect"]
        self.business = numbers["business"]  # in units of money
        self.open = [0.0, numbers["open_second"], numbers["open_third"]]
