from tavolino.api.retries import Retries


def test_a_request_keeps_its_receipt_until_it_is_answered():
    retries = Retries()
    first = retries.receipt("say hello", now=0)
    assert retries.receipt("say hello", now=15) == first != retries.receipt("say bye", now=15)
    retries.answered("say hello")
    assert retries.receipt("say hello", now=16) != first


def test_the_same_request_long_after_a_failure_is_a_new_one():
    retries = Retries()
    assert retries.receipt("say hello", now=0) != retries.receipt("say hello", now=600)
