"""Articles with ready extractions, for tests of the graph that should not depend on the extractor."""

from dataclasses import dataclass
from datetime import date

from saidwhen.core.articles import Article, Extraction, Mention, Statement
from saidwhen.graph.sources import export
from saidwhen.ingest.pipeline import write_extracted


@dataclass
class Says:
    name: str
    words: str
    role: str | None = None
    on: str | None = None
    """The stated date; without it, the day of publication is assumed."""
    about: tuple[str, ...] = ()


def person(name, *roles, **others):
    return Mention(name=name, kind="person", roles=roles, **others)


def body(name, *aliases, kind="organisation"):
    return Mention(name=name, kind=kind, aliases=aliases)


def story(article_id, published, *parts, **fields):
    """A paragraph for each part: a Says, a Mention, or the reporter's own text."""
    text, mentions, statements = "", {}, []
    for part in parts:
        text += "\n\n" if text else ""
        if isinstance(part, Mention):
            mentions[part.name] = part
            text += f"{part.name} was there."
        elif isinstance(part, Says):
            mentions.setdefault(part.name, person(part.name, *filter(None, [part.role])))
            start = len(text)
            text += f"“{part.words}” {part.name} said."
            statements.append(
                Statement(
                    kind="direct",
                    start=start + 1,
                    end=start + 1 + len(part.words),
                    remark=len(statements),
                    sentence=(start, len(text)),
                    speaker=part.name,
                    role=part.role,
                    method="named",
                    confidence=0.99,
                    said_on=part.on or published,
                    date_basis="stated" if part.on else "assumed",
                    about=part.about,
                )
            )
        else:
            text += part
    article = Article(id=article_id, body=text, published=date.fromisoformat(published), **fields)
    return article, Extraction(mentions=tuple(mentions.values()), statements=tuple(statements))


def load(store, *stories):
    return write_extracted(store, stories)


def exported(store, field):
    """One field of each article's last statement."""
    return {line["article_id"]: line[field] for line in export(store)}


def picture(store, console):
    """The archive's graph without its keys, after checking that its counts and links agree with each other."""

    def rows(text):
        return [record.data() for record in console(text, archive=store.archive)]

    assert not rows("MATCH (n:Name|Version {archive: $archive}) WHERE n.owed IS NOT NULL RETURN n.key")
    assert not rows("MATCH (n:Name|Entity|Statement|Version {archive: $archive}) WHERE NOT (n)--() RETURN n.key")
    assert not rows(
        """MATCH (e:Entity {archive: $archive})
        WHERE e.articles <> COUNT { (e)<-[:MENTIONS]-({current: true}) }
           OR e.statements <> COUNT { (e)-[:SAID]->(s {current: true}) WHERE s.repeat_of IS NULL }
        RETURN e.id"""
    )
    assert not rows(
        """MATCH (n:Name {archive: $archive}) WHERE n.articles <> COUNT { (n)<-[:NAMES]-({current: true}) }
        RETURN n.name"""
    )
    assert not rows(
        """MATCH (s:Statement {archive: $archive})
        WHERE [(e)-[:SAID]->(s) | e.id] <> [id IN [s.speaker] WHERE id IS NOT NULL]
           OR COLLECT { MATCH (s)-[:ABOUT]->(e) RETURN e.id ORDER BY e.id } <> s.about
           OR (s.lead AND [(s)-[:REPEATS]->(first) | first.key] <> [key IN [s.repeat_of] WHERE key IS NOT NULL])
        RETURN s.text"""
    )
    assert rows(
        """MATCH (a:Article {archive: $archive, current: true})
        RETURN count(a) AS articles, min(a.published) AS first, max(a.published) AS last"""
    ) == [{name: store.read("sources/coverage")[0][name] for name in ("articles", "first", "last")}]
    entities = rows(
        """MATCH (e:Entity {archive: $archive})
        RETURN e {.id, .name, .kind, .aliases, .gender, .roles, .statements, .articles, .first_day, .last_day,
                  .other_ids,
                  named_in: COLLECT { MATCH (v)-[:MENTIONS]->(e) RETURN v.article_id ORDER BY v.article_id }}
               AS entity ORDER BY entity.id"""
    )
    statements = rows(
        """MATCH (s:Statement {archive: $archive})
        RETURN s {.article_id, .version, .start, .speaker, .speaker_name, .about, .current, .opened, .closed,
                  findable: s.scope IS NOT NULL, repeats: [(s)-[:REPEATS]->(first) | [first.article_id, first.start]]}
               AS statement ORDER BY statement.article_id, statement.version, statement.start"""
    )
    return {row["entity"]["id"]: row["entity"] for row in entities}, [row["statement"] for row in statements]
