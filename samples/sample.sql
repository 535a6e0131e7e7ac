-- Each reader's three latest loans.
CREATE TABLE loans (
    id        BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reader    VARCHAR(80) NOT NULL,
    "Title"   TEXT NOT NULL DEFAULT 'untitled',
    fine      NUMERIC(6, 2) CHECK (fine >= 0.00),
    taken_on  DATE
);

INSERT INTO loans (reader, "Title", fine, taken_on)
VALUES ('desk', 'It''s a -- title', 1.5e-1, DATE '2024-02-29'),
       ('van', E'Tabs\tand \'quotes\'', NULL, CURRENT_DATE);

/* Comments /* nest */ in standard SQL. */
with ranked as (
    select *, row_number() over (partition by reader order by taken_on desc) as place
    from loans
)
select reader, count(*), coalesce(sum(fine), 0)::text || ' due'
from ranked
where place <= 3 and reader not like 'test%'
group by reader;

CREATE FUNCTION doubled(NUMERIC) RETURNS NUMERIC AS $body$
    SELECT $1 * 2;
$body$ LANGUAGE sql IMMUTABLE;
