-- A reader's loans.
CREATE TABLE [reader's loans] (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    `title` TEXT DEFAULT 'It''s untitled',
    "cover" BLOB DEFAULT x'00'
);

/* Comments /* do not nest. */
SELECT title FROM [reader's loans] WHERE title <> 'C:\' AND id IN (?1, :next, @last, $first);
