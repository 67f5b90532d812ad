"""The newsroom's archive with more people in it, who speak of one another, for tests of the pages."""

from newsroom import stock
from stories import Says, load, person, story

MARKUP = "<img src=x onerror=alert(1)>"
ON_BRANDT = "Tomas Brandt has never paid a ferry fare in his life."
PUBLIC = '[server]\nhosts = ["news.example"]\n'
"""With a public name, no request counts as local."""


def harbour(store):
    def said(article_id, day, name, words, *about, before=(), **fields):
        parts = (*before, Says(name, words, about=about), *map(person, about))
        return story(article_id, day, *parts, **{"source": "Harbour Post", "title": f"Story {article_id}"} | fields)

    load(
        stock(store),
        said("fares", "2016-04-05", "Nora Quill", ON_BRANDT, "Tomas Brandt", url="https://post.example/fares"),
        said("roof", "2020-02-11", "Tomas Brandt", "Petra Lindqvist wrote the ferry budget.", "Petra Lindqvist"),
        said("pier-1", "2019-05-06", "Petra Lindqvist", "The pier must be rebuilt in stone."),
        said("pier-2", "2019-07-08", "Oskar Lindqvist", "The pier should be left to the gulls."),
        said(
            "markup",
            "2017-08-09",
            "Ines Varga",
            f"The lighthouse 🌊 sign reads {MARKUP} and nobody knows why.",
            before=["Waves 🌊🌊 broke over the quay all night, and the paywalled part of this story goes on."],
            title=f"A sign reads {MARKUP}",
            source="<b>Post</b>",
            url="javascript:alert(1)",
        ),
    )
    return store
