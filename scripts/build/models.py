"""Rebuild every shipped model from the data folder. The same data gives the same bytes."""

from plainword.detection.judge import Judge
from scripts import datasets
from scripts.build.classifiers import build_default, build_pomona
from scripts.build.sources import Sources, save
from scripts.build.thesaurus import build_thesaurus
from scripts.build.word_records import build_vocabulary

if __name__ == "__main__":
    data = Sources(datasets.data_folder(__doc__))
    vocabulary = build_vocabulary(data)
    default = build_default(data, vocabulary)
    save("default", default.to_bytes())
    save("thesaurus", build_thesaurus(data, vocabulary, Judge(default, vocabulary)))
    save("pomona", build_pomona(data, vocabulary).to_bytes())
