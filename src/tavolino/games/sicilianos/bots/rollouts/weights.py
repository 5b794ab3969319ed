"""The rollout_weights behind a playout's choices, most of them in points of influence."""

from tavolino.games.sicilianos.rules.cards import BODYGUARD, BOMB, DECK_SIZE, TURNCOAT


class RolloutWeights:
    def __init__(self, numbers: dict[str, float]) -> None:
        self.back = numbers["back"]  # what an unseen card is taken for
        self.known_back = numbers["known_back"]  # how far one's own cards of its colour change that
        self.holding = numbers["holding"]  # a business, in units of money
        self.bomb = numbers["bomb"]  # a Bomb's worth beyond its face
        self.bodyguard = numbers["bodyguard"]
        # A colour's appeal, from SOLD_OUT to ONE_SHORT.
        streets = ["sold_out", "spoilt", "untouched", "begun", "one_short"]
        self.collect = [numbers[f"collect_{street}"] for street in streets]
        self.fight = [numbers[f"fight_{street}"] for street in streets]

        self.search = numbers["search"]
        self.take = [float(value) for value in range(DECK_SIZE + 1)]
        self.take[BODYGUARD] = numbers["take_bodyguard"]
        self.take[BOMB] = numbers["take_bomb"]
        self.take[TURNCOAT] = numbers["take_turncoat"]
        self.rob_leader = numbers["rob_leader"]
        self.rob_long_suit = numbers["rob_long_suit"]
        self.rob_street = numbers["rob_street"]

        self.start = numbers["start"]
        self.start_per_room = numbers["start_per_room"]
        self.start_per_war_left = numbers["start_per_war_left"]
        self.start_back = numbers["start_back"]
        self.start_one_short = numbers["start_one_short"]
        self.start_last_war = numbers["start_last_war"]
        self.feint = numbers["feint"]  # below this edge, a forced war gets only a spare card
        self.last_note = numbers["last_note"]  # eagerness to bring Payday
        self.last_note_ahead = numbers["last_note_ahead"]  # and more, for a unit of money ahead
        self.hurry = numbers["hurry"]  # the same, a few notes earlier

        self.join = numbers["join"]
        self.join_per_room = numbers["join_per_room"]
        self.join_per_foe = numbers["join_per_foe"]
        self.join_per_card = numbers["join_per_card"]
        self.join_last_war = numbers["join_last_war"]
        self.rather_fight = numbers["rather_fight"]  # when it would join anyway, to shed a note
        self.side_with_cost = numbers["side_with_cost"]
        self.unheard = numbers["unheard"]  # a card of a seat that has yet to speak
        self.block = numbers["block"]
        self.side_with = numbers["side_with"]
        self.shed = numbers["shed"]  # joining only to be rid of a dirty note
        self.shed_per_note = numbers["shed_per_note"]
        self.shed_per_room = numbers["shed_per_room"]
        self.shed_per_war_left = numbers["shed_per_war_left"]

        self.stake_high = numbers["stake_high"]
        self.stake_spare = numbers["stake_spare"]  # for each note that Payday may leave unspent
        self.stake_saved = numbers["stake_saved"]  # big notes kept back, for each war left

        self.safe = numbers["safe"]  # what a card to come is taken for, before resting on a lead
        self.hopeless = numbers["hopeless"]  # and before giving up
        self.defect = numbers["defect"]
        self.business = numbers["business"]  # in units of money
        self.open = [0.0, numbers["open_second"], numbers["open_third"]]
