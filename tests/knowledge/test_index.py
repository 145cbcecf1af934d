import numpy as np

from sayfly.knowledge.index import LabelIndex


def test_a_long_list_gives_what_a_full_scan_would():
    random = np.random.default_rng(0)
    vectors = random.standard_normal((25_000, 256), np.float32)
    vectors *= np.linspace(0.2, 1, 256, dtype=np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    penalties = random.uniform(0, 0.05, len(vectors)).astype(np.float32)
    index = LabelIndex([str(i) for i in range(len(vectors))], vectors, penalties)
    is_odd = np.arange(len(vectors)) % 2
    for point in vectors[:20]:
        expected = np.argsort(penalties + 0.1 * is_odd - vectors @ point)[:5]
        matches = index.nearest(point, 5, lambda label: 0.1 * (int(label) % 2))
        assert [int(match.label) for match in matches] == list(expected)
