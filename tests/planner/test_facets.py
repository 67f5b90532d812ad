import numpy as np

from saidwhen.planner.facets import Facet, coverage_of_sample, covered_by, facets_of
from saidwhen.planner.search import Search


def test_a_passage_with_one_part_of_a_subject_is_worth_less_than_one_with_a_stand_in():
    facets = [Facet("ferri", 0.6, {"ferri": 1}), Facet("fare", 0.4, {"fare": 1, "ticket": 0.6})]
    whole, in_other_words, part = (covered_by(facets, {"ferri", other}) for other in ("fare", "ticket", "crew"))
    assert whole == 1 > in_other_words > 0.7 > part


def test_the_sample_is_measured_as_any_passage_is(demo_store):
    lexicon = Search(demo_store).lexicon
    facets = facets_of("downtown density", lexicon)
    passages = [set() for _ in lexicon.passages]
    for term in lexicon.vocabulary.terms:
        for number in lexicon.holding(term):
            passages[number].add(term)
    expected = [covered_by(facets, passage) for passage in passages]
    assert len(set(expected)) > 3
    assert np.allclose(coverage_of_sample(facets, lexicon), expected)
