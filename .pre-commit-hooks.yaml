- id: plainword
  name: plainword
  description: Marks the words that patients do not know.
  entry: plainword check --force-exclude
  language: python
  files: (?i)\.(md|markdown|mdx|txt)$
  # plainword uses every core itself, and needs all of a commit's pages at once to follow renames.
  require_serial: true
