\set ON_ERROR_STOP on
COMMENT ON TABLE loans IS $text$Each reader's loans, at $$ 0$text$;

/* Comments /* nest */ here. */
CREATE FUNCTION overdue(days INTEGER) RETURNS BIGINT AS
$$
    -- A body is code, and it's closed only by its own quote.
    SELECT count(*) FROM "Loans" WHERE taken_on < CURRENT_DATE - $1;
$$ LANGUAGE sql STABLE;

SELECT 'C:\', E'It''s \'quoted\'', flags # 4 FROM loans;
