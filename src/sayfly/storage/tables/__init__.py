"""The one reader of tables. `rows` cuts lines into cells, for both ways of reading a file.

`table.read_table` holds a small file whole, and raises at its first fault.
`records.read_records` streams a corpus, and yields a bad row with its fault.
"""
