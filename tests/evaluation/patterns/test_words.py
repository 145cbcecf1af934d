from hypothesis import given
from hypothesis import strategies as st
from nltk.tokenize import NLTKWordTokenizer

from sayfly.evaluation.patterns.words import SENTENCE_SPLITTER, tokenize

PIECES = [*"a7.,:;?!'\"`()-$", *" " * 6, "cannot", "wanna", "n't", "'s", "'tis", "mr", "dog", "..."]


def test_it_splits_as_nltk_does():
    assert " ".join(tokenize("Mr. Lee DOESN\u2019T pay $3.50, \u201cever\u201d. He cannot.")) == (
        "mr. lee does n't pay $ 3.50 , `` ever '' . he can not ."
    )


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), min_size=10))
def test_the_short_cuts_change_nothing(texts):
    for text in texts:
        sentences = SENTENCE_SPLITTER.tokenize(" ".join(text.split()))
        assert tokenize(text) == [w for s in sentences for w in NLTKWordTokenizer().tokenize(s)]
