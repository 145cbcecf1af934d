import pytest
import torch

from sayfly.errors import SayflyError
from sayfly.evaluation.geometry.items import Analogy, Choice, Items
from sayfly.training.geometry import losses
from sayfly.training.geometry.lessons import Lessons
from sayfly.training.geometry.lexicon import built_in_files, read_lexicon


def lessons(own=None, **lists):
    lexicon = read_lexicon(built_in_files()).model_copy(update=lists)
    return Lessons(lexicon, own or Items(), (["word"], ["a phrase"]), seed=0)


def test_a_denied_word_joins_its_opposite():
    lesson = lessons(opposites=["full/empty"], frames=["it [is|isn't] a {} tank"]).draw()
    assert lesson.contrasts[0].poles == {
        "It is a full tank": 1,
        "It isn't an empty tank": 1,
        "It is an empty tank": -1,
        "It isn't a full tank": -1,
    }


def test_every_built_in_frame_is_filled():
    drawn = lessons()
    texts = {text for _ in range(100) for text in losses.moved_texts(drawn.draw())}
    assert not [text for text in texts if {*text} & {*"{}[]|/"}]


def test_the_users_rows_go_to_the_loss_that_their_task_names():
    denial = Choice("negation", "It is not armed.", "It is safe.", ("It is armed.",))
    alike, analogy = Choice("mine", "a", "b", ("c",)), Analogy("mine", "a", "b", "c", "d")
    lesson = lessons(Items([denial, alike], [analogy])).draw()
    assert (denial, alike) == (lesson.polarities[-1], lesson.alignments[-1])
    assert lesson.analogies[-1] == analogy
    assert lesson.contrasts[-1].poles == {"It is armed.": 0, "It is not armed.": -2}


def test_each_loss_is_nothing_only_where_its_property_holds():
    corners = {"a": [1.0, 0], "b": [0, 1.0], "c": [0, -1.0], "d": [-1.0, 0]}
    space = {name: torch.tensor(place) for name, place in corners.items()}
    assert losses.analogical_coherence([Analogy("", *"abcd")], space) == pytest.approx(0, abs=1e-6)
    assert losses.analogical_coherence([Analogy("", *"abdc")], space) > 1
    assert losses.semantic_alignment([Choice("", "a", "b", ("d",))], space) == 0
    assert losses.semantic_alignment([Choice("", "a", "d", ("b",))], space) > 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("opposites:\n- up/down\n- armed", "line 3: write 'armed' as word/opposite"),
        ("frames: ['it is {}']", "one choice"),
        ("frames: ['{who} [is|is not] {}']", "uses 'who'"),
        ("relations: {pair: [a/b]}", "two or more pairs"),
        ("oposites: []", "Did you mean 'opposites'"),
    ],
)
def test_a_bad_word_list_is_refused_with_its_line(tmp_path, text, cause):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(SayflyError, match=cause):
        read_lexicon([*built_in_files(), tmp_path / "mine.yaml"])
