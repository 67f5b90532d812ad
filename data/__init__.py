"""The demo archive, which is fiction, and its labelled questions and drafts."""

from pathlib import Path

ARTICLES = Path(__file__).with_name("riverbend")
QUESTIONS = Path(__file__).with_name("questions.jsonl")
