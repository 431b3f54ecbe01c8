"""The one model of English: words, sentences, tags, tokens, clauses, quantities and negation."""
