// Asking again, once a reader has said whom they meant.

const bare = (word) => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The question with the chosen name in place of the part of it that was typed. */
export function withChoice(question, choice) {
  const wordsOf = (text) => [...text.matchAll(/[\p{L}\p{M}]+/gu)];
  const own = new Set(
    wordsOf(choice)
      .map(([word]) => bare(word))
      .filter((word) => word.length > 1 && !["of", "the"].includes(word)),
  );
  const typed = wordsOf(question);
  const first = typed.findIndex(([word]) => own.has(bare(word)));
  if (first < 0) return `${choice}: ${question}`;
  let last = first;
  while (typed[last + 1] && own.has(bare(typed[last + 1][0]))) last++;
  return question.slice(0, typed[first].index) + choice + question.slice(typed[last].index + typed[last][0].length);
}
